import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { errorCodeOf, MachineError, machineError, NotStartedError } from "../manifest/errors.ts";
import { formatBytes, LIMITS } from "../manifest/limits.ts";
import { killOnExit, killProgram } from "./exit.ts";
import { faultInEnding, hasNotStarted, isCrash } from "./program-faults.ts";

export interface ProgramOptions {
  readonly cwd?: string;
  /** The whole environment. Nothing is inherited unless it is passed here. */
  readonly env: NodeJS.ProcessEnv;
  readonly input?: string | Buffer;
  readonly timeoutSeconds?: number;
  /** As messages name the program. */
  readonly title?: string;
  /** Its input is a program, so a crash is a limit that the input passed, and its error output proves nothing. */
  readonly runsInput?: boolean;
}

export interface RunResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Whose fault these are depends on the program, so its caller decides. */
export class ProgramError extends Error {
  constructor(
    message: string,
    readonly fault: "missing" | "arguments" | "limit",
  ) {
    super(message);
  }
}

const STDERR_CHARACTERS = 64 * 1024;

/**
 * Runs a program without a shell, and answers only when the program ended of its own accord. Rejects with `MachineError`
 * when it is killed or cannot run, and with `ProgramError` when it is missing or passes a limit.
 */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<RunResult> {
  const { input, timeoutSeconds = LIMITS.renderSeconds, title = program } = options;
  const child = await startProgram(program, args, options);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => stop(`ran past the limit of ${timeoutSeconds} seconds`), timeoutSeconds * 1000);
    const stop = (why: string) => {
      if (child.pid !== undefined) killProgram(child.pid);
      clearTimeout(timer);
      reject(new ProgramError(`${title} ${why} and was ended`, "limit"));
    };

    const chunks: Buffer[] = [];
    let size = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.renderOutputBytes)
        stop(`wrote more than the limit of ${formatBytes(LIMITS.renderOutputBytes)}`);
      else chunks.push(chunk);
    });
    endOf(child, title, options.runsInput)
      .finally(() => clearTimeout(timer))
      .then((end) => resolve({ ...end, stdout: Buffer.concat(chunks) }), reject);
    child.stdin.end(input);
  });
}

/** For a program that is talked to while it runs. Rejects as `runProgram` does. */
export async function startProgram(
  program: string,
  args: readonly string[],
  { cwd, env, title = program }: ProgramOptions,
): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = killOnExit((group) => spawn(program, args, { ...group, cwd, env, windowsHide: true }));
    await new Promise((resolve, reject) => child.on("spawn", resolve).on("error", reject));
    // A program may end without reading its input; its status tells the rest.
    child.stdin.on("error", () => {});
    return child;
  } catch (error) {
    const code = errorCodeOf(error);
    if (code === "ENOENT") throw new ProgramError(`${title} is not on the PATH`, "missing");
    // An argument is too long or holds a NUL. Node's own message would quote it.
    if (["E2BIG", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"].includes(code))
      throw new ProgramError(`${title} could not be started with these settings`, "arguments");
    throw machineError(`${title} could not be started`, error);
  }
}

/** Waits for a program's end. Rejects with `MachineError` when that was not the program's own doing. */
export function endOf(
  child: ChildProcessWithoutNullStreams,
  title: string,
  runsInput = false,
): Promise<Omit<RunResult, "stdout">> {
  return new Promise((resolve, reject) => {
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (stderr.length < STDERR_CHARACTERS) stderr += text;
    });
    child.on("close", (status, signal) => {
      if (runsInput && isCrash(status, signal))
        return reject(new ProgramError(`${title} ran out of memory or stack`, "limit"));
      const fault = faultInEnding(status, signal, runsInput ? "" : stderr);
      if (fault === undefined) resolve({ status: status ?? 1, stderr });
      else reject(new (hasNotStarted(status) ? NotStartedError : MachineError)(`${title} ${fault}.`));
    });
  });
}
