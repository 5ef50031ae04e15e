import type { Rejection } from "../../apiserver/contract.ts";
import type { ClusterView } from "../../controllers/contract.ts";
import { autoscalerOf, autoscalersOf, rangeOf } from "../../controllers/kubernetes/autoscalers.ts";
import { describeAutoscaler } from "../../controllers/kubernetes/replicas.ts";
import { numberAt } from "../../manifest/json.ts";
import type { AppliedObject } from "./transition.ts";

const PATH = ["spec", "replicas"];

/**
 * What server-side apply refuses unless conflicts are forced. An autoscaler owns `replicas` once it has changed the
 * count, and it surely has if the manifest's count lay outside its range.
 */
export function replicaConflicts(
  { before, after, sent, changed }: AppliedObject,
  view: () => ClusterView,
): Rejection[] {
  const next = numberAt(sent, ...PATH);
  if (!before || next === undefined) return [];
  const { id } = after;
  // An object that is unchanged gives no cause to render other targets.
  const autoscaler = changed ? autoscalerOf(id, view(), "before") : autoscalersOf(id, view().ownTarget, "before")[0];
  const old = numberAt(before.manifest.object, ...PATH) ?? 1;
  if (!autoscaler?.before || old === 0) return [];
  const { least, most } = rangeOf(autoscaler.before.object);
  const live = Math.min(Math.max(old, least), most);
  if (live === old || live === next) return [];
  return [
    {
      code: "field-conflict",
      cause: "unreadable",
      certain: false,
      preexisting: false,
      message: `${describeAutoscaler(autoscaler)} owns \`replicas\`, so server-side apply refuses another count`,
      path: PATH,
      fix: "Leave `replicas` out, or upgrade with `--force-conflicts`.",
    },
  ];
}
