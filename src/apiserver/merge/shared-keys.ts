// Follows pkg/util/strategicpatch/patch.go of kubernetes/apimachinery v0.34.3.

import { childAt, isObject, jsonEqual, valueAt, type Json } from "../../manifest/json.ts";
import { put } from "../own-keys.ts";

/** The items of a list that have one value of its merge key. Mostly there is at most one on each side. */
export interface ItemsWithKey {
  readonly applied: readonly Json[];
  readonly live: readonly Json[];
  readonly manifest: readonly Json[];
}

export interface ItemEdit {
  /** Undefined for an item that the live object lacks. */
  readonly from: Json | undefined;
  readonly to: Json;
  readonly removesField: boolean;
}

/**
 * A strategic merge patch names an item by its key alone. So when items share a key, every edit lands on the first of
 * them, and deleting one deletes them all.
 */
export function patchGroup(
  { applied, live, manifest }: ItemsWithKey,
  edits: readonly ItemEdit[],
  mergeKey: string,
): Json[] {
  const edited = (target: Json | undefined) => edits.reduce((item, { from, to }) => withEdit(item, from, to), target);
  if (applied.length <= manifest.length) return [edited(live[0]) ?? null, ...live.slice(1)];
  // kubectl sends an edit that removes a field along with the deletion. The server then adds that edit as a new item,
  // which has only the key and the changed fields.
  if (!edits.some(({ removesField }) => removesField)) return [];
  return [edited({ [mergeKey]: valueAt(manifest[0], mergeKey) }) ?? null];
}

export function losesField(applied: Json | undefined, wanted: Json | undefined): boolean {
  if (!isObject(applied) || !isObject(wanted)) return false;
  return Object.keys(applied).some(
    (key) => childAt(wanted, key) === undefined || losesField(applied[key], wanted[key]),
  );
}

/** Makes to `target` the edit that turns `from` into `to`. */
function withEdit(target: Json | undefined, from: Json | undefined, to: Json): Json {
  if (target === from || !isObject(target) || !isObject(to)) return to;
  const before = isObject(from) ? from : {};
  const edited = { ...target };
  for (const key of Object.keys({ ...before, ...to })) {
    const value = childAt(to, key);
    if (value === undefined || value === null) delete edited[key];
    else if (!jsonEqual(childAt(before, key), value))
      put(edited, key, withEdit(childAt(target, key), childAt(before, key), value));
  }
  return edited;
}
