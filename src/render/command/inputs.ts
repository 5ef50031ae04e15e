import picomatch from "picomatch";
import { parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import type { DeclaredCommand, ListedTarget } from "../settings.ts";
import type { Side } from "../side.ts";

export function commandOf({ settings }: Side, { command }: ListedTarget): DeclaredCommand | undefined {
  return command === undefined ? undefined : settings.commands?.get(command);
}

/** Where a target's command runs, and where its globs start. */
export function workingDirectoryOf(tree: FileTree, path: string): string {
  return tree.kind(path) === "file" ? parentOf(path) : path;
}

/** The files that a target's command is given. It sees no others, so they decide its output. */
export function inputsOf(side: Side, target: ListedTarget): string[] {
  const { tree } = side;
  const globs = commandOf(side, target)?.inputs ?? [];
  const directory = workingDirectoryOf(tree, target.path);
  const matches = (patterns: readonly string[]) => patterns.flatMap((glob) => filesMatching(tree, directory, glob));
  const excepted = new Set(matches(globs.filter(isException).map((glob) => glob.slice(1))));
  const files = matches(globs.filter((glob) => !isException(glob))).filter((file) => !excepted.has(file));
  return [...new Set([...(directory === target.path ? [] : [target.path]), ...files])].sort();
}

function isException(glob: string): boolean {
  return glob.startsWith("!");
}

/** A glob that matches a directory covers all below it. */
function filesMatching(tree: FileTree, directory: string, pattern: string): string[] {
  const { base, glob } = picomatch.scan(pattern.replace(/(?<=.)\/$/, ""), { unescape: true });
  const start = pattern.startsWith("/") ? resolveInTree("", base.slice(1)) : resolveInTree(directory, base);
  if (start === undefined) return [];
  if (tree.kind(start) === "file") return glob ? [] : [start];
  const isMatch = picomatch(glob ? [glob, `${glob}/**`] : "**", { dot: true });
  return [start, ...(tree.directoryLinks?.(start) ?? [])]
    .flatMap((root) => tree.files(root))
    .filter((file) => isMatch(start ? file.slice(start.length + 1) : file));
}
