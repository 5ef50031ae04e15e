import { once } from "../manifest/collections.ts";
import { digestOf } from "../manifest/digest.ts";
import type { Recipe, Rendered } from "./contract.ts";

/** What a target makes of the new files while it still has its old settings. */
export interface EarlyOutput {
  readonly recipe: Recipe;
  readonly isRace: boolean;
}

/** A recipe that also gives its `interim`. */
export function withEarlyOutput(recipe: Recipe, early: EarlyOutput): Recipe {
  const render = once(async (): Promise<Rendered> => {
    const [rendered, { manifests, failures, secrets = [] }] = await Promise.all([
      recipe.render(),
      early.recipe.render(),
    ]);
    // Nothing is applied of a target that does not render, as when its directory has moved.
    if (failures.length > 0) return rendered;
    const interim = { manifests, isRace: early.isRace };
    return { ...rendered, interim, secrets: [...(rendered.secrets ?? []), ...secrets] };
  });
  return { ...recipe, fingerprint: digestOf(recipe.fingerprint, early.recipe.fingerprint), render };
}
