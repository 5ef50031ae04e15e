import { leastCertain, type Reason, type Verdict } from "../../controllers/verdict.ts";
import { judgeApplied } from "./judge-applied.ts";
import { countPods, isMissed, teardown, type JudgeContext, type Judgement } from "./judgement.ts";
import type { AppliedObject } from "./transition.ts";
import { judgeUnmodelledRemoval } from "./unmodelled.ts";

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
      verdict: doubted(serverSide.verdict),
      alternative: { if: "client-side apply", effect: one },
    };
  const verdict = clientSide?.verdict ?? { effect: "none", certainty: "certain", reasons: [NO_EFFECT] };
  const mayBlock = verdict.effect === "rejected" || verdict.dataLoss === true;
  return {
    ...clientSide,
    verdict: mayBlock ? doubted(verdict) : verdict,
    alternative: { if: "server-side apply", effect: other },
  };
}

function mayDependOnMode(applied: AppliedObject): boolean {
  const { handling, changed, before } = applied;
  // Only server-side apply refuses to create an object that has an unknown field.
  const isCreated = changed && (!before || applied.namedMethod === "create");
  return handling.dependsOnMode === true || isCreated || applied.fieldConflicts().length > 0;
}

function doubted(verdict: Verdict): Verdict {
  return { ...verdict, certainty: leastCertain(verdict.certainty, "likely") };
}

function judgeSteps(applied: AppliedObject, context: JudgeContext): Judgement | undefined {
  const judgement = judgeApplied(applied, context);
  const { before, handling, sent } = applied;
  const { onTheWay, withheld } = handling;
  const isIdle = withheld?.isQuiet && countPods(context, sent) === undefined;
  const own = isIdle ? undefined : judgement;
  if (!onTheWay || !before) return own;

  const { object } = before.manifest;
  const { effect, reason, comesBack } = onTheWay;
  const isGuess = applied.after.side.rendered?.guessed ?? before.side.rendered?.guessed;
  const certainty = leastCertain(onTheWay.certainty, isGuess ? "likely" : "certain");
  const isRefused = own?.verdict.effect === "rejected";
  if (!isMissed(context, object)) {
    const verdict = isRefused ? undefined : judgeUnmodelledRemoval(context, object, onTheWay);
    return verdict && (!own || !comesBack) ? { verdict } : own;
  }
  // A hook that is applied over the object and refused never gets to delete it.
  if (isRefused && applied.namedMethod !== "create") return own;
  if (effect === "delete") {
    const reasons = [reason, ...(isRefused ? own.verdict.reasons : [])];
    const verdict = teardown(context, object, comesBack && !isRefused ? sent : undefined, reasons, certainty);
    return { verdict: isRefused ? { ...verdict, effect: "rejected" } : verdict };
  }
  const pods = countPods(context, object) ?? null;
  return { verdict: { effect, certainty, reasons: [reason], pods: { before: pods, after: pods, replaced: 0 } } };
}
