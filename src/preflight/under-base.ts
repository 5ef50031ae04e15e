import { bySeverity } from "../controllers/verdict.ts";
import { groupBy } from "../manifest/collections.ts";
import { keyOf } from "../manifest/object.ts";
import type { DraftChange, DraftProblem } from "../report/draft.ts";
import type { AnalysedFinding } from "./analysis/analyse.ts";
import { warned } from "./analysis/judgement.ts";
import { latestSide, type ComparedTarget, type Comparison } from "./comparison.ts";
import { isBlocking, isJudgedHarder } from "./gate/gate.ts";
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
  const counterpartsOf = counterparts(own.analysis.findings, own.comparison, base.comparison);
  const outweighs = (one: AnalysedFinding, other: AnalysedFinding) =>
    isJudgedHarder(one, other, policy) ||
    (bySeverity(one.verdict, other.verdict) < 0 && !isJudgedHarder(other, one, policy)) ||
    // Whoever accepts a roll has not accepted a refusal.
    (isBlocking(one, policy) && one.verdict.effect !== other.verdict.effect);
  const kept = new Set(own.analysis.findings);
  const added: AnalysedFinding[] = [];
  const existing = new Set(base.comparison.targets.filter(({ old }) => old).map(({ id }) => id));
  for (const finding of base.analysis.findings) {
    const same = counterpartsOf(finding);
    // The change's own configuration describes a new object best, unless it switches off one that would block.
    const isSwitchedOff = same.length === 0 && existing.has(finding.target) && isBlocking(finding, policy);
    if (!finding.earlier && !isSwitchedOff) continue;
    if (!same.every((counterpart) => outweighs(finding, counterpart))) continue;
    const [only, another] = same;
    if (only && !another && !outweighs(only, finding)) kept.delete(only);
    added.push({ ...finding, verdict: warned(finding.verdict, UNDER_BASE) });
  }
  const problems = [...own.analysis.problems, ...problemsOnlyUnder(base, own)];
  const changes = [...own.analysis.changes, ...changesOnlyUnder(base, own, added)];
  return {
    comparison: withTargetsOf([...added, ...problems, ...changes], own.comparison, base.comparison),
    analysis: { ...own.analysis, findings: [...kept, ...added], problems, changes },
  };
}

type InTarget = Pick<DraftChange, "target" | "id">;

/** The changes to deployed objects that the edited configuration would hide, and those behind the `added` findings. */
function changesOnlyUnder(
  base: AnalysedComparison,
  own: AnalysedComparison,
  added: readonly InTarget[],
): DraftChange[] {
  const keyIn = ({ target, id }: InTarget) => `${target} ${keyOf(id)}`;
  const judged = new Set(added.map(keyIn));
  for (const change of own.analysis.changes) judged.delete(keyIn(change));
  const counterpartsOf = counterparts(own.analysis.changes, own.comparison, base.comparison);
  return base.analysis.changes.filter(
    (change) => judged.has(keyIn(change)) || (change.before && counterpartsOf(change).length === 0),
  );
}

/** Listing a target may give it another id, namespace and cluster, so its path and the object's name identify an object. */
function counterparts<T extends InTarget>(items: readonly T[], own: Comparison, base: Comparison) {
  const pathsIn = ({ targets }: Comparison) => new Map(targets.map((target) => [target.id, latestSide(target).path]));
  const [paths, basePaths] = [pathsIn(own), pathsIn(base)];
  const nameOf = ({ id }: InTarget) => `${id.groupKind}/${id.name}`;
  const namesakes = groupBy(items, nameOf);
  return (item: InTarget): T[] => {
    const path = basePaths.get(item.target);
    const inTarget = (namesakes.get(nameOf(item)) ?? []).filter(({ target }) =>
      paths.has(item.target) ? target === item.target : path !== undefined && paths.get(target) === path,
    );
    const inNamespace = inTarget.filter(({ id }) => id.namespace === item.id.namespace);
    return inNamespace.length > 0 ? inNamespace : inTarget;
  };
}

/**
 * What a deployed target fails with under the base's configuration. A chart may rightly need the values that the change
 * lists for it, so that does not block. It does block when the change reads the directory as another type, or not at all.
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
