// Follows internal/fleetyaml/fleetyaml.go of rancher/fleet v0.16.1.

import { childOf, type FileTree } from "../../source/tree.ts";

export const BUNDLE_FILES = ["fleet.yaml", "fleet.yml"];

export function bundleFileIn(tree: FileTree, directory: string): string | undefined {
  return BUNDLE_FILES.map((name) => childOf(directory, name)).find((path) => tree.kind(path) === "file");
}
