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
  const isLinked = (file: string) =>
    file.endsWith(".tgz") && linked.some((chart) => isNamedAfter(posix.basename(file), chartNameOf(chart)));
  const places = linked.length > 0 ? mirrors.flatMap(({ directory }) => directory?.[side.name] ?? []) : [];
  const archives = places.flatMap(({ tree, path }) =>
    tree
      .files(path)
      .filter(isLinked)
      .map((file) => `${file} ${tree.contentId(file)}`),
  );
  const own = copies.filter(({ tree }) => tree === side.tree);
  return {
    fingerprint: digestOf(
      mirrors.map(({ from, to }) => [from, to]),
      [...new Set(copies.map(identify))],
      changedCopies(side, copies).map(identify),
      [...new Set(archives)],
    ),
    files: own.flatMap(({ tree, inputs }) => inputs.map((path) => ({ tree, path }))),
  };
}

/** The copies that the change adds or edits. */
export function changedCopies({ trees }: Side, copies: readonly LocalChart[]): LocalChart[] {
  const inBase = new Set(copies.filter(({ tree }) => tree === trees?.old).map(identify));
  return copies.filter((copy) => copy.tree === trees?.new && !inBase.has(identify(copy)));
}

function identify({ path, fingerprint }: LocalChart): string {
  return `${path} ${fingerprint}`;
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
  // A name such as `../db` would lead out of the directory.
  if (!mirror?.directory || chart.name.includes("..")) return [];
  const segments = isOci(chart) ? mirror.rest.slice(0, -1) : [...mirror.rest, ...chart.name.split("/").slice(0, -1)];
  const found = mirror.directory[side.name].map((place) => copiesBelow(side, place, segments, chartNameOf(chart)));
  return (await Promise.all(found)).flat();
}

async function copiesBelow(
  side: Side,
  { tree, path: top }: TreeFile,
  segments: readonly string[],
  name: string,
): Promise<LocalChart[]> {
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
  const file = rest.at(-1)?.replace(/%2b/gi, "+") ?? "";
  if (!file.endsWith(".tgz") || !isNamedAfter(file, chartNameOf(chart))) return undefined;
  return directory?.[side.name]
    .flatMap(({ tree, path: top }) =>
      [[...rest.slice(0, -1), file].reduce(childOf, top), childOf(top, file)].map((path) => ({ tree, path })),
    )
    .find(({ tree, path }) => tree.kind(path) === "file");
}

function isNamedAfter(entry: string, name: string): boolean {
  return entry.startsWith(name) && /^(?:$|\.t(?:ar\.)?gz$|[-_]v?\d)/.test(entry.slice(name.length));
}
