import type { Target } from "../render/contract.ts";
import type { Analysis } from "./analysis/analyse.ts";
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

/** Most changes only move an image, and a report of those quotes nothing else of the manifests. */
export function mayQuoteSecret({ findings, problems }: Analysis): boolean {
  const reasons = findings.flatMap(({ verdict }) => verdict.reasons);
  return (
    reasons.some(({ path }) => path?.at(-1) !== "image") || problems.some(({ code }) => code !== "context-not-rendered")
  );
}
