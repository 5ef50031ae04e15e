import { atMostLikely, type Verdict } from "../../controllers/verdict.ts";
import { isHook } from "../../delivery/bare.ts";
import type { HoldUp, SyncStep } from "../../delivery/contract.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { isMissed, teardown, withReasons, type JudgeContext, type Judgement } from "./judgement.ts";
import type { RenderedTarget } from "./rendered-targets.ts";
import { RemovedObject, type Transition } from "./transition.ts";

/** The objects of a target that its tool never gets to, because of another object or of the target's settings. */
export function holdsIn(
  { old, new: next, changed }: RenderedTarget,
  transitions: readonly Transition[],
): Map<Transition, HoldUp> {
  const rules = next && changed ? rulesOf(next.delivery) : undefined;
  if (!next || !rules?.holds) return new Map();
  const steps = new Map(transitions.flatMap((one) => stepsOf(one).map((step) => [step, one] as const)));
  const holds = rules.holds(
    [...steps.keys()],
    next.delivery,
    old?.delivery.tool === next.delivery.tool ? old.delivery : undefined,
  );
  return new Map([...steps].flatMap(([step, one]) => [holds.get(step) ?? []].flat().map((hold) => [one, hold])));
}

/** An object that the tool leaves as it is makes no step. */
function stepsOf(transition: Transition): SyncStep[] {
  const isRemoved = transition instanceof RemovedObject;
  // An object that is deleted and not applied is pruned.
  const removal = isRemoved ? transition.removal : transition.handling.withheld && transition.handling.onTheWay;
  const old = transition.before?.manifest.object;
  if (old && removal?.effect === "delete") return [{ object: old, action: "prune", rejections: [] }];
  if (isRemoved) return [];
  const { withheld, force, resends, resetsCount, onTheWay, refusal } = transition.handling;
  const isTouched =
    transition.changed || force?.when === "always" || resends || resetsCount || onTheWay || isHook(transition.sent);
  if (!refusal && (withheld || !isTouched)) return [];
  const rejections = transition
    .rejections()
    .filter(({ certain, preexisting }) => certain || !preexisting)
    .filter(({ cause }) => !force || cause === "invalid" || cause === "unreadable");
  return [{ object: transition.sent, before: old, action: old ? "update" : "create", rejections }];
}

/** The judgement on an object, given that its tool may not get to it. */
export function withHoldUp(
  judgement: Judgement | undefined,
  { before }: Transition,
  context: JudgeContext,
  hold: HoldUp | undefined,
): Judgement | undefined {
  if (!hold) return judgement;
  if (!hold.deletes || !before || !isMissed(context, before.manifest.object))
    return judgement && { ...judgement, verdict: heldUp(judgement.verdict, hold) };
  const refusal = judgement?.verdict.effect === "rejected" ? judgement.verdict : undefined;
  const gone = teardown(
    context,
    before.manifest.object,
    undefined,
    [...(refusal?.reasons ?? []), hold.reason],
    hold.certainty,
  );
  return { verdict: refusal ? { ...gone, effect: "rejected" } : gone };
}

/** What is held up is deferred. But a deletion stays as it is, since the change that lets the sync go on will not show it. */
function heldUp(verdict: Verdict, hold: HoldUp): Verdict {
  const { effect, certainty, reasons, pods, dataLoss } = verdict;
  if (["rejected", "none", "orphan", "deferred", "stale"].includes(effect)) return verdict;
  if (effect === "delete" || effect === "unknown" || dataLoss) return withReasons(verdict, hold.reason);
  if (hold.certainty !== "certain") return atMostLikely(withReasons(verdict, hold.reason));
  return {
    effect: "deferred",
    certainty,
    reasons: [hold.reason, ...reasons],
    pods: pods && { before: pods.before, after: pods.before, replaced: 0 },
  };
}
