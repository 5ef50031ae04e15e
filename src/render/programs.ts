import { accessSync, constants } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join, resolve } from "node:path";
import pLimit from "p-limit";
import { cached, once } from "../manifest/collections.ts";
import { compareText } from "../manifest/json.ts";
import { LIMITS } from "../manifest/limits.ts";
import { ProgramError, runProgram, type RunResult } from "../source/process.ts";
import { scratchDirectory } from "../source/scratch.ts";
import { RenderError } from "./failure.ts";

/** An external program that a renderer runs. */
export interface Program {
  /** Its key among the report's `tools`. */
  readonly name: string;
  /** As messages name it. */
  readonly title: string;
  /** Completes "To install it, …". */
  readonly install: string;
  /** The ways to start it. The first whose file is on the PATH is used. */
  readonly commands: readonly Command[];
  /** Its first group finds the version in what `versionArgs` print. */
  readonly version: RegExp;
  /** Variables that name where it keeps plugins and settings. They are pointed at nothing. */
  readonly homeVariables?: readonly string[];
}

interface Command {
  readonly file: string;
  readonly renderArgs: readonly string[];
  readonly versionArgs: readonly string[];
}

/** Enough to start a program, also through a version manager's shim. */
const BASIC_VARIABLES = ["PATH", "HOME", "USERPROFILE", "SystemRoot", "TMPDIR", "TEMP"];
const MEMORY_MIB = 900;

export function inheritedVariables(names: readonly string[] = []): NodeJS.ProcessEnv {
  return Object.fromEntries([...BASIC_VARIABLES, ...names].map((name) => [name, process.env[name]]));
}

/** Runs the renderers, one on each core, with no plugins, no cluster and none of the caller's secrets. */
export class Programs {
  private readonly limit = pLimit(availableParallelism());
  private readonly installed = new Map<string, Command>();
  private readonly asked = new Map<string, Promise<void>>();
  private readonly answers = new Map<string, string>();

  /** Programs start here and never among the repository's files, where a shim would read its configuration. */
  readonly emptyDirectory = once(scratchDirectory);

  readonly environment = once((): NodeJS.ProcessEnv => {
    const nowhere = join(this.emptyDirectory(), "none");
    // One program may start another, so each gets the variables of all.
    const unset = ["KUBECONFIG", ...this.known.flatMap(({ homeVariables = [] }) => homeVariables)];
    return {
      ...inheritedVariables(),
      ...Object.fromEntries(unset.map((name) => [name, nowhere])),
      GIT_ALLOW_PROTOCOL: "none",
      // A render is too short for Go's collector and its threads to pay off.
      GOGC: "off",
      GOMEMLIMIT: "256MiB",
    };
  });

  constructor(
    private readonly known: readonly Program[],
    readonly seconds: number = LIMITS.renderSeconds,
  ) {}

  versions(): Record<string, string> {
    return Object.fromEntries([...this.answers].sort(([a], [b]) => compareText(a, b)));
  }

  /** The program's file. Throws when it is not installed. */
  locate(program: Program): Command {
    return cached(this.installed, program.name, () => {
      const { title, install, commands } = program;
      for (const command of commands) {
        const file = findOnPath(command.file);
        if (file) return { ...command, file };
      }
      throw new RenderError("missing-program", `${title} is needed, but is not on the PATH. To install it, ${install}`);
    });
  }

  /** Runs a program with its `renderArgs` and then `args`. */
  async render(program: Program, args: readonly string[], input?: string): Promise<RunResult> {
    const { file, renderArgs, versionArgs } = this.locate(program);
    const version = cached(this.asked, program.name, async () => {
      const { stdout } = await this.run(program, file, versionArgs);
      this.answers.set(program.name, program.version.exec(stdout.toString())?.[1] ?? "unknown");
    });
    const [result] = await Promise.all([this.run(program, file, [...renderArgs, ...args], input), version]);
    if (/^(?:fatal error|runtime): (?:runtime: )?(?:out of memory|cannot allocate)/m.test(result.stderr))
      throw new RenderError("broken", `${program.title} needed more memory than the limit of ${MEMORY_MIB} MiB`);
    return result;
  }

  private async run(program: Program, file: string, args: readonly string[], input?: string): Promise<RunResult> {
    const { title } = program;
    const options = { cwd: this.emptyDirectory(), env: this.environment(), input, timeoutSeconds: this.seconds };
    const [started, allArgs] = withMemoryLimit(file, args);
    try {
      return await this.limit(() => runProgram(started, allArgs, options));
    } catch (error) {
      if (error instanceof ProgramError) throw new RenderError("broken", error.message.replace(started, title));
      // An argument is too long or holds a NUL. Node's own message would quote it.
      throw new RenderError("unsupported", `${title} could not be started with these settings`);
    }
  }
}

/** Only Linux counts a Go program's heap against `ulimit -d`. The arguments are passed on, never read by the shell. */
function withMemoryLimit(file: string, args: readonly string[]): [string, readonly string[]] {
  if (process.platform !== "linux") return [file, args];
  return ["/bin/sh", ["-c", `ulimit -d ${MEMORY_MIB * 1024} 2>/dev/null; exec "$0" "$@"`, file, ...args]];
}

function findOnPath(name: string): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const directories = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return directories.map((directory) => resolve(directory, file)).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
