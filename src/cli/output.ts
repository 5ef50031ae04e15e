import { explainFailure, stackFrames } from "../manifest/errors.ts";
import {
  applyAcceptances,
  idResolver,
  isAmbiguous,
  parseAcceptances,
  SHARED_ID,
} from "../preflight/gate/acceptance.ts";
import { errorReport } from "../preflight/run.ts";
import { formatJson, formatReport } from "../report/format.ts";
import type { Report } from "../report/model.ts";
import { plainText } from "../report/plain-text.ts";
import type { TextOptions } from "../report/text.ts";
import { writeStdout } from "../source/streams.ts";
import { isDebugRequested, printDebugLine } from "./debug.ts";
import type { Flags } from "./flags.ts";

export const EXIT = { pass: 0, fail: 1, error: 2 } as const;

export function terminal(): TextOptions {
  const { isTTY, columns } = process.stdout;
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";
  return { color: !NO_COLOR && (isForced || (isTTY && TERM !== "dumb")), width: (isTTY && columns) || undefined };
}

export function printReport(found: Report, { format, diff, accept = [] }: Flags): number {
  const reasons = parseAcceptances(accept, "accepted with --accept");
  const report = applyAcceptances(found, reasons);
  writeStdout(formatReport(report, format, { ...terminal(), diff }));
  const resolve = idResolver(report);
  for (const id of reasons.keys()) {
    const [item] = resolve(id);
    if (!item) printWarning(`--accept ${id} matches nothing. An id changes when its finding does.`);
    else if (isAmbiguous(id, resolve(id))) printWarning(`--accept ${id} does not count: ${SHARED_ID}.`);
    else if (item.blocking) printWarning(`--accept ${id} does not count: it may not be accepted.`);
  }
  // The report says it too, but a script may have sent that to a file.
  const causes = report.problems.filter(({ code }) => code === "missing-program").map(({ message }) => message);
  if (report.result === "error") new Set(causes).forEach(printWarning);
  return EXIT[report.result];
}

export function printJson(value: object): void {
  writeStdout(formatJson(value));
}

/** A script that asked for JSON gets JSON, and one that asked for a page gets a page. */
export function printError(error: unknown, { format, shard }: Flags): number {
  const report = errorReport(explainFailure(error));
  for (const { message } of report.problems) printWarning(message);
  if (isDebugRequested()) stackFrames(error).forEach(printDebugLine);
  if ((format === "json" || format === "html") && shard === undefined) writeStdout(formatReport(report, format));
  return EXIT.error;
}

export function printWarning(message: string): void {
  process.stderr.write(`rollcall: ${plainText(message)}\n`);
}
