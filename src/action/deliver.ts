import { context } from "@actions/github";
import { explainFailure } from "../manifest/errors.ts";
import { code } from "../manifest/messages.ts";
import { errorReport } from "../preflight/run.ts";
import { formatReport } from "../report/format.ts";
import { linkTarget, literal } from "../report/markdown/escape.ts";
import { renderMarkdown, type MarkdownOptions } from "../report/markdown/markdown.ts";
import type { Report } from "../report/model.ts";
import { headline } from "../report/summary.ts";
import { flushStdout, writeStdout } from "../source/streams.ts";
import { annotate } from "./annotations.ts";
import { isFork, repositoryUrl, type Event, type PullEvent } from "./event.ts";
import type { LineMap } from "./git/lines.ts";
import { describeFailure, statusOf, type Client } from "./github/client.ts";
import { PullRequestComment } from "./github/comment.ts";
import type { Settings } from "./inputs.ts";
import * as log from "./log.ts";
import { setReportFiles, setVerdictOutputs, SUMMARY_BYTES, writeSummary } from "./outputs.ts";

export interface RunOutcome {
  readonly report: Report;
  /** The commit that holds the report's files. Absent when they are rendered output. */
  readonly commit?: string;
  readonly lineMap?: LineMap;
}

export interface Job {
  readonly event: Event;
  readonly settings: Settings;
  readonly client: () => Client;
}

/**
 * Puts the report in the log, the annotations, the summary, the outputs and the comment. If the machine fails at one
 * of them, the others say `error`. Answers whether it did not.
 */
export async function deliver({ report: judged, commit, lineMap }: RunOutcome, job: Job): Promise<boolean> {
  const { event, settings } = job;
  const options: MarkdownOptions = {
    fileUrl: commit === undefined ? undefined : (file, line) => fileUrl(commit, file, line),
    acceptWhere: acceptWhere(event),
    diff: settings.diff,
  };
  let report = judged;
  const orError = async (work: () => Promise<void>) => {
    try {
      await work();
    } catch (error) {
      // The first fault is the one to tell.
      if (report !== judged) return;
      report = {
        ...judged,
        result: "error",
        problems: [...errorReport(explainFailure(error)).problems, ...judged.problems],
      };
      await Promise.allSettled(recordings(report, options).map(async (record) => record()));
    }
  };
  // The verdict is in no group, so that nobody has to unfold it.
  writeStdout(`${formatReport(report, "text", { acceptWith: "line" })}\n`);
  await log.inStep("Publish the report", async () => {
    await orError(async () => {
      await annotate(report, commit !== undefined, lineMap);
      await flushStdout();
      for (const record of recordings(report, options)) await record();
    });
    if (event.kind === "pull-request" && settings.comment && !settings.isShard)
      await comment(report, options, event, job);
  });
  await orError(flushStdout);
  if (report.result !== "pass") log.fail(verdictOf(report));
  return report === judged;
}

/** The writes that keep a report on the runner. */
function recordings(report: Report, options: MarkdownOptions): (() => void | Promise<void>)[] {
  const summary = renderMarkdown(report, { ...options, maxBytes: SUMMARY_BYTES });
  return [() => writeSummary(summary), () => setReportFiles(report, summary, options), () => setVerdictOutputs(report)];
}

async function comment(
  report: Report,
  options: MarkdownOptions,
  event: PullEvent,
  { settings, client }: Job,
): Promise<void> {
  const detailsUrl = `${repositoryUrl()}/actions/runs/${context.runId}`;
  const job = settings.commentKey === undefined ? "" : `${literal(settings.commentKey, false)} · `;
  const footer = `\n<sub>${job}For ${event.pull.head.sha.slice(0, 7)} · [Run](${linkTarget(detailsUrl)})</sub>\n`;
  try {
    await new PullRequestComment(client(), event.pull, settings.commentKey).publish({
      render: (most) =>
        renderMarkdown(report, { ...options, detailsUrl, maxBytes: most - Buffer.byteLength(footer) }) + footer,
      hasNews: report.findings.length + report.problems.length + (settings.diff ? report.changes.length : 0) > 0,
    });
  } catch (error) {
    if (event.mayBeReadOnly && statusOf(error) === 403)
      return log.info("This run's token cannot comment. The report is in the job summary.");
    const advice = [403, 404].includes(statusOf(error) ?? 0) ? ` The token needs ${code("pull-requests: write")}.` : "";
    log.warn(`The comment could not be posted (${describeFailure(error)}).${advice} The report is in the job summary.`);
  }
}

function fileUrl(commit: string, file: string, line?: number): string {
  const path = file.split("/").map(encodeURIComponent).join("/");
  return `${repositoryUrl()}/blob/${commit}/${path}${line === undefined ? "" : `#L${line}`}`;
}

/** A bot has no write access of its own, and rewrites its description. */
function acceptWhere(event: Event): MarkdownOptions["acceptWhere"] {
  const needsReview = event.kind === "pull-request" && (isFork(event.pull) || event.pull.user?.login.endsWith("[bot]"));
  return needsReview ? "review" : "description";
}

function verdictOf(report: Report): string {
  if (report.result === "fail") return `The gate failed: ${headline(report)}. The job summary has the way out.`;
  const cause = report.problems.find(({ severity }) => severity === "error") ?? report.problems[0];
  return `Rollcall could not do its job. ${cause?.message ?? ""}`;
}
