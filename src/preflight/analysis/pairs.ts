import { groupBy, once } from "../../manifest/collections.ts";
import { mayShareCluster } from "../comparison.ts";
import { findMoves } from "./moves.ts";
import { clusterOf, type DeclaredObject, type RenderedTarget } from "./rendered-targets.ts";

/** One object on both sides, or on one. Its two declarations are in different targets when it moves. */
export type Pair =
  | {
      readonly before?: DeclaredObject;
      readonly after: DeclaredObject;
      /** Set when it is new to its target, and another target goes on declaring it. */
      readonly rival?: DeclaredObject;
    }
  | { readonly before: DeclaredObject; readonly after?: undefined; readonly rival?: undefined };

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
  const rivalOf = rivalsAmong([...staying, ...left].flatMap(({ before, after }) => (before && after ? before : [])));
  return [
    ...staying,
    ...arriving.map((after) =>
      moves.has(after) ? { before: moves.get(after), after } : { after, rival: rivalOf(after) },
    ),
    ...left,
  ];
}

function leftBehind(before: DeclaredObject): Pair {
  const { target } = before.side;
  const after = target.isAdopted ? target.new?.objects.get(before.key) : undefined;
  return after ? { before, after } : { before };
}

/** Two targets with no known cluster that declare one object are taken for two environments, unless one adopts the other. */
function rivalsAmong(deployed: readonly DeclaredObject[]): (declared: DeclaredObject) => DeclaredObject | undefined {
  const byPlace = once(() =>
    groupBy(deployed, ({ key, side }) => (side.target.isAdopted ? `adopted ${key}` : `in ${clusterOf(side)} ${key}`)),
  );
  return ({ key, side, manifest }) => {
    if (manifest.object.metadata.name === undefined) return undefined;
    const inCluster = clusterOf(side) === undefined ? undefined : byPlace().get(`in ${clusterOf(side)} ${key}`)?.[0];
    return (
      inCluster ??
      byPlace()
        .get(`adopted ${key}`)
        ?.find((other) => mayShareCluster(clusterOf(other.side), clusterOf(side)))
    );
  };
}
