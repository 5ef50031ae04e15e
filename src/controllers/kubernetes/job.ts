// Follows pkg/controller/job/job_controller.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/controller/cronjob/cronjob_controllerv2.go of kubernetes/kubernetes v1.34.3.

import { numberAt, valueAt } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { Reason } from "../verdict.ts";
import { exactly } from "./replicas.ts";
import type { Workload, WorkloadRules } from "./workload.ts";

const SUSPENDED: Reason = { code: "suspended", message: "the Job is suspended", path: ["spec", "suspend"] };
const NEXT_RUN: Reason = { code: "next-run", message: "it takes effect with the next run" };

export const jobRules: WorkloadRules = {
  groupKind: "Job.batch",
  compares: "meaning",
  finishes: true,
  size: (job) => exactly(activePods(job)),
  count(workload) {
    const [before, after] = [activePods(workload.live), activePods(workload.stored)];
    // A Job that has finished starts no more pods, and manifests do not say whether it has.
    const scaling = before === after ? undefined : ({ reason: whyScaled(workload), certainty: "likely" } as const);
    return { before: exactly(before), after: exactly(after), scaling };
  },
  plan({ stored }, { before, after, revised }) {
    if (isSuspended(stored)) return { replaced: 0, hold: SUSPENDED };
    // The server refuses a new template for a running Job. So only Reloader can cause a revision, by recreating the
    // Job.
    return revised ? { replaced: Math.min(before, after), recreates: true } : { replaced: 0 };
  },
};

export const cronJobRules: WorkloadRules = {
  groupKind: "CronJob.batch",
  compares: "bytes",
  finishes: true,
  size: () => exactly(0),
  count: () => ({ before: exactly(0), after: exactly(0) }),
  plan: () => ({ replaced: 0, hold: NEXT_RUN }),
};

function isSuspended(job: KubeObject): boolean {
  return valueAt(job.spec, "suspend") === true;
}

function activePods(job: KubeObject): number {
  if (isSuspended(job)) return 0;
  return Math.min(numberAt(job.spec, "parallelism") ?? 1, numberAt(job.spec, "completions") ?? Infinity);
}

function whyScaled({ live, stored }: Workload): Reason {
  if (isSuspended(stored)) return SUSPENDED;
  if (isSuspended(live)) return { code: "resumed", message: "the Job is resumed", path: ["spec", "suspend"] };
  const field =
    valueAt(live.spec, "parallelism") === valueAt(stored.spec, "parallelism") ? "completions" : "parallelism";
  const [old, next] = [valueAt(live.spec, field), valueAt(stored.spec, field)];
  return { code: "parallelism-changed", message: `\`${field}\` changed`, path: ["spec", field], old, new: next };
}
