// Follows pkg/chart/v2/loader/directory.go of helm/helm v4.2.4.
// Follows pkg/ignore/rules.go of helm/helm v4.2.4.

import { digestOf } from "../../manifest/digest.ts";
import { FileError } from "../../manifest/errors.ts";
import { stringAt, type JsonObject } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import { code } from "../../manifest/messages.ts";
import { childOf, isWithin, parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import type { Failure } from "../contract.ts";
import { failureOf } from "../failure.ts";
import { defineCache } from "../cache.ts";
import type { Side } from "../side.ts";
import { peekText, textOf, type TreeFile } from "../texts.ts";
import { CHART_FILE, isChart } from "./file.ts";
import { chartVersionIn, dependenciesIn, parseChartFile, type Dependency } from "./metadata.ts";
import type { RemoteChart } from "./request.ts";

/** A chart in a tree, and everything of that tree that rendering it reads. */
export interface LocalChart extends TreeFile {
  readonly name?: string;
  readonly version?: string;
  readonly isLibrary: boolean;
  /** Its own files, as paths from its directory. Empty for an archive. */
  readonly files: readonly string[];
  /** With the versions that the lock file gives, and the chart itself for a `file://` one. */
  readonly dependencies: readonly (Dependency & { readonly locked?: string; readonly local?: LocalChart })[];
  /** Paths in the tree, with those of `file://` dependencies. */
  readonly inputs: readonly string[];
  readonly fingerprint: string;
  readonly failure?: Failure;
}

const IGNORE_FILE = ".helmignore";

const charts = defineCache<Promise<LocalChart>>();

export function localChart(side: Side, { tree, path }: TreeFile): Promise<LocalChart> {
  return charts(side.session, [tree, path], () => readChart(side, tree, path, []));
}

/** The `.helmignore` of a chart and of its `file://` dependencies. Helm is not given them, so they are no `inputs`. */
export function ignoreFilesOf({ tree, path, dependencies }: LocalChart): TreeFile[] {
  const own = { tree, path: childOf(path, IGNORE_FILE) };
  const inherited = dependencies.flatMap(({ local }) => (local ? ignoreFilesOf(local) : []));
  return tree.kind(own.path) === "file" ? [own, ...inherited] : inherited;
}

/** What the chart and its `file://` dependencies take from repositories. */
export function remoteDependencies({ dependencies }: LocalChart): RemoteChart[] {
  return dependencies.flatMap(({ local, repository, name }) =>
    local ? remoteDependencies(local) : /^(?:file:|$)/.test(repository) ? [] : [{ repository, name }],
  );
}

async function readChart(side: Side, tree: FileTree, path: string, dependents: readonly string[]): Promise<LocalChart> {
  const chart = { tree, path, isLibrary: false, files: [], dependencies: [] };
  if (tree.kind(path) === "file") return { ...chart, inputs: [path], fingerprint: digestOf(tree.contentId(path)) };
  const files = await filesOf(side, tree, path);
  const inputs = files.map((file) => childOf(path, file));
  const contents = digestOf(files.map((file) => `${file}\0${tree.contentId(childOf(path, file))}`).join("\0"));
  try {
    if (!isChart(tree, path))
      throw new FileError(`no chart: there is no ${code(CHART_FILE)}`, { file: tree.display(path) || "." });
    const metadata = await optionalFile(side, tree, childOf(path, CHART_FILE));
    const dependencies = await readDependencies(side, { tree, path }, metadata, dependents);
    const locals = dependencies.flatMap(({ local }) => local ?? []);
    return {
      ...chart,
      name: stringAt(metadata, "name"),
      version: chartVersionIn(metadata),
      isLibrary: metadata?.type === "library",
      files,
      dependencies,
      inputs: [...new Set([...inputs, ...locals.flatMap((local) => local.inputs)])],
      fingerprint: digestOf(contents, ...locals.map(({ fingerprint }) => fingerprint)),
    };
  } catch (error) {
    return { ...chart, inputs, fingerprint: contents, failure: failureOf(error) };
  }
}

async function readDependencies(
  side: Side,
  { tree, path }: TreeFile,
  metadata: JsonObject | undefined,
  dependents: readonly string[],
): Promise<LocalChart["dependencies"]> {
  const read = (name: string) => optionalFile(side, tree, childOf(path, name));
  const declared = dependenciesIn((await read("requirements.yaml")) ?? metadata);
  const locked =
    declared.length > 0 ? dependenciesIn((await read("Chart.lock")) ?? (await read("requirements.lock"))) : [];
  const place = { file: tree.display(childOf(path, CHART_FILE)) };
  return Promise.all(
    declared.map(async (dependency, index) => {
      const { name, repository } = dependency;
      if (!repository.startsWith("file://")) {
        const lock = [locked[index], ...locked].find((entry) => entry?.name === name);
        return { ...dependency, locked: lock?.version };
      }
      const source = resolveInTree(path, repository.slice("file://".length));
      if (source === undefined || !isChart(tree, source)) return dependency;
      if (source === path || dependents.includes(source) || dependents.length >= LIMITS.recursionDepth)
        throw new FileError(`the dependency ${code(name)} depends on itself, or is nested too deep`, place);
      return { ...dependency, local: await readChart(side, tree, source, [...dependents, path]) };
    }),
  );
}

async function optionalFile(side: Side, tree: FileTree, path: string): Promise<JsonObject | undefined> {
  return tree.kind(path) === "file"
    ? parseChartFile(await textOf(side, { tree, path }), tree.display(path))
    : undefined;
}

/** What Helm loads: it enters links to directories, and leaves out what `.helmignore` names. */
async function filesOf(side: Side, tree: FileTree, directory: string): Promise<string[]> {
  const files = filesThroughLinks(tree, directory, []).map((path) => path.slice(directory ? directory.length + 1 : 0));
  const rules = await peekText(side, { tree, path: childOf(directory, IGNORE_FILE) });
  // Helm reads `!` and `**` unlike Git does, so it is left to apply such a file itself.
  if (rules === undefined || /^\s*!|\*\*/m.test(rules)) return files;
  const { default: ignore } = await import("ignore");
  const ignored = ignore({ ignoreCase: false, allowRelativePaths: true }).add(
    rules.split("\n").map((line) => line.trim()),
  );
  return files.filter((file) => file !== IGNORE_FILE && !ignored.ignores(file));
}

function filesThroughLinks(tree: FileTree, directory: string, entered: readonly string[]): string[] {
  const realOf = (path: string) => tree.realPath?.(path) ?? path;
  const linked = (tree.directoryLinks?.(directory) ?? []).flatMap((link) => {
    const target = realOf(link);
    const isCircle = entered.includes(target) || isWithin(realOf(parentOf(link)), target);
    return isCircle || entered.length >= MOST_NESTED_LINKS ? [] : filesThroughLinks(tree, link, [...entered, target]);
  });
  return [...tree.files(directory), ...linked];
}

const MOST_NESTED_LINKS = 4;
