import { childOf } from "../../source/tree.ts";
import type { Renderer } from "../discovery/contract.ts";
import { JSONNET } from "./program.ts";
import { hasStaticEnvironment, MAIN_FILE } from "./tanka/files.ts";
import type { RenderedParts } from "./targets.ts";

/** Tanka's environments, and any program that is listed. Argo CD's directories go through `argocd.ts`. */
export const jsonnet: Renderer<"jsonnet", RenderedParts> = {
  type: "jsonnet",
  noun: "Tanka environment",
  // An environment may render charts and kustomizations as its parts.
  rank: 7,
  markers: [/\.jsonnet$/],
  confirms: hasStaticEnvironment,
  entryFile: (tree, directory) => [childOf(directory, MAIN_FILE)].find((path) => tree.kind(path) === "file"),
  standaloneFiles: /\.jsonnet$/,
  appliedBy: "none",
  program: JSONNET,

  async chooseTargets(side, { found }, previous) {
    if (found.length === 0) return { targets: [], leftOut: new Map() };
    return (await import("./targets.ts")).choosePrograms(side, found, previous);
  },

  environments: async (side, candidate) => (await import("./targets.ts")).byEnvironment(side, candidate),

  delivery: async (side, candidate) => (await import("./targets.ts")).statedDelivery(side, candidate),

  async recipe(side, { path, entryFile = childOf(path, MAIN_FILE), variant }) {
    const [{ tankaProgram }, { tankaRecipe }] = await Promise.all([
      import("./tanka/project.ts"),
      import("./tanka/recipe.ts"),
    ]);
    return tankaRecipe(side, await tankaProgram(side, side.tree, entryFile), variant);
  },
};
