import * as core from "@actions/core";
import { plainLine } from "../report/plain-text.ts";

// The runner reads commands from the log, so every line passes through `plainLine`.

export function info(message: string): void {
  core.info(plainLine(message));
}

export function isDebugging(): boolean {
  return core.isDebug() || Boolean(process.env.ROLLCALL_DEBUG);
}

/** The runner hides `::debug::` lines unless its own debug logging is on, so `ROLLCALL_DEBUG` writes ordinary ones. */
export function debug(message: string): void {
  if (core.isDebug()) core.debug(plainLine(message));
  else if (isDebugging()) info(`debug: ${message}`);
}

let runningSteps = 0;

/** Folds a step's lines into a group. GitHub's groups cannot nest, so a step within another only writes its name. */
export async function inStep<T>(name: string, work: () => Promise<T>): Promise<T> {
  if (runningSteps++ === 0) core.startGroup(plainLine(name));
  else info(name);
  try {
    return await work();
  } finally {
    if (--runningSteps === 0) core.endGroup();
  }
}

export function warn(message: string): void {
  core.warning(plainLine(message), { title: "Rollcall" });
}

export function fail(message: string): void {
  core.error(plainLine(message), { title: "Rollcall" });
}
