import type { Target } from "../render/contract.ts";
import { renderTargets } from "./collect.ts";
import type { ComparedTarget } from "./comparison.ts";
import type { PlannedTarget } from "./plan.ts";

const SECRET = /kind"?: *["']?Secret(?:List)?\b|secretGenerator/;

/** Nearly every chart can make a Secret, so rendering those would undo all that is skipped. */
const CHART_TYPES: readonly Target["type"][] = ["helm", "flux-helmrelease", "argocd-application"];

/** Renders those of the targets that hold Secrets and are no charts, since another target may repeat a Secret's value. */
export async function renderSecretHolders(targets: readonly PlannedTarget[]): Promise<ComparedTarget[]> {
  const candidates = targets.filter(({ latest }) => !CHART_TYPES.includes(latest.type));
  const holds = await Promise.all(
    candidates.map(async ({ old, latest }) => (await old?.recipe.mentions(SECRET)) || latest.recipe.mentions(SECRET)),
  );
  return renderTargets(
    candidates.filter((_, position) => holds[position]),
    {},
  );
}
