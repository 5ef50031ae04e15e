import type { Sided } from "../../apiserver/contract.ts";
import { canonicalJson, jsonEqual } from "../../manifest/json.ts";
import type { Recipe } from "../contract.ts";
import { withEarlyOutput } from "../early-output.ts";
import { planApplication } from "./application.ts";
import type { ArgoContext } from "./declared.ts";
import type { SettledApp } from "./state.ts";

// Each Application polls Git for itself. So when one commit edits or removes an Application and edits the files that it
// reads, the Application as it was may sync the new files first.

/** Adds to the recipe of an Application that stays what it would then apply. */
export async function withInterim(
  context: ArgoContext,
  recipe: Recipe,
  { old, new: next }: Sided<SettledApp>,
): Promise<Recipe> {
  if (old.delivery.cluster !== next.delivery.cluster) return recipe;
  const isEdited = !jsonEqual(old.declared.manifest.object.spec, next.declared.manifest.object.spec);
  const settingsOf = ({ delivery }: SettledApp) =>
    canonicalJson([delivery.ignored, delivery.project, delivery.watched]);
  const early = isEdited || settingsOf(old) !== settingsOf(next) ? await earlyRecipe(context, old) : undefined;
  return early ? withEarlyOutput(recipe, { recipe: early, isRace: isEdited && next.hasParent }) : recipe;
}

/** The old Application with the new files. Undefined when it would not sync them, or they give it nothing new. */
export async function earlyRecipe(context: ArgoContext, old: SettledApp): Promise<Recipe | undefined> {
  if (!old.delivery.automated || old.delivery.obstacle) return undefined;
  const { recipe } = await planApplication(context, old.declared);
  return recipe.fingerprint === old.fingerprint || recipe.knownFailure ? undefined : recipe;
}
