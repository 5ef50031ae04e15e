import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UsageError } from "../../manifest/errors.ts";
import { LIMITS } from "../../manifest/limits.ts";
import { code } from "../../manifest/messages.ts";
import { isRendererMarker, typeAt } from "../../render/discovery/markers.ts";
import { mayHoldManifests } from "../../render/manifests/detect.ts";
import { directoryTree, isDirectoryOnDisk, toSlashes, tooLarge } from "../../source/disk.ts";
import { readText, type FileTree } from "../../source/tree.ts";
import { CONFIG_NAMES, configIn, DEFAULT_CONFIG, type ConfigFile } from "../config/load.ts";
import type { DiffRequest } from "../request.ts";
import { readNamedFile, singleFile, withValuesFiles, type NamedFile } from "./outside-files.ts";
import type { Revision, Revisions } from "./revisions.ts";

interface Input {
  readonly tree: FileTree;
  readonly path: string;
  /** On disk, when the input is a directory: it, and the root of its tree. */
  readonly directory?: string;
  readonly root?: string;
}

export async function revisionsFromDisk(request: DiffRequest): Promise<Revisions> {
  if (request.old === "-" && request.new === "-") throw new UsageError("Only one side can be standard input.");
  const [old, next] = [
    await openInput(request, request.old, request.new),
    await openInput(request, request.new, request.old),
  ];
  const inputs = [old, next];
  if (!(await mayBeKubernetes(old)) && !(await mayBeKubernetes(next)))
    throw new UsageError(`Found no Kubernetes manifests in ${code(request.old)} or ${code(request.new)}.`);
  const sideOf = (input: Input): Revision => ({
    ...withValuesFiles(
      input.tree,
      (request.values ?? []).map((name) => valuesFile(request, name, input, inputs)),
    ),
    config: configFile(request, input, inputs),
    paths: [input.path],
  });
  return {
    old: sideOf(old),
    new: sideOf(next),
    singleTarget: request.new === "-" ? "stdin" : shownName(request.new),
    repository: {
      urls: request.repoUrls ?? [],
      branch: request.branch,
      isAbsent: true,
      treeAt: async () => undefined,
      tags: async () => [],
    },
    problems: [],
    close() {},
  };
}

/** Two files of other YAML, or the empty output of a tool that failed twice, must not pass for "no change". */
async function mayBeKubernetes({ tree, path, directory }: Input): Promise<boolean> {
  if (directory !== undefined || typeAt(tree, path) !== "manifests") return true;
  return mayHoldManifests(await readText(tree, path));
}

function shownName(name: string): string {
  return toSlashes(join(name, "."));
}

async function openInput({ directory: cwd }: DiffRequest, name: string, other: string): Promise<Input> {
  if (name === "-") return singleFile("stdin", await readStandardInput());
  const given = isRendererMarker(basename(name)) ? dirname(name) : name;
  if (!isDirectoryOnDisk(resolve(cwd, given))) return singleFile(shownName(name), readNamedFile(cwd, name));
  const directory = realpathSync(resolve(cwd, given));
  // A directory that a renderer builds may use files from around it.
  const isRendered = readdirSync(directory).some(isRendererMarker);
  const root = isRendered ? surroundings(directory, realpathSync(cwd), resolve(cwd, other)) : directory;
  const display = (path: string) => toSlashes(join(given, relative(directory, join(root, path))));
  return { tree: directoryTree(root, display), path: toSlashes(relative(root, directory)), directory, root };
}

/** How far a kustomization or chart may reach: its git work tree, else the current directory, else what holds both sides. */
function surroundings(directory: string, cwd: string, other: string): string {
  const ancestors = [directory];
  for (let at = directory; dirname(at) !== at; at = dirname(at)) ancestors.push(dirname(at));
  const holdsBoth = ancestors.find((at) => within(at, other) !== undefined) ?? directory;
  const outermost = ancestors.findLast((at) => at === cwd || at === holdsBoth) ?? directory;
  return (
    ancestors.find((at) => existsSync(join(at, ".git"))) ??
    (dirname(outermost) === outermost ? dirname(directory) : outermost)
  );
}

/** `file` as a path from `directory`, if it lies there. */
function within(directory: string | undefined, file: string): string | undefined {
  const path = directory === undefined ? ".." : relative(directory, file);
  return path.split(sep)[0] === ".." || isAbsolute(path) ? undefined : path;
}

/** For `diff old new`, both `new/values.yaml` and `values.yaml` mean each side's own copy. Other files serve both sides. */
function valuesFile({ directory: cwd }: DiffRequest, name: string, own: Input, inputs: Input[]): NamedFile {
  const inSide = inputs.map(({ directory }) => within(directory, resolve(cwd, name))).find(Boolean) ?? name;
  const onSide = ({ directory }: Input) =>
    directory && existsSync(resolve(directory, inSide)) ? resolve(directory, inSide) : undefined;
  const file = inputs.some(onSide) ? onSide(own) : name;
  if (file === undefined) return undefined;
  const path = within(own.root, resolve(cwd, file));
  return path !== undefined && own.tree.kind(toSlashes(path))
    ? { path: toSlashes(path) }
    : { name, content: readNamedFile(cwd, file) };
}

/** `--config`, else each directory's own file, else the current directory's. */
function configFile(request: DiffRequest, own: Input, inputs: Input[]): ConfigFile | undefined {
  const { directory: cwd, config, oldConfig } = request;
  const ownFile = ({ directory, tree, path }: Input) => (directory ? configIn(tree, path) : undefined);
  if (config === undefined && oldConfig === undefined && inputs.some(ownFile)) return ownFile(own);
  if (own === inputs[0] && oldConfig !== undefined) return singleFile(config ?? DEFAULT_CONFIG, Buffer.from(oldConfig));
  const name = config ?? CONFIG_NAMES.find((file) => existsSync(join(cwd, file)));
  return name === undefined ? undefined : singleFile(name, readNamedFile(cwd, name));
}

async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.fileBytes) throw new UsageError(`stdin: ${tooLarge("stdin").message}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
