import type { ApplicationDelivery } from "../../../delivery/argocd/rules.ts";
import type { Obstacle } from "../../../delivery/contract.ts";
import { placeOf } from "../../../manifest/manifest.ts";
import { code } from "../../../manifest/messages.ts";
import type { Recipe } from "../../contract.ts";
import { placedRecipe } from "../../recipes.ts";
import { knownClusterOf } from "../clusters.ts";
import type { ArgoContext } from "../declared.ts";
import { withInterim } from "../interim.ts";
import { unnoticedChange } from "../refresh-paths.ts";
import type { SettledApp } from "../state.ts";
import type { AppNode } from "../walk.ts";
import { isNeedMet, withUnmetNeed, type BuildNeed } from "./build-options.ts";
import { ignoredEverywhere, trackingLabelOf, watchedIn } from "./config.ts";
import { projectNameOf, type ArgoSettings } from "./find.ts";
import { projectRules } from "./project.ts";

/** An Application under the settings of its Argo CD, and what the new side has to know of it. */
export async function settleApplication(
  context: ArgoContext,
  node: AppNode,
  own: ApplicationDelivery,
  { settings, hasParent }: { readonly settings: ArgoSettings; readonly hasParent: boolean },
): Promise<{ recipe: Recipe; settled: SettledApp }> {
  const { id, declared, plan } = node;
  const { config, projects } = settings;
  const old = context.previous?.applications.get(id);
  const cluster = knownClusterOf(context, declared.manifest.object);
  const rules = projectRules(context, settings, declared, cluster);
  const obstacle = rules.obstacle ?? lostProject(context, node, settings) ?? unnoticedChange(context.side, node, old);
  const delivery = {
    ...own,
    ...rules,
    obstacle,
    ignored: [...own.ignored, ...ignoredEverywhere(config)],
    trackingLabel: trackingLabelOf(config),
    watched: watchedIn(config, cluster.server),
  };
  const unmet = (plan.buildNeeds ?? []).filter((need) => !isNeedMet(need, config));
  const hasProject = projects.has(projectNameOf(declared.manifest.object));
  const settled = { declared, delivery, fingerprint: plan.recipe.fingerprint, unmet, hasProject, hasParent };

  const need = unmet.find((one) => isNewlyUnmet(context, declared.controlCluster, one));
  const recipe = need
    ? placedRecipe(withUnmetNeed(context.side, plan.recipe, need, config), placeOf(declared.manifest))
    : plan.recipe;
  return { settled, recipe: old ? await withInterim(context, recipe, { old, new: settled }) : recipe };
}

/** If the base needs an option that Git does not show, the real `argocd-cm` presumably has it. */
function isNewlyUnmet({ previous }: ArgoContext, controlCluster: string, need: BuildNeed): boolean {
  const isSame = ({ option, version }: BuildNeed) => option === need.option && version === need.version;
  for (const { declared, unmet } of previous?.applications.values() ?? [])
    if (declared.controlCluster === controlCluster && unmet.some(isSame)) return false;
  return previous !== undefined;
}

/** Set when Git had the Application's project, and lacks the one that it names now. Every Argo CD has `default`. */
function lostProject(
  { previous }: ArgoContext,
  { id, declared }: AppNode,
  { names }: ArgoSettings,
): Obstacle | undefined {
  const name = projectNameOf(declared.manifest.object);
  if (name === "default" || names.has(name) || !previous?.applications.get(id)?.hasProject) return undefined;
  const message = `Git has no AppProject ${code(name)}, without which Argo CD does not sync it`;
  return { effect: "rejected", certainty: "likely", reason: { code: "project-missing", message } };
}
