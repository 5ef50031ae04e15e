import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { createRegistry } from "../controllers/registry.ts";
import type { Request } from "../preflight/request.ts";
import { errorReport, listObjects, listTargets, mergeParts, run, runShard } from "../preflight/run.ts";
import { readParts } from "../preflight/shards/files.ts";
import { formatObjects } from "../report/objects/stream.ts";
import { formatTargets } from "../report/targets.ts";
import { writeStdout } from "../source/streams.ts";
import { formatControllers } from "./controllers.ts";
import { HELP } from "./help.ts";
import { countOption, showHistory } from "./history.ts";
import * as flags from "./flags.ts";
import { EXIT, printError, printJson, printReport, terminal, printWarning } from "./output.ts";
import { withProgress } from "./progress.ts";

/** Runs a command line, and answers with the exit status. */
export async function runCli(args: readonly string[]): Promise<number> {
  let status: number = EXIT.pass;
  try {
    await createProgram((found) => (status = found)).parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return EXIT.pass;
    // Commander has said what is wrong, but has not got as far as reading the format.
    if (/(?:^| )--format[ =]json(?: |$)/.test(args.join(" ")))
      printJson(errorReport(error.message.replace(/^error: /, "")));
    return EXIT.error;
  }
}

export function createProgram(onStatus: (status: number) => void): Command {
  const program = new Command("rollcall")
    .description("Tells you which Kubernetes workloads a change will roll, recreate or have refused, and why.")
    .version(manifest.version)
    .addHelpText("after", HELP.program)
    .showHelpAfterError("(add --help for usage)")
    .configureOutput({ writeOut: writeStdout })
    .exitOverride();
  const act = async (given: flags.Flags, action: () => Promise<number>) => {
    onStatus(await action().catch((error: unknown) => printError(error, given)));
  };

  flags
    .addAll(program.command("diff"), [...flags.reporting(), ...flags.rendering(), ...flags.judging()])
    .description("compare two files or directories; a kustomization or chart is rendered")
    .argument("<old>", 'the old side; "-" is standard input')
    .argument("<new>", 'the new side; "-" is standard input')
    .addHelpText("after", HELP.diff)
    .action((old: string, next: string, given: flags.Flags) =>
      act(given, () =>
        compare({ ...flags.runOptions(given), command: "diff", directory: process.cwd(), old, new: next }, given),
      ),
    );

  flags
    .addAll(program.command("check"), [
      flags.base(),
      ...flags.repository(),
      ...flags.reporting(),
      ...flags.rendering(),
      ...flags.judging(),
    ])
    .description("compare two revisions of a git repository")
    .argument("[paths...]", "where discovery starts (default: the whole repository)")
    .addHelpText("after", HELP.check)
    .action((paths: string[], given: flags.Flags) =>
      act(given, () => compare(flags.checkRequest(paths, given), given)),
    );

  flags
    .addAll(program.command("history"), [
      countOption(),
      ...flags.repository(),
      flags.format("text", "json"),
      flags.failOn(),
      ...flags.rendering(),
      flags.applyMode(),
    ])
    .description("judge each of the last commits against its parent, to see what the check would have done")
    .argument("[paths...]", "where discovery starts (default: the whole repository)")
    .addHelpText("after", HELP.history)
    .action((paths: string[], given: flags.Flags & { count: number }) => act(given, () => showHistory(paths, given)));

  flags
    .addAll(program.command("targets"), [...flags.repository(), flags.format("text", "json"), ...flags.rendering()])
    .description("show the targets that are found, and why any is skipped or fails")
    .argument("[paths...]", "where discovery starts (default: the whole repository)")
    .action((paths: string[], given: flags.Flags) => act(given, () => showTargets(paths, given)));

  flags
    .addAll(program.command("render"), [...flags.repository(), ...flags.printing(), ...flags.rendering()])
    .description("print one side's objects as YAML, with secrets masked")
    .argument("[paths...]", "where discovery starts (default: the whole repository)")
    .addHelpText("after", HELP.render)
    .action((paths: string[], given: flags.Flags) => act(given, () => showObjects(paths, given)));

  flags
    .addAll(program.command("controllers"), [flags.format("text", "json")])
    .description("list the modelled controllers and their versions")
    .action((given: flags.Flags) => act(given, async () => showControllers(given)));

  flags
    .addAll(program.command("merge"), flags.reporting())
    .description("join the parts of a sharded run into one report")
    .argument("<parts...>", "what each --shard printed: files, or directories of them")
    .addHelpText("after", HELP.merge)
    .action((paths: string[], given: flags.Flags) =>
      act(given, async () =>
        printReport(await mergeParts(readParts(process.cwd(), paths), given.failOn?.join(",")), given),
      ),
    );

  return program;
}

async function compare(request: Request, given: flags.Flags): Promise<number> {
  const { shard } = given;
  if (shard === undefined)
    return printReport(await withProgress((onProgress) => run({ ...request, onProgress })), given);
  writeStdout(await withProgress((onProgress) => runShard({ ...request, onProgress }, shard)));
  return EXIT.pass;
}

async function showTargets(paths: string[], given: flags.Flags): Promise<number> {
  const targets = await withProgress((onProgress) => listTargets({ ...flags.checkRequest(paths, given), onProgress }));
  if (given.format === "json") printJson({ targets });
  else writeStdout(formatTargets(targets, terminal()));
  return EXIT.pass;
}

async function showObjects(paths: string[], given: flags.Flags): Promise<number> {
  const request = { ...flags.checkRequest(paths, given), target: given.target, showSecrets: given.showSecrets };
  const { targets, remarks, isComplete } = await withProgress((onProgress) => listObjects({ ...request, onProgress }));
  writeStdout(formatObjects(targets));
  new Set(remarks).forEach(printWarning);
  return isComplete ? EXIT.pass : EXIT.error;
}

function showControllers({ format }: flags.Flags): number {
  const controllers = createRegistry().summaries();
  if (format === "json") printJson({ controllers });
  else writeStdout(formatControllers(controllers, terminal()));
  return EXIT.pass;
}
