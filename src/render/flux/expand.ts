import { code, listOf } from "../../manifest/messages.ts";
import type { Notice, Target } from "../contract.ts";
import type { BareTarget, Expansion } from "../discovery/contract.ts";
import { OwnedPaths } from "../discovery/ownership.ts";
import { trace, type Side } from "../side.ts";
import { renamedRoots, RootNames } from "./names.ts";
import { unbootstrappedRoots } from "./root-candidates.ts";
import { bootstrappedRoots, type FluxRoot, type RootCandidate } from "./roots.ts";
import { scanFluxFiles } from "./scan.ts";
import type { FluxState, RootState } from "./state.ts";
import { walkRoot, type FluxTree, type WalkContext } from "./walk.ts";

/** Finds each cluster's root among the targets, and follows its Kustomizations and HelmReleases as Flux would. */
export async function expandFlux(
  side: Side,
  bare: readonly BareTarget[],
  previous: FluxState | undefined,
): Promise<Expansion<FluxState>> {
  const context = { side, scan: await scanFluxFiles(side), previous };
  const oldRoots = previous?.roots ?? [];
  const known = new Map(oldRoots.map(({ root }) => [root.key, root]));
  let trees = await walkAll(context, bare, known);
  const renamed = renamedRoots(oldRoots, trees);
  if (renamed.size > 0) trees = await walkAll(context, bare, new Map([...known, ...renamed]));
  for (const { root } of trees) {
    trace(side, `${describeRoot(root)} is a Flux root, since ${root.whyRoot}`);
    const cluster = root.cluster === undefined ? "has no cluster" : `goes to the cluster ${code(root.cluster)}`;
    trace(
      side,
      `the Flux root ${describeRoot(root)} is named ${code(root.name)} and ${cluster}, since ${root.whyNamed}`,
    );
  }

  const targets = trees.flatMap((tree) => tree.targets);
  const owned = new OwnedPaths(targets);
  const switchedOn = switchedOnRoots(side, oldRoots, trees, owned);
  const standing = [...trees, ...oldRoots.filter((state) => !switchedOn.includes(state))];
  return {
    targets,
    owns: {
      files: owned.files,
      // If only one side counted, switching an application on or off would look like a move from a bare target.
      onBothSides: {
        paths: pathsOwnedBy([...trees, ...oldRoots]),
        except: new Set(standing.flatMap(({ entryTargets }) => entryTargets.map(({ id }) => id))),
      },
    },
    takenOver: switchedOn.flatMap((state) => state.targets.map(({ id }) => id)),
    notices: [...trees.flatMap((tree) => tree.notices), ...resumptions(oldRoots, targets)],
    state: {
      roots: trees,
      targets: new Map(targets.map((target) => [target.id, target])),
      declared: new Map(trees.flatMap(({ declared }) => [...declared])),
      releases: new Map(trees.flatMap(({ releases }) => [...releases])),
      lookedUp: new Map(trees.flatMap(({ lookedUp }) => [...lookedUp])),
    },
  };
}

/**
 * The old side's roots that were only applications waiting to be switched on. Say that `apps/web/ks.yaml` declares a
 * Kustomization, and nothing lists it. That looks like a cluster of its own, until a change adds it to a real one.
 */
function switchedOnRoots(side: Side, old: readonly RootState[], trees: readonly FluxTree[], owned: OwnedPaths) {
  const names = new Set(trees.map(({ root }) => root.name));
  const switchedOn = old.filter(({ root }) => !names.has(root.name) && isOwned(root, owned));
  for (const { root } of switchedOn)
    trace(side, `another root reaches the old side's Flux root ${describeRoot(root)}, so that was not deployed before`);
  return switchedOn;
}

function resumptions(old: readonly RootState[], targets: readonly Target[]): Notice[] {
  const isSuspended = ({ delivery }: Target) => "suspend" in delivery && delivery.suspend;
  const suspended = new Set(old.flatMap((state) => state.targets.filter(isSuspended).map(({ id }) => id)));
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

/** Walks the roots that Flux is pointed at, and then those that they leave over. `known` has the old side's, by key. */
async function walkAll(
  context: WalkContext,
  bare: readonly BareTarget[],
  known: ReadonlyMap<string, FluxRoot>,
): Promise<FluxTree[]> {
  const { side, scan, previous } = context;
  const oldRoots = previous?.roots ?? [];
  const names = new RootNames(side, known);
  const walk = (candidate: RootCandidate) => walkRoot(context, names.claim(candidate));
  const bootstrapped = await bootstrappedRoots(
    side,
    scan,
    oldRoots.map(({ root }) => root),
  );
  const trees = await Promise.all(bootstrapped.map(walk));

  const [owned, ownedBefore] = [pathsOwnedBy(trees), pathsOwnedBy(oldRoots)];
  const unowned = bare.filter((target) => !owned.touches(target));
  for (const candidate of await unbootstrappedRoots(side, scan, unowned)) {
    const isNew = !known.has(candidate.key);
    const free = candidate.entryTargets.filter((target) => !owned.touches(target));
    // A change that comments out `- web/ks.yaml` leaves that file behind. It is switched off, and is no new cluster.
    const entryTargets = free.filter((target) => !isNew || !ownedBefore.touches(target));
    if (entryTargets.length === 0 && free.length > 0) traceNoRoot(side, candidate, "the change switches it off");
    if (entryTargets.length === 0 || bootstrapped.some(({ key }) => key === candidate.key)) continue;
    if (candidate.releasesOnly && isNew && trees.some(appliesItself)) {
      traceNoRoot(side, candidate, RETIRED);
      continue;
    }
    const tree = await walk({ ...candidate, entryTargets });
    owned.add(tree.targets);
    trees.push(tree);
  }
  const isRetired = (tree: FluxTree) =>
    !known.has(tree.root.key) && !tree.root.isCluster && !tree.root.releasesOnly && leadsNowhere(tree);
  const retired = new Set(trees.some(appliesItself) ? trees.filter(isRetired) : []);
  for (const { root } of retired) traceNoRoot(side, root, `its Kustomizations lead to no directory, and ${RETIRED}`);
  return withoutNested(
    side,
    trees.filter((tree) => !retired.has(tree)),
  );
}

const RETIRED = "it counts as retired: another root is a bootstrapped cluster, and does not reach it";

/**
 * Such a root is a cluster beyond doubt. Beside a bootstrapped `clusters/prod`, an `archive/db/release.yaml` that
 * nothing lists is more likely retired than applied by hand.
 */
function appliesItself({ entryTargets }: FluxTree): boolean {
  return entryTargets.length === 0;
}

/** Whether none of its Kustomizations has a directory here, as when `apps/db` is moved to `archive/db` unedited. */
function leadsNowhere(tree: FluxTree): boolean {
  return (
    !appliesItself(tree) && tree.targets.every(({ type, path }) => type !== "flux-kustomization" || path === undefined)
  );
}

/** A root may turn out to lie in a tree that was walked after it. */
function withoutNested(side: Side, trees: readonly FluxTree[]): FluxTree[] {
  const later = new OwnedPaths();
  return trees
    .toReversed()
    .filter((tree) => {
      const isNested = isOwned(tree.root, later);
      if (isNested) traceNoRoot(side, tree.root, "another root reaches it");
      else later.add(tree.targets);
      return !isNested;
    })
    .reverse();
}

function isOwned({ entryTargets }: FluxRoot, owned: OwnedPaths): boolean {
  return entryTargets.length > 0 && entryTargets.every((target) => owned.touches(target));
}

function pathsOwnedBy(trees: readonly RootState[]): OwnedPaths {
  return new OwnedPaths(trees.flatMap(({ targets }) => targets));
}

function describeRoot({ directory }: RootCandidate): string {
  return code(directory || ".");
}

function traceNoRoot(side: Side, candidate: RootCandidate, reason: string): void {
  trace(side, `${describeRoot(candidate)} is not a Flux root, since ${reason}`);
}
