import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { once } from "../manifest/collections.ts";
import { messageOf } from "../manifest/errors.ts";
import { formatReport } from "../report/format.ts";
import type { Report } from "../report/model.ts";
import { countEffects, isAllClear, isUnanalysedIn } from "../report/summary.ts";
import * as log from "./log.ts";

/** GitHub drops a summary of more than 1 MiB. */
export const SUMMARY_BYTES = 1_000_000;

/** Outside the workspace, and this step's own. The runner empties it after the job. */
const directory = once(() => mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "rollcall-report-")));

export function setOutputs(report: Report, markdown: string): void {
  const blocking = [...report.findings, ...report.problems].filter((item) => item.blocking).length;
  const unanalysed = report.problems.filter(isUnanalysedIn(report)).length;
  const values = {
    result: report.result,
    "all-clear": isAllClear(report),
    blocking,
    unanalysed,
    ...countEffects(report),
  };
  for (const [name, value] of Object.entries(values)) core.setOutput(name, value);
  setFileOutput("json-report", "report.json", formatReport(report, "json"));
  setFileOutput("markdown-report", "report.md", markdown);
}

export function setFileOutput(output: string, name: string, content: string): void {
  const file = join(directory(), name);
  writeFileSync(file, content);
  core.setOutput(output, file);
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    log.warn(`The job summary could not be written: ${messageOf(error)}`);
  }
}
