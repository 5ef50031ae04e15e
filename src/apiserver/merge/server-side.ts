// Follows merge/update.go of kubernetes-sigs/structured-merge-diff v6.3.0.
// Follows typed/merge.go of kubernetes-sigs/structured-merge-diff v6.3.0.
// Follows typed/validate.go of kubernetes-sigs/structured-merge-diff v6.3.0.

import { childAt, isObject, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { code, listOf } from "../../manifest/messages.ts";
import { fieldName, isUnsure, itemSegment, type Fault } from "../fault.ts";
import type { StructField, Struct } from "../field-table.ts";
import { isEmpty, put } from "../own-keys.ts";
import { hasBlankProtocol } from "./lost-keys.ts";
import { inManifestOrder } from "./order.ts";
import { isSettled, type Merged, type ThreeWay } from "./three-way.ts";

/**
 * Server-side apply, with conflicts forced. The manifest is laid over the live object, and the fields that the applier
 * owned and has now left out are removed. Nobody owns a default, so it stays for as long as its parent does.
 */
export function mergeServerSide({ struct, applied, live, manifest, hasDrift }: ThreeWay): Merged {
  return { value: mergeObject(struct, applied, live, manifest, hasDrift || hasBlankProtocol(applied)), faults: [] };
}

function mergeObject(
  struct: Struct | undefined,
  applied: Json | undefined,
  live: JsonObject,
  manifest: JsonObject,
  hasDrift: boolean,
): JsonObject {
  const owned = isObject(applied) ? applied : undefined;
  const merged: JsonObject = {};
  for (const key in live) {
    const [current, before, wanted] = [live[key], childAt(owned, key), childAt(manifest, key)];
    if (current === undefined) continue;
    const field = struct?.fields.get(key);
    if (wanted !== undefined) put(merged, key, mergeField(field, before, current, wanted, hasDrift));
    else if (before === undefined) put(merged, key, current);
    else if (hasDrift) {
      const rest = leftToOthers(field, before, current);
      if (rest !== null) put(merged, key, rest);
    }
  }
  for (const key in manifest) {
    const wanted = manifest[key];
    if (wanted !== undefined && childAt(live, key) === undefined) put(merged, key, wanted);
  }
  return merged;
}

function mergeField(
  field: StructField | undefined,
  applied: Json | undefined,
  live: Json,
  wanted: Json,
  hasDrift: boolean,
): Json {
  if (typeof wanted !== "object" || typeof live !== "object" || field?.atomic) return wanted;
  if (isSettled(field, applied, live, wanted, hasDrift)) return live;
  // A null does not clear an object or a merged list: it only gives up what was owned inside.
  if (isObject(live) && !Array.isArray(wanted)) {
    const merged = mergeObject(field?.struct, applied, live, wanted ?? {}, hasDrift);
    // The server also removes an object that is left empty by the removal of its fields.
    return isEmpty(merged) && (wanted === null || !isEmpty(live)) ? null : merged;
  }
  if (!field?.listKeys || !Array.isArray(live) || isObject(wanted)) return wanted;
  return mergeList(field, Array.isArray(applied) ? applied : [], live, wanted ?? [], hasDrift);
}

function mergeList(field: StructField, applied: Json[], live: Json[], manifest: Json[], hasDrift: boolean): Json[] {
  const keyOf = (item: Json) => listKey(field, item);
  const byKey = (items: Json[]) => new Map(items.map((item) => [keyOf(item), item]));
  const [owned, current, wanted] = [byKey(applied), byKey(live), byKey(manifest)];
  if (wanted.size < manifest.length) return manifest;
  const merged = [...wanted].map(([key, item]) => {
    const existing = current.get(key);
    if (!isObject(existing) || !isObject(item)) return item;
    if (isSettled(field, owned.get(key), existing, item, hasDrift)) return existing;
    return field.atomic ? item : mergeObject(field.struct, owned.get(key), existing, item, hasDrift);
  });
  const foreign = hasDrift ? live.filter((item) => !owned.has(keyOf(item)) && !wanted.has(keyOf(item))) : [];
  return foreign.length === 0 ? merged : inManifestOrder([...merged, ...foreign], keyOf, manifest, live);
}

/**
 * When the applier stops setting a field, the entries that others added remain, and so does a value that they changed.
 */
function leftToOthers(field: StructField | undefined, applied: Json, live: Json): Json {
  if (typeof live !== "object")
    return typeof applied === typeof live && applied !== live && field?.type !== "quantity" ? live : null;
  if (Array.isArray(live))
    return field?.listKeys && Array.isArray(applied) ? mergeList(field, applied, live, [], true) : null;
  if (!isObject(live) || field?.atomic) return null;
  const holdsEntries = field?.shape === "map" || field?.type === "ObjectMeta";
  if (!holdsEntries) return null;
  const rest = mergeObject(field.struct, applied, live, {}, true);
  return isEmpty(rest) ? null : rest;
}

/** A key field that is left out counts as its default. */
function listKey({ listKeys = [], struct }: StructField, item: Json): string {
  if (listKeys.length === 0) return JSON.stringify(item);
  return JSON.stringify(listKeys.map((key) => valueAt(item, key) ?? struct?.fields.get(key)?.default ?? ""));
}

/** Server-side apply refuses a manifest in which two items of a merged list have the same key. */
export function duplicateKeyFaults(struct: Struct, manifest: JsonObject, path: FieldPath = []): Fault[] {
  const faults: Fault[] = [];
  for (const key in manifest) {
    const value = manifest[key];
    const field = typeof value === "object" ? struct.fields.get(key) : undefined;
    if (field?.struct && isObject(value)) faults.push(...duplicateKeyFaults(field.struct, value, [...path, key]));
    if (!field || !Array.isArray(value)) continue;
    const repeated = field.listKeys && value.length > 1 ? firstRepeated(field, value) : undefined;
    if (repeated !== undefined) faults.push(duplicateFault(field, repeated, [...path, key]));
    for (const [index, item] of value.entries())
      if (field.struct && isObject(item))
        faults.push(...duplicateKeyFaults(field.struct, item, [...path, key, itemSegment(item, index)]));
  }
  return faults;
}

function firstRepeated(field: StructField, items: Json[]): Json | undefined {
  const seen = new Set<string>();
  return items.find((item) => seen.size === seen.add(listKey(field, item)).size);
}

function duplicateFault({ listKeys = [] }: StructField, item: Json, list: FieldPath): Fault {
  const segment = itemSegment(item, 0);
  const path = typeof segment === "object" && listKeys.includes("name") ? [...list, segment] : list;
  const problem =
    path === list ? `has two items with the same ${listOf(listKeys.map(code)) || "value"}` : "is there twice";
  return {
    code: "duplicate-key",
    cause: "unreadable",
    certain: !isUnsure(listKeys.map((key) => valueAt(item, key) ?? null)),
    message: `${fieldName(path)} ${problem}, which server-side apply refuses`,
    path,
    fix: "Remove one of the two.",
  };
}
