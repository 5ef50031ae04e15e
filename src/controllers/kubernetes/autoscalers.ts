// Follows pkg/controller/podautoscaler/horizontal.go of kubernetes/kubernetes v1.34.3.
// Follows apis/keda/v1alpha1/scaledobject_types.go of kedacore/keda v2.20.2.

import { numberAt, stringAt } from "../../manifest/json.ts";
import { annotationOf, groupKindOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import type { ClusterView, Indexer, ObjectSearch, Related, Watch } from "../contract.ts";

export const SCALED_OBJECT = "ScaledObject.keda.sh";
const HPA = "HorizontalPodAutoscaler.autoscaling";

export interface Range {
  readonly least: number;
  readonly most: number;
}

type Side = "before" | "after";

export const AUTOSCALER_WATCHES: readonly Watch[] = [{ groupKind: SCALED_OBJECT }, { groupKind: HPA }];

const byTargetOn = (side: Side): Indexer => ({
  name: `scale target ${side}`,
  keysOf: (autoscaler) => [stringAt(autoscaler[side]?.object, "spec", "scaleTargetRef", "name") ?? []].flat(),
});
const BY_TARGET = { before: byTargetOn("before"), after: byTargetOn("after") };

/** The HorizontalPodAutoscaler or KEDA ScaledObject that owns the workload's count. One in its own target settles it. */
export function autoscalerOf(id: ObjectId, cluster: ClusterView, side: Side = "after"): Related | undefined {
  return autoscalersOf(id, cluster.ownTarget, side)[0] ?? autoscalersOf(id, cluster, side)[0];
}

export function autoscalersOf(id: ObjectId, among: ObjectSearch, side: Side): Related[] {
  return AUTOSCALER_WATCHES.flatMap(({ groupKind }) =>
    among.search(groupKind, id.namespace, BY_TARGET[side], id.name),
  ).filter((autoscaler) => targetsKind(autoscaler[side]?.object, id.groupKind));
}

function targetsKind(autoscaler: KubeObject | undefined, groupKind: string): boolean {
  const kind = stringAt(autoscaler, "spec", "scaleTargetRef", "kind") || "Deployment";
  const apiVersion = stringAt(autoscaler, "spec", "scaleTargetRef", "apiVersion");
  return apiVersion?.includes("/") ? groupKind === groupKindOf({ apiVersion, kind }) : groupKind.split(".")[0] === kind;
}

/** The counts between which an autoscaler keeps its target. */
export function rangeOf(autoscaler: KubeObject): Range {
  const { spec } = autoscaler;
  if (autoscaler.kind !== "ScaledObject")
    return { least: numberAt(spec, "minReplicas") ?? 1, most: numberAt(spec, "maxReplicas") ?? Infinity };
  const held = annotationOf(autoscaler, "autoscaling.keda.sh/paused-replicas");
  if (held !== undefined && /^\d+$/.test(held)) return { least: Number(held), most: Number(held) };
  const least = numberAt(spec, "idleReplicaCount") ?? numberAt(spec, "minReplicaCount") ?? 0;
  return { least, most: numberAt(spec, "maxReplicaCount") ?? 100 };
}

/** KEDA leaves the count wherever it is. */
export function isFrozen(autoscaler: KubeObject): boolean {
  const paused = annotationOf(autoscaler, "autoscaling.keda.sh/paused") === "true";
  return paused && annotationOf(autoscaler, "autoscaling.keda.sh/paused-replicas") === undefined;
}
