import { cached, once } from "../../manifest/collections.ts";
import type { WorkspaceCheckout } from "./checkout.ts";

export type LineMap = (file: string, line: number) => Promise<number>;

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
const PLAIN_DIFF = ["diff", "--unified=0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff", "--no-textconv"];

/**
 * A report's lines are those of the merge commit, but GitHub lays annotations over the pull request's head. The two
 * differ in a file that the base has changed as well.
 */
export function linesInHead({ git, history }: WorkspaceCheckout, merge: string, head: string): LineMap {
  const fetched = once(() => history.find(head));
  const diffs = new Map<string, Promise<string | undefined>>();
  return async (file, line) => {
    if (merge === head || !(await fetched())) return line;
    const diff = await cached(diffs, file, () => git.attempt([...PLAIN_DIFF, `${merge}:${file}`, `${head}:${file}`]));
    return lineAfter(diff ?? "", line);
  };
}

function lineAfter(diff: string, line: number): number {
  let shift = 0;
  for (const [, from, removed = "1", to, added = "1"] of diff.matchAll(HUNK)) {
    // A hunk that removes nothing names the line before it.
    const start = Number(from) + (removed === "0" ? 1 : 0);
    if (line < start) break;
    if (line < start + Number(removed)) return Math.max(1, Number(to));
    shift += Number(added) - Number(removed);
  }
  return line + shift;
}
