import type { KubeObject } from "../../manifest/object.ts";
import type { Verdict, Warning } from "../verdict.ts";

/** Adds hazards to a verdict. With nothing else to report, they make a finding of their own. */
export function withWarnings(verdict: Verdict | undefined, warnings: readonly Warning[]): Verdict | undefined {
  if (warnings.length === 0) return verdict;
  return verdict ? { ...verdict, warnings: [...(verdict.warnings ?? []), ...warnings] } : onlyHazards(warnings);
}

export function onlyHazards(warnings: readonly Warning[]): Verdict {
  return { effect: "none", certainty: "certain", reasons: [{ code: "hazard", message: "no pod restarts" }], warnings };
}

/** The way out of a roll that waits for a new pod which has no room. */
export function makeRoom({ kind }: KubeObject): string {
  return kind === "DaemonSet" ? "Set `maxSurge: 0` and `maxUnavailable: 1`" : "Set `maxUnavailable: 1`";
}
