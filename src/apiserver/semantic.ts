// Follows pkg/api/equality/semantic.go of kubernetes/apimachinery v0.34.3.

import { diffFields, type FieldChange } from "../manifest/diff.ts";
import type { Json } from "../manifest/json.ts";
import type { FieldPath } from "../manifest/path.ts";
import { compareQuantities } from "./quantity.ts";

const QUANTITY_MAPS = new Set<unknown>(["limits", "requests", "overhead", "capacity", "hard", "podFixed"]);
const QUANTITY_FIELDS = new Set<unknown>(["sizeLimit", "divisor"]);
/** These maps hold only text, even under a key such as `sizeLimit` that is a quantity elsewhere. */
const TEXT_MAPS = new Set<unknown>([
  "labels",
  "annotations",
  "nodeSelector",
  "matchLabels",
  "volumeAttributes",
  "data",
]);

/** The changes between two decoded values as Go's `Semantic.DeepEqual` sees them: `1Gi` equals `1073741824`. */
export function semanticChanges(old: Json | undefined, next: Json | undefined, path: FieldPath = []): FieldChange[] {
  return diffFields(old, next, path).filter(
    (change) => !isQuantityAt(change.path) || compareQuantities(change.old, change.new) !== 0,
  );
}

function isQuantityAt(path: FieldPath): boolean {
  const parent = path.at(-2);
  return QUANTITY_MAPS.has(parent) || (QUANTITY_FIELDS.has(path.at(-1)) && !TEXT_MAPS.has(parent));
}
