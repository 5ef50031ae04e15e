import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { once } from "../manifest/collections.ts";
import { machineError, type MachineError } from "../manifest/errors.ts";
import { removeOnExit } from "./exit.ts";

const root = once(() => {
  const created = realpathSync(mkdtempSync(join(tmpdir(), "rollcall-")));
  removeOnExit(created);
  return created;
});

/** A new, private, empty directory, removed when the process ends. */
export function scratchDirectory(): string {
  try {
    return mkdtempSync(join(root(), "d"));
  } catch (error) {
    throw scratchError(error);
  }
}

export function scratchError(cause: unknown): MachineError {
  const advice = "Make room there, or name another directory in TMPDIR.";
  return machineError(`Scratch files could not be written in ${tmpdir()}`, cause, advice);
}
