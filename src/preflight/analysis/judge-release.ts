import { atMostLikely, type Reason } from "../../controllers/verdict.ts";
import { judgeSteps } from "./judge-steps.ts";
import type { JudgeContext, Judgement } from "./judgement.ts";
import type { AppliedObject } from "./transition.ts";

const NO_EFFECT: Reason = { code: "no-effect", message: "no pod is affected under client-side apply" };

/**
 * What happens to an object of a Helm release. A release keeps the apply mode of its first install, which Git does not
 * tell, so where Helm's own steps depend on the mode it is judged under both.
 */
export function judgeInRelease(applied: AppliedObject, context: JudgeContext): Judgement | undefined {
  const clientSide = judgeSteps(applied, context);
  if (applied.after.side.delivery.apply || !mayDependOnMode(applied)) return clientSide;
  const serverSide = judgeSteps(applied.under("server-side"), context);
  const [one, other] = [clientSide?.verdict.effect ?? "none", serverSide?.verdict.effect ?? "none"];
  if (one === other) return clientSide;
  if (serverSide?.verdict.dataLoss && !clientSide?.verdict.dataLoss)
    return {
      ...serverSide,
      verdict: atMostLikely(serverSide.verdict),
      alternative: { if: "client-side apply", effect: one },
    };
  const verdict = clientSide?.verdict ?? { effect: "none", certainty: "certain", reasons: [NO_EFFECT] };
  const mayBlock = verdict.effect === "rejected" || verdict.dataLoss === true;
  return {
    ...clientSide,
    verdict: mayBlock ? atMostLikely(verdict) : verdict,
    alternative: { if: "server-side apply", effect: other },
  };
}

function mayDependOnMode(applied: AppliedObject): boolean {
  const { handling, changed, before } = applied;
  // Only server-side apply refuses to create an object that has an unknown field.
  const isCreated = changed && (!before || applied.namedMethod === "create");
  return handling.dependsOnMode === true || isCreated || applied.fieldConflicts().length > 0;
}
