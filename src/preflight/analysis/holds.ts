import { leastCertain, type Verdict } from "../../controllers/verdict.ts";
import type { HoldUp, SyncStep } from "../../delivery/contract.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { withReasons } from "./judgement.ts";
import type { RenderedTarget } from "./rendered-targets.ts";
import { RemovedObject, type Transition } from "./transition.ts";

/** The objects of a target that its tool never gets to, because of another object or of the target's settings. */
export function holdsIn(
  { new: next, changed }: RenderedTarget,
  transitions: readonly Transition[],
): Map<Transition, HoldUp> {
  const rules = next && changed ? rulesOf(next.delivery) : undefined;
  if (!next || !rules?.holds) return new Map();
  const steps = new Map(transitions.flatMap((one) => stepsOf(one).map((step) => [step, one] as const)));
  const holds = rules.holds([...steps.keys()], next.delivery);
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
  const isTouched = transition.changed || force?.when === "always" || resends || resetsCount || onTheWay;
  if (!refusal && (withheld || !isTouched)) return [];
  const rejections = transition
    .rejections()
    .filter(({ certain, preexisting }) => certain || !preexisting)
    .filter(({ cause }) => !force || cause === "invalid" || cause === "unreadable");
  return [{ object: transition.sent, action: old ? "update" : "create", rejections }];
}

/**
 * What is held up is deferred. A deletion keeps its effect, since the change that lets the sync go on will not show it,
 * but it does not block.
 */
export function heldUp(verdict: Verdict, hold: HoldUp | undefined): Verdict {
  const { effect, certainty, reasons, pods, dataLoss } = verdict;
  if (!hold || ["rejected", "none", "orphan", "deferred", "stale"].includes(effect)) return verdict;
  if (hold.certainty !== "certain" || effect === "delete" || effect === "unknown" || dataLoss)
    return { ...withReasons(verdict, hold.reason), certainty: leastCertain(certainty, "likely") };
  return {
    effect: "deferred",
    certainty,
    reasons: [hold.reason, ...reasons],
    pods: pods && { before: pods.before, after: pods.before, replaced: 0 },
  };
}
