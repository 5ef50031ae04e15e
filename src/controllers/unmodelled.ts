import { diffFields, type FieldChange } from "../manifest/diff.ts";
import { isObject, objectsAt, valueAt, type Json } from "../manifest/json.ts";
import type { KubeObject, ObjectId } from "../manifest/object.ts";
import { valueAtPath, type Segment } from "../manifest/path.ts";
import { code } from "../manifest/messages.ts";
import { judgeConfig } from "./config/consumer.ts";
import { hasConfigChanges } from "./config/contents.ts";
import type { ClusterView, Update } from "./contract.ts";
import { describeChanges } from "./describe.ts";
import type { Reason, Verdict } from "./verdict.ts";

const TEMPLATE_KEY = /pod(Template(Spec)?|Spec)$/i;
const FIX = "Describe its operator under `models` in `.rollcall.yaml`.";

/** A custom resource with no model: only a change to something shaped like a pod template is worth a row. */
export function judgeUnmodelled(update: Update, cluster: ClusterView): Verdict | undefined {
  return (update.changed ? judgeEdits(update) : undefined) ?? judgeWhatItReads(update, cluster);
}

/** Judges a custom resource with no model that is deleted for `cause`. Its operator probably deletes the pods too. */
export function judgeUnmodelledRemoval(id: ObjectId, object: KubeObject, cause: Reason): Verdict | undefined {
  if (!holdsPods(object.spec)) return undefined;
  const message = `it holds what looks like a pod template, and ${code(id.groupKind)} has no model`;
  return { effect: "unknown", certainty: "possible", reasons: [cause, { code: "no-model", message, fix: FIX }] };
}

function judgeEdits(update: Update): Verdict | undefined {
  const sides = [update.live, update.stored];
  const changes = diffFields(update.live.spec, update.stored.spec, ["spec"]);
  const reasons = describeChanges(
    changes.filter((change) => touchesPods(change, sides)),
    "no-model",
  );
  const [first, ...rest] = reasons;
  if (!first) return undefined;
  const message = `${first.message} in what looks like a pod template, and ${code(update.id.groupKind)} has no model`;
  return { effect: "unknown", certainty: "possible", reasons: [{ ...first, message, fix: FIX }, ...rest] };
}

/** No more than possible, since the operator may watch the configuration and restart the pods itself. */
function judgeWhatItReads({ id, after }: Update, cluster: ClusterView): Verdict | undefined {
  if (!hasConfigChanges(cluster)) return undefined;
  const verdicts = podSpecsIn(after.object.spec).map((podSpec) => judgeConfig(podSpec, id.namespace, cluster));
  const stale = verdicts.find((verdict) => verdict?.effect === "stale");
  return stale && { ...stale, certainty: "possible" };
}

function podSpecsIn(value: Json | undefined): Json[] {
  if (typeof value !== "object" || value === null) return [];
  return objectsAt(value, "containers").some(isContainer) ? [value] : Object.values(value).flatMap(podSpecsIn);
}

function touchesPods({ path, old, new: next }: FieldChange, sides: readonly Json[]): boolean {
  const isInside = path.some((key, depth) =>
    sides.some((side) => isPodShaped(key, valueAtPath(side, path.slice(0, depth + 1)), depth === 0)),
  );
  return isInside || holdsPods(old) || holdsPods(next);
}

/**
 * A `spec` that lists containers directly also has fields such as `replicas`. So at the root, only the containers count
 * as pod-shaped.
 */
function isPodShaped(key: Segment, value: Json | undefined, isRoot = false): boolean {
  if (key === "containers" || key === "initContainers") return objectsAt(value).some(isContainer);
  if (isRoot || !isObject(value)) return false;
  if (typeof key === "string" && TEMPLATE_KEY.test(key)) return true;
  return [value, valueAt(value, "spec")].some((pod) => objectsAt(pod, "containers").some(isContainer));
}

function isContainer(value: Json): boolean {
  return valueAt(value, "name") !== undefined || valueAt(value, "image") !== undefined;
}

function holdsPods(value: Json | undefined): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, item]) => isPodShaped(key, item) || holdsPods(item));
}
