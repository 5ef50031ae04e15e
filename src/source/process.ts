import { spawn } from "node:child_process";
import { formatBytes, LIMITS } from "../manifest/limits.ts";
import { onExit } from "./exit.ts";

export interface ProgramOptions {
  readonly cwd?: string;
  /** The whole environment. Nothing is inherited unless it is passed here. */
  readonly env: NodeJS.ProcessEnv;
  readonly input?: string | Buffer;
  readonly timeoutSeconds?: number;
}

export interface RunResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export class ProgramError extends Error {
  constructor(
    message: string,
    readonly fault: "missing" | "limit",
  ) {
    super(message);
  }
}

const STDERR_CHARACTERS = 64 * 1024;

/** Runs a program without a shell. Rejects with `ProgramError` when it is missing or passes a limit. */
export function runProgram(program: string, args: readonly string[], options: ProgramOptions): Promise<RunResult> {
  const { cwd, env, input, timeoutSeconds = LIMITS.renderSeconds } = options;
  return new Promise((resolve, reject) => {
    // In a process group of its own, so that ending it also ends what it started.
    const hasGroups = process.platform !== "win32";
    const child = spawn(program, args, { cwd, env, detached: hasGroups, windowsHide: true });
    const kill = () => {
      try {
        if (child.pid !== undefined) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    };
    const forget = onExit(kill);
    const timer = setTimeout(() => stop(`ran past the limit of ${timeoutSeconds} seconds`), timeoutSeconds * 1000);
    const settle = () => {
      clearTimeout(timer);
      forget();
    };
    const stop = (why: string) => {
      kill();
      settle();
      reject(new ProgramError(`${program} ${why} and was ended`, "limit"));
    };

    const chunks: Buffer[] = [];
    let size = 0;
    let stderr = "";
    child.stdout.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.renderOutputBytes)
        stop(`wrote more than the limit of ${formatBytes(LIMITS.renderOutputBytes)}`);
      else chunks.push(chunk);
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (stderr.length < STDERR_CHARACTERS) stderr += text;
    });
    child.on("error", (error: NodeJS.ErrnoException) => {
      settle();
      reject(error.code === "ENOENT" ? new ProgramError(`${program} is not on the PATH`, "missing") : error);
    });
    child.on("close", (status) => {
      settle();
      resolve({ status: status ?? 1, stdout: Buffer.concat(chunks), stderr });
    });
    // A program may end without reading its input; its status tells the rest.
    child.stdin.on("error", () => {}).end(input);
  });
}
