// Follows pkg/controller/deployment/deployment_controller.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/controller/deployment/rolling.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/controller/deployment/recreate.go of kubernetes/kubernetes v1.34.3.

import { objectAt, stringAt, valueAt } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { Reason } from "../verdict.ts";
import { countReplicas, replicasOf } from "./replicas.ts";
import { ALL_AT_ONCE, allUnavailable, holdLifted, budgetsOf, surgeOf } from "./strategy.ts";
import type { RolloutPlan, WorkloadRules } from "./workload.ts";

const PAUSED: Reason = { code: "paused", message: "the Deployment is paused", path: ["spec", "paused"] };
const RECREATE: Reason = {
  code: "recreate-strategy",
  message: "the strategy is Recreate",
  path: ["spec", "strategy", "type"],
};

export const deploymentRules: WorkloadRules = {
  groupKind: "Deployment.apps",
  compares: "meaning",
  size: replicasOf,
  count: countReplicas,
  plan({ stored }, { before, after, revised }) {
    if (isPaused(stored)) return { replaced: 0, hold: PAUSED };
    if (!revised) return { replaced: 0 };
    const replaced = Math.min(before, after);
    const recreates = stringAt(stored.spec, "strategy", "type") === "Recreate";
    return recreates
      ? { replaced, recreates, downtime: ALL_AT_ONCE, notes: [RECREATE] }
      : rollingUpdate(stored, replaced, after);
  },
  warnings: ({ live, stored }) =>
    isPaused(live) && !isPaused(stored) ? [holdLifted("the Deployment is resumed", ["spec", "paused"])] : [],
};

function isPaused(deployment: KubeObject): boolean {
  return valueAt(deployment.spec, "paused") === true;
}

/** The controller scales the old ReplicaSet first, so both limits apply to the new count. */
function rollingUpdate(deployment: KubeObject, replaced: number, replicas: number): RolloutPlan {
  const budgets = budgetsOf(objectAt(deployment.spec, "strategy", "rollingUpdate"), replicas);
  if (budgets.unavailable >= replicas) return { replaced, downtime: allUnavailable("strategy") };
  return { replaced, surge: surgeOf(budgets) };
}
