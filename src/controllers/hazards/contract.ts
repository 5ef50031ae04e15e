import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import type { ClusterView, Watch } from "../contract.ts";
import type { Plan, Workload } from "../kubernetes/workload.ts";
import type { Reason, Verdict } from "../verdict.ts";

export interface NewWorkload {
  readonly id: ObjectId;
  readonly object: KubeObject;
  readonly cluster: ClusterView;
}

/** Something that may go wrong with a workload. It is shown as a warning, and never blocks. */
export interface Hazard {
  /** The codes of its warnings, each with its meaning in one sentence. */
  readonly codes: Readonly<Record<string, string>>;
  /** The kinds whose changes can bring it on a workload that is itself unchanged. Reading a kind needs no watch. */
  readonly watches: readonly Watch[];
  /** For a workload that this change creates. */
  ofNew?(workload: NewWorkload): Reason[];
  /** For a workload that is on both sides, whether or not its pods are replaced. */
  ofExisting?(workload: Workload, verdict: Verdict | undefined): Reason[];
  /** For a workload whose pods are replaced. */
  ofRollout?(workload: Workload, rollout: Omit<Plan, "replaced">): Reason[];
}
