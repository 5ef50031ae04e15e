import picocolors from "picocolors";
import type { Effect } from "../controllers/verdict.ts";
import { plural } from "../manifest/messages.ts";
import type { Finding, Problem, Report } from "./model.ts";
import { describeObject } from "./phrases.ts";
import { plainLine } from "./plain-text.ts";
import { createRedactor } from "./redaction/redactor.ts";
import { countEffects, headline, isAllClear, isAnswered } from "./summary.ts";

// The JSON of `rollcall history`. Users' scripts rely on it: add to it, but never rename or remove.

export interface HistoryEntry {
  commit: string;
  parent: string;
  subject: string;
  result: Report["result"];
  /** The title of its report. */
  verdict: string;
  /** False when a part of the change has no verdict, or an effect is `unknown`. */
  answered: boolean;
  allClear: boolean;
  effects: Record<Effect, number>;
  /** The findings that block. */
  blocking: Finding[];
  /** All but notes. */
  problems: Problem[];
}

export interface HistoryReport {
  schemaVersion: 1;
  /** Newest first. */
  commits: HistoryEntry[];
  /** Each commit is answered or not seen. One of either sort may have blocked. */
  totals: { commits: number; answered: number; notSeen: number; wouldHaveBlocked: number };
  /** The clone is shallow, and has fewer commits than were asked for. */
  shallow: boolean;
}

export function entryOf(commit: Pick<HistoryEntry, "commit" | "parent" | "subject">, report: Report): HistoryEntry {
  return {
    ...commit,
    subject: createRedactor([]).name(commit.subject),
    result: report.result,
    verdict: report.problems.some(({ code }) => code === "run-failed") ? "could not finish" : headline(report),
    answered: isAnswered(report),
    allClear: isAllClear(report),
    effects: countEffects(report),
    blocking: report.findings.filter(({ blocking }) => blocking),
    problems: report.problems.filter(({ severity }) => severity !== "note"),
  };
}

export function withTotals(commits: HistoryEntry[], shallow: boolean): HistoryReport {
  const answered = commits.filter((entry) => entry.answered).length;
  const wouldHaveBlocked = commits.filter(({ result }) => result === "fail").length;
  const totals = { commits: commits.length, answered, notSeen: commits.length - answered, wouldHaveBlocked };
  return { schemaVersion: 1, commits, totals, shallow };
}

const SUBJECT_WIDTH = 50;

export function formatEntry(entry: HistoryEntry, { color = false }: { color?: boolean }): string {
  const { dim, red, yellow } = picocolors.createColors(color);
  const letters = Array.from(plainLine(entry.subject));
  const subject =
    letters.length > SUBJECT_WIDTH ? `${letters.slice(0, SUBJECT_WIDTH - 1).join("")}…` : letters.join("");
  const paint = entry.result === "fail" ? red : entry.answered ? String : yellow;
  return `${dim(entry.commit.slice(0, 8))}  ${subject.padEnd(SUBJECT_WIDTH)}  ${paint(plainLine(verdictOf(entry)))}\n`;
}

function verdictOf({ result, verdict, blocking: [finding], problems }: HistoryEntry): string {
  if (result === "pass") return verdict;
  const problem = problems.find(({ blocking }) => blocking) ?? problems[0];
  if (result === "error") return `${verdict}: ${problem?.message}`;
  const culprit = finding
    ? describeObject(finding).replaceAll("`", "")
    : (problem?.target ?? problem?.file ?? problem?.code);
  return `${verdict} · blocks: ${culprit}`;
}

export function formatTotals({ totals, commits }: HistoryReport): string {
  const { answered, notSeen, wouldHaveBlocked } = totals;
  const counts = `${answered} answered, ${notSeen} not seen, ${wouldHaveBlocked} would have blocked`;
  const telling = commits.find(({ result }) => result === "fail") ?? commits.find((entry) => !entry.answered);
  const id = telling?.commit.slice(0, 8);
  const hint = id ? `To see why, with the same paths and flags: rollcall check --base ${id}~ --head ${id}\n` : "";
  return `\n${plural(totals.commits, "commit")}: ${counts}.\n${hint}`;
}
