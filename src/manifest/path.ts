import { isObject, valueAt, type Json } from "./json.ts";

/** The item of a list whose `key` field has `value`, wherever in the list it stands. */
export interface NamedItem {
  readonly key: string;
  readonly value: string | number;
}

export type Segment = string | number | NamedItem;
export type FieldPath = readonly Segment[];

const PLAIN_KEY = /^[\w-]+$/;

/** `spec.containers[app].args[0]`, `metadata.labels["helm.sh/chart"]` */
export function formatPath(path: FieldPath): string {
  let text = "";
  for (const segment of path) {
    if (typeof segment === "number") text += `[${segment}]`;
    else if (typeof segment === "object") text += `[${segment.value}]`;
    else if (!PLAIN_KEY.test(segment)) text += `[${JSON.stringify(segment)}]`;
    else text += text ? `.${segment}` : segment;
  }
  return text;
}

/** Whether one of two formatted paths is the other, or lies inside it. */
export function overlaps(a: string, b: string): boolean {
  const [outer, inner] = a.length <= b.length ? [a, b] : [b, a];
  return outer === "" || (inner.startsWith(outer) && ".[".includes(inner.charAt(outer.length)));
}

/** The keys of a JSON Pointer (RFC 6901). There are none for text that does not start with a slash. */
export function parsePointer(pointer: string): string[] {
  const tokens = pointer.startsWith("/") ? pointer.split("/").slice(1) : [];
  return tokens.map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The key or index that a segment means in this parent; -1 for a named item that is not there. */
export function keyIn(parent: Json | undefined, segment: Segment): string | number {
  if (typeof segment !== "object") return segment;
  return Array.isArray(parent) ? parent.findIndex((item) => isObject(item) && item[segment.key] === segment.value) : -1;
}

export function valueAtPath(root: Json | undefined, path: FieldPath): Json | undefined {
  return path.reduce((value, segment) => valueAt(value, keyIn(value, segment)), root);
}

export function startsWithPath(path: FieldPath, prefix: readonly string[]): boolean {
  return prefix.every((key, index) => path[index] === key);
}

/** A copy with one field set, or removed when `value` is undefined. Untouched branches are shared. */
export function withValueAt<T extends Json>(root: T, path: FieldPath, value: Json | undefined): T {
  return replaced(root, path, value) as T;
}

function replaced(parent: Json | undefined, path: FieldPath, value: Json | undefined): Json | undefined {
  const [segment, ...rest] = path;
  if (segment === undefined) return value;
  const key = keyIn(parent, segment);
  const child = valueAt(parent, key);
  if (child === undefined && (value === undefined || typeof key === "number")) return parent;
  const next = replaced(child, rest, value);
  if (Array.isArray(parent))
    return parent.flatMap((item, at) => (at !== Number(key) ? [item] : next === undefined ? [] : [next]));
  const copy = { ...(isObject(parent) ? parent : {}), [key]: next };
  if (next === undefined) delete copy[key];
  return copy;
}
