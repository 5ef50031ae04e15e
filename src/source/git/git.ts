import { MachineError, UsageError } from "../../manifest/errors.ts";
import { ProgramError, runProgram, type RunResult } from "../process.ts";

export interface GitOptions {
  readonly offline?: boolean;
  /** Added to the environment, for credentials. */
  readonly environment?: Readonly<Record<string, string>>;
}

const TIMEOUT_SECONDS = 600;

/** The `git` program, in one directory. */
export class Git {
  readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly directory: string,
    readonly options: GitOptions = {},
  ) {
    this.env = {
      ...process.env,
      ...options.environment,
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      // A partial clone fetches missing objects by itself. Older versions of git ignore `GIT_NO_LAZY_FETCH`, so we also
      // allow only a protocol that does not exist.
      ...(options.offline ? { GIT_ALLOW_PROTOCOL: "offline", GIT_NO_LAZY_FETCH: "1" } : {}),
    };
  }

  /** The output without its last line break. A failure is a `MachineError` with git's own words. */
  async output(args: readonly string[], input?: string): Promise<string> {
    const result = await this.run(args, input);
    if (result.status !== 0) throw gitFailure(args, result.stderr);
    return result.stdout.toString().replace(/\n$/, "");
  }

  /** The output, or undefined when git answers no, which it does with status 1. Any other failure is thrown. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    const { status, stdout, stderr } = await this.run(args);
    if (status > 1) throw gitFailure(args, stderr);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  /** The same for a command that has no status for no, such as one that asks a remote. */
  async attempt(args: readonly string[]): Promise<string | undefined> {
    const { status, stdout } = await this.run(args);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  /** A remote may refuse, or lack what is asked for, so that failure is a `UsageError`. */
  async fetch(args: readonly string[], input?: string): Promise<void> {
    const { status, stderr } = await this.run([...FETCH, ...args], input);
    if (status !== 0) throw new UsageError(gitFailure(FETCH, stderr).message);
  }

  /** The records of a command that is given `-z`. */
  async records(args: readonly string[]): Promise<string[]> {
    return (await this.output(args)).split("\0").filter(Boolean);
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  /** Brings in a commit without touching a ref, and without making a full clone shallow. */
  async fetchCommit(commit: string, remote = "origin"): Promise<void> {
    const depth = (await this.isShallow()) ? ["--depth=1"] : [];
    await this.fetch([...depth, "--end-of-options", remote, commit]);
  }

  async isRepository(): Promise<boolean> {
    const args = ["rev-parse", "--git-dir"];
    const { status, stderr } = await this.run(args);
    if (status !== 0 && !stderr.includes("not a git repository")) throw gitFailure(args, stderr);
    return status === 0;
  }

  async isShallow(): Promise<boolean> {
    return (await this.ask(["rev-parse", "--is-shallow-repository"])) === "true";
  }

  private async run(args: readonly string[], input?: string): Promise<RunResult> {
    try {
      return await runProgram("git", args, {
        cwd: this.directory,
        env: this.env,
        input,
        timeoutSeconds: TIMEOUT_SECONDS,
      });
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      if (error.fault === "arguments") throw new UsageError(error.message);
      const advice = error.fault === "missing" ? ". Install it from https://git-scm.com/downloads" : "";
      throw new MachineError(error.message + advice);
    }
  }
}

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];

export function gitFailure([command]: readonly string[], stderr: string): MachineError {
  const line = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n")[0] ?? "";
  return new MachineError(`git ${command} failed: ${line.replace(/\/\/[^/@\s]+@/g, "//") || "it gave no message"}`);
}
