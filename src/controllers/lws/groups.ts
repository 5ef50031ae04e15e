import type { Sided } from "../../apiserver/contract.ts";
import { numberAt, valueAt } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { plural } from "../../manifest/messages.ts";
import type { Range } from "../kubernetes/autoscalers.ts";
import { resolvePods } from "../kubernetes/strategy.ts";
import type { Counts } from "../kubernetes/workload.ts";
import type { Reason, Verdict, Warning } from "../verdict.ts";
import * as field from "./fields.ts";

// Source: `rollingUpdateParameters` in pkg/controllers/leaderworkerset_controller.go. Budgets count groups, not pods.

/** `size` counts the leader. */
export function podsIn(groups: Range, set: KubeObject): number | null {
  const size = valueAt(set, ...field.SIZE) ?? 1;
  return groups.least === groups.most && typeof size === "number" ? groups.least * size : null;
}

/** Counts the groups that a rollout updates, which are those that stay and have an index at or past the partition. */
function updatable({ before, after }: Counts, set: KubeObject): Range {
  const kept = (bound: keyof Range) => Math.max(0, Math.min(before[bound], after[bound]) - partitionOf(set));
  return { least: kept("least"), most: kept("most") };
}

function partitionOf(set: KubeObject): number {
  return numberAt(set, ...field.PARTITION) ?? 0;
}

/** A roll that updates no running group is reported as deferred. */
export function heldBack(verdict: Verdict, groups: Counts, set: KubeObject): Verdict {
  if (verdict.effect !== "roll" || updatable(groups, set).most > 0) return verdict;
  return { ...verdict, effect: "deferred", avoidable: false };
}

/** Adds the pod counts, and what the rollout's pace means for them. */
export function counted(verdict: Verdict, groups: Counts, sets: Sided<KubeObject>, wasHeld: boolean): Verdict {
  const pods = { before: podsIn(groups.before, sets.old), after: podsIn(groups.after, sets.new), replaced: 0 };
  if (verdict.effect === "rejected") return { ...verdict, pods: { ...pods, after: pods.before } };
  if (verdict.effect === "delete") return { ...verdict, pods: { ...pods, after: 0 }, downtime: true };
  if (verdict.effect === "unknown") return { ...verdict, pods: { ...pods, replaced: null } };
  if (verdict.effect !== "roll")
    return { ...verdict, pods, reasons: [...verdict.reasons, ...(wasHeld ? [holdOf(groups, sets.new)] : [])] };
  const fewest = Math.max(1, groups.after.least);
  const unavailable = resolvePods(valueAt(sets.new, ...field.MAX_UNAVAILABLE), fewest, Math.floor);
  const isPartial = partitionOf(sets.new) > 0;
  return {
    ...verdict,
    reasons: [...verdict.reasons, ...(isPartial ? [holdOf(groups, sets.new)] : [])],
    pods: { ...pods, replaced: podsIn(updatable(groups, sets.new), sets.old) },
    downtime: !isPartial && unavailable >= fewest,
    warnings: [...(verdict.warnings ?? []), ...surgeOf(groups, sets.new), ...gateFor(Math.min(unavailable, fewest))],
  };
}

function holdOf({ before, after }: Counts, set: KubeObject): Reason {
  if (Math.min(before.most, after.most) === 0)
    return { code: "no-replicas", message: "no running group stays", path: field.REPLICAS };
  const message = `the partition keeps the first ${plural(partitionOf(set), "group")} on the old template`;
  return { code: "partition", message, path: field.PARTITION };
}

/** Surge gets a warning, since a whole extra group often needs accelerators that the cluster does not have spare. */
function surgeOf({ after }: Counts, set: KubeObject): Warning[] {
  const extra = Math.min(after.most, resolvePods(valueAt(set, ...field.MAX_SURGE), after.most, Math.ceil));
  const peak = podsIn({ least: after.least + extra, most: after.most + extra }, set);
  if (extra === 0 || peak === null) return [];
  const message = `the rollout adds ${plural(extra, "group")} for a while, so it needs room for ${plural(peak, "pod")}`;
  return [{ code: "surge", message, path: field.MAX_SURGE }];
}

/** Source: the installation page of the lws documentation. */
function gateFor(atOnce: number): Warning[] {
  if (atOnce < 2) return [];
  const message = `${atOnce} groups go at once only where the feature gate \`MaxUnavailableStatefulSet\` is on`;
  return [{ code: "feature-gate", message, path: field.MAX_UNAVAILABLE }];
}
