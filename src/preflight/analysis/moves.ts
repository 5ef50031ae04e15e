import { isBare } from "../../delivery/registry.ts";
import { groupBy } from "../../manifest/collections.ts";
import { canonicalJson, jsonEqual } from "../../manifest/json.ts";
import { spelledOut } from "../../render/helm/environments/names.ts";
import { mayShareCluster } from "../comparison.ts";
import { likeness } from "./neighbours.ts";
import { clusterOf, type DeclaredObject, type RenderedSide } from "./rendered-targets.ts";
import { invert, MOST_COMPARED, sharingRareMark } from "./shortlists.ts";

/**
 * Where each object that is new to its target came from. When `tenants/a` and `tenants/b` become `customers/a` and
 * `customers/b`, all four declare the same names, so the most alike are paired first.
 */
export function findMoves(
  leaving: readonly DeclaredObject[],
  arriving: readonly DeclaredObject[],
): Map<DeclaredObject, DeclaredObject> {
  const origins = groupBy(leaving, ({ key }) => key);
  const namesakes = [...groupBy(arriving, ({ key }) => key)];
  return new Map(namesakes.flatMap(([key, arrivals]) => [...pairNamesakes(origins.get(key) ?? [], arrivals)]));
}

function pairNamesakes(
  origins: readonly DeclaredObject[],
  arrivals: readonly DeclaredObject[],
): Map<DeclaredObject, DeclaredObject> {
  const shortlistFor = origins.length <= MOST_COMPARED ? () => origins : shortlists(origins);
  const candidates = arrivals.flatMap((after) =>
    shortlistFor(after)
      .filter((before) => mayMove(before, after))
      .map((before) => ({ before, after, score: scoreOf(before, after) })),
  );
  const moves = new Map<DeclaredObject, DeclaredObject>();
  const left = new Set(origins);
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score))
    if (!moves.has(after) && left.delete(before)) moves.set(after, before);
  // Nothing tells the rest apart, so they pair in their order.
  for (const after of arrivals.filter((arrival) => !moves.has(arrival)))
    for (const before of left) {
      if (!mayMove(before, after)) continue;
      moves.set(after, before);
      left.delete(before);
      break;
    }
  return moves;
}

/** Finds the origins that share something rare with an object: its content, its cluster or a word of its target's id. */
function shortlists(origins: readonly DeclaredObject[]): (after: DeclaredObject) => readonly DeclaredObject[] {
  const marksOf = ({ side, manifest }: DeclaredObject) => [
    ...side.target.words,
    `cluster ${clusterOf(side)}`,
    canonicalJson(manifest.object),
  ];
  const byMark = invert(origins, marksOf);
  return (after) => sharingRareMark(byMark, marksOf(after));
}

function mayMove(before: DeclaredObject, after: DeclaredObject): boolean {
  return mayBeOnePlace(before.side, after.side) && !leavesItsTool(before, after) && !staysBehind(before, after);
}

/** An inferred name tells environments apart, but what it calls `prod` may be `in-cluster` to others. */
function mayBeOnePlace(a: RenderedSide, b: RenderedSide): boolean {
  const inferredName = (side: RenderedSide) =>
    clusterOf(side) === side.environment?.name ? clusterOf(side) : undefined;
  const [one, other] = [inferredName(a), inferredName(b)];
  if (one === undefined && other === undefined) return mayShareCluster(clusterOf(a), clusterOf(b));
  return one === undefined || other === undefined || spelledOut(one) === spelledOut(other);
}

/**
 * An object that an adopted directory still declares can move only to a target that reads it there. If it is unedited and
 * that target is running already or is a GitOps tool's, the directory was probably waiting to be switched on, so the
 * object is new. A directory that only gets a new overlay on top was probably applied.
 */
function staysBehind({ key, manifest, side: { target } }: DeclaredObject, after: DeclaredObject): boolean {
  const still = target.isAdopted ? target.new?.objects.get(key)?.manifest : undefined;
  if (!still) return false;
  const isNewOverlay = !after.side.target.old && isBare(after.side.delivery);
  return (
    still.origin?.file !== after.manifest.origin?.file || (!isNewOverlay && jsonEqual(manifest.object, still.object))
  );
}

/** A GitOps tool prunes an object that goes to a directory which it does not read, such as an archive. That is no move. */
function leavesItsTool(before: DeclaredObject, after: DeclaredObject): boolean {
  return !isBare(before.side.delivery) && isBare(after.side.delivery);
}

function scoreOf(before: DeclaredObject, after: DeclaredObject): number {
  const isSameCluster = clusterOf(before.side) === clusterOf(after.side);
  const isEqual = jsonEqual(before.manifest.object, after.manifest.object);
  return Number(isSameCluster) * 1e6 + likeness(before.side, after.side) * 2 + Number(isEqual);
}
