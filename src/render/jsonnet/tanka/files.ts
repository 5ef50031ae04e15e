// Follows pkg/jsonnet/jpath/dirs.go of grafana/tanka v0.38.0.

import { childOf, parentOf, type FileTree } from "../../../source/tree.ts";

export const MAIN_FILE = "main.jsonnet";
export const SPEC_FILE = "spec.json";

/** The root of the project that a directory lies in. Any `tkrc.yaml` above it beats a nearer `jsonnetfile.json`. */
export function projectOf(tree: FileTree, directory: string): string | undefined {
  const nearest = (name: string, from: string): string | undefined => {
    if (tree.kind(childOf(from, name)) === "file") return from;
    return from === "" ? undefined : nearest(name, parentOf(from));
  };
  return nearest("tkrc.yaml", directory) ?? nearest("jsonnetfile.json", directory);
}

export function hasStaticEnvironment(tree: FileTree, directory: string): boolean {
  const has = (name: string) => tree.kind(childOf(directory, name)) === "file";
  return has(MAIN_FILE) && has(SPEC_FILE) && projectOf(tree, directory) !== undefined;
}
