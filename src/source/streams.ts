import { fstatSync, writeFileSync } from "node:fs";
import { machineError } from "../manifest/errors.ts";

let failure: unknown;

/** Call this first. A write that fails is then kept for `flushStdout`, and does not crash the process. */
export function watchStreams(): void {
  process.stdout.on("error", (error) => (failure ??= error));
  process.stderr.on("error", () => {});
}

export function writeStdout(text: string): void {
  try {
    // Node's stream makes one write to a file, and does not notice when a full disk takes only part of it.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    failure ??= error;
  }
}

/** Waits until all is written. Rejects with `MachineError` if some of it could not be. */
export async function flushStdout(): Promise<void> {
  await drained(process.stdout);
  if (failure !== undefined) throw machineError("Standard output could not be written", failure);
}

/** Ends the process without waiting for renders that an error has left behind. */
export async function exitWith(status: number): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map(drained));
  process.exit(status);
}

async function drained(stream: NodeJS.WriteStream): Promise<void> {
  if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  // An error is emitted a moment after its write. Two turns also take the loop past a signal that waits for its handler.
  await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
}
