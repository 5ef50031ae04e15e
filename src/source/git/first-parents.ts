import type { Clone } from "./clone.ts";

export interface Commit {
  readonly id: string;
  /** Absent on the first commit, and on the oldest one of a shallow clone. */
  readonly parent?: string;
  readonly subject: string;
}

/** The last commits of `head`'s own line, newest first. A merge stands for all that it brought in. */
export async function firstParents(clone: Clone, head: string, count: number): Promise<Commit[]> {
  const tip = await clone.requireCommit(head);
  const format = ["--format=%P%x09%s", "--encoding=UTF-8"];
  const listed = await clone.git.output(["rev-list", "--first-parent", `--max-count=${count}`, ...format, tip]);
  return [...listed.matchAll(/^commit (\w+)\n(\w*)[\w ]*\t?([^\n]*)/gm)].map(([, id = "", parent, subject = ""]) => ({
    id,
    parent: parent || undefined,
    subject,
  }));
}
