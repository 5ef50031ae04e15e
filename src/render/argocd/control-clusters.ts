import { cached, groupBy } from "../../manifest/collections.ts";
import { code } from "../../manifest/messages.ts";
import { trace, type Side } from "../side.ts";
import { localClusterName } from "./clusters.ts";
import type { ArgoContext } from "./declared.ts";
import type { ArgoRoot } from "./roots.ts";
import type { ArgoState, Placement } from "./state.ts";
import type { AppWithParent } from "./walk.ts";

/** The roots of one file, kustomization or chart, which are applied together. */
interface RootGroup {
  /** The path of the file, or the id of the target. */
  readonly key: string;
  /** The same, as a report names it. */
  readonly name: string;
  readonly target: string;
  /** Where it goes unless its Applications clash there: its inferred environment, or else the local cluster. */
  readonly home: string;
  /** The ids of the Applications that it puts into the cluster where Argo CD runs. */
  readonly ids: readonly string[];
}

interface Choice {
  readonly controlCluster: string;
  readonly reason: string;
}

/**
 * Gives each root its control cluster: the one whose Argo CD it is applied to. Where nobody said, that is `in-cluster`.
 * But one Argo CD cannot have two Applications of one name, so roots that would are taken for separate clusters.
 */
export function assignControlClusters({ side, previous }: ArgoContext, roots: readonly ArgoRoot[]) {
  const local = localClusterName(side);
  const groups = groupsOf(side, roots, local);
  const placements = placeGroups(side, groups, choiceByPath(groups), previous?.placements ?? new Map());
  const declarations = roots.map((root): AppWithParent => {
    const { controlCluster } = placements.get(keyOf(root)) ?? root.declared;
    return { declarer: root.target.id, declared: { ...root.declared, controlCluster } };
  });
  return { declarations, placements };
}

function groupsOf({ tree }: Side, roots: readonly ArgoRoot[], local: string): RootGroup[] {
  const unplaced = roots.filter(({ target }) => target.delivery.cluster === target.environment?.name);
  return [...groupBy(unplaced, keyOf)].map(([key, members]) => {
    const home = members[0]?.target.environment?.name ?? local;
    return {
      key,
      home,
      name: members.some(fileOf) ? tree.display(key) : key,
      target: members[0]?.target.id ?? key,
      ids: [...new Set(members.flatMap(({ ids }) => [...ids].filter((id) => id.startsWith(`${home}/`))))],
    };
  });
}

function keyOf(root: ArgoRoot): string {
  return fileOf(root) ?? root.target.id;
}

/** The files of a plain directory may each be applied alone. */
function fileOf({ target, entryFile }: ArgoRoot): string | undefined {
  return target.type === "manifests" ? entryFile : undefined;
}

/**
 * Names control clusters after the paths that tell clashing Applications apart. If `web` is declared by
 * - `roots/a.yaml` and `roots/b.yaml`, each file of that directory is a cluster, named `roots/a.yaml` and so on;
 * - `staging/web.yaml` and `prod/web.yaml`, the clusters are the directories, `staging` and `prod`.
 */
function choiceByPath(groups: readonly RootGroup[]): (group: RootGroup) => Choice {
  const uses = groups.flatMap((group) => group.ids.map((id) => ({ id, group })));
  const clashes = [...groupBy(uses, ({ id }) => id).values()].filter((users) => users.length > 1);
  const clashesWithin = new Set<string>();
  const clashesWithOthers = new Set<string>();
  for (const users of clashes)
    for (const [target, own] of groupBy(users, ({ group }) => group.target))
      (own.length > 1 ? clashesWithin : clashesWithOthers).add(target);
  return ({ name, target, home }) => {
    if (clashesWithin.has(target))
      return { controlCluster: name, reason: "two files of its directory lead to Applications of one name" };
    if (clashesWithOthers.has(target))
      return { controlCluster: target, reason: "another target leads to an Application of the same name" };
    return { controlCluster: home, reason: "no cluster is configured for it" };
  };
}

/**
 * A cluster that seemed to change its name would lose every object and get it anew. So a group that the old side has
 * stays where it was, and a new one goes where its likely predecessors were, unless its Applications clash there.
 */
function placeGroups(
  side: Side,
  groups: readonly RootGroup[],
  byPath: (group: RootGroup) => Choice,
  old: ArgoState["placements"],
): Map<string, Placement> {
  const formerClusters = formerClustersOf(old, groups);
  const taken = new Map<string, Set<string>>();
  const idsIn = (cluster: string) => cached(taken, cluster, () => new Set<string>());
  const choose = (group: RootGroup): Choice => {
    const same = old.get(group.key);
    if (same) return { controlCluster: same.controlCluster, reason: "it was applied there on the old side" };
    const former = formerClusters(group).find((cluster) => !group.ids.some((id) => idsIn(cluster).has(id)));
    if (former === undefined) return byPath(group);
    return { controlCluster: former, reason: "its directory or its Applications were there on the old side" };
  };
  const placements = new Map<string, Placement>();
  for (const group of groups.toSorted((a, b) => Number(old.has(b.key)) - Number(old.has(a.key)))) {
    const { controlCluster, reason } = choose(group);
    trace(
      side,
      `${code(group.key)} is applied to the Argo CD that runs in the cluster ${code(controlCluster)}, since ${reason}`,
    );
    placements.set(group.key, { controlCluster, target: group.target, ids: group.ids });
    for (const id of group.ids) idsIn(controlCluster).add(id);
  }
  return placements;
}

/**
 * Where a new group may belong. A new `prod/db.yaml` goes where `prod/web.yaml` was. After `prod` is renamed to
 * `live`, that goes where the vanished group with the same Applications was.
 */
function formerClustersOf(old: ArgoState["placements"], groups: readonly RootGroup[]): (group: RootGroup) => string[] {
  const present = new Set(groups.map(({ key }) => key));
  const clusters = new Map<string, Set<string>>();
  for (const [key, { controlCluster, target, ids }] of old)
    for (const id of present.has(key) ? [target] : [target, ...ids])
      cached(clusters, id, () => new Set()).add(controlCluster);
  return ({ target, ids }) => [target, ...ids].flatMap((id) => [...(clusters.get(id) ?? [])]);
}
