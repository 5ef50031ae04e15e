// Follows pkg/cmd/apply/patcher.go of kubernetes/kubectl v0.34.3.
// Follows pkg/util/strategicpatch/patch.go of kubernetes/apimachinery v0.34.3.

import type { ReasonCode } from "../../codes/table.ts";
import { groupBy } from "../../manifest/collections.ts";
import { childAt, isObject, jsonEqual, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { Segment } from "../../manifest/path.ts";
import { code } from "../../manifest/messages.ts";
import { fieldName, itemSegment, type Fault } from "../fault.ts";
import type { StructField, Struct } from "../field-table.ts";
import { put } from "../own-keys.ts";
import { hasNamelessSecret } from "./lost-keys.ts";
import { inManifestOrder } from "./order.ts";
import { losesField, patchGroup, type ItemsWithKey, type ItemEdit } from "./shared-keys.ts";
import { isSettled, type Merged, type ThreeWay } from "./three-way.ts";

/**
 * kubectl's three-way strategic merge. Its patch sets what differs between the live object and the manifest, and
 * deletes what was applied before and is no longer there.
 */
export function mergeClientSide({ struct, applied, live, manifest, hasDrift }: ThreeWay): Merged {
  const merger = new Merger(hasDrift || hasNamelessSecret(live));
  return { value: merger.object(struct, applied, live, manifest, false), faults: merger.faults };
}

/** In a part that is new to the object, kubectl and the server leave null fields out. */
export function withoutNulls<T extends Json>(value: T): T;
export function withoutNulls(value: Json): Json {
  if (!hasNull(value)) return value;
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter((entry): entry is [string, Json] => entry[1] != null);
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutNulls(item)]));
}

function hasNull(value: Json | undefined): boolean {
  if (typeof value !== "object") return false;
  if (value === null) return true;
  if (Array.isArray(value)) return value.some(hasNull);
  for (const key in value) if (hasNull(value[key])) return true;
  return false;
}

class Merger {
  readonly faults: Fault[] = [];
  private readonly trail: Segment[] = [];

  constructor(private readonly hasDrift: boolean) {}

  object(
    struct: Struct | undefined,
    applied: Json | undefined,
    live: JsonObject,
    manifest: JsonObject,
    retains: boolean,
  ) {
    const before = isObject(applied) ? applied : undefined;
    const merged: JsonObject = {};
    const clearsRest = retains && Object.values(manifest).some((value) => value != null);
    for (const key in live) {
      const [current, wanted] = [live[key], childAt(manifest, key)];
      if (current === undefined || wanted === null) continue;
      if (wanted !== undefined)
        put(merged, key, this.field(struct?.fields.get(key), key, childAt(before, key), current, wanted));
      else if (!clearsRest && childAt(before, key) === undefined) put(merged, key, current);
    }
    for (const key in manifest) {
      const wanted = manifest[key];
      if (wanted != null && childAt(live, key) === undefined) put(merged, key, withoutNulls(wanted));
    }
    return merged;
  }

  private field(
    field: StructField | undefined,
    key: string,
    applied: Json | undefined,
    live: Json,
    wanted: Json,
  ): Json {
    if (typeof wanted !== "object") return wanted;
    if (isSettled(field, applied, live, wanted, this.hasDrift)) return live;
    this.trail.push(key);
    let merged: Json = wanted;
    if (isObject(live) && isObject(wanted) && !field?.replace)
      merged = this.object(field?.struct, applied, live, wanted, field?.retainKeys ?? false);
    else if (field?.mergeKey !== undefined && Array.isArray(live) && Array.isArray(wanted))
      merged = this.list(field, field.mergeKey, Array.isArray(applied) ? applied : [], live, wanted);
    this.trail.pop();
    return merged;
  }

  private list(field: StructField, mergeKey: string, applied: Json[], live: Json[], manifest: Json[]): Json[] {
    const keyOf = (item: Json) => (mergeKey ? valueAt(item, mergeKey) : item);
    if (this.lacksKey(mergeKey, keyOf, [applied, live, manifest])) return manifest;
    // Most edits are to a pod's only container, which needs no grouping or ordering.
    const [only] = manifest;
    if (
      only !== undefined &&
      [applied, live].every((items) => items.length === 1 && keyOf(items[0] ?? null) === keyOf(only)) &&
      manifest.length === 1
    )
      return [this.item(field, applied[0], live[0], only, 0)];
    const [before, merged, wanted] = [groupBy(applied, keyOf), groupBy(live, keyOf), groupBy(manifest, keyOf)];
    const patched: unknown[] = [];
    for (const key of new Set([...wanted.keys(), ...before.keys()])) {
      const group = { applied: before.get(key) ?? [], live: merged.get(key) ?? [], manifest: wanted.get(key) ?? [] };
      const edits = this.editsTo(field, group, manifest);
      patched.push(...edits.map(() => key));
      merged.set(key, patchGroup(group, edits, mergeKey));
    }
    const items = [...merged.values()].flat();
    const isSameList = patched.length === 0 && items.length === live.length;
    if (
      isSameList &&
      jsonEqual(
        live.map((item) => keyOf(item) ?? null),
        manifest.map((item) => keyOf(item) ?? null),
      )
    )
      return live;
    if (wanted.size < manifest.length) this.checkOrder(mergeKey, patched, manifest.map(keyOf));
    return inManifestOrder(items, keyOf, manifest, live);
  }

  /** kubectl pairs the items that share a key from the last backwards. */
  private editsTo(field: StructField, { applied, live, manifest }: ItemsWithKey, list: Json[]): ItemEdit[] {
    return manifest.toReversed().flatMap((item, index) => {
      const [before, from] = [applied.at(-1 - index), live.at(-1 - index)];
      const to = this.item(field, before, from, item, list.indexOf(item));
      return jsonEqual(from, to) ? [] : [{ from, to, removesField: losesField(before, item) }];
    });
  }

  private item(
    field: StructField,
    applied: Json | undefined,
    live: Json | undefined,
    wanted: Json,
    position: number,
  ): Json {
    if (!isObject(live) || !isObject(wanted)) return wanted;
    if (isSettled(field, applied, live, wanted, this.hasDrift)) return live;
    this.trail.push(itemSegment(wanted, position));
    const merged = this.object(field.struct, applied, live, wanted, field.retainKeys ?? false);
    this.trail.pop();
    return merged;
  }

  private lacksKey(mergeKey: string, keyOf: (item: Json) => Json | undefined, lists: Json[][]): boolean {
    const items = lists.flat();
    if (items.every((item) => keyOf(item) !== undefined)) return false;
    if (!items.every(isObject)) return true;
    const problem = `has an item without ${code(mergeKey)}, so client-side apply cannot merge it`;
    this.refuse("merge-key-missing", problem, "Give every item one, or replace the object once.");
    return true;
  }

  /** The patch lists its items grouped by key, and the server refuses it unless the manifest has them in that order. */
  private checkOrder(mergeKey: string, patched: unknown[], order: unknown[]): void {
    let next = 0;
    for (const key of order) if (next < patched.length && patched[next] === key) next++;
    if (next === patched.length) return;
    const problem = `has items with the same ${code(mergeKey)} apart from each other, so client-side apply cannot patch it`;
    this.refuse("duplicate-merge-key", problem, "Remove the duplicate, or put the two side by side.");
  }

  private refuse(reason: ReasonCode, problem: string, fix: string): void {
    const path = [...this.trail];
    this.faults.push({
      code: reason,
      cause: "unreadable",
      certain: true,
      message: `${fieldName(path)} ${problem}`,
      path,
      fix,
    });
  }
}
