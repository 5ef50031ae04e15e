import { leastCertain, type Certainty, type Verdict } from "../../controllers/verdict.ts";
import { digestOf } from "../../manifest/digest.ts";
import { code, plural } from "../../manifest/messages.ts";
import { withCauseIds } from "../../report/causes.ts";
import { idsFrom, type Ids } from "../../report/ids.ts";
import type { Finding, Gated, Problem } from "../../report/model.ts";
import type { AnalysedFinding } from "../analysis/analyse.ts";
import type { Policy, Rule, Trigger } from "./policy.ts";
import { selects } from "./rules.ts";

/** A finding as it is published, and the draft that rules are matched against. */
export interface Candidate {
  readonly finding: Finding;
  readonly draft: AnalysedFinding;
}

type Decision = { readonly action: "fail"; readonly because: string } | { readonly action: "warn" | "ignore" };

/** Marks what blocks, drops what a rule ignores, and gives the rows that are left their ids. */
export function applyGate(
  candidates: readonly Candidate[],
  problems: readonly Problem[],
  policy: Policy,
): { findings: Finding[]; problems: Problem[] } {
  const shown = candidates.flatMap(({ finding, draft }) => {
    const decisions = triggersOf(draft.verdict).map((trigger) => decide(trigger, draft, policy));
    const failure = decisions.find((decision) => decision.action === "fail");
    if (!failure) return decisions[0]?.action === "ignore" ? [] : [{ finding, draft }];
    const acceptable = !policy.rules.some((rule) => rule.acceptable === false && selects(rule, draft, "either"));
    return [{ finding: stopped(finding, failure.because, acceptable), draft }];
  });
  return {
    findings: withCauseIds(shown.map(({ finding }) => finding)),
    problems: [
      ...problems.map((problem) => gateProblem(problem, policy)),
      ...policy.rules.flatMap((rule, index) => capProblem(rule, index, shown) ?? []),
    ],
  };
}

export function wouldBlock(draft: AnalysedFinding, policy: Policy): boolean {
  return triggersOf(draft.verdict).some((trigger) => decide(trigger, draft, policy).action === "fail");
}

function stopped<T extends Gated>(item: T, because: string, acceptable = true): T {
  return { ...item, blocking: true, gate: { because, acceptable } };
}

/** Its effect comes first. */
function triggersOf({ effect, downtime, dataLoss }: Verdict): (Trigger | "none")[] {
  return [effect, ...(downtime ? ["downtime" as const] : []), ...(dataLoss ? ["data-loss" as const] : [])];
}

function decide(trigger: Trigger | "none", draft: AnalysedFinding, { rules, failOn }: Policy): Decision {
  const { effect } = draft.verdict;
  const blocks = (least?: Certainty) => trigger !== "none" && !draft.preexisting && isSureEnough(draft, least);
  for (const [index, rule] of rules.entries()) {
    if (names(rule.fail, trigger) && selects(rule, draft, "either") && blocks(rule.certainty))
      return { action: "fail", because: `${titleOf(rule, index)} fails on ${trigger}` };
    // A rule that lets `recreate` pass also lets the downtime pass that the recreation brings.
    const action = (["warn", "ignore"] as const).find((key) => names(rule[key], trigger) || names(rule[key], effect));
    if (action && selects(rule, draft, "both")) return { action };
  }
  if (!blocks()) return { action: "warn" };
  if (failOn.includes(trigger)) return { action: "fail", because: `fail-on includes ${trigger}` };
  const because = failOn.includes("none") ? undefined : DEFAULT_GATE[trigger];
  return because ? { action: "fail", because } : { action: "warn" };
}

const DEFAULT_GATE: Partial<Record<string, string>> = {
  rejected: "the change would be refused",
  "data-loss": "data would be lost",
};

function names(list: Rule["fail"], trigger: Trigger | "none"): boolean {
  return list === "all" || (trigger !== "none" && (list?.includes(trigger) ?? false));
}

/** An `unknown` finding is never certain, so a rule that fails on `unknown` does not ask for certainty. */
function isSureEnough({ verdict }: AnalysedFinding, least: Certainty = "certain"): boolean {
  return verdict.effect === "unknown" || leastCertain(verdict.certainty, least) === least;
}

function titleOf({ name }: Rule, index: number): string {
  return `rule ${name === undefined ? index + 1 : code(name)}`;
}

function gateProblem(problem: Problem, { failOn }: Policy): Problem {
  // An invalid configuration cannot be accepted: once it is merged, its rules would judge no later change.
  if (problem.code === "config-invalid") return stopped(problem, "the configuration must stay valid", false);
  if (problem.severity === "error" && !failOn.includes("none")) return stopped(problem, "this change brings the fault");
  const isUnanalysed =
    problem.severity === "unanalysed" || (problem.severity === "error" && problem.code === "render-failed");
  return isUnanalysed && failOn.includes("unanalysed") ? stopped(problem, "fail-on includes unanalysed") : problem;
}

function capProblem(rule: Rule, index: number, candidates: readonly Candidate[]): Problem | undefined {
  if (rule.maxPodsReplaced === undefined) return undefined;
  const replacedBy = ({ draft: { verdict } }: Candidate) => verdict.pods?.replaced ?? verdict.fewestReplaced ?? 0;
  const counted = candidates.filter(
    (candidate) =>
      replacedBy(candidate) > 0 &&
      isSureEnough(candidate.draft, rule.certainty) &&
      selects(rule, candidate.draft, "either"),
  );
  const total = counted.reduce((sum, candidate) => sum + replacedBy(candidate), 0);
  if (total <= rule.maxPodsReplaced) return undefined;
  const title = titleOf(rule, index);
  const message = `This change replaces ${plural(total, "pod")} of ${plural(counted.length, "workload")}, and ${title} allows ${rule.maxPodsReplaced}.`;
  const idFrom = (key: keyof Ids) => idsFrom(digestOf(message, counted.map(({ finding }) => finding[key]).sort()))[key];
  const problem: Problem = {
    id: idFrom("id"),
    // Two sets of findings can have the same short ids, so this cannot be more of the same digest.
    acceptId: idFrom("id") + idFrom("acceptId"),
    code: "too-many-pods",
    severity: "error",
    target: null,
    message,
    blocking: false,
    accepted: null,
  };
  return stopped(problem, `${title} caps the pods replaced`, rule.acceptable ?? true);
}
