import { constants } from "node:os";

/** How a shell, and so a shim or wrapper, says that it could not start a program. */
const NOT_STARTED: Partial<Record<number, string>> = {
  126: "it is not executable, or not built for this machine",
  127: "a shim or wrapper did not find what it starts",
};
/** A Go program catches these signals, and ends with a status and a trace. Git reports the end of what it started. */
const CAUGHT_SIGNAL = /^(SIG[A-Z]+): .*\nPC=|^error: \S+ died of signal (\d+)$/m;
/** The system's words, at the end of a line. Those of a chart's `fail` and of a Git server are not this machine's. */
const SYSTEM_ERROR =
  /^(?!remote: |Error: execution error).*?(no space left on device|dis[kc] quota exceeded|file too large|read-only file system|input\/output error|too many open files(?: in system)?|resource temporarily unavailable|cannot fork)['".]*$/im;
const GO_RUNTIME_ERROR = /^runtime: (failed to create new OS thread|(?:epollcreate|eventfd|pipe) failed)/m;

/** What the machine did to a program that ended like this, if anything. It quotes no input, and follows the program's name. */
export function faultInEnding(status: number | null, signal: string | null, stderr: string): string | undefined {
  if (status === null) return killedBy(signal ?? "a signal");
  if (status === 0) return undefined;
  const [, lack] = SYSTEM_ERROR.exec(stderr) ?? GO_RUNTIME_ERROR.exec(stderr) ?? [];
  if (lack) return `failed for a fault of this machine: ${lack.toLowerCase()}`;
  if (NOT_STARTED[status]) return `could not be run (status ${status}): ${NOT_STARTED[status]}`;
  const [, name, number] = CAUGHT_SIGNAL.exec(stderr) ?? [];
  // Git has the status 129 for an option that it does not know.
  if (status === 129 && /^usage: git /m.test(stderr)) return undefined;
  // A wrapper ends with 128 plus the signal that killed its program.
  const killer = name ?? signalOf(number === undefined ? status - 128 : Number(number));
  return killer && killedBy(killer);
}

export function hasNotStarted(status: number | null): boolean {
  return NOT_STARTED[status ?? 0] !== undefined;
}

/** Whether a program ended as one in C++ does when its stack or its heap is full. */
export function isCrash(status: number | null, signal: string | null): boolean {
  return ["SIGSEGV", "SIGABRT", "SIGBUS"].includes(signal ?? signalOf((status ?? 0) - 128) ?? "");
}

function signalOf(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}

function killedBy(signal: string): string {
  return `was killed by ${signal}${signal === "SIGKILL" ? ", perhaps because this machine ran out of memory" : ""}`;
}
