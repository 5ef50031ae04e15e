import { groupBy, once } from "../../manifest/collections.ts";
import { mayShareCluster } from "../comparison.ts";
import { findMoves } from "./moves.ts";
import { certainClusterOf, clusterOf, type DeclaredObject, type RenderedTarget } from "./rendered-targets.ts";

/** One object on both sides, or on one. Its two declarations are in different targets when it moves. */
export type Pair =
  | {
      readonly before?: DeclaredObject;
      readonly after: DeclaredObject;
      /** It is new to its target, and `before` belongs to another target of the cluster, which goes on declaring it. */
      readonly isSecondDeclaration?: boolean;
      /** It is shown as new, but the cluster may hold this declaration of it. */
      readonly possiblyLive?: DeclaredObject;
    }
  | { readonly before: DeclaredObject; readonly after?: undefined };

/** Matches identities within each target, then pairs what leaves one target with what arrives in another. */
export function pairObjects(targets: readonly RenderedTarget[]): Pair[] {
  const staying: { before: DeclaredObject; after: DeclaredObject }[] = [];
  const leaving: DeclaredObject[] = [];
  const arriving: DeclaredObject[] = [];
  for (const { old, new: next, isAdopted } of targets) {
    const isSamePlace = old && next && mayShareCluster(clusterOf(old), clusterOf(next));
    // An adopted target's objects are best compared with the adopter's output, which may patch them.
    const stays = (key: string) => isSamePlace && !isAdopted && old.objects.has(key) && next.objects.has(key);
    for (const [key, after] of isAdopted ? [] : (next?.objects ?? [])) {
      const before = old?.objects.get(key);
      if (before && stays(key)) staying.push({ before, after });
      else arriving.push(after);
    }
    for (const [key, before] of old?.objects ?? []) if (!stays(key)) leaving.push(before);
  }
  const moves = findMoves(leaving, arriving);
  const moved = new Set(moves.values());
  const left = leaving.filter((before) => !moved.has(before)).map(leftBehind);
  const kept = [...staying, ...left].flatMap(({ before, after }) => (before && after ? before : []));
  const pairNew = newObjectPairing(kept, [...moved]);
  const arrivals = arriving.map((after) => (moves.has(after) ? { before: moves.get(after), after } : pairNew(after)));
  return [...staying, ...arrivals, ...left];
}

function leftBehind(before: DeclaredObject): Pair {
  const { target } = before.side;
  const after = target.isAdopted ? target.new?.objects.get(before.key) : undefined;
  return after ? { before, after } : { before };
}

/**
 * Pairs an object that came from nowhere. Two targets with no known cluster that declare one object are taken for two
 * environments. But when `app` becomes `shop` and `copy`, or is adopted, nothing says which of them meets the old object.
 */
function newObjectPairing(
  kept: readonly DeclaredObject[],
  moved: readonly DeclaredObject[],
): (after: DeclaredObject) => Pair {
  const placeOf = ({ key, side }: DeclaredObject) => `${certainClusterOf(side)} ${key}`;
  const isAdopted = ({ side }: DeclaredObject) => side.target.isAdopted;
  const running = once(() =>
    groupBy(
      kept.filter((declared) => !isAdopted(declared)),
      placeOf,
    ),
  );
  const inDoubt = once(() => groupBy([...kept.filter(isAdopted), ...moved], ({ key }) => key));
  return (after) => {
    if (after.manifest.object.metadata.name === undefined) return { after };
    const cluster = clusterOf(after.side);
    const [before] = certainClusterOf(after.side) === undefined ? [] : (running().get(placeOf(after)) ?? []);
    if (before) return { before, after, isSecondDeclaration: true };
    return {
      after,
      possiblyLive: inDoubt()
        .get(after.key)
        ?.find(({ side }) => mayShareCluster(clusterOf(side), cluster)),
    };
  };
}
