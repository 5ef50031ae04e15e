import { EFFECTS, type Effect } from "../controllers/verdict.ts";
import { plural } from "../manifest/messages.ts";
import type { Finding, Problem, Report } from "./model.ts";

const COUNTED_AS: Record<Exclude<Effect, "none">, string> = {
  rejected: "rejected",
  delete: "deleted",
  recreate: "recreated",
  unknown: "unknown",
  roll: "roll",
  restart: "restart",
  stale: "stale",
  orphan: "orphaned",
  scale: "scaled",
  deferred: "deferred",
  create: "created",
};

export function countEffects({ findings }: Report): Record<Effect, number> {
  const counts = Object.fromEntries(EFFECTS.map((effect) => [effect, 0])) as Record<Effect, number>;
  for (const { effect } of findings) counts[effect]++;
  return counts;
}

/** "1 rejected · 14 roll (52 pods)". It holds nothing from a manifest. */
export function headline(report: Report): string {
  const counts = countEffects(report);
  const unanalysed = report.problems.filter(isUnanalysedIn(report));
  const targets = new Set(unanalysed.map(({ target }) => target)).size;
  const errors = report.problems.filter(({ severity }) => severity === "error").length;
  const otherErrors = errors - unanalysed.filter(({ severity }) => severity === "error").length;
  const parts = [
    ...(targets > 0 ? [`${plural(targets, "target")} not analysed`] : []),
    ...(otherErrors > 0 ? [plural(otherErrors, "error")] : []),
    ...EFFECTS.flatMap((effect) =>
      effect === "none" || counts[effect] === 0
        ? []
        : [`${counts[effect]} ${COUNTED_AS[effect]}${effect === "roll" ? rolledPods(report.findings) : ""}`],
    ),
  ];
  if (parts.length > 0) return parts.join(" · ");
  if (report.result === "error") return "could not finish";
  const hazards = report.findings.filter(({ warnings }) => warnings.length > 0).length;
  const warnings = hazards + report.problems.filter(({ severity }) => severity === "warning").length;
  return warnings > 0 ? `no pods restart · ${plural(warnings, "warning")}` : "no pods restart";
}

/** A test for problems that left a changed target without a verdict. */
export function isUnanalysedIn({ targets }: Report): (problem: Problem) => boolean {
  const failed = new Set<string | null>(targets.filter(({ status }) => status === "failed").map(({ id }) => id));
  return ({ severity, target }) => severity === "unanalysed" || (severity === "error" && failed.has(target));
}

function rolledPods(findings: readonly Finding[]): string {
  const counts = findings.filter(({ effect }) => effect === "roll").map(({ pods }) => pods.replaced);
  const known = counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
  if (known === 0) return "";
  return counts.includes(null) ? ` (${known}+ pods)` : ` (${plural(known, "pod")})`;
}
