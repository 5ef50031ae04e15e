import { isAbsolute, relative } from "node:path";
import { UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import type { DraftProblem } from "../../report/draft.ts";
import { toSlashes } from "../../source/disk.ts";
import { Clone, SHALLOW_ADVICE } from "../../source/git/clone.ts";
import type { GitTree } from "../../source/git/trees.ts";
import { isWithin, resolveInTree } from "../../source/tree.ts";
import { configIn, type ConfigFile } from "../config/load.ts";
import type { CheckRequest } from "../request.ts";
import { readNamedFile, singleFile, withValuesFiles, type NamedFile } from "./outside-files.ts";
import type { Revision, Revisions } from "./revisions.ts";

export async function revisionsFromGit(request: CheckRequest): Promise<Revisions> {
  const clone = await Clone.open(request.directory, {
    offline: request.offline,
    environment: request.fetchEnvironment,
  });
  try {
    return await open(clone, request);
  } catch (error) {
    clone.close();
    throw error;
  }
}

async function open(clone: Clone, request: CheckRequest): Promise<Revisions> {
  const [base, head, known] = await Promise.all([
    baseCommit(clone, request),
    request.head === undefined ? undefined : clone.requireCommit(request.head),
    clone.defaultBranch(),
  ]);
  const [old, next] = await Promise.all([
    clone.treeAt(base),
    head === undefined ? clone.workTree() : clone.treeAt(head),
  ]);

  /** The path of what the user named, if either side has it. */
  const inEither = (name: string) => {
    const path = isAbsolute(name)
      ? resolveInTree("", toSlashes(relative(clone.git.directory, name)))
      : resolveInTree(clone.prefix, toSlashes(name));
    return path !== undefined && (old.kind(path) ?? next.kind(path)) ? path : undefined;
  };
  const paths = request.paths.map((name) => {
    const path = inEither(name);
    if (path === undefined) throw new UsageError(`${name}: no such file or directory in either revision`);
    return path;
  });
  const sideOf = (tree: GitTree, commit: string | undefined): Revision => {
    const locate = (name: string): NamedFile => {
      const path = inEither(name);
      if (path === undefined) return { name, content: readNamedFile(request.directory, name) };
      if (old.kind(path) !== "file" && next.kind(path) !== "file") throw new UsageError(`${name}: not a file`);
      return tree.kind(path) === "file" ? { path } : undefined;
    };
    const config = request.config === undefined ? configIn(tree, "") : asConfig(tree, locate(request.config));
    return { ...withValuesFiles(tree, (request.values ?? []).map(locate)), config, commit, paths };
  };

  const defaultBranch = request.defaultBranch ?? known?.name;
  return {
    old: sideOf(old, base),
    new: sideOf(next, head),
    repository: {
      urls: request.repoUrls?.length ? request.repoUrls : clone.remoteUrls,
      branch: request.branch ?? defaultBranch,
      defaultBranch,
      async treeAt(ref) {
        const commit = await clone.findPin(ref);
        return commit === undefined ? undefined : { commit, tree: await clone.treeAt(commit) };
      },
      tags: () => clone.tags(),
    },
    problems: changedSubmodules(old, next, paths),
    pathOf: inEither,
    close: () => clone.close(),
  };
}

function asConfig(tree: GitTree, file: NamedFile): ConfigFile | undefined {
  return file && ("path" in file ? { tree, path: file.path } : singleFile(file.name, file.content));
}

async function baseCommit(clone: Clone, { base, head = "HEAD", exactBase }: CheckRequest): Promise<string> {
  const ref = base ?? (await clone.defaultBranch())?.ref;
  if (ref === undefined) throw new UsageError("Cannot tell the default branch. Name the old side with --base.");
  const [commit, tip] = await Promise.all([clone.requireCommit(ref), clone.requireCommit(head)]);
  const common = exactBase ? commit : await clone.git.ask(["merge-base", commit, tip]);
  if (common) return common;
  const hint = (await clone.git.isShallow()) ? ` ${SHALLOW_ADVICE}` : "";
  throw new UsageError(`${code(ref)} and ${code(head)} have no common commit.${hint}`);
}

function changedSubmodules(old: GitTree, next: GitTree, paths: readonly string[]): DraftProblem[] {
  return [...new Set([...old.submodules.keys(), ...next.submodules.keys()])]
    .filter((path) => old.submodules.get(path) !== next.submodules.get(path))
    .filter((path) => paths.length === 0 || paths.some((root) => isWithin(path, root)))
    .map((path) => ({
      code: "submodule-changed",
      severity: "unanalysed",
      message: `The submodule ${code(path)} changed, and Rollcall does not read submodules.`,
      place: { file: path },
    }));
}
