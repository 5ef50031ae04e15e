import type { Failure, Recipe } from "../contract.ts";
import { combineRecipes } from "../recipes.ts";
import type { Side } from "../side.ts";

/**
 * Joins the recipes of an Application's sources. Each failure carries the fingerprint of its own source, so that a
 * source which fails alike on both sides is not blamed for an edit to another.
 */
export function combineParts(side: Side, parts: readonly Recipe[]): Recipe {
  const [first, second] = parts;
  if (first && !second) return first;
  const marked = parts.map((part) => mapFailures(part, (failure) => ({ fingerprint: part.fingerprint, ...failure })));
  return combineRecipes(side, marked);
}

export function mapFailures(recipe: Recipe, change: (failure: Failure) => Failure): Recipe {
  const render = async () => {
    const rendered = await recipe.render();
    return { ...rendered, failures: rendered.failures.map(change) };
  };
  return { ...recipe, render };
}
