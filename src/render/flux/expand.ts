import { code, listOf } from "../../manifest/messages.ts";
import type { Expansion, Notice, Target } from "../contract.ts";
import type { Side } from "../side.ts";
import { memoryOf, type RootState } from "./memory.ts";
import { renamedRoots, RootNames } from "./names.ts";
import { bootstrappedStarts, type Root, type Start } from "./roots.ts";
import { possibleStarts } from "./seeds.ts";
import { survey } from "./survey.ts";
import { Territory } from "./territory.ts";
import { walkRoot, type FluxTree } from "./walk.ts";

/** Finds each cluster's root among the targets, and follows its Kustomizations and HelmReleases as Flux would. */
export async function expandFlux(side: Side, found: readonly Target[]): Promise<Expansion> {
  const memory = memoryOf(side);
  const known = new Map(memory.roots.map(({ root }) => [root.key, root]));
  let trees = await walkAll(side, found, known);
  const renamed = renamedRoots(memory.roots, trees);
  if (renamed.size > 0) trees = await walkAll(side, found, new Map([...known, ...renamed]));

  const replaces = replacedBy(side, trees, found);
  const targets = trees.flatMap((tree) => tree.targets);
  const notices = [...trees.flatMap((tree) => tree.notices), ...resumptions(memory.roots, targets)];
  if (side.name === "old") Object.assign(memory, { roots: trees, found, top: side.tree.display("") });
  return { targets, replaces, notices };
}

function resumptions(earlier: readonly RootState[], targets: readonly Target[]): Notice[] {
  const isSuspended = ({ delivery }: Target) => "suspend" in delivery && delivery.suspend;
  const suspended = new Set(earlier.flatMap((state) => state.targets.filter(isSuspended).map(({ id }) => id)));
  const resumed = targets.filter((target) => suspended.has(target.id) && !isSuspended(target));
  if (resumed.length === 0) return [];
  const names = listOf(resumed.map(({ id }) => code(id)));
  return [
    {
      code: "resumed",
      message: `Resuming ${names} also applies every change that waited, which this report does not show`,
    },
  ];
}

/** What Flux owns on either side counts on neither, or switching an application on or off would look like a move. */
function replacedBy(side: Side, trees: readonly FluxTree[], found: readonly Target[]): string[] {
  const memory = memoryOf(side);
  const [now, ever] = [territoryOf(side, trees), territoryOf(side, [...trees, ...memory.roots])];
  const names = new Set(trees.map(({ root }) => root.name));
  // An application that is switched on was no cluster of its own before, although nothing owned it.
  const adopted = memory.roots.filter(({ root }) => !names.has(root.name) && isOwned(root, now));
  const standing = [...trees, ...memory.roots.filter((state) => !adopted.includes(state))];
  const seeds = new Set(standing.flatMap((tree) => tree.seeds.map(({ id }) => id)));
  const owned = [...found, ...memory.found].filter((target) => !seeds.has(target.id) && ever.covers(target));
  return [...new Set([...owned, ...adopted.flatMap(({ targets }) => targets)].map(({ id }) => id))];
}

async function walkAll(side: Side, found: readonly Target[], known: ReadonlyMap<string, Root>): Promise<FluxTree[]> {
  const written = await survey(side);
  const names = new RootNames(side, known);
  const earlier = memoryOf(side).roots;
  const walk = (start: Start) => walkRoot(side, names.rootAt(start), written);
  const bootstrapped = bootstrappedStarts(
    side,
    written,
    earlier.map(({ root }) => root),
  );
  const trees = await Promise.all(bootstrapped.map(walk));

  const [territory, before] = [territoryOf(side, trees), territoryOf(side, earlier)];
  const unowned = found.filter((target) => !territory.touches(target));
  for (const start of await possibleStarts(side, written, unowned)) {
    // What Flux owned on the old side and no longer reaches is switched off, and is not a new cluster.
    const isSwitchedOff = (seed: Target) => !known.has(start.key) && before.touches(seed);
    const seeds = start.seeds.filter((seed) => !territory.touches(seed) && !isSwitchedOff(seed));
    if (seeds.length === 0 || bootstrapped.some(({ key }) => key === start.key)) continue;
    if (start.loose && !known.has(start.key) && trees.some(appliesItself)) continue;
    const tree = await walk({ ...start, seeds });
    territory.add(tree.targets);
    trees.push(tree);
  }
  const isArchived = (tree: FluxTree) =>
    !known.has(tree.root.key) && !tree.root.isCluster && !tree.root.loose && leadsNowhere(tree);
  return withoutNested(side, trees.some(appliesItself) ? trees.filter((tree) => !isArchived(tree)) : trees);
}

/** Such a root is a cluster beyond doubt. Beside one, stray Flux objects are more likely retired than applied by hand. */
function appliesItself({ seeds }: FluxTree): boolean {
  return seeds.length === 0;
}

function leadsNowhere(tree: FluxTree): boolean {
  return (
    !appliesItself(tree) && tree.targets.every(({ type, path }) => type !== "flux-kustomization" || path === undefined)
  );
}

/** A root may turn out to lie in a tree that was walked after it. */
function withoutNested(side: Side, trees: readonly FluxTree[]): FluxTree[] {
  const later = territoryOf(side, []);
  return trees
    .toReversed()
    .filter((tree) => {
      if (isOwned(tree.root, later)) return false;
      later.add(tree.targets);
      return true;
    })
    .reverse();
}

function isOwned({ seeds }: Root, territory: Territory): boolean {
  return seeds.length > 0 && seeds.every((seed) => territory.touches(seed));
}

function territoryOf(side: Side, trees: readonly { targets: readonly Target[] }[]): Territory {
  return new Territory(
    [memoryOf(side).top, side.tree.display("")],
    trees.flatMap(({ targets }) => targets),
  );
}
