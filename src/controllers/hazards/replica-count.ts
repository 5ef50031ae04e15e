// Follows pkg/controller/podautoscaler/horizontal.go of kubernetes/kubernetes v1.34.3.

import { numberAt } from "../../manifest/json.ts";
import { autoscalerOf } from "../kubernetes/autoscalers.ts";
import { declaresReplicas, describeAutoscaler, leavesCountToAutoscaler } from "../kubernetes/replicas.ts";
import type { Workload } from "../kubernetes/workload.ts";
import type { Warning } from "../verdict.ts";
import type { Hazard } from "./contract.ts";

const PATH = ["spec", "replicas"];

export const replicaCount: Hazard<"replicas-reset" | "replicas-drop"> = {
  codes: {
    "replicas-reset": "Applying `replicas`, or replacing the object, undoes the count that an autoscaler chose.",
    "replicas-drop": "Removing `replicas` drops the count to 1.",
  },
  watches: [],
  ofExisting: (workload, verdict) =>
    replicaHazards(workload, verdict?.effect === "roll" || verdict?.effect === "recreate"),
};

function resetHazards(workload: Workload): Warning[] {
  const autoscaler = autoscalerOf(workload.id, workload.cluster);
  if (!autoscaler) return [];
  const cause = declaresReplicas(workload) ? "applying `replicas`" : "replacing the object";
  return [
    {
      code: "replicas-reset",
      message: `${cause} resets the count that ${describeAutoscaler(autoscaler)} chose`,
      path: PATH,
    },
  ];
}

/** Applying a workload sets `replicas`, whoever else owns the count. */
export function replicaHazards(workload: Workload, rolls: boolean): Warning[] {
  const { id, live, stored, cluster } = workload;
  const [old, next] = [numberAt(live, ...PATH), numberAt(stored, ...PATH)];
  const resets = workload.resetsCount ?? (rolls && old !== undefined && live !== stored && declaresReplicas(workload));
  if (old === next) return resets ? resetHazards(workload) : [];
  if (old === undefined || declaresReplicas(workload) || old <= 1 || next !== 1) return [];
  if (leavesCountToAutoscaler(workload)) {
    const message = "without `replicas` the count drops to 1, unless the autoscaler has changed it before";
    return [{ code: "replicas-drop", message, path: PATH }];
  }
  const autoscaler = autoscalerOf(id, cluster);
  const until = autoscaler ? ` until ${describeAutoscaler(autoscaler)} reacts` : "";
  const fix = autoscaler
    ? "Hand the field over first, with `kubectl apply edit-last-applied` or server-side apply"
    : undefined;
  return [{ code: "replicas-drop", message: `without \`replicas\` the count drops to 1${until}`, fix, path: PATH }];
}
