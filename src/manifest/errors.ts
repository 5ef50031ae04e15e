import type { Place } from "./manifest.ts";

/** Rollcall cannot do its job, and the user can fix that. Shown without a stack trace; exit status 2. */
export class UsageError extends Error {}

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

/** Says why a run failed. A system error, such as a full disk, is not reported as a bug in Rollcall. */
export function explainFailure(error: unknown): string {
  if (error instanceof UsageError || (error instanceof Error && "syscall" in error)) return error.message;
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
