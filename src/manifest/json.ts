export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

type Key = string | number;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads own properties only: keys come from users, and may be `constructor`. */
export function childAt(parent: Json | undefined, key: Key): Json | undefined {
  if (typeof parent !== "object" || parent === null) return undefined;
  const child = (parent as Record<Key, unknown>)[key];
  // A parsed value inherits only functions and `__proto__`, so ruling those out is enough, and faster than `hasOwn`.
  if (typeof child === "function" || (key === "__proto__" && !Object.hasOwn(parent, key))) return undefined;
  return child as Json | undefined;
}

export function valueAt(root: Json | undefined, ...keys: Key[]): Json | undefined {
  let value = root;
  for (let depth = 0; depth < keys.length && value !== undefined; depth++) value = childAt(value, keys[depth] as Key);
  return value;
}

export function stringAt(root: Json | undefined, ...keys: Key[]): string | undefined {
  const value = valueAt(root, ...keys);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(root: Json | undefined, ...keys: Key[]): number | undefined {
  const value = valueAt(root, ...keys);
  return typeof value === "number" ? value : undefined;
}

export function objectAt(root: Json | undefined, ...keys: Key[]): JsonObject | undefined {
  const value = valueAt(root, ...keys);
  return isObject(value) ? value : undefined;
}

export function listAt(root: Json | undefined, ...keys: Key[]): Json[] {
  const value = valueAt(root, ...keys);
  return Array.isArray(value) ? value : [];
}

export function objectsAt(root: Json | undefined, ...keys: Key[]): JsonObject[] {
  return listAt(root, ...keys).filter(isObject);
}

export function stringsAt(root: Json | undefined, ...keys: Key[]): string[] {
  return listAt(root, ...keys).filter((item) => typeof item === "string");
}

/** Key order does not count, and a key set to `undefined` is absent. */
export function jsonEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!jsonEqual(a[index], b[index])) return false;
    return true;
  }
  let surplus = 0;
  for (const key in a) {
    const value = a[key];
    if (value === undefined) continue;
    if (!jsonEqual(value, childAt(b, key))) return false;
    surplus++;
  }
  for (const key in b) if (b[key] !== undefined) surplus--;
  return surplus === 0;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b))) : item,
  );
}

/** An order that does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A copy with every string value replaced. Keys stay as they are. */
export function mapStrings(value: Json, replace: (text: string) => Json): Json {
  if (typeof value === "string") return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, replace));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item ?? null, replace)]));
}

export function someString(value: Json | undefined, test: (text: string) => boolean): boolean {
  if (typeof value === "string") return test(value);
  if (typeof value !== "object" || value === null) return false;
  return Object.values(value).some((item) => someString(item, test));
}
