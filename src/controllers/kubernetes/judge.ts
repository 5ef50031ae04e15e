import { judgeConfig } from "../config/consumer.ts";
import { canaryOf } from "../config/flagger.ts";
import { surest, type RollTrigger } from "../config/trigger.ts";
import { rolloutHazards, standingHazards } from "../hazards/hazards.ts";
import { heldPodHazards } from "../hazards/lost-references.ts";
import { withWarnings } from "../hazards/warnings.ts";
import { leastCertain, type Pods, type Reason, type Verdict } from "../verdict.ts";
import type { Range } from "./autoscalers.ts";
import { podSpecOf } from "./pod-template.ts";
import { SOME_PODS } from "./replicas.ts";
import { idleEditOf, outsideTriggersOf, templateEditOf, type TemplateEdit } from "./revision.ts";
import type { Counts, RolloutPlan, Workload, WorkloadRules } from "./workload.ts";

/** More pods than any partition holds back. */
const MANY = 1e6;

const NO_PODS: Reason = { code: "no-replicas", message: "no pod is running", path: ["spec", "replicas"] };
const AT_PROMOTION: Reason = {
  code: "flagger",
  message: "Flagger gives the count to the primary at the next promotion",
};
const EXTRA_JOB: Reason = { code: "extra-job", message: "Reloader starts an extra Job at once" };

interface Facts {
  readonly workload: Workload;
  readonly counts: Counts;
  readonly edit?: TemplateEdit;
  readonly triggers: readonly RollTrigger[];
  /** The plan for the highest possible count, which decides whether any pod is replaced. */
  readonly plan: RolloutPlan;
  /** The plan for the lowest possible count, which decides whether there is downtime. */
  readonly tightest: RolloutPlan;
  readonly fewestReplaced?: number;
}

export function judgeWorkload(workload: Workload, rules: WorkloadRules): Verdict | undefined {
  const facts = gather(workload, rules);
  const verdict = facts.plan.replaced > 0 ? replacing(facts) : keeping(facts, rules);
  const judged = withWarnings(verdict, [...(rules.warnings?.(workload) ?? []), ...standingHazards(workload, verdict)]);
  return judged && { ...judged, pods: podsOf(facts), fewestReplaced: facts.fewestReplaced };
}

function gather(workload: Workload, rules: WorkloadRules): Facts {
  const counts = rules.count(workload);
  const edit = workload.live === workload.stored ? undefined : templateEditOf(workload, rules);
  const triggers = outsideTriggersOf(workload, rules);
  const revised = edit?.revises === true || triggers.length > 0;
  const planWith = (pick: (range: Range) => number) =>
    rules.plan(workload, { before: pick(counts.before), after: pick(counts.after), revised });
  const plan = planWith(({ most }) => Math.min(most, MANY));
  const isExact = exact(counts.before) !== null && exact(counts.after) !== null;
  const tightest = isExact ? plan : planWith(({ least, most }) => Math.min(Math.max(least, 1), most));
  // An autoscaler keeps the count that it finds, if that lies within its range.
  const fewest = { before: counts.before.least, after: Math.min(counts.before.least, counts.after.most), revised };
  const fewestReplaced = isExact || counts.before === SOME_PODS ? undefined : rules.plan(workload, fewest).replaced;
  return { workload, counts, edit, triggers, plan, tightest, fewestReplaced };
}

function exact({ least, most }: Range): number | null {
  return least === most ? least : null;
}

function podsOf({ counts, plan }: Facts): Pods {
  const [before, after] = [exact(counts.before), exact(counts.after)];
  return { before, after, replaced: plan.replaced > 0 && (before === null || after === null) ? null : plan.replaced };
}

function causesOf({ edit, triggers }: Facts): Reason[] {
  const induced = triggers.map(({ reason }) => reason);
  if (!edit?.revises) return induced;
  if (!edit.avoidable || induced.length === 0) return [...edit.reasons, ...induced];
  return [
    ...induced,
    ...edit.reasons.map((reason) => ({ ...reason, message: reason.message.replace(/^only /, ""), fix: undefined })),
  ];
}

function replacing(facts: Facts): Verdict {
  const { workload, counts, edit, triggers, plan, tightest } = facts;
  const causes = causesOf(facts);
  const hold = causes.length > 0 ? plan.hold : undefined;
  const cause = surest(edit?.revises ? [edit, ...triggers] : triggers);
  return {
    effect: plan.recreates ? "recreate" : "roll",
    certainty: leastCertain(cause, tightest.replaced > 0 ? "certain" : "likely"),
    reasons: [...causes, ...(plan.notes ?? []), hold, counts.scaling?.reason].filter((reason) => reason !== undefined),
    downtime: tightest.downtime !== undefined,
    avoidable: edit?.revises === true && edit.avoidable && triggers.length === 0,
    warnings: rolloutHazards(workload, tightest),
  };
}

/** No running pod is replaced. */
function keeping(facts: Facts, rules: WorkloadRules): Verdict | undefined {
  const { workload, counts, edit, triggers, plan } = facts;
  const { id, stored, cluster } = workload;
  if (stored.kind === "CronJob" && triggers.length > 0)
    return { effect: "create", certainty: surest(triggers), reasons: [...causesOf(facts), EXTRA_JOB] };

  const podsStay = counts.before.most > 0 && counts.after.most > 0;
  const hold = plan.hold ?? (counts.after.most === 0 ? NO_PODS : undefined);
  const causes = [...(edit && (edit.revises || hold) ? edit.reasons : []), ...triggers.map(({ reason }) => reason)];
  const waiting = causes.length > 0 && hold ? [...causes, hold] : causes;
  const config =
    podsStay && !rules.finishes && triggers.length === 0
      ? judgeConfig(podSpecOf(stored), id.namespace, cluster)
      : undefined;
  const warnings = podsStay && causes.length > 0 ? heldPodHazards(workload) : [];

  const { scaling } = counts;
  const scaled = scaling ? [scaling.reason, ...(plan.notes ?? [])] : [];
  if (config?.effect === "stale" && causes.length === 0) return { ...config, reasons: [...config.reasons, ...scaled] };
  const rest = [...waiting, ...(config?.effect === "stale" ? config.reasons : [])];
  if (scaling?.reason.code === "replicas-changed" && canaryOf(id, cluster)?.after)
    return { effect: "deferred", certainty: "likely", reasons: [...scaled, AT_PROMOTION, ...rest], warnings };
  if (scaling)
    return { effect: "scale", certainty: scaling.certainty, reasons: [...new Set([...scaled, ...rest])], warnings };
  if (causes.length > 0)
    return { effect: "deferred", certainty: surest(edit ? [edit, ...triggers] : triggers), reasons: rest, warnings };

  const reasons = [...(config?.reasons ?? []), ...(edit?.reasons ?? [idleEditOf(workload) ?? []].flat())];
  return reasons.length > 0 ? { effect: "none", certainty: config?.certainty ?? "certain", reasons } : undefined;
}
