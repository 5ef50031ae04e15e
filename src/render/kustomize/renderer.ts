import type { Renderer } from "../discovery/contract.ts";
import { KUSTOMIZATION_FILES } from "./file.ts";
import { KUSTOMIZE } from "./program.ts";
import { chooseKustomizations, type KustomizationUses } from "./targets.ts";

export const kustomize: Renderer<"kustomize", KustomizationUses> = {
  type: "kustomize",
  noun: "kustomization",
  // A kustomization beats a chart in the same directory, as it does under Argo CD.
  rank: 10,
  markers: KUSTOMIZATION_FILES,
  appliedBy: "none",
  program: KUSTOMIZE,
  chooseTargets: chooseKustomizations,
  async recipe(side, { path, capabilities }) {
    const { kustomizeRecipe } = await import("./recipe.ts");
    return kustomizeRecipe(side, { tree: side.tree, directory: path, capabilities });
  },
};
