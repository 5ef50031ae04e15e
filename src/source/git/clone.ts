import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { cached, once } from "../../manifest/collections.ts";
import { rethrowMachineError, UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import { isDirectoryOnDisk } from "../disk.ts";
import { BlobReader } from "./blobs.ts";
import { Git, type GitOptions } from "./git.ts";
import { commitTree, workTree, type GitTree } from "./trees.ts";

export const SHALLOW_ADVICE = "The clone is shallow; fetch the rest with `git fetch --unshallow`.";
const COMMIT_ID = /^[\da-f]{40}$/;

/** A local repository: full, shallow, partial or bare. Nothing here changes its files, index or refs. */
export class Clone {
  private readonly blobs: BlobReader;
  private readonly trees = new Map<string, Promise<GitTree>>();

  private constructor(
    readonly git: Git,
    /** The directory that it was opened in, from the top of the work tree. */
    readonly prefix: string,
    readonly isBare: boolean,
    private readonly settings: readonly (readonly string[])[],
  ) {
    this.blobs = new BlobReader(git, this.promisor !== undefined && git.options.offline === true);
  }

  static async open(directory: string, options: GitOptions): Promise<Clone> {
    if (!isDirectoryOnDisk(directory)) throw new UsageError(`${directory}: no such directory`);
    const git = new Git(directory, options);
    const [place, remotes] = await Promise.all([
      git.output(["rev-parse", "--is-inside-work-tree", "--show-prefix"]),
      git.ask(["config", "--get-regexp", String.raw`^remote\..*\.(url|promisor)$`]),
    ]);
    const [isInside, prefix = ""] = place.split("\n");
    const top = prefix ? await git.output(["rev-parse", "--show-toplevel"]) : resolve(directory);
    const settings = remotes?.split("\n").map((line) => /^remote\.(.*)\.(\w+) (.*)$/.exec(line)?.slice(1) ?? []);
    return new Clone(new Git(top, options), prefix.replace(/\/$/, ""), isInside !== "true", settings ?? []);
  }

  get remoteUrls(): string[] {
    return this.settings.flatMap(([, key, url]) => (key === "url" && url ? [url] : []));
  }

  /** The remote from which a partial clone gets what it lacks. */
  private get promisor(): string | undefined {
    return this.settings.find(([, key, value]) => key === "promisor" && value === "true")?.[0];
  }

  private get remote(): string {
    const names = this.settings.map(([name]) => name);
    return names.includes("origin") ? "origin" : (names[0] ?? "origin");
  }

  /** The remote's default branch as far as the clone knows it, and the ref that holds it here. */
  readonly defaultBranch = once(async (): Promise<{ name: string; ref: string } | undefined> => {
    const remote = `refs/remotes/${this.remote}/`;
    const usual = ["main", "master"];
    const candidates = [
      `${remote}HEAD`,
      ...usual.map((name) => remote + name),
      ...usual.map((name) => `refs/heads/${name}`),
    ];
    const listed = await this.git.output(["for-each-ref", "--format=%(refname) %(symref)", ...candidates]);
    const found = new Map(listed.split("\n").map((line) => line.split(" ") as [string, string]));
    const first = candidates.find((candidate) => found.has(candidate));
    const ownHead =
      this.isBare && !first?.startsWith(remote) ? await this.git.ask(["symbolic-ref", "-q", "HEAD"]) : undefined;
    const ref = ownHead && (await this.git.commitOf(ownHead)) ? ownHead : first && (found.get(first) || first);
    return ref ? { name: ref.replace(remote, "").replace("refs/heads/", ""), ref } : undefined;
  });

  async requireCommit(ref: string): Promise<string> {
    const commit = (await this.git.commitOf(ref)) ?? (await this.git.commitOf(`${this.remote}/${ref}`));
    if (commit) return commit;
    const advice = (await this.git.isShallow()) ? SHALLOW_ADVICE : "Check its spelling, or fetch it first.";
    throw new UsageError(`${code(ref)} is not a commit in this repository. ${advice}`);
  }

  /** A tag, branch or commit that a source is pinned to. It is fetched when the clone lacks it. */
  async findPin(ref: string): Promise<string | undefined> {
    for (const candidate of [
      `refs/tags/${ref}`,
      `refs/remotes/${this.remote}/${ref.replace("refs/heads/", "")}`,
      ref,
    ]) {
      const commit = await this.git.commitOf(candidate);
      if (commit) return commit;
    }
    const refs = await this.remoteRefs();
    const id = COMMIT_ID.test(ref)
      ? ref
      : (refs.get(`refs/tags/${ref}`) ?? refs.get(`refs/heads/${ref}`) ?? refs.get(ref));
    if (id === undefined || this.git.options.offline) return undefined;
    await this.git.fetchCommit(id, this.remote).catch(rethrowMachineError);
    return this.git.commitOf(id);
  }

  async tags(): Promise<string[]> {
    const local = (await this.git.output(["for-each-ref", "--format=%(refname)", "refs/tags"])).split("\n");
    const tags = [...local, ...(await this.remoteRefs()).keys()].filter((ref) => ref.startsWith("refs/tags/"));
    return [...new Set(tags)].map((ref) => ref.slice("refs/tags/".length)).sort();
  }

  private readonly remoteRefs = once(async () => {
    const args = ["ls-remote", "--refs", "--tags", "--heads", "--end-of-options", this.remote];
    const listed = this.git.options.offline ? undefined : await this.git.attempt(args);
    return new Map(listed?.split("\n").map((line) => line.split("\t").reverse() as [string, string]));
  });

  treeAt(commit: string): Promise<GitTree> {
    return cached(this.trees, commit, async () => {
      await this.prefetch(commit);
      return commitTree(this.git, this.blobs, commit);
    });
  }

  async workTree(): Promise<GitTree> {
    if (this.isBare) throw new UsageError("A bare repository has no work tree. Name the new side with --head.");
    // A clone made with --no-checkout has no index, and would seem to delete everything.
    const [index, tree] = await Promise.all([
      this.git.output(["rev-parse", "--git-path", "index"]),
      workTree(this.git, this.blobs),
    ]);
    if (existsSync(resolve(this.git.directory, index))) return tree;
    throw new UsageError("Nothing is checked out here. Name the new side with --head.");
  }

  close(): void {
    this.blobs.close();
  }

  /** A partial clone fetches blobs one by one as they are read, so get the likely ones in a single request. */
  private async prefetch(commit: string): Promise<void> {
    const { promisor } = this;
    if (promisor === undefined || this.git.options.offline) return;
    const files = await this.git.records(["ls-tree", "-r", "-z", "--full-tree", commit]);
    const objects = await this.git.output(["rev-list", "--objects", "--no-walk", "--missing=print", commit]);
    const missing = new Set(objects.split("\n").flatMap((line) => (line.startsWith("?") ? [line.slice(1)] : [])));
    const ids = files.flatMap((file) => /^\S+ blob (\w+)\t.*\.(?:ya?ml|json|tpl)$/i.exec(file)?.slice(1) ?? []);
    const wanted = ids.filter((id) => missing.has(id));
    if (wanted.length === 0) return;
    // If this fails, each read still tries by itself.
    await this.git.fetch(["--filter=blob:none", "--stdin", promisor], wanted.join("\n")).catch(rethrowMachineError);
  }
}
