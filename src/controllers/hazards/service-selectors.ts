// Follows pkg/controller/endpointslice/endpointslice_controller.go of kubernetes/kubernetes v1.34.3.

import { jsonEqual, objectAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { hasLabels } from "../../manifest/selectors.ts";
import type { ClusterView, Indexer, Related, Update } from "../contract.ts";
import { podLabelsOf } from "../kubernetes/pod-template.ts";
import type { Workload } from "../kubernetes/workload.ts";
import type { Reason, Verdict, Warning } from "../verdict.ts";
import type { Hazard } from "./contract.ts";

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

export const serviceSelectors: Hazard<"service-selector"> = {
  codes: {
    "service-selector": "A Service stops selecting a workload's running pods, or does not select its new ones.",
  },
  watches: [],
  ofExisting: lostServices,
};

/** For a workload whose pod labels change: the Services that lose its old pods, or miss its new ones. */
function lostServices({ id, live, stored, cluster }: Workload): Warning[] {
  const [old, next] = [podLabelsOf(live), podLabelsOf(stored)];
  if (jsonEqual(old, next)) return [];
  return servicesSelecting(old, id.namespace, cluster).flatMap((service) => {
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
  const selectedBy = (selector: JsonObject) => workloadsWith(selector, update.id.namespace, cluster);
  // Moving to other pods that already run is a deliberate switch.
  if (next && selectedBy(next).length > 0) return undefined;
  const warnings: Warning[] = selectedBy(old)
    .filter(({ before, after }) => after && jsonEqual(labelsOf(before), labelsOf(after)))
    .map(({ id, after }) => ({
      code: "service-selector",
      message: `Service ${code(update.id.name)} stops selecting the running pods of ${after?.object.kind} ${code(id.name)}`,
      path: SELECTOR,
    }));
  const reasons: Reason[] = [
    { code: "selector-changed", message: "the selector changed", path: SELECTOR, old, new: next },
  ];
  return warnings.length > 0 ? { effect: "none", certainty: "certain", reasons, warnings } : undefined;
}

function selectorOf(service: Manifest | undefined): JsonObject | undefined {
  const selector = objectAt(service?.object, ...SELECTOR);
  return selector && Object.keys(selector).length > 0 ? selector : undefined;
}

function labelsOf(workload: Manifest | undefined): JsonObject | undefined {
  return workload && podLabelsOf(workload.object);
}

// Selectors in a namespace use few sets of label names. Indexing by the values of each set keeps matching linear.

function labelNamesOf(selector: JsonObject): string[] {
  return Object.keys(selector).sort();
}

function keyOf(labels: JsonObject | undefined, names: readonly string[]): string {
  return JSON.stringify(names.map((name) => [name, valueAt(labels, name)]));
}

const BY_SELECTOR_NAMES: Indexer = {
  name: "old selector's label names",
  keysOf: ({ before }) => [selectorOf(before) ?? []].flat().map((selector) => JSON.stringify(labelNamesOf(selector))),
};

const BY_SELECTOR: Indexer = {
  name: "old selector",
  keysOf: ({ before }) => [selectorOf(before) ?? []].flat().map((selector) => keyOf(selector, labelNamesOf(selector))),
};

function servicesSelecting(labels: JsonObject | undefined, namespace: string, cluster: ClusterView): Related[] {
  return [...cluster.keys("Service", namespace, BY_SELECTOR_NAMES)]
    .sort()
    .flatMap((names) =>
      cluster.search("Service", namespace, BY_SELECTOR, keyOf(labels, JSON.parse(names) as string[])),
    );
}

function workloadsWith(selector: JsonObject, namespace: string, cluster: ClusterView): Related[] {
  const names = labelNamesOf(selector);
  const byLabels: Indexer = {
    name: `old pod labels ${JSON.stringify(names)}`,
    keysOf: ({ before }) => (before ? [keyOf(labelsOf(before), names)] : []),
  };
  return SERVING_KINDS.flatMap((kind) => cluster.search(kind, namespace, byLabels, keyOf(selector, names)));
}
