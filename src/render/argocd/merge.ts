// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/generators/generator_spec_processor.go of argoproj/argo-cd v3.5.1.

import { isObject, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";

/** A JSON merge patch: maps merge, `null` removes, and everything else replaces. */
export function mergePatch(base: JsonObject, patch: JsonObject): JsonObject {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    const old = valueAt(base, key);
    if (value === null) merged.delete(key);
    else if (value !== undefined)
      merged.set(key, isObject(value) ? mergePatch(isObject(old) ? old : {}, value) : value);
  }
  return Object.fromEntries(merged);
}

/** Like a patch, but an empty value counts as not set, as it does in a Go struct. */
export function mergeSet(base: JsonObject, over: JsonObject): JsonObject {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const old = valueAt(base, key);
    if (isObject(value) && isObject(old)) merged.set(key, mergeSet(old, value));
    else if (old === undefined || !isUnset(value)) merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

export function isUnset(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) ? Object.values(value).every(isUnset) : !value;
}
