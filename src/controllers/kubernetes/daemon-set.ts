// Follows pkg/controller/daemon/update.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/controller/daemon/util/daemonset_util.go of kubernetes/kubernetes v1.34.3.

import { objectAt } from "../../manifest/json.ts";
import { SOME_PODS } from "./replicas.ts";
import { allUnavailable, isOnDelete, ON_DELETE, onDeleteLifted, resolvePods } from "./strategy.ts";
import type { WorkloadRules } from "./workload.ts";

export const daemonSetRules: WorkloadRules = {
  groupKind: "DaemonSet.apps",
  // The controller goes by the template's generation, which the server raises only when the meaning changes.
  compares: "meaning",
  size: () => SOME_PODS,
  count: () => ({ before: SOME_PODS, after: SOME_PODS }),
  plan({ stored }, { after, revised }) {
    if (isOnDelete(stored)) return { replaced: 0, hold: ON_DELETE };
    const limits = objectAt(stored.spec, "updateStrategy", "rollingUpdate");
    const surges = resolvePods(limits?.maxSurge, after, Math.ceil) > 0;
    // Manifests do not give the number of nodes, so only 100% is known to be all of them.
    const downtime = !surges && limits?.maxUnavailable === "100%" ? allUnavailable("updateStrategy") : undefined;
    return { replaced: revised ? after : 0, downtime, surge: surges ? "required" : undefined };
  },
  warnings: ({ live, stored }) => onDeleteLifted(live, stored),
};
