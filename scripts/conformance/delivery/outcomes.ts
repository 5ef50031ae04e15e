import type { Effect } from "../../../src/controllers/verdict.ts";
import { jsonEqual, numberAt, objectsAt, stringAt, valueAt, type Json } from "../../../src/manifest/json.ts";
import { annotationOf, namespaceOf, type KubeObject } from "../../../src/manifest/object.ts";
import { isHeld, templateOf } from "../outcome.ts";
import type { History } from "./cluster.ts";
import { HOLD_DATA, kindOf, toKey, WORKLOADS, type Key, type Objects, type Outcome } from "./contract.ts";

/** The cluster after one side was delivered. */
export interface State {
  readonly objects: Objects;
  /** What happened on the way there. */
  readonly history: History;
  readonly declared: ReadonlySet<Key>;
}

/** What happened to one object. A refusal counts only if the object was not lost besides. */
export function outcomeOf(key: Key, before: State, after: State, isRefused: boolean): Outcome {
  const old = before.objects.get(key);
  const next = [after.objects.get(key)].find((object) => !object?.metadata.deletionTimestamp);
  const versions = [...(after.history.get(key) ?? []), ...(next ? [next] : [])];
  const successor = versions.findLast(({ metadata }) => metadata.uid !== old?.metadata.uid);

  if (old && next && !successor) {
    const effect = isRefused ? "rejected" : effectInPlace(key, old, versions, before, after);
    const counts = [old, ...versions].flatMap(({ spec }) => numberAt(spec, "replicas") ?? []);
    const replicas = counts.filter((count, index) => count !== counts[index - 1]);
    return { effect, ...(WORKLOADS.includes(old.kind) && replicas.length > 0 && { replicas }) };
  }
  if (old && HOLD_DATA.includes(kindOf(key))) return { effect: next ? "recreate" : "delete", isLost: true };
  if (!successor) return { effect: old ? "delete" : isRefused ? "rejected" : "none" };
  // A workload that is made anew and then deleted again is gone. For a Job or a Pod, that it ran again is the outcome.
  if (old && !next && !/^(Job|Pod)$/.test(old.kind)) return { effect: "delete" };
  const isRepeat = repeats(old ?? before.history.get(key)?.at(-1), successor);
  return { effect: old ? "recreate" : "create", ...(isRepeat && { isRepeat }), ...(old && !next && { isGone: true }) };
}

function effectInPlace(key: Key, old: KubeObject, versions: KubeObject[], before: State, after: State): Effect {
  const differing = (read: (object: KubeObject) => Json | undefined) =>
    versions.findLast((version) => !jsonEqual(read(version), read(old)));
  if (WORKLOADS.includes(old.kind)) {
    const edited = differing(templateOf);
    if (edited && isHeld(edited)) return "deferred";
    if (edited) return stringAt(edited.spec, "strategy", "type") === "Recreate" ? "recreate" : "roll";
    if (differing(({ spec }) => objectsAt(spec, "containers").map(({ image }) => image ?? null))) return "restart";
    if (!old.kind.endsWith("Job") && !jsonEqual(environmentOf(old, before), environmentOf(old, after))) return "stale";
    if (differing(({ spec }) => valueAt(spec, "replicas"))) return "scale";
  }
  return before.declared.has(key) && !after.declared.has(key) ? "orphan" : "none";
}

/** The values that a new pod would take from ConfigMaps and Secrets into its environment. */
function environmentOf(workload: KubeObject, { objects }: State): Json {
  const read = (reference: Json | undefined, kind: string) => {
    const data = objects.get(toKey(kind, namespaceOf(workload), stringAt(reference, "name")))?.data;
    const field = stringAt(reference, "key");
    return (field === undefined ? data : valueAt(data, field)) ?? null;
  };
  return objectsAt(templateOf(workload), "spec", "containers").flatMap((container) => [
    ...objectsAt(container, "envFrom").map((from) => [
      read(from.configMapRef, "ConfigMap"),
      read(from.secretRef, "Secret"),
    ]),
    ...objectsAt(container, "env").map(({ valueFrom }) => [
      read(valueAt(valueFrom, "configMapKeyRef"), "ConfigMap"),
      read(valueAt(valueFrom, "secretKeyRef"), "Secret"),
    ]),
  ]);
}

function repeats(last: KubeObject | undefined, run: KubeObject): boolean {
  const isHook = ["helm.sh/hook", "argocd.argoproj.io/hook"].some((name) => annotationOf(run, name) !== undefined);
  const podSpec = (object: KubeObject) => valueAt(templateOf(object) ?? object, "spec");
  return last !== undefined && isHook && /^(Job|Pod)$/.test(run.kind) && jsonEqual(podSpec(last), podSpec(run));
}
