// Follows pkg/util/strategicpatch/patch.go of kubernetes/apimachinery v0.34.3.

import type { Json } from "../../manifest/json.ts";

/**
 * Puts a merged list in the manifest's order. An item that only the live object has keeps its place among the items
 * that were live too.
 */
export function inManifestOrder(
  items: readonly Json[],
  keyOf: (item: Json) => unknown,
  manifest: readonly Json[],
  live: readonly Json[],
): Json[] {
  const wanted = firstPositions(manifest, keyOf);
  const declared = items.filter((item) => wanted.has(keyOf(item)));
  declared.sort((a, b) => (wanted.get(keyOf(a)) ?? 0) - (wanted.get(keyOf(b)) ?? 0));
  if (declared.length === items.length) return declared;

  const had = firstPositions(live, keyOf);
  const ordered: Json[] = [];
  let next = 0;
  for (const foreign of items.filter((item) => !wanted.has(keyOf(item)))) {
    const position = had.get(keyOf(foreign)) ?? Infinity;
    for (let item = declared[next]; item !== undefined; item = declared[++next]) {
      if (position < (had.get(keyOf(item)) ?? -1)) break;
      ordered.push(item);
    }
    ordered.push(foreign);
  }
  return [...ordered, ...declared.slice(next)];
}

function firstPositions(items: readonly Json[], keyOf: (item: Json) => unknown): Map<unknown, number> {
  return new Map(items.map((item, index) => [keyOf(item), index] as const).reverse());
}
