import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../manifest/documents.ts";
import { FileError } from "../../manifest/errors.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { ProgramError, runProgram, type RunResult } from "../../source/process.ts";
import { scratchDirectory } from "../../source/scratch.ts";
import type { Rendered } from "../contract.ts";
import { allInOrder, RenderError } from "../failure.ts";
import { readManifests } from "../manifests/recipe.ts";
import { shorten, tidyError, withoutValues } from "../program-errors.ts";
import { inheritedVariables } from "../programs.ts";
import { writeScratchFiles } from "../scratch-files.ts";
import type { DeclaredCommand } from "../settings.ts";
import type { Side } from "../side.ts";

interface CommandRun extends DeclaredCommand {
  readonly name: string;
  readonly path: string;
  readonly directory: string;
  /** The files themselves, in place of their globs. */
  readonly inputs: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
}

/** Any failure becomes status 1, so that a tool which is not installed is not taken for a fault of the machine. */
const SHELL = ["-c", 'bash -eo pipefail -c "$0" || exit 1'];
/** A tree does not tell which of its files are scripts. */
const EXECUTABLE = 0o755;
/** In any language, a value stands in quotes or after its name. */
const VALUES = [/"((?:[^"\\\n]|\\.)+)"/g, /'([^'\n]+)'/g, /[:=][ \t]*(\S.*)/g, /^[ \t-]*(?:\S+[ \t]+)?(\S+)[ \t]*$/gm];

export async function renderWithCommand(side: Side, command: CommandRun): Promise<Rendered> {
  const { name, inputs, env = [] } = command;
  const contents = await allInOrder(inputs.map(async (path) => [path, await side.tree.read(path)] as const));
  const passed = Object.fromEntries(env.flatMap((key) => (process.env[key] ? [[key, process.env[key]]] : [])));
  // It may fail for a file outside its inputs, or for a server that is down, so no failure is certain.
  const failure = (clause: string, said: string) => {
    const values = contents.flatMap(([, content]) => valuesIn(decodeText(content)));
    const cause = shorten(withoutValues(said, [...values, passed]));
    return new RenderError("uncertain", `The command ${code(name)} ${clause}: ${cause}`, { sensitive: [passed] });
  };

  const root = scratchDirectory();
  writeScratchFiles(root, contents, EXECUTABLE);
  const { status, stdout, stderr } = await run(side, command, root);
  if (status !== 0) throw failure("failed", tidyError(stderr.replaceAll(`${root}/`, "")));
  try {
    const manifests = manifestsIn(side, command, decodeText(stdout));
    if (manifests.length > 0) return { manifests, failures: [], notices: [], secrets: [secretOf(passed)] };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw failure("printed something else than manifests", error.message);
  }
  // Taken at its word, a command that writes files would delete everything.
  throw new RenderError("uncertain", `The command ${code(name)} printed no object on its standard output`);
}

async function run({ session: { programs } }: Side, command: CommandRun, root: string): Promise<RunResult> {
  const cwd = join(root, command.directory);
  mkdirSync(cwd, { recursive: true });
  const { KUBECONFIG } = programs.environment();
  const env = { KUBECONFIG, ...inheritedVariables(command.env), ...command.variables };
  const options = { cwd, env, timeoutSeconds: programs.seconds, title: `The command ${code(command.name)}` };
  try {
    return await programs.inTurn(() => runProgram("bash", [...SHELL, command.run], options));
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    if (error.fault !== "missing") throw new RenderError("uncertain", error.message);
    throw new RenderError("unsupported", "Bash is needed to run a command, but is not on the PATH");
  }
}

/** Lines of the output are not lines of any file, so the origin names only the target. */
function manifestsIn(side: Side, { path }: CommandRun, output: string): Manifest[] {
  const origin = { file: side.tree.display(path) || "." };
  return readManifests(side, output, origin.file, true).map(({ object }) => ({ object, origin }));
}

function valuesIn(text: string): string[] {
  return VALUES.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, value = ""]) => value));
}

/** What the workflow passes on may be a token, and the command may print it into an object. */
function secretOf(stringData: Record<string, string>): KubeObject {
  return { apiVersion: "v1", kind: "Secret", metadata: { name: "environment" }, stringData };
}
