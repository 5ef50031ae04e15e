import { messageOf, UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import { FETCH, type Git } from "../../source/git/git.ts";

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;

/** The commits of a checkout, which may be shallow. What it lacks is fetched from `remote`; no ref changes. */
export class History {
  constructor(
    private readonly git: Git,
    private readonly remote: string,
  ) {}

  async require(commit: string): Promise<string> {
    try {
      if (!(await this.git.commitOf(commit))) await this.git.fetchCommit(commit, this.remote);
      return commit;
    } catch (error) {
      const advice = "Check that the token has `contents: read`, and re-run the job.";
      throw new UsageError(`The commit ${code(commit)} could not be fetched (${messageOf(error)}). ${advice}`);
    }
  }

  /** The commit, if it is here or can be fetched. */
  async find(commit: string | undefined): Promise<string | undefined> {
    return commit ? this.require(commit).catch(() => undefined) : undefined;
  }

  /** Where a ref of the remote points now. */
  async remoteRef(ref: string): Promise<string | undefined> {
    const listed = await this.git.ask(["ls-remote", "--end-of-options", this.remote, ref]);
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

  /** The first parent. A repository's first commit is given one that holds no file. */
  async before(commit: string): Promise<string> {
    const [parent] = await this.parentsOf(commit);
    if (parent) return this.require(parent);
    const tree = await this.git.output(["mktree"], "");
    const text = `tree ${tree}\nauthor - <-> 0 +0000\ncommitter - <-> 0 +0000\n\n`;
    return this.git.output(["hash-object", "-t", "commit", "-w", "--stdin"], text);
  }

  private async deepen(tips: readonly string[]): Promise<void> {
    if (!(await this.git.isShallow())) return;
    const commits = await Promise.all(tips.map(async (tip) => (await this.git.commitOf(tip)) ?? tip));
    await this.git.output([...FETCH, "--unshallow", "--end-of-options", this.remote, ...commits]);
  }
}
