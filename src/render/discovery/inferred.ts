import type { Failure, InferredEnvironment, Recipe, Target } from "../contract.ts";
import { asGuess, asUncertain } from "../guesses.ts";
import { narrowFingerprintOf } from "../recipes.ts";
import type { BareTarget } from "./contract.ts";

/** Marks each inferred environment's target, and each target that it declares at any depth, as resting on that guess. */
export function withEnvironments(targets: readonly Target[], found: readonly BareTarget[]): Promise<Target[]> {
  const byId = new Map(targets.map((target) => [target.id, target]));
  const inferred = found.filter(({ environment }) => environment);
  const charts = new Set(inferred.map(({ environment }) => environment?.chart));
  const environmentOf = (target: Target, below: readonly Target[]): InferredEnvironment | undefined => {
    if (!target.owner || below.includes(target)) return target.environment;
    const parent = byId.get(target.owner.target ?? "");
    if (parent) return environmentOf(parent, [...below, target]);
    // An Application that manages the chart which declares it has taken that target's place.
    return inferred.find(
      ({ delivery, entryFile = "" }) =>
        target.type === "argocd-application" &&
        target.id.startsWith(`${delivery.cluster}/`) &&
        target.recipe.sourcePaths.includes(entryFile),
    )?.environment;
  };
  return Promise.all(
    targets.map(async (target) => {
      const environment = inferred.length > 0 ? environmentOf(target, []) : undefined;
      if (environment) return { ...target, environment, recipe: await underGuess(target.recipe, environment) };
      // That a chart with environments is also installed with its defaults is a guess too.
      return charts.has(target.id) ? { ...target, recipe: await underGuess(target.recipe, {}) } : target;
    }),
  );
}

/** A pipeline may pass further values, and a new file may be no environment at all. */
async function underGuess(recipe: Recipe, { isAdded, isGuess }: Partial<InferredEnvironment>): Promise<Recipe> {
  const doubted = (failure: Failure) => (isAdded || failure.mayLackValues ? asUncertain(failure) : failure);
  const render = async () => {
    const rendered = await recipe.render();
    return isGuess ? asGuess(rendered) : { ...rendered, failures: rendered.failures.map(doubted) };
  };
  return { ...recipe, fingerprint: await narrowFingerprintOf(recipe), render };
}
