import { accessSync, constants, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join, resolve } from "node:path";
import pLimit from "p-limit";
import { cached, once } from "../manifest/collections.ts";
import { MachineError, NotStartedError, rethrowMachineError } from "../manifest/errors.ts";
import { compareText } from "../manifest/json.ts";
import { LIMITS } from "../manifest/limits.ts";
import { typeOnDisk } from "../source/disk.ts";
import { ProgramError, runProgram, type RunResult } from "../source/process.ts";
import { scratchDirectory } from "../source/scratch.ts";
import { allInOrder, RenderError } from "./failure.ts";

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
  /** Matches its output when it caught a signal, and ended with status 0 all the same. */
  readonly interrupted?: RegExp;
  /** Variables that name where it keeps plugins and settings. They are pointed at nothing. */
  readonly homeVariables?: readonly string[];
  /** Variables that switch off what it must not do. */
  readonly variables?: Readonly<Record<string, string>>;
  /** It runs its input as a program, which can crash it and word its errors. Neither then tells of the machine. */
  readonly runsInput?: boolean;
  /** A repository with its files need not have it, so one that does not start counts as missing. */
  readonly isOptional?: boolean;
}

interface Command {
  readonly file: string;
  readonly renderArgs: readonly string[];
  readonly versionArgs: readonly string[];
}

/** Enough to start a program, also through a version manager's shim. */
const BASIC_VARIABLES = ["PATH", "HOME", "USERPROFILE", "SystemRoot", "TMPDIR", "TEMP"];
const MEMORY_MIB = 900;
/** The system's words at the end of a line, unless a chart's `fail` says them. */
const DENIED_BY_SYSTEM =
  /^(?!Error: execution error).*: (permission denied|operation not permitted|cannot allocate memory)['".]*$/m;

export function inheritedVariables(names: readonly string[] = []): NodeJS.ProcessEnv {
  return Object.fromEntries([...BASIC_VARIABLES, ...names].map((name) => [name, process.env[name]]));
}

/** Runs the renderers, one on each core, with no plugins, no cluster and none of the caller's secrets. */
export class Programs {
  /** Runs work when a core is free. */
  readonly inTurn = pLimit(availableParallelism());
  private readonly installed = new Map<string, Command>();
  private readonly asked = new Map<string, Promise<RunResult>>();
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

  /** Undefined when it is not installed, or does not tell. */
  async versionOf(program: Program): Promise<string | undefined> {
    if (!program.commands.some(({ file }) => placesOnPath(file).some(isExecutable))) return undefined;
    const { file, versionArgs } = this.locate(program);
    const { stdout } = await cached(this.asked, program.name, () => this.run(program, file, versionArgs));
    return program.version.exec(stdout.toString())?.[1];
  }

  /** The program's file. Throws when it is not installed. */
  locate(program: Program): Command {
    return cached(this.installed, program.name, () => {
      const { title, install, commands } = program;
      for (const command of commands) {
        const file = placesOnPath(command.file).find(isExecutable);
        if (file) return { ...command, file };
      }
      const unusable = commands.flatMap(({ file }) => placesOnPath(file)).find(isFileOrLink);
      if (unusable) throwFor(program, new NotStartedError(`${title} could not be run: ${unusable} is not executable.`));
      throw new RenderError("missing-program", `${title} is needed, but is not on the PATH. To install it, ${install}`);
    });
  }

  /** Runs a program with its `renderArgs` and then `args`. The result is the program's own word on its input. */
  async render(program: Program, args: readonly string[], input?: string): Promise<RunResult> {
    const { name, title } = program;
    const { file, renderArgs, versionArgs } = this.locate(program);
    const asked = cached(this.asked, name, () => this.run(program, file, versionArgs));
    const [version, result] = await allInOrder([asked, this.run(program, file, [...renderArgs, ...args], input)]);
    // A shim may fail with any status. Asking for the version involves no input, so that failure is not the input's.
    if (!hasAnswered(version) && !hasAnswered(result)) {
      const said = version.stderr.trim().split("\n")[0]?.slice(0, 200) || "it prints nothing";
      throwFor(
        program,
        new NotStartedError(`${title} could not be run: ${file} does not even tell its version (${said}).`),
      );
    }
    this.answers.set(name, program.version.exec(version.stdout.toString())?.[1] ?? "unknown");
    if (program.interrupted?.test(result.stdout.toString("utf8", 0, 1024)))
      throw new MachineError(`${title} was interrupted by a signal.`);
    if (/^(?:fatal error|runtime): (?:runtime: )?(?:out of memory|cannot allocate)/m.test(result.stderr))
      throw new RenderError("broken", `${title} needed more memory than the limit of ${MEMORY_MIB} MiB`);
    const fault = result.status === 0 || program.runsInput ? undefined : faultInFailure(result.stderr);
    if (fault) throw new MachineError(`${title} failed for a fault of this machine: ${fault}.`);
    return result;
  }

  private async run(program: Program, file: string, args: readonly string[], given?: string): Promise<RunResult> {
    const { title, variables, runsInput } = program;
    const [started, allArgs, input] = guarded(file, args, given);
    const options = {
      cwd: this.emptyDirectory(),
      env: { ...this.environment(), ...variables },
      input,
      timeoutSeconds: this.seconds,
      title,
      runsInput,
    };
    try {
      return await this.inTurn(() => runProgram(started, allArgs, options));
    } catch (error) {
      if (!(error instanceof ProgramError)) throwFor(program, error);
      if (error.fault !== "missing")
        throw new RenderError(error.fault === "limit" ? "broken" : "unsupported", error.message);
      throw new MachineError(
        `${title} could not be run: ${started}, its interpreter or the scratch directory is gone.`,
      );
    }
  }
}

function throwFor({ isOptional, install }: Program, error: unknown): never {
  if (!isOptional || !(error instanceof NotStartedError)) throw error;
  throw new RenderError("missing-program", `${error.message} To install it, ${install}`);
}

/** A renderer always says what is wrong with its input, and reads only scratch files that were written for it. */
function faultInFailure(stderr: string): string | undefined {
  if (stderr.trim() === "") return "it ended with no message";
  return DENIED_BY_SYSTEM.exec(stderr)?.[1];
}

function hasAnswered({ status, stdout }: RunResult): boolean {
  return status === 0 && stdout.length > 0;
}

/**
 * Starts a renderer through a shell, which passes the arguments on and never reads them. It waits for a first line of
 * input, so that no renderer runs before `killOnExit` knows of it. Only Linux counts Go's heap against `ulimit -d`.
 */
function guarded(file: string, args: readonly string[], input = ""): [string, readonly string[], string] {
  if (process.platform === "win32") return [file, args, input];
  const limit = process.platform === "linux" ? `ulimit -d ${MEMORY_MIB * 1024} 2>/dev/null;` : "";
  return ["/bin/sh", ["-c", `read -r _ || exit; ${limit} exec "$0" "$@"`, file, ...args], `\n${input}`];
}

function placesOnPath(name: string): string[] {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const directories = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return directories.map((directory) => resolve(directory, file));
}

function isFileOrLink(path: string): boolean {
  return ["file", "link"].includes(typeOnDisk(path) ?? "");
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch (error) {
    rethrowMachineError(error);
    return false;
  }
}
