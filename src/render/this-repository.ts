import { code } from "../manifest/messages.ts";
import type { FileTree } from "../source/tree.ts";
import { memo } from "./memo.ts";
import type { Side } from "./side.ts";

export type TreeForRef =
  /** `pinned`: the ref is a tag, a commit or another branch, so this change does not reach it. */
  | { readonly tree: FileTree; readonly commit?: string; readonly pinned: boolean; readonly reason?: undefined }
  | { readonly tree?: undefined; readonly reason: string };

const pins = memo<Promise<TreeForRef>>();

/** What a source of this repository holds at `ref`. No ref and `HEAD` mean the default branch. */
export async function treeForRef(side: Side, ref: string | undefined): Promise<TreeForRef> {
  const { repository } = side.session.settings;
  const wanted = !ref || ref === "HEAD" ? repository.defaultBranch : ref;
  const merged = repository.branch ?? repository.defaultBranch;
  const name = wanted?.replace(/^refs\/heads\//, "");
  const follows = name === undefined || (merged === undefined ? /^(?:main|master)$/.test(name) : name === merged);
  if (follows || wanted === undefined) return { tree: side.tree, commit: side.commit, pinned: false };
  return pins(side.session, wanted, async () => {
    const found = await repository.treeAt(wanted);
    return found
      ? { ...found, pinned: true }
      : { reason: `It follows ${code(wanted)}, which this clone does not have` };
  });
}
