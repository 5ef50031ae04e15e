// Follows pkg/tanka/load.go of grafana/tanka v0.38.0.

import { digestOf } from "../../../manifest/digest.ts";
import { isObject, valueAt, type Json, type JsonObject } from "../../../manifest/json.ts";
import { fingerprintFiles } from "../../../source/tree.ts";
import type { Recipe, Rendered } from "../../contract.ts";
import { RenderError, rethrowAt, throwFailure } from "../../failure.ts";
import { asGuess } from "../../guesses.ts";
import { joinReads, readsOf } from "../../reads.ts";
import { combineRendered } from "../../recipes.ts";
import type { Side } from "../../side.ts";
import { takesArguments } from "../closure.ts";
import { evaluateJsonnet } from "../evaluate.ts";
import { closureRecipe, manifestsOfOutput } from "../recipe.ts";
import { selectionOf } from "./inline.ts";
import { tankaFunctions } from "./natives.ts";
import { objectsIn, withEnvironment } from "./objects.ts";
import { partsOf, renderCall } from "./parts.ts";
import { withDefaults, type TankaProgram } from "./project.ts";

/** The objects of one environment. `name` chooses among several inline ones. */
export async function tankaRecipe(side: Side, program: TankaProgram, name: string | undefined): Promise<Recipe> {
  const { project, closure, spec } = program;
  const parts = await partsOf(side, closure);
  const render = async (): Promise<Rendered> => {
    if (spec?.failure) throwFailure(spec.failure);
    const renders: Rendered[] = [];
    const natives = tankaFunctions(async (native, args) => {
      const { value, rendered } = await renderCall(side, closure, parts, native, args);
      renders.push({ ...rendered, manifests: [] });
      return value;
    });
    const output = await evaluateJsonnet(side, closure, {
      project,
      natives,
      selection: spec ? undefined : selectionOf(name),
    });
    const { data, environment } = spec ? { ...spec, data: output } : inlineEnvironment(output, program);
    const objects = objectsIn(data ?? undefined).map((object) => withEnvironment(object, environment ?? {}));
    const rendered = combineRendered([
      { manifests: manifestsOfOutput(side, closure, objects), failures: [], notices: [] },
      ...renders,
    ]);
    return takesArguments(closure) ? asGuess(rendered) : rendered;
  };
  const specFiles = spec ? [spec.file] : [];
  const fingerprint = digestOf(
    [
      "tanka",
      closure.fingerprint,
      project,
      name,
      fingerprintFiles(
        closure.tree,
        specFiles.map(({ path }) => path),
      ),
    ],
    parts.map(({ recipe }) => recipe.fingerprint),
  );
  const place = { file: closure.tree.display(closure.entry) };
  const own = closureRecipe(side, closure, fingerprint, () => render().catch(rethrowAt(place)));
  const recipes = [own, ...parts.map(({ recipe }) => recipe)];
  return {
    ...own,
    ...joinReads([...recipes, readsOf(side, specFiles)]),
    mentions: async (pattern) => (await Promise.all(recipes.map((recipe) => recipe.mentions(pattern)))).includes(true),
  };
}

function inlineEnvironment(
  output: Json,
  { project, closure }: TankaProgram,
): { data?: Json; environment?: JsonObject } {
  if (!Array.isArray(output)) return { data: valueAt(output, "data") };
  const [only, second] = output.filter(isObject);
  if (only && !second) return { data: only.data, environment: withDefaults(only, project, closure.entry) };
  const advice = "Several are told apart only by their names, and only in a directory that is found and not listed";
  throw new RenderError("unsupported", `It does not give exactly one Tanka environment for this target. ${advice}`);
}
