import { valueAt } from "../../manifest/json.ts";
import { withValueAt } from "../../manifest/path.ts";
import { rolloutHazards, standingHazards } from "../hazards/hazards.ts";
import { withWarnings } from "../hazards/warnings.ts";
import type { Workload } from "../kubernetes/workload.ts";
import type { Verdict } from "../verdict.ts";
import type { Subject } from "./model.ts";

/** A resource that keeps its pod template where a Deployment does has a Deployment's hazards. */
export function withHazards(verdict: Verdict | undefined, subject: Subject): Verdict | undefined {
  if (!subject.kind.podTemplates?.includes("spec.template") || verdict?.effect === "rejected") return verdict;
  const workload = asWorkload(subject);
  const surge = verdict?.effect === "roll" ? subject.kind.pace?.(subject, verdict.pods?.after ?? 1).surge : undefined;
  return withWarnings(verdict, [
    ...(surge ? rolloutHazards(workload, { surge }) : []),
    ...standingHazards(workload, verdict),
  ]);
}

export function asWorkload({ kind, update, cluster }: Subject): Workload {
  const { id, before, after, method, live, stored } = update;
  const workload = { id, manifests: { old: before.object, new: after.object }, live, stored, method, cluster };
  if (live === stored || valueAt(stored.spec, "replicas") != null) return workload;
  return { ...workload, stored: withValueAt(stored, ["spec", "replicas"], kind.defaults?.["spec.replicas"]) };
}
