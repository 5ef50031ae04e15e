import type { Sided } from "../../apiserver/contract.ts";
import { once } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { canonicalJson, jsonEqual } from "../../manifest/json.ts";
import type { Recipe, Rendered } from "../contract.ts";
import { planApplication } from "./application.ts";
import type { ArgoContext } from "./declared.ts";
import type { SettledApp } from "./state.ts";

/**
 * Each Application polls Git for itself. So when one commit edits an Application and the files that it reads, the
 * Application as it was may sync the new files before its own edit arrives. This adds what it would then apply.
 */
export async function withInterim(
  context: ArgoContext,
  recipe: Recipe,
  { old, new: next }: Sided<SettledApp>,
  hasParent: boolean,
): Promise<Recipe> {
  if (!old.delivery.automated || old.delivery.obstacle || old.delivery.cluster !== next.delivery.cluster) return recipe;
  const isEdited = !jsonEqual(old.declared.manifest.object.spec, next.declared.manifest.object.spec);
  const settingsOf = ({ delivery }: SettledApp) =>
    canonicalJson([delivery.ignored, delivery.project, delivery.watched]);
  if (!isEdited && settingsOf(old) === settingsOf(next)) return recipe;
  const early = (await planApplication(context, old.declared)).recipe;
  if (early.fingerprint === old.fingerprint) return recipe;
  const render = once(async (): Promise<Rendered> => {
    const [rendered, { manifests, failures, secrets = [] }] = await Promise.all([recipe.render(), early.render()]);
    // Argo CD applies nothing of an Application that does not render, as when its directory has moved.
    if (failures.length > 0) return rendered;
    const interim = { manifests, isRace: isEdited && hasParent };
    return { ...rendered, interim, secrets: [...(rendered.secrets ?? []), ...secrets] };
  });
  return { ...recipe, fingerprint: digestOf(recipe.fingerprint, early.fingerprint), render };
}
