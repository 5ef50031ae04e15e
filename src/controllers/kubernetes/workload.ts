import type { ApplyMethod, Sided } from "../../apiserver/contract.ts";
import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import type { RollTrigger } from "../config/trigger.ts";
import type { ClusterView } from "../contract.ts";
import type { Reason, Warning } from "../verdict.ts";
import type { Range } from "./autoscalers.ts";

/** A workload that exists on both sides. When it is unchanged, `live` and `stored` are its manifest, with no defaults. */
export interface Workload {
  readonly id: ObjectId;
  readonly manifests: Sided<KubeObject>;
  readonly live: KubeObject;
  readonly stored: KubeObject;
  readonly method?: ApplyMethod;
  readonly resetsCount?: boolean;
  readonly cluster: ClusterView;
}

export interface Counts {
  readonly before: Range;
  readonly after: Range;
  /** Why the count moves, if it does. */
  readonly scaling?: RollTrigger;
}

/** The pod counts to plan for. Under an autoscaler they are not known, so both ends of its range are planned. */
export interface Situation {
  readonly before: number;
  readonly after: number;
  /** The controller sees a new revision of the pod template. */
  readonly revised: boolean;
}

/** What a controller does to the pods. */
export interface RolloutPlan {
  /** Old pods that get a successor. */
  readonly replaced: number;
  /** All pods go before new ones come. */
  readonly recreates?: boolean;
  /** Why there may be a moment with no ready pod. */
  readonly downtime?: Warning;
  /** New pods run beside old ones. With `required`, no old pod goes until a new one is ready. */
  readonly surge?: "allowed" | "required";
  /** What keeps some or all running pods on the old template. */
  readonly hold?: Reason;
  /** What else a reviewer needs in order to see why. */
  readonly notes?: readonly Reason[];
}

/** How the controller of one kind of workload behaves. */
export interface WorkloadRules {
  readonly groupKind: string;
  /** `bytes` tells `1Gi` from `1073741824`; `meaning` does not. */
  readonly compares: "bytes" | "meaning";
  /** Its pods run to completion, so they are not left with old configuration. */
  readonly finishes?: boolean;
  size(object: KubeObject, id: ObjectId, cluster: ClusterView): Range;
  count(workload: Workload): Counts;
  plan(workload: Workload, situation: Situation): RolloutPlan;
  /** Causes of a new revision that only this kind has. */
  triggers?(workload: Workload): RollTrigger[];
  /** Hazards that only this kind has. */
  warnings?(workload: Workload): Warning[];
  dataLostWith?(this: void, object: KubeObject): Reason | undefined;
}
