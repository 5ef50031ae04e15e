import { isBare, rulesOf } from "../../delivery/registry.ts";
import { groupBy } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { mayShareCluster } from "../comparison.ts";
import { clusterOf, type Declared, type Inventory } from "./inventory.ts";
import { likeness } from "./neighbours.ts";

/** One object on both sides, or on one. Its two declarations are in different targets when it moves. */
export type Pair =
  { readonly before: Declared; readonly after?: Declared } | { readonly before?: undefined; readonly after: Declared };

/** Matches identities within each target, then pairs what leaves one target with what arrives in another. */
export function pairObjects(inventories: readonly Inventory[]): Pair[] {
  const pairs: Pair[] = [];
  const leaving: Declared[] = [];
  const arriving: Declared[] = [];
  for (const { old, new: next } of inventories) {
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
    ...arriving.map((after): Pair => {
      const before = moves.get(after);
      return before ? { before, after } : { after };
    }),
    ...leaving.filter((before) => !moved.has(before)).map((before) => ({ before })),
  ];
}

/** Where each arrival came from. Renamed overlays hold the same names, so the most alike are paired first. */
function findMoves(leaving: readonly Declared[], arriving: readonly Declared[]): Map<Declared, Declared> {
  const origins = groupBy(leaving, ({ key }) => key);
  const candidates = arriving.flatMap((after) =>
    (origins.get(after.key) ?? [])
      .filter((before) => mayShareCluster(clusterOf(before.holdings), clusterOf(after.holdings)))
      .filter((before) => !leavesItsTool(before, after))
      .map((before) => ({ before, after, score: scoreOf(before, after) })),
  );
  const moves = new Map<Declared, Declared>();
  const taken = new Set<Declared>();
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
    if (moves.has(after) || taken.has(before)) continue;
    moves.set(after, before);
    taken.add(before);
  }
  return moves;
}

/** Some tools prune an object that goes to a directory which they do not read, such as an archive. That is no move. */
function leavesItsTool(before: Declared, after: Declared): boolean {
  return rulesOf(before.holdings.side.delivery).prunesWhatLeaves === true && isBare(after.holdings.side.delivery);
}

function scoreOf(before: Declared, after: Declared): number {
  const isSameCluster = clusterOf(before.holdings) === clusterOf(after.holdings);
  const isEqual = jsonEqual(before.manifest.object, after.manifest.object);
  return Number(isSameCluster) * 1e6 + likeness(before.holdings, after.holdings) * 2 + Number(isEqual);
}
