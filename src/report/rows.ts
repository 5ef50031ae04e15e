import { bySeverity } from "../controllers/verdict.ts";
import { groupBy } from "../manifest/collections.ts";
import { jsonEqual } from "../manifest/json.ts";
import { code } from "../manifest/messages.ts";
import type { Finding, Gated, Problem, Report } from "./model.ts";
import { isUnanalysedIn } from "./summary.ts";
import { directoryOfFile, isUnreadFile } from "./unread.ts";

/** Findings or problems that are shown as one. The first stands for the others. */
export type Group<T> = readonly [T, ...T[]];

/** More rows than this cannot be read at a glance. */
export const GLANCE_ROWS = 12;

export interface ReportSections {
  /** Targets without a verdict and directories with unread files, then errors. They head the report. */
  readonly alarms: readonly Group<Problem>[];
  /** One for each cause: blocking ones first, then the most severe. */
  readonly rows: readonly Group<Finding>[];
  /** Changes that restart nothing. */
  readonly quiet: readonly Group<Finding>[];
  readonly warnings: readonly Group<Problem>[];
  readonly notes: readonly Group<Problem>[];
}

export function sectionsOf(report: Report): ReportSections {
  const isUnanalysed = isUnanalysedIn(report);
  const problems = grouped(report.problems, (problem) =>
    [
      problem.code,
      problem.severity,
      gateKey(problem),
      isUnreadFile(problem) ? directoryOfFile(problem) : problem.message,
    ].join("\n"),
  );
  const isAlarm = ([first]: Group<Problem>) => isUnanalysed(first) || first.severity === "error" || isGated(first);
  const rank = ([first]: Group<Problem>) => Number(!isUnanalysed(first)) * 2 + Number(!first.blocking);
  const isQuiet = (finding: Finding) => finding.effect === "none" && finding.warnings.length === 0 && !isGated(finding);
  const others = problems.filter((group) => !isAlarm(group));
  return {
    alarms: problems.filter(isAlarm).sort((a, b) => rank(a) - rank(b)),
    rows: grouped(
      report.findings.filter((finding) => !isQuiet(finding)),
      causeKey,
    ).sort(byUrgency),
    quiet: grouped(report.findings.filter(isQuiet), causeKey),
    warnings: others.filter(([first]) => first.severity === "warning"),
    notes: others.filter(([first]) => first.severity === "note"),
  };
}

/** Joins rows whose causes are of one sort, such as a new image, though the values differ. The others stay as they are. */
export function joinSimilar(rows: readonly Group<Finding>[]): Group<Finding>[] {
  const similar = grouped(rows, ([finding]) => {
    const [reason] = finding.reasons;
    const field = reason?.path?.replace(/\[[^\]]*\]/g, "[]");
    return [verdictKey(finding), reason?.code, field].join("\n");
  });
  return similar
    .map(([row, ...others]): Group<Finding> => (others.length === 0 ? row : [...row, ...others.flat()]))
    .sort(byUrgency);
}

/**
 * What the findings of a joined row have in common: their root cause with `…` for each name or value that differs,
 * then the reasons that all of them give. Undefined when the root causes are worded differently.
 */
export function commonMessagesOf(row: Group<Finding>): string[] | undefined {
  const all = row.map(generalMessages);
  const causes = all.map(([cause = ""]) => cause.split(/(`[^`]*`)/));
  const [[, ...others] = []] = all;
  const [pieces = []] = causes;
  const isShared = pieces.map((piece, at) => causes.every((cause) => cause[at] === piece));
  const isName = (at: number) => at % 2 === 1;
  if (causes.some(({ length }) => length !== pieces.length) || isShared.some((shared, at) => !shared && !isName(at)))
    return undefined;
  const cause = pieces.map((piece, at) => (isShared[at] ? piece : code("…"))).join("");
  return [cause, ...others.filter((other) => all.every((messages) => messages.includes(other)))];
}

export function sharesCause(row: Group<Finding>): boolean {
  const key = causeKey(row[0]);
  return row.every((finding) => causeKey(finding) === key);
}

/** The messages that hold for every finding of a row with one cause. */
export function messagesOf(row: Group<Finding>): string[] {
  const own = ({ reasons }: Finding) => reasons.map(({ message }) => message);
  const first = own(row[0]);
  return row.every((finding) => jsonEqual(own(finding), first)) ? first : generalMessages(row[0]);
}

/** These details are left out when causes are compared, so that one new image in several containers makes one row. */
const PARTICULARS = / of (?:init )?container `[^`]*`|, through `\w+`/g;

function generalMessages({ reasons }: Finding): string[] {
  return [...new Set(reasons.map(({ message }) => message.replace(PARTICULARS, "")))];
}

function causeKey(finding: Finding): string {
  return [verdictKey(finding), ...generalMessages(finding)].join("\n");
}

function verdictKey(finding: Finding): string {
  const { effect, certainty, dataLoss, avoidable, alternative } = finding;
  return [effect, certainty, dataLoss, avoidable, alternative?.if, alternative?.effect, gateKey(finding)].join("\n");
}

function gateKey({ blocking, accepted, gate }: Gated): string {
  return [blocking, accepted !== null, accepted, gate?.because, gate?.acceptable].join("\n");
}

function isGated({ blocking, accepted }: Gated): boolean {
  return blocking || accepted !== null;
}

function byUrgency(a: Group<Finding>, b: Group<Finding>): number {
  const hurts = (row: Group<Finding>) => row.some(({ downtime, dataLoss }) => downtime || dataLoss);
  return (
    Number(b[0].blocking) - Number(a[0].blocking) ||
    bySeverity(a[0], b[0]) ||
    Number(hurts(b)) - Number(hurts(a)) ||
    b.length - a.length
  );
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Group<T>[] {
  return [...groupBy(items, keyOf).values()].filter((group): group is [T, ...T[]] => group.length > 0);
}
