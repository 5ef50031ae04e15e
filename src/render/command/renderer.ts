import { code } from "../../manifest/messages.ts";
import { isWithin, parentOf } from "../../source/tree.ts";
import type { Renderer } from "../discovery/contract.ts";
import { inputsOf } from "./inputs.ts";
import { commandRecipe } from "./recipe.ts";

/** It has no markers: only the configuration can say that a directory is rendered by running something. */
export const command: Renderer<"command"> = {
  type: "command",
  noun: "command's directory",
  rank: 5,
  markers: [],
  appliedBy: "none",
  // The templates and overlays that a command reads below its directory are not deployed as they stand.
  async chooseTargets(side) {
    const leftOut = side.settings.listed.flatMap((target) =>
      inputsOf(side, target)
        .filter((file) => isWithin(file, target.path))
        .flatMap((file) => [file, parentOf(file)])
        .map((path) => [path, `the command of ${code(target.id)} reads it`] as const),
    );
    return { targets: [], leftOut: new Map(leftOut) };
  },
  recipe: async (side, request) => commandRecipe(side, request),
};
