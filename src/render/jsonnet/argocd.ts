// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.

import { stringAt } from "../../manifest/json.ts";
import type { Recipe } from "../contract.ts";
import { RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import { closureOf, type JsonnetRequest } from "./closure.ts";
import { evaluateJsonnet } from "./evaluate.ts";
import { closureRecipe, manifestsOfOutput } from "./recipe.ts";

/** A `.jsonnet` file as Argo CD reads it: one object or a list of objects, with no deeper nesting. */
export async function argoJsonnetRecipe(side: Side, request: JsonnetRequest): Promise<Recipe> {
  const closure = await closureOf(side, request);
  return closureRecipe(side, closure, closure.fingerprint, async () => {
    const output = await evaluateJsonnet(side, closure);
    const objects = (Array.isArray(output) ? output : [output]).filter((object) => object !== null);
    if (objects.every((object) => stringAt(object, "kind")))
      return { manifests: manifestsOfOutput(side, closure, objects), failures: [], notices: [] };
    const message =
      "Argo CD takes one object or a list of objects from Jsonnet, and this gives something with no `kind`";
    throw new RenderError("broken", message, { place: { file: request.tree.display(request.entry) } });
  });
}
