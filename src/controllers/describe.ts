import type { ReasonCode } from "../codes/table.ts";
import { diffFields, type FieldChange } from "../manifest/diff.ts";
import { isObject, valueAt, type Json } from "../manifest/json.ts";
import { formatPath, type FieldPath, type NamedItem, type Segment } from "../manifest/path.ts";
import { code } from "../manifest/messages.ts";
import type { Reason } from "./verdict.ts";

const CONTAINER_NOUNS = new Map<Segment | undefined, string>([
  ["containers", "container"],
  ["initContainers", "init container"],
]);

const ITEM_NOUNS = new Map<Segment | undefined, string>([
  ["env", "env"],
  ["ports", "port"],
  ["volumeMounts", "mount"],
  ["volumes", "volume"],
  ["imagePullSecrets", "pull secret"],
  ["tolerations", "toleration"],
]);

const METADATA_NOUNS = new Map<Segment | undefined, string>([
  ["labels", "label"],
  ["annotations", "annotation"],
]);

/** A reason for each changed field. Images come first and metadata last, since a reviewer may read only one. */
export function describeChanges(
  changes: readonly FieldChange[],
  reasonCode: ReasonCode = "template-changed",
): Reason[] {
  const items = changes.flatMap(itemByItem).flatMap(byEffectiveVariable).map(withoutName);
  return items.sort((a, b) => rankOf(a) - rankOf(b)).map((change) => describeChange(change, reasonCode));
}

/** Adding the first variable or label adds its whole list or map. This splits that change into one for each item. */
function itemByItem(change: FieldChange): FieldChange[] {
  const { type, path, old, new: next } = change;
  const key = path.at(-1);
  if ((type !== "added" && type !== "removed") || !(ITEM_NOUNS.has(key) || METADATA_NOUNS.has(key))) return [change];
  const empty = isObject(old ?? next) ? {} : [];
  const items = diffFields(old ?? empty, next ?? empty, path);
  return items.length > 0 && items.every((item) => item.type === type) ? items : [change];
}

/**
 * An `env` list that repeats a name is diffed as a whole. Only the last item of each name counts, so those are compared
 * instead.
 */
function byEffectiveVariable(change: FieldChange): FieldChange[] {
  const { path, old, new: next } = change;
  if (path.at(-1) !== "env" || change.type !== "changed" || !Array.isArray(old) || !Array.isArray(next))
    return [change];
  const effective = (list: Json[]) => [...new Map(list.map((item) => [valueAt(item, "name"), item])).values()];
  const changes = diffFields(effective(old), effective(next), path);
  return changes.length > 0 ? changes : [change];
}

/** The message already names an added or removed variable, so only its value is shown. */
function withoutName(change: FieldChange): FieldChange {
  const { path, old, new: next } = change;
  if (path.at(-2) !== "env" || !isNamed(path.at(-1)) || valueAt(old ?? next, "value") === undefined) return change;
  return { ...change, path: [...path, "value"], old: valueAt(old, "value"), new: valueAt(next, "value") };
}

export function describeChange(change: FieldChange, reasonCode: ReasonCode = "template-changed"): Reason {
  const subject = describeField(change.path);
  const message = change.type === "reordered" ? `the order of ${subject} changed` : `${subject} ${change.type}`;
  return { code: reasonCode, message, path: change.path, old: change.old, new: change.new };
}

function rankOf({ path, type }: FieldChange): number {
  if (path.at(-1) === "image") return 0;
  if (path.includes("metadata")) return 3;
  return type === "reordered" ? 2 : 1;
}

/** A field as people speak of it: "image of container `app`", "pod label `tier`". */
export function describeField(path: FieldPath): string {
  const at = path.findIndex((segment, index) => CONTAINER_NOUNS.has(segment) && isNamed(path[index + 1]));
  const item = path[at + 1];
  if (at >= 0 && isNamed(item)) {
    const container = `${CONTAINER_NOUNS.get(path[at])} ${code(item.value)}`;
    const rest = path.slice(at + 2);
    if (rest.length === 0) return container;
    return `${rest[0] === "image" ? "image" : describeWithin(rest)} of ${container}`;
  }
  const metadata = describeMetadata(path);
  if (metadata) return metadata;
  const inPod = path.findLastIndex((segment, index) => segment === "spec" && path[index - 1] === "template");
  const start = inPod >= 0 && !path.includes("volumeClaimTemplate") ? inPod : path[0] === "spec" ? 0 : -1;
  return describeWithin(start + 1 < path.length ? path.slice(start + 1) : path);
}

function describeMetadata(path: FieldPath): string | undefined {
  const at = path.indexOf("metadata");
  const [noun, key] = [METADATA_NOUNS.get(path[at + 1]), path[at + 2]];
  if (at < 0 || !noun || (at > 0 && path[at - 1] !== "template")) return undefined;
  const owner = at > 0 ? "pod " : "";
  return typeof key === "string" ? `${owner}${noun} ${code(key)}` : `${owner}${noun}s`;
}

function describeWithin(path: FieldPath): string {
  const [list, item, ...rest] = path;
  const noun = ITEM_NOUNS.get(list);
  if (!noun || !isNamed(item)) return code(formatPath(path));
  const named = `${noun} ${code(item.value)}`;
  return rest.length === 0 || (list === "env" && rest[0] === "value") ? named : `${code(formatPath(rest))} in ${named}`;
}

function isNamed(segment: Segment | undefined): segment is NamedItem {
  return typeof segment === "object";
}
