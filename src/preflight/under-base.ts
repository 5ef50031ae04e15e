import { bySeverity } from "../controllers/verdict.ts";
import { groupBy } from "../manifest/collections.ts";
import type { DraftProblem } from "../report/draft.ts";
import type { AnalysedFinding } from "./analysis/analyse.ts";
import { warned } from "./analysis/judgement.ts";
import { latestSide, type ComparedTarget, type Comparison } from "./comparison.ts";
import { wouldBlock } from "./gate/gate.ts";
import type { AnalysedComparison } from "./on-demand.ts";

const UNDER_BASE = {
  code: "under-base-configuration",
  message: "this follows under the base's configuration, which the change edits",
} as const;

/**
 * Adds what the change does under the base's configuration to what it does under its own. An edit of the configuration
 * changes no cluster, so it must not hide anything from the gate.
 */
export function withBaseJudgement(own: AnalysedComparison, base: AnalysedComparison | undefined): AnalysedComparison {
  if (!base) return own;
  const { policy } = own.comparison.judging;
  const counterpartsOf = counterparts(own, base.comparison);
  const findings = new Map(own.analysis.findings.map((finding) => [finding, finding]));
  const added: AnalysedFinding[] = [];
  // Only the change's own configuration can describe what the change adds.
  for (const finding of base.analysis.findings.filter(({ earlier }) => earlier)) {
    const same = counterpartsOf(finding);
    // A rule about the cluster or namespace that the base gives the object still counts.
    for (const counterpart of same) {
      const earlierPlaces = [counterpart.earlierPlaces ?? [], finding, finding.earlierPlaces ?? []].flat();
      findings.set(counterpart, { ...counterpart, earlierPlaces });
    }
    const isAsGrave = (counterpart: AnalysedFinding) =>
      wouldBlock(findings.get(counterpart) ?? counterpart, policy) ||
      (!wouldBlock(finding, policy) && bySeverity(counterpart.verdict, finding.verdict) <= 0);
    if (same.some(isAsGrave)) continue;
    if (same.length === 1 && same[0]) findings.delete(same[0]);
    added.push({ ...finding, verdict: warned(finding.verdict, UNDER_BASE) });
  }
  const problems = [...own.analysis.problems, ...problemsOnlyUnder(base, own)];
  return {
    comparison: withTargetsOf([...added, ...problems], own.comparison, base.comparison),
    analysis: { ...own.analysis, findings: [...findings.values(), ...added], problems },
  };
}

/** Listing a target may give it another id, namespace and cluster, so its path and the object's name identify a finding. */
function counterparts({ comparison, analysis }: AnalysedComparison, base: Comparison) {
  const pathsIn = ({ targets }: Comparison) => new Map(targets.map((target) => [target.id, latestSide(target).path]));
  const [paths, basePaths] = [pathsIn(comparison), pathsIn(base)];
  const keyOf = ({ id }: AnalysedFinding) => `${id.groupKind}/${id.name}`;
  const namesakes = groupBy(analysis.findings, keyOf);
  return (finding: AnalysedFinding): AnalysedFinding[] => {
    const path = basePaths.get(finding.target);
    const inTarget = (namesakes.get(keyOf(finding)) ?? []).filter(({ target }) =>
      paths.has(finding.target) ? target === finding.target : path !== undefined && paths.get(target) === path,
    );
    const inNamespace = inTarget.filter(({ id }) => id.namespace === finding.id.namespace);
    return inNamespace.length > 0 ? inNamespace : inTarget;
  };
}

/**
 * A chart may rightly need the values that the change lists for it, so its failure without them does not block. That of a
 * directory which the new configuration reads in another way, or not at all, does.
 */
function problemsOnlyUnder(base: AnalysedComparison, own: AnalysedComparison): DraftProblem[] {
  const failingAnyway = new Set(own.analysis.problems.filter(isUnseen).map(({ target }) => target));
  const formOf = (target: ComparedTarget) => `${latestSide(target).type} ${latestSide(target).path}`;
  const forms = new Set(own.comparison.targets.map(formOf));
  const deployed = new Map(
    base.comparison.targets.filter(({ old }) => old?.rendered?.manifests.length).map((target) => [target.id, target]),
  );
  return base.analysis.problems.filter(isUnseen).flatMap((problem): DraftProblem[] => {
    const target = deployed.get(problem.target ?? "");
    if (!target || (failingAnyway.has(target.id) && forms.has(formOf(target)))) return [];
    const severity = forms.has(formOf(target)) ? "unanalysed" : problem.severity;
    return [
      { ...problem, severity, message: `Under the base's configuration, which this change edits: ${problem.message}` },
    ];
  });
}

function isUnseen({ severity }: DraftProblem): boolean {
  return severity === "error" || severity === "unanalysed";
}

/** The report lists every target that something in it names. */
function withTargetsOf(items: readonly { readonly target?: string }[], own: Comparison, base: Comparison): Comparison {
  const named = new Set(items.map(({ target }) => target));
  for (const { id } of own.targets) named.delete(id);
  return { ...own, targets: [...own.targets, ...base.targets.filter(({ id }) => named.has(id))] };
}
