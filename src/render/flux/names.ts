import { posix } from "node:path";
import { code } from "../../manifest/messages.ts";
import { isWithin } from "../../source/tree.ts";
import type { Side } from "../side.ts";
import type { RootState } from "./state.ts";
import type { FluxRoot, RootCandidate } from "./roots.ts";

/** Names each root once. A cluster that seemed to change its name would lose every object and get it anew. */
export class RootNames {
  private readonly taken: Set<string>;

  /** `known` gives, by a root's key, the old side's root that it continues. */
  constructor(
    private readonly side: Side,
    private readonly known: ReadonlyMap<string, FluxRoot>,
  ) {
    this.taken = new Set([...known.values()].map(({ name }) => name));
  }

  /** Gives a root its name and its cluster. No other root gets that name afterwards. */
  claim(candidate: RootCandidate): FluxRoot {
    const { key, directory, entryTargets, releasesOnly } = candidate;
    const known = this.known.get(key);
    if (known) {
      const whyNamed =
        known.key === key
          ? "it had that name on the old side"
          : `it holds the objects that ${code(known.directory || ".")} held on the old side`;
      return { ...candidate, name: known.name, cluster: known.cluster, whyNamed };
    }
    const configured = this.side.settings.clusters.find(({ path }) => path !== undefined && isWithin(directory, path));
    const given = configured?.name ?? entryTargets[0]?.delivery.cluster;
    const [wanted, why] = releasesOnly
      ? [entryTargets[0]?.id, "it declares only HelmReleases, and so takes the name of its target"]
      : [
          given ?? nameAfter(directory),
          given === undefined ? "its directory is so named" : "the configuration says so",
        ];
    const isFree = wanted !== undefined && !this.taken.has(wanted);
    const name = isFree ? wanted : `./${key}`;
    this.taken.add(name);
    const whyNamed = isFree ? why : `another root has the name ${code(wanted ?? "")}`;
    return { ...candidate, name, cluster: given ?? (releasesOnly ? undefined : name), whyNamed };
  }
}

/** In `kubernetes/edge/flux`, it is `edge` that tells one cluster from the next. */
function nameAfter(directory: string): string {
  return posix.basename(directory.replace(/^(.+\/.+)\/flux(?:-system)?$/, "$1")) || "default";
}

/**
 * For each new root, by its key, the vanished root that held most of the same Flux objects. When a change moves
 * `clusters/prod` to `clusters/live`, that is still one cluster, and it keeps the name `prod` for this run.
 */
export function renamedRoots(old: readonly RootState[], next: readonly RootState[]): Map<string, FluxRoot> {
  const absentFrom = (others: readonly RootState[]) => (state: RootState) =>
    !others.some(({ root }) => root.name === state.root.name);
  const keysOf = ({ root, targets }: RootState) => targets.map(({ id }) => id.slice(root.name.length));
  const pairs = next.filter(absentFrom(old)).flatMap((after) => {
    const keys = new Set(keysOf(after));
    return old
      .filter(absentFrom(next))
      .map((before) => ({ before, after, shared: keysOf(before).filter((key) => keys.has(key)).length }));
  });
  const renamed = new Map<string, FluxRoot>();
  for (const { before, after, shared } of pairs.sort((a, b) => b.shared - a.shared)) {
    const isFree = !renamed.has(after.root.key) && ![...renamed.values()].includes(before.root);
    if (shared > 0 && isFree) renamed.set(after.root.key, before.root);
  }
  return renamed;
}
