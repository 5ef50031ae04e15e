import { atMostLikely, bySeverity, type Effect, type Reason, type Verdict } from "../../controllers/verdict.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { Clusters } from "./clusters.ts";
import { judgeRemoved } from "./judge-removed.ts";
import { judgeSteps } from "./judge-steps.ts";
import { OTHER_ORDER, warned, type JudgeContext, type Judgement } from "./judgement.ts";
import type { RenderedSide } from "./rendered-targets.ts";
import { hasStartingObject, interimReason } from "./sync.ts";
import { AppliedObject, declarationIn, RemovedObject, type Transition } from "./transition.ts";

const HARM: Partial<Record<Effect, string>> = {
  delete: "is deleted",
  recreate: "is deleted and created again",
  roll: "rolls",
  restart: "restarts",
  scale: "is scaled",
};

/** These leave the object as it is, so a possible harm says more. */
const CALM = new Set<Effect>(["none", "orphan", "deferred", "stale"]);

/** Adds what happens if the target's new files are applied before the new settings that come with them. */
export function withInterimSync(
  judgement: Judgement | undefined,
  transition: Transition,
  context: JudgeContext,
  clusters: Clusters,
): Judgement | undefined {
  const { key, manifest } = declarationIn(transition);
  const interim = transition.before?.side.target.interim;
  const settled = judgement?.verdict;
  const isNamed = [...(settled?.reasons ?? []), ...(settled?.warnings ?? [])].some(({ code }) => code === "race");
  if (!interim || isNamed) return judgement;
  const early = earlyVerdict(transition, interim, context, clusters);
  const { isRace } = interim;
  const alternative = { if: OTHER_ORDER, effect: early?.effect ?? "none" };

  if (settled?.effect === "rejected") {
    const isSameObject = jsonEqual(interim.objects.get(key)?.manifest.object, manifest.object);
    const isByTool = transition instanceof AppliedObject && transition.handling.refusal;
    if (!isRace || !isSameObject || isByTool || early?.effect === "rejected") return judgement;
    return { ...judgement, verdict: doubted(settled, interimReason("is accepted")), alternative };
  }
  const harm = early && HARM[early.effect];
  if (!harm || (settled && !CALM.has(settled.effect) && bySeverity(early, settled) >= 0)) return judgement;
  const reason = interimReason(early.dataLoss ? `${harm}, and its data is lost` : harm);
  if (settled && !CALM.has(settled.effect)) return { ...judgement, verdict: warned(settled, reason), alternative };
  // Whoever applies the settings by hand can keep the order, so their outcome stands.
  if (!isRace) return { ...judgement, verdict: doubted(settled ?? UNTOUCHED, reason), alternative };
  const { effect, pods, downtime, dataLoss } = early;
  return { verdict: { effect, certainty: "possible", reasons: [reason], pods, downtime, dataLoss } };
}

const UNTOUCHED: Verdict = {
  effect: "none",
  certainty: "certain",
  reasons: [{ code: "hazard", message: "it ends up as it was" }],
};

function doubted(verdict: Verdict, reason: Reason): Verdict {
  return atMostLikely(warned(verdict, reason));
}

function earlyVerdict(
  transition: Transition,
  interim: RenderedSide,
  context: JudgeContext,
  clusters: Clusters,
): Verdict | undefined {
  const { before } = transition;
  const after = before && interim.objects.get(before.key);
  if (after) return judgeSteps(new AppliedObject({ before, after }, clusters), context)?.verdict;
  const removal = before && clusters.ownership.earlyRemovalOf(before.side, before.manifest.object);
  const isDeclaredElsewhere = !(transition instanceof RemovedObject);
  return before && judgeRemoved({ before, removal, isDeclaredElsewhere }, context);
}

const ONLY_FOR_A_MOVE: Reason = {
  code: "race",
  message: "its Application syncs only to prune what moves, and not at all if the new owner takes that first",
};

/** What a sync does to an unchanged object is in doubt when nothing but a move starts that sync. */
export function withDoubtedSync(
  judgement: Judgement | undefined,
  applied: AppliedObject,
  { ownership }: Clusters,
): Judgement | undefined {
  const { resends, force, onTheWay } = applied.handling;
  const { side } = applied.after;
  const isBySync =
    !applied.isEdited && !applied.isInRelease && (resends || force?.when === "always" || onTheWay?.comesBack);
  if (!judgement || !isBySync || hasStartingObject(side, (one) => ownership.isDeclaredElsewhere(one))) return judgement;
  return { ...judgement, verdict: doubted(judgement.verdict, ONLY_FOR_A_MOVE) };
}
