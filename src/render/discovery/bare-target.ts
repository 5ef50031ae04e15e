import { bareDelivery } from "../../delivery/bare.ts";
import { code } from "../../manifest/messages.ts";
import { isWithin } from "../../source/tree.ts";
import type { Target } from "../contract.ts";
import { rendererOf } from "../registry.ts";
import type { ListedTarget } from "../settings.ts";
import { trace, type Side } from "../side.ts";
import type { BareTarget, TargetCandidate } from "./contract.ts";
import { manifestFilesAmong, type OldManifests } from "./manifest-files.ts";
import { entryFileOf, typeAt } from "./markers.ts";

/** Fills in a target's type, and the files of plain manifests. */
export async function asCandidate(
  side: Side,
  target: ListedTarget,
  oldManifests: OldManifests | undefined,
): Promise<TargetCandidate> {
  const { tree, settings } = side;
  const { path, type = typeAt(tree, path) } = target;
  if (type !== "manifests") return { ...target, type };
  if (tree.kind(path) === "file") return { ...target, type, manifests: { files: [path], expected: [path] } };
  const files = tree.files(path).filter((file) => !settings.isIgnored(file));
  return { ...target, type, manifests: await manifestFilesAmong(side, files, oldManifests) };
}

export async function bareTarget(side: Side, candidate: TargetCandidate): Promise<BareTarget> {
  const { tree, settings } = side;
  const { id, type, path, manifests, environment } = candidate;
  const renderer = rendererOf(type);
  const stated = (await renderer.delivery?.(side, candidate)) ?? {};
  const cluster = candidate.cluster ?? clusterAround(side, candidate) ?? stated.cluster ?? environment?.name;
  const { namespace = stated.namespace, apply = stated.apply, prune = stated.prune } = candidate;
  const entryFile = entryFileOf(tree, type, path);
  return {
    id,
    type,
    path: tree.display(path) || ".",
    treePath: path,
    delivery: bareDelivery({ ...candidate, cluster, namespace, apply, prune, tool: renderer.appliedBy }),
    recipe: await renderer.recipe(side, { ...candidate, entryFile, capabilities: settings.capabilities(cluster) }),
    ...(environment && { environment }),
    isListed: isListed(side, id),
    entryFile,
    ownFiles: entryFile === undefined ? (manifests?.files ?? []) : [entryFile],
  };
}

/** Leaves out what only discovery needs, which would otherwise be stored in every shard's part. */
export function asTarget({ isListed: _listed, entryFile: _entry, ownFiles: _own, ...target }: BareTarget): Target {
  return target;
}

export function isListed({ settings }: Side, id: string): boolean {
  return settings.listed.some((listed) => listed.id === id);
}

/** The configured cluster with the nearest directory around a target. */
export function clusterAround(side: Side, { id, path }: ListedTarget): string | undefined {
  const around = side.settings.clusters.filter((cluster) => cluster.path !== undefined && isWithin(path, cluster.path));
  const name = around.sort((a, b) => (b.path?.length ?? 0) - (a.path?.length ?? 0))[0]?.name;
  if (name !== undefined) trace(side, `${code(id)} goes to the cluster ${code(name)}, whose configured path holds it`);
  return name;
}
