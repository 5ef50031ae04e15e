import type { Sided } from "../../apiserver/contract.ts";
import { compareText } from "../../manifest/json.ts";
import { renamedEnvironments } from "../../render/helm/environments/renames.ts";
import { parentOf, readText, type FileTree } from "../../source/tree.ts";
import { FileError } from "../../manifest/errors.ts";
import type { Config, TargetConfig } from "./schema.ts";
import { leadingGlob, listedId, treePath } from "./targets.ts";

/** An entry for one match of a glob. Both sides get it, so that a file which comes or goes edits no configuration. */
interface Match extends TargetConfig {
  /** The path that the leading glob matched. */
  readonly lead?: string;
  /** Where each side has the paths that globs gave. Null when it lacks one. */
  readonly located?: Sided<Record<string, string | null>>;
}

/** Puts an entry for each match in the place of an entry with a glob. `unmatched` are the globs that gave none. */
export async function expandGlobs(
  config: Config,
  trees: Sided<FileTree>,
): Promise<{ config: Config; unmatched: string[] }> {
  if (!config.targets?.some(leadingGlob)) return { config, unmatched: [] };
  // An entry of its own makes an exception for one match.
  const taken = new Set(config.targets.filter((entry) => !leadingGlob(entry)).map(listedId));
  const targets: TargetConfig[] = [];
  const unmatched: string[] = [];
  for (const entry of config.targets) {
    const glob = leadingGlob(entry);
    if (glob === undefined) {
      targets.push(entry);
      continue;
    }
    const matches = await matchesOf(entry, treePath(glob), trees);
    if (matches.length === 0) unmatched.push(glob);
    for (const match of matches) {
      if (!taken.has(listedId(match))) targets.push(match);
      taken.add(listedId(match));
    }
  }
  return { config: { ...config, targets }, unmatched };
}

/** Leaves out the matches, and the further values files, that this side lacks. */
export function asFoundOn(side: "old" | "new", config: Config): Config {
  const targets = config.targets?.flatMap(({ lead, located, ...entry }: Match): TargetConfig[] => {
    if (!located) return [entry];
    const places = new Map(Object.entries(located[side]));
    const isAbsent = (path: string) => places.get(path) === null;
    if ([entry.path, ...(entry.values ?? [])].some((path) => path === lead && isAbsent(path))) return [];
    return [
      { ...entry, values: entry.values?.filter((path) => !isAbsent(path)).map((path) => places.get(path) ?? path) },
    ];
  });
  return { ...config, targets };
}

async function matchesOf(entry: TargetConfig, glob: string, trees: Sided<FileTree>): Promise<Match[]> {
  const isPath = entry.path.includes("*");
  const shared = new Set(entry.values?.map(treePath));
  const namesIn = (tree: FileTree) =>
    namesMatching(tree, glob, isPath).filter((name) => !shared.has(filled(glob, name)));
  const [old, next] = [namesIn(trees.old), namesIn(trees.new)];
  const lone = (tree: FileTree, own: readonly string[], other: readonly string[]) =>
    Promise.all(
      own
        .filter((name) => !other.includes(name))
        .map(async (name) => ({ name, text: await textIn(tree, filled(glob, name)) })),
    );
  const renames = isPath
    ? new Map<string, string>()
    : renamedEnvironments(await lone(trees.old, old, next), await lone(trees.new, next, old));
  const newNames = new Map([...renames].map(([name, former]) => [former, name]));
  const globs = [entry.path, ...(entry.values ?? [])].filter((path) => path.includes("*")).map(treePath);

  return [...new Set([...old, ...next.filter((name) => !renames.has(name))])].sort(compareText).map((name) => {
    const locate = (tree: FileTree, nameThere: string) =>
      Object.fromEntries(
        globs.map((one) => [filled(one, name), tree.kind(filled(one, nameThere)) ? filled(one, nameThere) : null]),
      );
    const located = { old: locate(trees.old, name), new: locate(trees.new, newNames.get(name) ?? name) };
    const match = entryFor(entry, name, isPath);
    const values = match.values?.filter((path) => located.old[path] !== null || located.new[path] !== null);
    return { ...match, values, lead: filled(glob, name), located };
  });
}

/** Values files stand for environments, which are clusters unless the entry says otherwise. Directories may be anything. */
function entryFor(entry: TargetConfig, name: string, isPath: boolean): TargetConfig {
  const fill = (text: string | undefined) => text && filled(text, name);
  const path = filled(treePath(entry.path), name);
  const cluster = fill(entry.cluster) ?? (isPath ? undefined : name);
  const label = entry.name ?? (isPath || entry.cluster?.includes("*") !== false ? undefined : path || ".");
  return {
    ...entry,
    path,
    name: label?.includes("*") ? fill(label) : label && `${label} (${name})`,
    cluster,
    values: entry.values?.map((file) => filled(treePath(file), name)),
    releaseName: fill(entry.releaseName),
    namespace: fill(entry.namespace),
  };
}

/** What the `*` stands for in each match. `apps/*` means the directories there, and not a README beside them. */
function namesMatching(tree: FileTree, glob: string, isPath: boolean): string[] {
  const [start = "", end = ""] = glob.split("*");
  const [endOfSegment = ""] = end.split("/");
  const names = tree.files(parentOf(start)).flatMap((file) => {
    const [segment = ""] = file.startsWith(start) ? file.slice(start.length).split("/") : [];
    return segment.endsWith(endOfSegment) ? segment.slice(0, segment.length - endOfSegment.length) || [] : [];
  });
  const kind = isPath && !/\.(?:ya?ml|json|tgz)$/.test(end) ? "directory" : "file";
  return [...new Set(names)].filter((name) => !name.startsWith(".") && tree.kind(filled(glob, name)) === kind);
}

function filled(pattern: string, name: string): string {
  return pattern.split("*").join(name);
}

function textIn(tree: FileTree, path: string): Promise<string> {
  return readText(tree, path).catch((error: unknown) => {
    // Rendering will say why it cannot be read.
    if (error instanceof FileError) return path;
    throw error;
  });
}
