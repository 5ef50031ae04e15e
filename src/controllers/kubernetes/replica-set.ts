// Follows pkg/controller/replicaset/replica_set.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/controller/controller_ref_manager.go of kubernetes/kubernetes v1.34.3.

import { objectAt } from "../../manifest/json.ts";
import { hasLabels } from "../../manifest/selectors.ts";
import type { Reason } from "../verdict.ts";
import { podLabelsOf } from "./pod-template.ts";
import { countReplicas, replicasOf } from "./replicas.ts";
import type { Counts, Workload, WorkloadRules } from "./workload.ts";

export const replicaSetRules: WorkloadRules = {
  groupKind: "ReplicaSet.apps",
  compares: "bytes",
  size: replicasOf,
  count: countReplicas,
  plan: ({ stored }) => ({
    replaced: 0,
    hold: { code: "new-pods-only", message: `a ${stored.kind} never replaces a running pod` },
  }),
};

export const replicationControllerRules: WorkloadRules = {
  ...replicaSetRules,
  groupKind: "ReplicationController",
  count: countWithDisowned,
};

/** Only a ReplicationController may change its selector. Pods that stop matching keep running beside the new ones. */
function countWithDisowned(workload: Workload): Counts {
  const counts = countReplicas(workload);
  const { before, after } = counts;
  if (before.most === 0 || hasLabels(podLabelsOf(workload.live), objectAt(workload.stored.spec, "selector")))
    return counts;
  const reason: Reason = {
    code: "pods-disowned",
    message: "the new selector misses the running pods, which stay with no owner beside the new ones",
    path: ["spec", "selector"],
  };
  const total = { least: before.least + after.least, most: before.most + after.most };
  return { before, after: total, scaling: { reason, certainty: "certain" } };
}
