// Follows imports.go of google/go-jsonnet v0.21.0.

import { digestOf } from "../../manifest/digest.ts";
import { fingerprintFiles, parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import { defineCache } from "../cache.ts";
import type { Side } from "../side.ts";
import { peekText, type TreeFile } from "../texts.ts";
import { faulty, sourceOf, type Source } from "./source.ts";

/** An external variable (`ext`) or a top-level argument (`tla`). */
export interface Variable {
  readonly scope: "ext" | "tla";
  readonly name: string;
  readonly value: string;
  readonly isCode: boolean;
}

export interface JsonnetRequest {
  readonly tree: FileTree;
  readonly entry: string;
  /** Where an import is sought when it is not beside the importing file. The first that has it wins. */
  readonly libraries: readonly string[];
  readonly variables?: readonly Variable[];
  /** Code that is imported by a name, before any file is sought. */
  readonly builtIns?: ReadonlyMap<string, string>;
}

/** Where an import leads. `outside` is an absolute path, or one that climbs out of the revision. */
export type Link = { readonly file: string } | { readonly builtIn: string } | "missing" | "outside";

/** A file that is imported as code, or the code of a variable. */
export interface Module {
  readonly source: Source;
  /** By the path as it is written. */
  readonly links: ReadonlyMap<string, Link>;
}

/** All that an evaluation can read. Imports are lazy, so it may read less. */
export interface Closure extends JsonnetRequest {
  readonly modules: ReadonlyMap<string, Module>;
  readonly ofVariables: ReadonlyMap<Variable, Module>;
  /** The files that are imported as text or bytes. */
  readonly data: ReadonlySet<string>;
  readonly files: readonly TreeFile[];
  /** Every import leads to something. */
  readonly isComplete: boolean;
  readonly isPastLimit: boolean;
  readonly fingerprint: string;
}

/** A link to its own directory gives a file endless paths, so there is a bound on both. */
export const MOST_FILES = 20_000;
const DEEPEST_PATH = 48;

const sources = defineCache<Promise<Source>>();
const linksFrom = defineCache<Link>();

export async function closureOf(side: Side, request: JsonnetRequest): Promise<Closure> {
  const { tree, entry, variables = [] } = request;
  const modules = new Map<string, Module>();
  const [code, data] = [new Set([entry]), new Set<string>()];
  const linked = (source: Source, directories: readonly string[]): Module => {
    const links = new Map<string, Link>();
    for (const { keyword, path } of source.imports) {
      const link = linkOf(side, request, [...directories, ...request.libraries], path);
      links.set(path, link);
      if (typeof link === "object" && "file" in link) (keyword === "import" ? code : data).add(link.file);
    }
    return { source, links };
  };
  const withCode = variables.filter(({ isCode }) => isCode);
  const ofVariables = new Map(withCode.map((variable) => [variable, linked(sourceOf(variable.value), [])]));
  while (modules.size < code.size && code.size <= MOST_FILES) {
    const paths = [...code].slice(modules.size);
    const read = await Promise.all(paths.map(async (path) => ({ path, source: await sourceAt(side, { tree, path }) })));
    for (const { path, source } of read) modules.set(path, linked(source, [parentOf(path)]));
  }
  const paths = [...new Set([...modules.keys(), ...data])];
  const links = [...ofVariables.values(), ...modules.values()].flatMap((module) => [...module.links.values()]);
  return {
    ...request,
    modules,
    ofVariables,
    data,
    files: paths.map((path) => ({ tree, path })),
    isComplete: links.every((link) => typeof link === "object"),
    isPastLimit: modules.size < code.size,
    fingerprint: digestOf("jsonnet", fingerprintFiles(tree, paths), JSON.stringify([links, variables])),
  };
}

function sourceAt(side: Side, file: TreeFile): Promise<Source> {
  return sources(side.session, file.tree.contentId(file.path) ?? "", async () => {
    const text = await peekText(side, file);
    if (text !== undefined) return sourceOf(text);
    return faulty({ cause: "it is missing, too large, or behind a link that leaves the revision", isOpaque: true });
  });
}

function linkOf(side: Side, { tree, builtIns }: JsonnetRequest, directories: readonly string[], path: string): Link {
  const builtIn = builtIns?.get(path);
  if (builtIn !== undefined) return { builtIn };
  let isInside = false;
  for (const directory of directories) {
    const link = linksFrom(side.session, [tree, `${directory}\0${path}`], () => {
      const file = resolveInTree(directory, path);
      if (file === undefined) return "outside";
      return file.split("/").length <= DEEPEST_PATH && tree.kind(file) === "file" ? { file } : "missing";
    });
    if (typeof link === "object") return link;
    isInside ||= link === "missing";
  }
  return isInside ? "missing" : "outside";
}

/** Whether a file is the repository's own, and no library that `jb` installs. */
export function isOwnCode(path: string): boolean {
  return !/(?:^|\/)vendor\//.test(path);
}

/** Whether some file of the closure uses a member of `std` that Rollcall fills in. */
export function usesMember({ modules }: Closure, member: string): boolean {
  return [...modules.values()].some(({ source }) => source.members.has(member));
}

/** Whether the entry file is a function, to which a command line may pass anything. */
export function takesArguments({ modules, entry }: Closure): boolean {
  return modules.get(entry)?.source.hasParameters ?? false;
}
