import { groupBy } from "../../manifest/collections.ts";
import { compareText } from "../../manifest/json.ts";
import { isWithin } from "../../source/tree.ts";
import type { BareTarget } from "../discovery/contract.ts";
import { ancestorsOf } from "../discovery/markers.ts";
import type { Side } from "../side.ts";
import { directoryOf, isKustomization } from "./objects.ts";
import type { RootCandidate } from "./roots.ts";
import type { FluxScan } from "./scan.ts";

interface RankedTarget {
  readonly target: BareTarget;
  readonly path: string;
  /**
   * How many of the directories around it, its own included, some Kustomization applies from outside. If
   * `clusters/prod/apps.yaml` has the path `./apps`, that is 1 for `apps/web` and 0 for `clusters/prod`, the likelier root.
   */
  readonly depth: number;
  readonly declares?: "kustomizations" | "releases";
}

/**
 * Where a tree may start when nothing shows what Flux is pointed at, the likeliest first. Most turn out to lie in
 * another tree. Targets go together when they lie in a directory that declares Kustomizations, at the same depth:
 * `clusters/prod` and `clusters/prod/sources` make one root.
 */
export async function unbootstrappedRoots(
  side: Side,
  { objects }: FluxScan,
  targets: readonly BareTarget[],
): Promise<RootCandidate[]> {
  const pointingOut = objects.filter(
    (object) => isKustomization(object.manifest) && !isWithin(object.path, directoryOf(object)),
  );
  const applied = new Set(pointingOut.map(directoryOf));
  const ranked = await Promise.all(
    targets.map(async (target): Promise<RankedTarget> => {
      const path = target.treePath;
      const depth = ancestry(path).filter((directory) => applied.has(directory)).length;
      return { target, path, depth, declares: await kindsIn(target) };
    }),
  );
  ranked.sort((a, b) => a.depth - b.depth || compareText(a.path, b.path));

  const declaring = ranked.filter(({ declares }) => declares === "kustomizations");
  const groupKeys = new Set(declaring.map(({ depth, path }) => `${depth}/${clusterDirectory(side, path) ?? path}`));
  // A `sync.yaml` at the top of the repository does not draw every other directory into its cluster.
  const groups = groupBy(ranked, ({ depth, path }) =>
    ancestry(path)
      .filter((directory) => directory !== "" || path === "")
      .map((directory) => `${depth}/${directory}`)
      .findLast((key) => groupKeys.has(key)),
  );

  const keys = new Set<string>();
  const candidateAt = (directory: string, members: readonly RankedTarget[], kinds: string): RootCandidate => {
    const entryTargets = members.map(({ target }) => target);
    const key = keys.has(directory) ? `${directory}/${entryTargets[0]?.id}` : directory;
    keys.add(key);
    const isCluster = clusterDirectory(side, directory) !== undefined;
    const whyRoot = `it declares ${kinds} and no other root reaches it`;
    return { key, directory, given: [], entryTargets, isCluster, whyRoot };
  };
  const withReleases = groups.get(undefined)?.filter(({ declares }) => declares === "releases") ?? [];
  return [
    ...[...groups].flatMap(([key, members]) =>
      key === undefined ? [] : [candidateAt(key.replace(/^\d+\//, ""), members, "Kustomizations")],
    ),
    ...withReleases.map((member) => ({ ...candidateAt(member.path, [member], "HelmReleases"), releasesOnly: true })),
  ];
}

async function kindsIn({ skipped, recipe }: BareTarget): Promise<RankedTarget["declares"]> {
  if (skipped) return undefined;
  if (await recipe.mentions(/kustomize\.toolkit\.fluxcd\.io\/v\d/)) return "kustomizations";
  return (await recipe.mentions(/helm\.toolkit\.fluxcd\.io\/v\d|\bkind"?: *["']?ResourceSet\b/))
    ? "releases"
    : undefined;
}

/** The path and each directory above it. */
function ancestry(path: string): string[] {
  return [path, ...ancestorsOf(path)];
}

/** `clusters/prod/infra` and `clusters/prod/apps` are one cluster, as is all below a configured cluster's path. */
function clusterDirectory({ settings }: Side, path: string): string | undefined {
  const configured = settings.clusters.find((cluster) => cluster.path !== undefined && isWithin(path, cluster.path));
  return configured?.path ?? /^(?:.*?\/)?clusters\/[^/]+/.exec(path)?.[0];
}
