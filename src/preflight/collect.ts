import type { Target } from "../render/contract.ts";
import type { ComparedTarget, Comparison, TargetSide } from "./comparison.ts";
import type { Plan, PlannedTarget } from "./plan.ts";
import { Reach } from "./reach.ts";
import type { RunOptions } from "./request.ts";
import { plainSecretsOf } from "./secret-holders.ts";

/** Renders what changed, then whatever else those changes reach. */
export async function collect(plan: Plan, options: RunOptions): Promise<Comparison> {
  if (options.renderAll) return comparisonOf(plan, await renderTargets(plan.targets, options), options);
  const changed = plan.targets.filter((target) => target.changed);
  const edits = await renderTargets(changed, options);
  const rendered = [...edits, ...(await renderTargets(await new Reach(edits, plan).unchangedTargets(), options))];
  const ids = new Set(rendered.map(({ id }) => id));
  const otherSecrets = ids.size > 0 ? await plainSecretsOf(plan.targets.filter(({ id }) => !ids.has(id))) : [];
  return { ...comparisonOf(plan, rendered, options), otherSecrets };
}

/** All of the plan's targets, with the latest output of those that were rendered. */
export function comparisonOf(plan: Plan, rendered: readonly ComparedTarget[], options: RunOptions): Comparison {
  const byId = new Map(rendered.map((target) => [target.id, target]));
  const targets = plan.targets.map(
    ({ latest: _latest, old, new: next, ...target }) =>
      byId.get(target.id) ?? { ...target, old: old && sideOf(old), new: next && sideOf(next) },
  );
  const { judging, problems, session } = plan;
  return { targets, judging, problems, tools: session.tools(), renderAll: options.renderAll ?? false };
}

export function renderTargets(
  targets: readonly PlannedTarget[],
  { onProgress }: RunOptions,
): Promise<ComparedTarget[]> {
  let done = 0;
  return Promise.all(
    targets.map(async (planned) => {
      const { latest: _latest, ...target } = planned;
      const [old, next] = await Promise.all([target.old, target.new].map(async (side) => side && renderSide(side)));
      onProgress?.(++done, targets.length, target.id);
      return { ...target, old, new: next };
    }),
  );
}

async function renderSide(target: Target): Promise<TargetSide> {
  return { ...sideOf(target), rendered: await target.recipe.render() };
}

function sideOf({ id: _id, recipe: _recipe, ...side }: Target): TargetSide {
  return side;
}
