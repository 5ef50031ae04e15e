import { posix } from "node:path";
import { digestOf } from "../../manifest/digest.ts";
import { childOf, type FileTree } from "../../source/tree.ts";
import { isChart } from "../helm/file.ts";
import { localChart, remoteDependencies, type LocalChart } from "../helm/local-chart.ts";
import type { RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import type { TreeFile } from "../texts.ts";
import { isOci, chartNameOf } from "./address.ts";
import { mirrorOf } from "./credentials.ts";
import type { MirrorInputs, MirrorMatch } from "./mirrors.ts";

export async function readMirrorInputs(side: Side, charts: readonly RemoteChart[]): Promise<MirrorInputs> {
  const { mirrors = [] } = side.session.settings;
  const copies = await reachableCopies(side, charts);
  // An index may link to an archive that a directory holds.
  const linked = charts.filter((chart) => !isOci(chart) && !mirrorOf(side, chart)?.directory);
  const archives = mirrors.flatMap(({ directory }) => {
    if (!directory || linked.length === 0) return [];
    const { tree = side.tree, path } = directory;
    const isLinked = (file: string) =>
      file.endsWith(".tgz") && linked.some((chart) => isNamedAfter(posix.basename(file), chartNameOf(chart)));
    return filesIn(tree, path)
      .filter(isLinked)
      .map((file) => [file, tree.contentId(file)]);
  });
  const outside = new Set(mirrors.map(({ directory }) => directory?.isOutside && directory.tree));
  return {
    fingerprint: digestOf(
      mirrors.map(({ from, to, directory }) => [from, directory?.path ?? to]),
      copies.map(({ path, fingerprint }) => [path, fingerprint]),
      archives,
    ),
    files: copies.flatMap(({ tree, inputs }) => (outside.has(tree) ? [] : inputs.map((path) => ({ tree, path })))),
  };
}

/** The copies of these charts in directories, and of the charts that those depend on. */
export async function reachableCopies(side: Side, charts: readonly RemoteChart[]): Promise<LocalChart[]> {
  const found = new Set<LocalChart>();
  const visit = async (chart: RemoteChart) => {
    for (const copy of await copiesOf(side, chart, mirrorOf(side, chart))) {
      if (found.has(copy)) continue;
      found.add(copy);
      for (const dependency of remoteDependencies(copy)) await visit(dependency);
    }
  };
  for (const chart of charts) await visit(chart);
  return [...found];
}

/**
 * The archives and unpacked charts that are named after a chart. With `oci://host=DIR`, those of `oci://host/team/db`
 * are sought in `DIR/team`, and then in `DIR`.
 */
export async function copiesOf(side: Side, chart: RemoteChart, mirror: MirrorMatch | undefined): Promise<LocalChart[]> {
  if (!mirror?.directory) return [];
  const { tree = side.tree, path: top } = mirror.directory;
  const name = chartNameOf(chart);
  const segments = isOci(chart) ? mirror.rest.slice(0, -1) : [...mirror.rest, ...chart.name.split("/").slice(0, -1)];
  for (let depth = segments.length; depth >= 0; depth--) {
    const paths = chartsIn(tree, segments.slice(0, depth).reduce(childOf, top), name);
    const copies = await Promise.all(paths.map((path) => localChart(side, { tree, path })));
    const named = copies.filter((copy) => (copy.name ?? name) === name);
    if (named.length > 0) return named;
  }
  return [];
}

/** `db-1.0.0.tgz`, `db/` and `db-1.0.0/`, or what the latter two hold, as in `db/1.0.0/` and `db-1.0.0/db/`. */
function chartsIn(tree: FileTree, directory: string, name: string): string[] {
  if (tree.kind(directory) !== "directory") return [];
  if (isChart(tree, directory)) return [directory];
  const entries = (holder: string) => {
    const below = [...tree.files(holder), ...(tree.directoryLinks?.(holder) ?? [])];
    const names = below.map((path) => path.slice(holder ? holder.length + 1 : 0).replace(/\/.*/s, ""));
    return [...new Set(names)].map((entry) => childOf(holder, entry));
  };
  const isCopy = (path: string) => (tree.kind(path) === "file" ? /\.t(?:ar\.)?gz$/.test(path) : isChart(tree, path));
  return entries(directory)
    .filter((path) => isNamedAfter(posix.basename(path), name))
    .flatMap((path) => (isCopy(path) ? path : tree.kind(path) === "directory" ? entries(path).filter(isCopy) : []));
}

/** The archive that a link of an index leads to: at the link's path, or else at the top of the directory. */
export function linkedArchive(side: Side, chart: RemoteChart, { directory, rest }: MirrorMatch): TreeFile | undefined {
  const { tree = side.tree, path: top = "" } = directory ?? {};
  const file = rest.at(-1)?.replace(/%2b/gi, "+") ?? "";
  if (!file.endsWith(".tgz") || !isNamedAfter(file, chartNameOf(chart))) return undefined;
  const paths = [[...rest.slice(0, -1), file].reduce(childOf, top), childOf(top, file)];
  const path = paths.find((candidate) => tree.kind(candidate) === "file");
  return path === undefined ? undefined : { tree, path };
}

function filesIn(tree: FileTree, directory: string): readonly string[] {
  return tree.kind(directory) === "directory" ? tree.files(directory) : [];
}

function isNamedAfter(entry: string, name: string): boolean {
  return entry.startsWith(name) && /^(?:$|\.t(?:ar\.)?gz$|[-_]v?\d)/.test(entry.slice(name.length));
}
