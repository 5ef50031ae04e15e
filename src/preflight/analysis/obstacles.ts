import type { Reason, Verdict } from "../../controllers/verdict.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { ON_THE_BASE, withReasons, type Judgement } from "./judgement.ts";
import type { RenderedTarget } from "./rendered-targets.ts";

const RESUMED: Reason = {
  code: "resumed",
  message:
    "it could not sync on the base and now can, so it also applies earlier changes that the report does not show",
};

/** Adds to the verdict on a target's owner that its tool stops applying the target, or starts to again. */
export function withObstacle(target: RenderedTarget, verdict: Verdict | undefined): Judgement | undefined {
  const [was, is] = [target.old, target.new].map((side) => side && rulesOf(side.delivery).obstacleTo?.(side.delivery));
  const preexisting = was !== undefined && was.reason.message === is?.reason.message;
  if (is?.effect === "rejected" && (!preexisting || target.outputMayDiffer)) {
    const refusal: Verdict = { effect: "rejected", certainty: is.certainty, reasons: [is.reason] };
    return { verdict: withReasons(refusal, preexisting ? ON_THE_BASE : undefined), preexisting };
  }
  if (verdict) return { verdict: withReasons(verdict, is?.reason) };
  if (was && !is && target.new) return { verdict: { effect: "unknown", certainty: "possible", reasons: [RESUMED] } };
  // Where the output differs, each object says that it waits.
  if (!is || preexisting || target.outputMayDiffer) return undefined;
  return { verdict: { effect: "deferred", certainty: is.certainty, reasons: [is.reason] } };
}
