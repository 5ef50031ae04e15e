import { spawn, type ChildProcess } from "node:child_process";
import { rmSync } from "node:fs";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { once } from "../manifest/collections.ts";

// Node runs a signal's handler only between tasks, so a long analysis would hold a signal up. Rollcall therefore sets
// no handler, and a signal ends it at once. A shell that outlives it by a moment then cleans up.

const IS_POSIX = process.platform !== "win32";
const KILL_THE_LAST_LINE = "while read -r line; do groups=$line; done; kill -s KILL -- $groups 2>/dev/null";
/** A program that is being killed may still write a file. */
const REMOVE_THE_ARGUMENT = 'read -r _; for _ in 1 2 3; do command -p rm -rf -- "$0" 2>/dev/null && break; done';

const programs = new Set<number>();
const directories: string[] = [];

const listen = once(() => {
  process.on("exit", () => {
    programs.forEach(killProgram);
    for (const directory of directories) rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  });
  // Windows has no such shell, and the first process of a container gets no signal that it does not handle.
  if (!IS_POSIX || process.pid === 1) exitOnSignals();
});

const killer = once(() => startCleaner(KILL_THE_LAST_LINE));

/** The script's input ends when this process does, in whichever way. */
function startCleaner(script: string, ...args: string[]): Socket | undefined {
  listen();
  if (!IS_POSIX) return undefined;
  // It holds standard error open, so a caller that reads that to its end also waits for the clean-up.
  const stdio = ["pipe", "ignore", "inherit"] as const;
  const shell = spawn("/bin/sh", ["-c", script, ...args], { cwd: "/", env: {}, detached: true, stdio: [...stdio] });
  // Without a shell, an ordinary exit still cleans up.
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket | undefined)?.on("error", () => {}).unref();
}

/** Makes a signal an ordinary exit, which runs the `exit` listeners. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

export function removeOnExit(directory: string): void {
  directories.push(directory);
  startCleaner(REMOVE_THE_ARGUMENT, directory);
}

/** Starts a program in a process group of its own, which is killed if this process ends first. */
export function killOnExit<T extends ChildProcess>(start: (group: { detached: boolean }) => T): T {
  const cleaner = killer();
  const tell = () => cleaner?.write(`${[...programs].map((pid) => -pid).join(" ")}\n`);
  const child = start({ detached: IS_POSIX });
  const { pid } = child;
  if (pid === undefined) return child;
  programs.add(pid);
  tell();
  return child.on("close", () => {
    programs.delete(pid);
    tell();
  });
}

/** Kills a program of `killOnExit`, with all that it started. */
export function killProgram(pid: number): void {
  try {
    process.kill(IS_POSIX ? -pid : pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}
