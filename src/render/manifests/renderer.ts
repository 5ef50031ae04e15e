import type { Renderer } from "../discovery/contract.ts";
import { manifestsRecipe } from "./recipe.ts";

/** It has no markers: discovery gives it the files that hold objects and that no other renderer takes. */
export const manifests: Renderer<"manifests"> = {
  type: "manifests",
  noun: "directory of manifests",
  rank: 0,
  markers: [],
  appliedBy: "none",
  recipe: async (side, request) => manifestsRecipe(side, { tree: side.tree, files: [], ...request.manifests }),
};
