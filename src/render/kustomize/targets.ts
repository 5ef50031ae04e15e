import { code } from "../../manifest/messages.ts";
import { isWithin, parentOf } from "../../source/tree.ts";
import type { MarkedDirectories, TargetChoice } from "../discovery/contract.ts";
import { isRemote } from "../helm/request.ts";
import { trace, type Side } from "../side.ts";
import type { Layer } from "./layer.ts";
import { followedPathOf } from "./remote-base.ts";

/** The files and directories that the kustomization in each directory refers to. */
export type KustomizationUses = ReadonlyMap<string, readonly string[]>;

/** The kustomizations that no other builds on are targets. What a kustomization uses, or stops using, is not. */
export async function chooseKustomizations(
  side: Side,
  { found, listed }: MarkedDirectories,
  old: KustomizationUses | undefined,
): Promise<TargetChoice<KustomizationUses>> {
  const previous = old ?? new Map<string, readonly string[]>();
  const directories = [...new Set([...found, ...listed])];
  const layers = await layersAt(side, directories);
  const uses: KustomizationUses = new Map(
    layers.map((layer) => {
      const { directory } = layer.references;
      // One that this change breaks must not set its bases free as new targets.
      return [directory, layer.declared ? usedBy(side, layer) : (previous.get(directory) ?? [])];
    }),
  );
  const userOf = new Map([...uses].flatMap(([user, paths]) => paths.map((path) => [path, user] as const)));
  const components = new Set(
    layers.filter(({ declared }) => declared?.fields.kind === "Component").map((layer) => layer.references.directory),
  );
  const buildable = directories.filter((directory) => !components.has(directory));
  const unused = directories.filter((directory) => !userOf.has(directory));
  const tops = [...unused.filter((directory) => !components.has(directory)), ...cycleMembers(unused, buildable, uses)];

  const dropped = droppedPaths(previous, uses, userOf);
  const reasons = [
    ...[...components].map((path) => [path, "it is a component"] as const),
    ...[...userOf].map(([path, user]) => [path, `the kustomization in ${code(user || ".")} uses it`] as const),
    ...[...dropped].map((path) => [path, "a kustomization stops using it, so it counts as removed"] as const),
  ];
  return {
    targets: tops.filter((directory) => !dropped.has(directory)),
    leftOut: new Map(reasons),
    dropped: [...dropped],
    takenOver: old ? adoptedDirectories(side, old, uses) : [],
    state: uses,
  };
}

/**
 * When `apps/kustomization.yaml` stops listing `web`, `apps/web` stays in Git but nothing deploys it any more. When
 * that kustomization is itself deleted, `apps/web` may well be applied on its own from now on, and is not dropped.
 */
function droppedPaths(previous: KustomizationUses, uses: KustomizationUses, userOf: ReadonlyMap<string, string>) {
  return new Set(
    [...previous].flatMap(([user, paths]) =>
      paths.filter((path) => !userOf.has(path) && (uses.has(user) || !isWithin(path, user))),
    ),
  );
}

/**
 * When `apps/kustomization.yaml` starts to list `web`, the old side took `apps/web` for a target, since nothing used
 * it. It may have been applied by hand, or have been waiting to be switched on.
 */
function adoptedDirectories(side: Side, previous: KustomizationUses, uses: KustomizationUses): string[] {
  const usedBefore = new Set([...previous.values()].flat());
  return [...uses].flatMap(([user, paths]) =>
    paths
      .filter((path) => !usedBefore.has(path))
      .flatMap((path) => {
        trace(side, `${code(user || ".")} starts to use ${code(path || ".")}, which nothing used before`);
        if (side.tree.kind(path) === "directory") return path;
        return uses.has(parentOf(path)) ? [] : parentOf(path);
      }),
  );
}

async function layersAt(side: Side, directories: readonly string[]): Promise<Layer[]> {
  if (directories.length === 0) return [];
  const { layerAt } = await import("./layer.ts");
  return Promise.all(directories.map((directory) => layerAt(side, side.tree, directory)));
}

function usedBy(side: Side, { references, charts }: Layer): string[] {
  const localCharts = charts.flatMap(({ request: { chart } }) => (isRemote(chart) ? [] : chart.path));
  const pluginDirectories = references.sources
    .filter((path) => /(?:^|\/)kustomization(?:\.ya?ml)?$/i.test(path))
    .map(parentOf);
  const followed = references.remotes.flatMap((remote) => followedPathOf(side, remote) ?? []);
  return [
    ...references.bases,
    ...followed,
    ...references.files.keys(),
    ...references.sources,
    ...pluginDirectories,
    ...localCharts,
  ];
}

/** Kustomizations that use each other have no top. One of each cycle is a target, so that its failure is seen. */
function cycleMembers(tops: readonly string[], directories: readonly string[], uses: KustomizationUses): string[] {
  const reached = new Set<string>();
  const reach = (start: string) => {
    const queue = new Set([start]);
    for (const directory of queue) {
      reached.add(directory);
      for (const next of uses.get(directory) ?? []) if (uses.has(next) && !reached.has(next)) queue.add(next);
    }
    return [...queue].some((directory) => uses.get(directory)?.includes(start));
  };
  tops.forEach(reach);
  return directories.filter((directory) => !reached.has(directory) && reach(directory));
}
