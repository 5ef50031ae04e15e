import { cached, groupBy } from "../../manifest/collections.ts";
import { jsonEqual, objectAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { hasLabels } from "../../manifest/selectors.ts";
import type { ClusterView, Related, Update } from "../contract.ts";
import { podLabelsOf } from "../kubernetes/pod-template.ts";
import type { Workload } from "../kubernetes/workload.ts";
import type { Reason, Verdict } from "../verdict.ts";

const SERVING_KINDS = [
  "Deployment.apps",
  "StatefulSet.apps",
  "DaemonSet.apps",
  "ReplicaSet.apps",
  "ReplicationController",
  "Rollout.argoproj.io",
  "Pod",
];

const SELECTOR = ["spec", "selector"];

/** For a workload whose pod labels change: the Services that lose its old pods, or miss its new ones. */
export function lostServices({ id, live, stored, cluster }: Workload): Reason[] {
  const [old, next] = [podLabelsOf(live), podLabelsOf(stored)];
  if (jsonEqual(old, next)) return [];
  return servicesSelecting(old, cluster.list("Service", id.namespace)).flatMap((service) => {
    const selector = selectorOf(service.after);
    const [keepsOld, getsNew] = [hasLabels(old, selector), hasLabels(next, selector)];
    if (!selector || (keepsOld && getsNew)) return [];
    const loss = getsNew
      ? "stops selecting the running pods before the new ones are ready"
      : "does not select the new pods";
    return [
      {
        code: "service-selector",
        message: `Service ${code(service.id.name)} ${loss}`,
        path: SELECTOR,
        at: service.after,
      },
    ];
  });
}

/** For a Service whose selector changes, while the pods that it selected keep their labels. */
export function judgeService(update: Update, cluster: ClusterView): Verdict | undefined {
  if (!update.changed) return undefined;
  const [old, next] = [objectAt(update.live, ...SELECTOR), objectAt(update.stored, ...SELECTOR)];
  if (!old || jsonEqual(old, next)) return undefined;
  const selectedBy = (selector: JsonObject) =>
    SERVING_KINDS.flatMap((kind) => workloadsWith(selector, cluster.list(kind, update.id.namespace)));
  // Moving to other pods that already run is a deliberate switch.
  if (next && selectedBy(next).length > 0) return undefined;
  const warnings = selectedBy(old)
    .filter(({ before, after }) => after && jsonEqual(labelsOf(before), labelsOf(after)))
    .map(({ id, after }) => ({
      code: "service-selector",
      message: `Service ${code(update.id.name)} stops selecting the running pods of ${after?.object.kind} ${code(id.name)}`,
      path: SELECTOR,
    }));
  const reasons = [{ code: "selector-changed", message: "the selector changed", path: SELECTOR, old, new: next }];
  return warnings.length > 0 ? { effect: "none", certainty: "certain", reasons, warnings } : undefined;
}

function selectorOf(service: Manifest | undefined): JsonObject | undefined {
  const selector = objectAt(service?.object, ...SELECTOR);
  return selector && Object.keys(selector).length > 0 ? selector : undefined;
}

function labelsOf(workload: Manifest | undefined): JsonObject | undefined {
  return workload && podLabelsOf(workload.object);
}

// Selectors in a namespace use few sets of keys. Indexing by the values of each set keeps matching linear.

type Index = Map<string, Related[]>;

function valuesOf(labels: JsonObject | undefined, keys: readonly string[]): string {
  return JSON.stringify(keys.map((key) => valueAt(labels, key)));
}

function keysOf(selector: JsonObject | undefined): string[] {
  return Object.keys(selector ?? {}).sort();
}

const serviceIndexes = new WeakMap<readonly Related[], { keys: string[]; index: Index }[]>();

function servicesSelecting(labels: JsonObject | undefined, services: readonly Related[]): Related[] {
  const indexes = cached(serviceIndexes, services, () => {
    const selecting = services.filter(({ before }) => selectorOf(before));
    return [...groupBy(selecting, ({ before }) => keysOf(selectorOf(before)).join()).values()].map((group) => {
      const keys = keysOf(selectorOf(group[0]?.before));
      return { keys, index: groupBy(group, ({ before }) => valuesOf(selectorOf(before), keys)) };
    });
  });
  return indexes.flatMap(({ keys, index }) => index.get(valuesOf(labels, keys)) ?? []);
}

const workloadIndexes = new WeakMap<readonly Related[], Map<string, Index>>();

function workloadsWith(selector: JsonObject, workloads: readonly Related[]): Related[] {
  const keys = keysOf(selector);
  const byKeys = cached(workloadIndexes, workloads, () => new Map<string, Index>());
  const index = cached(byKeys, keys.join(), () => groupBy(workloads, ({ before }) => valuesOf(labelsOf(before), keys)));
  return index.get(valuesOf(selector, keys)) ?? [];
}
