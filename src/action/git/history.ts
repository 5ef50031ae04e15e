import { messageOf, rethrowMachineError, UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import type { Git } from "../../source/git/git.ts";

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
/** A base branch seldom moves further than this while a job waits. */
const RECENT_COMMITS = 50;

/** The commits of a checkout, which may be shallow. What it lacks is fetched from `remote`; no ref changes. */
export class History {
  private readonly ownMerges = new Set<string>();

  constructor(
    private readonly git: Git,
    private readonly remote: string,
  ) {}

  async require(commit: string): Promise<string> {
    try {
      if (!(await this.git.commitOf(commit))) await this.git.fetchCommit(commit, this.remote);
      return commit;
    } catch (error) {
      rethrowMachineError(error);
      const advice = "Check that the token has `contents: read`, and re-run the job.";
      throw new UsageError(`The commit ${code(commit)} could not be fetched (${messageOf(error)}). ${advice}`);
    }
  }

  /** The commit, if it is here or can be fetched. */
  async find(commit: string | undefined): Promise<string | undefined> {
    return commit ? this.require(commit).catch(rethrowMachineError) : undefined;
  }

  /** Where a ref of the remote points now. */
  async remoteRef(ref: string): Promise<string | undefined> {
    const listed = await this.git.attempt(["ls-remote", "--end-of-options", this.remote, ref]);
    const match = listed?.split("\n").find((line) => line.endsWith(`\t${ref}`));
    return this.find(match?.split("\t")[0]);
  }

  async branch(name: string): Promise<string | undefined> {
    return (await this.remoteRef(`refs/heads/${name}`)) ?? this.git.commitOf(`refs/remotes/${this.remote}/${name}`);
  }

  /** What a user would call a commit: an id, a branch, a tag, or an expression such as `HEAD~3`. */
  async resolve(name: string): Promise<string> {
    if (COMMIT_ID.test(name)) return this.require(name);
    const found =
      (await this.git.commitOf(name)) ??
      (await this.branch(name.replace(/^origin\//, ""))) ??
      (await this.remoteRef(name.startsWith("refs/") ? name : `refs/tags/${name}`));
    if (found === undefined) await this.deepen(["HEAD"]);
    const commit = await this.git.commitOf(found ?? name);
    if (commit === undefined) throw new UsageError(`${code(name)} is not a branch, tag or commit of this repository.`);
    return commit;
  }

  /** A shallow clone hides a commit's parents from `rev-parse`, but the commit itself still names them. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ""] = (await this.git.output(["cat-file", "commit", commit])).split("\n\n");
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  async mergeBase(one: string, other: string): Promise<string> {
    if (one === other || (await this.parentsOf(other)).includes(one)) return one;
    // Cut-off history can yield a common commit that is not the latest.
    await this.deepen([one, other]);
    const common = await this.git.ask(["merge-base", one, other]);
    if (common === undefined) throw new UsageError(`${code(one)} and ${code(other)} have no common commit.`);
    return common;
  }

  /** Whether `commit` is `tip` or comes before it. Both must be here. */
  async contains(tip: string, commit: string): Promise<boolean> {
    const isAncestor = async () => (await this.git.ask(["merge-base", "--is-ancestor", commit, tip])) !== undefined;
    if (tip === commit || (await this.parentsOf(tip)).includes(commit) || (await isAncestor())) return true;
    if (!(await this.git.isShallow())) return false;
    await this.git.fetch([`--depth=${RECENT_COMMITS}`, "--end-of-options", this.remote, tip]);
    if (await isAncestor()) return true;
    await this.deepen([tip]);
    return isAncestor();
  }

  /** A merge commit that only this checkout has. Undefined for a conflict, and before Git 2.38. */
  async merge(base: string, head: string): Promise<string | undefined> {
    await this.deepen([base, head]);
    const tree = await this.git.attempt(["merge-tree", "--write-tree", base, head]);
    if (tree === undefined) return undefined;
    const commit = await this.writeCommit(tree, [base, head]);
    this.ownMerges.add(commit);
    return commit;
  }

  isOwnMerge(commit: string): boolean {
    return this.ownMerges.has(commit);
  }

  /** The first parent. A repository's first commit is given one that holds no file. */
  async before(commit: string): Promise<string> {
    const [parent] = await this.parentsOf(commit);
    if (parent) return this.require(parent);
    return this.writeCommit(await this.git.output(["mktree"], ""), []);
  }

  /** Its id depends on nothing else, so all shards make the same one. */
  private writeCommit(tree: string, parents: readonly string[]): Promise<string> {
    const text = `tree ${tree}\n${parents.map((parent) => `parent ${parent}\n`).join("")}author - <-> 0 +0000\ncommitter - <-> 0 +0000\n\n`;
    return this.git.output(["hash-object", "-t", "commit", "-w", "--stdin"], text);
  }

  private async deepen(tips: readonly string[]): Promise<void> {
    if (!(await this.git.isShallow())) return;
    const commits = await Promise.all(tips.map(async (tip) => (await this.git.commitOf(tip)) ?? tip));
    await this.git.fetch(["--unshallow", "--end-of-options", this.remote, ...commits]);
  }
}
