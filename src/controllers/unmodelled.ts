import { diffFields, type FieldChange } from "../manifest/diff.ts";
import { isObject, objectsAt, stringAt, valueAt, type Json, type JsonObject } from "../manifest/json.ts";
import type { KubeObject, ObjectId } from "../manifest/object.ts";
import { valueAtPath, type Segment } from "../manifest/path.ts";
import { code } from "../manifest/messages.ts";
import { judgeConfig } from "./config/consumer.ts";
import {
  contentChangeOf,
  describeContent,
  findChangedConfig,
  hasConfigChanges,
  type ConfigKind,
} from "./config/contents.ts";
import type { ClusterView, Update } from "./contract.ts";
import { describeChanges } from "./describe.ts";
import type { Reason, Verdict } from "./verdict.ts";

const TEMPLATE_KEY = /pod(Template(Spec)?|Spec)$/i;
const FIX = "Describe its operator under `models` in `.rollcall.yaml`.";
/** The keys that may hold the name of each. A pull secret is read only when an image is pulled. */
const CONFIG_KEYS: readonly (readonly [ConfigKind, RegExp])[] = [
  ["ConfigMap", /config(?:Map(?:Key)?)?(?:Name|Ref)?s?$/i],
  ["Secret", /(?<!pull)secret(?:Key)?(?:Name|Ref)?s?$/i],
];
const NOT_BODY = new Set(["apiVersion", "kind", "metadata", "status"]);

/** A custom resource with no model: its operator may do anything about any edit of its body. */
export function judgeUnmodelled(update: Update, cluster: ClusterView): Verdict | undefined {
  const edits = update.changed ? judgeUnmodelledEdits(update.id, update.live, update.stored) : undefined;
  return edits ?? judgeWhatItReads(update, cluster);
}

export function judgeUnmodelledEdits(id: ObjectId, old: KubeObject, next: KubeObject): Verdict | undefined {
  const changes = diffFields(bodyOf(old), bodyOf(next)).filter(
    (change) => (change.old ?? change.new) != null || change.type === "reordered",
  );
  const inPods = new Set(changes.filter((change) => touchesPods(change, [old, next])));
  const groups = [[...inPods], changes.filter((change) => !inPods.has(change))];
  const [first, ...rest] = groups.flatMap((group) => describeChanges(group, "no-model"));
  if (!first) return undefined;
  const where = inPods.size > 0 ? " in what looks like a pod template" : "";
  const message = `${first.message}${where}, and ${code(id.groupKind)} has no model`;
  const fix = inPods.size > 0 ? FIX : fixFor(id, next);
  return unknown([{ ...first, message, fix }, ...rest]);
}

/** Why nothing says what comes of creating or deleting the object. */
export function lackOfModel(id: ObjectId, object: KubeObject): Reason {
  const lead = holdsPods(object.spec) ? "it holds what looks like a pod template, and " : "";
  return { code: "no-model", message: `${lead}${code(id.groupKind)} has no model`, fix: fixFor(id, object) };
}

/** What an object that is deleted has set. One that holds a pod template needs no more to show what it is. */
export function fieldsLostWith(object: KubeObject): Reason[] {
  if (holdsPods(object.spec)) return [];
  const body = bodyOf(object);
  return describeChanges(diffFields(body, isObject(body.spec) ? { spec: {} } : {}), "no-model");
}

export function unknown(reasons: readonly Reason[]): Verdict {
  return { effect: "unknown", certainty: "possible", reasons };
}

/** Most kinds keep what they declare in `spec`, but any other key will do. */
function bodyOf(object: KubeObject): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !NOT_BODY.has(key)));
}

function fixFor({ groupKind }: ObjectId, object: KubeObject): string {
  if (holdsPods(object.spec)) return FIX;
  const model = code(`{name: quiet, kinds: [{kind: ${groupKind}, runs: nothing}]}`);
  return `If it runs no pods, add ${model} to \`models\` in \`.rollcall.yaml\`; else describe its operator there.`;
}

/** No more than possible, since the operator may watch the configuration and restart the pods itself. */
function judgeWhatItReads({ id, after }: Update, cluster: ClusterView): Verdict | undefined {
  if (!hasConfigChanges(cluster)) return undefined;
  const verdicts = podSpecsIn(after.object.spec).map((podSpec) => judgeConfig(podSpec, id.namespace, cluster));
  const stale = verdicts.find((verdict) => verdict?.effect === "stale");
  if (stale) return { ...stale, certainty: "possible" };
  const named = new Set(
    configNamedIn(after.object.spec).flatMap(
      ({ kind, name }) => findChangedConfig(kind, id.namespace, name, cluster) ?? [],
    ),
  );
  const consequence = `; it is named here, and ${code(id.groupKind)} has no model`;
  const changes = [...named].flatMap((config) => contentChangeOf(config) ?? []);
  const [first, ...rest] = changes.map((change) => describeContent(change, "no-model", consequence));
  return first && unknown([{ ...first, fix: fixFor(id, after.object) }, ...rest]);
}

/** What `serverConfig: web`, `secretRef: {name: web}` or `{kind: ConfigMap, name: web}` may mean, outside pod templates. */
function configNamedIn(value: Json | undefined, key = ""): { kind: ConfigKind; name: string }[] {
  if (typeof value === "string")
    return CONFIG_KEYS.flatMap(([kind, keys]) => (keys.test(key) ? { kind, name: value } : []));
  if (Array.isArray(value)) return value.flatMap((item) => configNamedIn(item, key));
  if (!isObject(value) || objectsAt(value, "containers").some(isContainer)) return [];
  const nameKey = stringAt(value, "kind") ?? key;
  return Object.entries(value).flatMap(([field, item]) => configNamedIn(item, field === "name" ? nameKey : field));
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
