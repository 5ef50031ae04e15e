// Follows pkg/controller/podautoscaler/horizontal.go of kubernetes/kubernetes v1.34.3.

import { valueAt } from "../../manifest/json.ts";
import { annotationOf, type ObjectId } from "../../manifest/object.ts";
import type { ClusterView } from "../contract.ts";
import { AUTOSCALER_WATCHES, autoscalerOf, autoscalersOf, rangeOf } from "../kubernetes/autoscalers.ts";
import { describeAutoscaler } from "../kubernetes/replicas.ts";
import type { Warning } from "../verdict.ts";
import type { Hazard } from "./contract.ts";

export const autoscalerConflicts: Hazard<"two-autoscalers" | "left-at-zero"> = {
  codes: {
    "two-autoscalers": "The change gives a workload a second autoscaler.",
    "left-at-zero": "An autoscaler that may have scaled the workload to 0 is removed, and the count stays.",
  },
  watches: AUTOSCALER_WATCHES,
  ofNew: conflicts,
  ofExisting: conflicts,
};

function conflicts({ id, cluster }: { id: ObjectId; cluster: ClusterView }): Warning[] {
  const isEdited = AUTOSCALER_WATCHES.some(({ groupKind }) => cluster.hasChanges(groupKind, id.namespace));
  return isEdited ? [...rivals(id, cluster), ...leftAtZero(id, cluster)] : [];
}

function rivals(id: ObjectId, cluster: ClusterView): Warning[] {
  const all = autoscalersOf(id, cluster, "after");
  const [first, second] = all;
  if (!first || !second || all.length <= autoscalersOf(id, cluster, "before").length) return [];
  const isKeda = first.after?.object.kind === "ScaledObject";
  const handedOver = annotationOf(first.after?.object, "scaledobject.keda.sh/transfer-hpa-ownership") === "true";
  if (handedOver && second.after?.object.kind !== "ScaledObject") return [];
  const outcome = isKeda ? "KEDA refuses a ScaledObject whose target has an autoscaler" : "neither of them acts";
  const message = `${describeAutoscaler(first)} and ${describeAutoscaler(second)} both scale it, and ${outcome}`;
  return [{ code: "two-autoscalers", message, at: first.after, path: ["spec", "scaleTargetRef"] }];
}

function leftAtZero(id: ObjectId, cluster: ClusterView): Warning[] {
  const old = autoscalerOf(id, cluster, "before");
  if (!old?.before || autoscalerOf(id, cluster) || rangeOf(old.before.object).least > 0) return [];
  if (valueAt(old.before.object, "spec", "advanced", "restoreToOriginalReplicaCount") === true) return [];
  return [
    { code: "left-at-zero", message: `without ${describeAutoscaler(old)} the count stays where it is, possibly 0` },
  ];
}
