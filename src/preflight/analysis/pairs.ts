import { mayShareCluster } from "../comparison.ts";
import { findMoves } from "./moves.ts";
import { clusterOf, type DeclaredObject, type RenderedTarget } from "./rendered-targets.ts";

/** One object on both sides, or on one. Its two declarations are in different targets when it moves. */
export type Pair =
  | { readonly before?: DeclaredObject; readonly after: DeclaredObject }
  | { readonly before: DeclaredObject; readonly after?: undefined };

/** Matches identities within each target, then pairs what leaves one target with what arrives in another. */
export function pairObjects(targets: readonly RenderedTarget[]): Pair[] {
  const pairs: Pair[] = [];
  const leaving: DeclaredObject[] = [];
  const arriving: DeclaredObject[] = [];
  for (const { old, new: next } of targets) {
    const isSamePlace = old && next && mayShareCluster(clusterOf(old), clusterOf(next));
    for (const [key, after] of next?.objects ?? []) {
      const before = isSamePlace ? old.objects.get(key) : undefined;
      if (before) pairs.push({ before, after });
      else arriving.push(after);
    }
    for (const [key, before] of old?.objects ?? []) if (!isSamePlace || !next.objects.has(key)) leaving.push(before);
  }
  const moves = findMoves(leaving, arriving);
  const moved = new Set(moves.values());
  return [
    ...pairs,
    ...arriving.map((after) => ({ before: moves.get(after), after })),
    ...leaving.filter((before) => !moved.has(before)).map((before) => ({ before })),
  ];
}
