import { getSystemErrorMap } from "node:util";
import type { Place } from "./manifest.ts";

/** Rollcall cannot do its job, and the user can fix that. Shown without a stack trace; exit status 2. */
export class UsageError extends Error {}

/**
 * The machine failed: a program was killed or cannot run, or something cannot be written. That says nothing about the
 * change, so it ends the run with exit status 2. No `catch` may turn it into a target's failure or an empty answer.
 */
export class MachineError extends Error {}

/** A program is on the PATH and does not start, as with a version manager's shim for which no version is set. */
export class NotStartedError extends MachineError {}

/** "`what`: no space left on device (ENOSPC). `advice`" */
export function machineError(what: string, cause: unknown, advice = ""): MachineError {
  const [code, words] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return new MachineError(`${what}: ${code ? `${words} (${code})` : messageOf(cause)}. ${advice}`.trim());
}

/** The system ran out of something, or its disk failed. No input causes these. */
const EXHAUSTED = ["ENOSPC", "EDQUOT", "EMFILE", "ENFILE", "ENOMEM", "ENOBUFS", "EIO", "ESTALE"];

/** The first line of a `catch` that would otherwise take any error for an answer. */
export function rethrowMachineError(error: unknown): undefined {
  if (error instanceof MachineError) throw error;
  if (EXHAUSTED.includes(errorCodeOf(error))) throw machineError("This machine failed", error);
}

/** Such as `ENOENT`. Empty for an error that has none. */
export function errorCodeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A file cannot be read as what it should be. The message gives the cause and never quotes the file. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly place: Place,
  ) {
    super(message);
  }
}

/** The file may be fine, but this clone does not hold its content. The change is not at fault, so this never blocks. */
export class UnavailableFileError extends FileError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isMachineFault(error: unknown): boolean {
  return error instanceof MachineError || (error instanceof Error && "syscall" in error);
}

/** Says why a run failed. A system error, such as a full disk, is not reported as a bug in Rollcall. */
export function explainFailure(error: unknown): string {
  if (error instanceof UsageError || isMachineFault(error)) return messageOf(error);
  return `${messageOf(error)}. This is a bug in Rollcall; set ROLLCALL_DEBUG=1 to see where, and please report it.`;
}

/** Where an error was thrown. Its message is left out, since that may quote a secret. */
export function stackFrames(error: unknown): string[] {
  const stack = error instanceof Error ? (error.stack ?? "").replace(error.message, "") : "";
  return stack.match(/(?<=^ +)at .*/gm) ?? [];
}

export function formatPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
