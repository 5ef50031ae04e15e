import { cached } from "../manifest/collections.ts";
import type { Outline, Target } from "../render/contract.ts";
import { UNSEEN } from "../render/outline.ts";
import { outlineOf } from "../render/recipes.ts";
import { withProvenance } from "./causes/provenance.ts";
import { failuresOf, type ComparedTarget, type Comparison, type TargetSide } from "./comparison.ts";
import type { TargetSource } from "./on-demand.ts";
import type { Plan } from "./plan.ts";
import type { PlannedTarget } from "./planned-targets.ts";
import type { RunOptions } from "./request.ts";

/** All of the plan's targets, with nothing rendered. */
export function comparisonOf({ targets, judging, problems, session }: Plan, options: RunOptions): Comparison {
  return {
    targets: targets.map(({ latest: _latest, old, new: next, ...target }) => ({
      ...target,
      old: old && sideOf(old),
      new: next && sideOf(next),
    })),
    judging,
    problems,
    tools: session.tools(),
    renderAll: options.renderAll ?? false,
  };
}

export function sourceOfPlan(plan: Plan, options: RunOptions): TargetSource {
  const byId = new Map(plan.targets.map((target) => [target.id, target]));
  const outlines = new Map<string, Promise<Outline>>();
  return {
    outline: (id) => cached(outlines, id, () => outlineOfTarget(byId.get(id)?.latest)),
    render: (ids) =>
      renderTargets(
        ids.flatMap((id) => byId.get(id) ?? []),
        options,
      ),
  };
}

export function renderTargets(
  targets: readonly PlannedTarget[],
  { onProgress }: RunOptions,
): Promise<ComparedTarget[]> {
  let done = 0;
  return Promise.all(
    targets.map(async ({ latest: _latest, ...target }) => {
      const [old, next] = await Promise.all([target.old, target.new].map(async (side) => side && renderSide(side)));
      const first = old ?? next;
      const isUnread = first?.skipped !== undefined || failuresOf(first).length > 0;
      const outline = isUnread ? await outlineOfTarget(target.old ?? target.new) : undefined;
      const sides = await withProvenance(target, { old, new: next });
      onProgress?.(++done, targets.length, target.id);
      return { ...target, old: sides.old, new: sides.new, outline };
    }),
  );
}

async function outlineOfTarget(target: Target | undefined): Promise<Outline> {
  return target && target.skipped === undefined ? outlineOf(target.recipe) : UNSEEN;
}

async function renderSide(target: Target): Promise<TargetSide> {
  return { ...sideOf(target), rendered: await target.recipe.render() };
}

function sideOf({ id: _id, recipe, ...side }: Target): TargetSide {
  return { ...side, knownFailure: recipe.knownFailure };
}
