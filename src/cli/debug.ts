import { plainLine } from "../report/plain-text.ts";

/** GitHub sets `RUNNER_DEBUG` when a job is re-run with debug logging, and the CLI may be one of its steps. */
export function isDebugRequested(): boolean {
  return Boolean(process.env.ROLLCALL_DEBUG) || process.env.RUNNER_DEBUG === "1";
}

export function printDebugLine(line: string): void {
  process.stderr.write(`debug: ${plainLine(line)}\n`);
}
