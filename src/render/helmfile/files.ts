// Follows pkg/state/storage.go of helmfile/helmfile v1.5.2.

import { code } from "../../manifest/messages.ts";
import { childOf, parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { globMatcher, withoutGlob } from "../glob.ts";

/** A path that a helmfile gives, as one of the revision. */
export function pathInRevision(directory: string, written: string): string {
  // The address is left out of the message, since it may hold a token.
  if (/::|:\/\//.test(written)) throw new RenderError("unsupported", "It names a remote file, which is not fetched");
  const path = resolveInTree(directory, written);
  if (path === undefined) throw new RenderError("unsupported", `The path ${code(written)} leaves the repository`);
  return path;
}

/** The files and directories that a path or a pattern matches, sorted. */
export function expandPath(tree: FileTree, directory: string, written: string): string[] {
  const pattern = pathInRevision(directory, written);
  if (tree.kind(pattern)) return [pattern];
  if (withoutGlob(pattern) === pattern) return [];
  const files = tree.files(withoutGlob(pattern).replace(/\/$/, ""));
  return [...new Set([...files, ...files.map(parentOf)])].filter(globMatcher(pattern, "directories")).sort();
}

/** The paths of the files and directories that lie directly in a directory. */
export function entriesOf(tree: FileTree, directory: string): string[] {
  const start = directory === "" ? 0 : directory.length + 1;
  return [...new Set(tree.files(directory).map((file) => childOf(directory, file.slice(start).replace(/\/.*/, ""))))];
}

/** The files that some word of a text names. For what is not evaluated, it is the best sign of what that reads. */
export function filesNamedIn(tree: FileTree, directory: string, text: string): string[] {
  const paths = [...new Set(text.match(/[\w.@/-]+/g))].flatMap((word) => resolveInTree(directory, word) ?? []);
  return paths.filter((path) => tree.kind(path) === "file");
}

export function missingFile(path: string): RenderError {
  // A hook or the pipeline may write it, or Git may ignore it.
  return new RenderError("uncertain", `${code(path)} is not in the repository`);
}
