import type { Sided } from "../../apiserver/contract.ts";
import type { Repository } from "../../render/settings.ts";
import type { DraftProblem } from "../../report/draft.ts";
import type { FileTree } from "../../source/tree.ts";
import type { ConfigFile } from "../config/load.ts";

export interface Revision {
  readonly tree: FileTree;
  readonly commit?: string;
  readonly config?: ConfigFile;
  /** The paths that the user named. Empty for the whole tree. */
  readonly paths: readonly string[];
  /** The `--values` files that this side has. */
  readonly values: readonly string[];
}

/** The two sides of a run, opened. */
export interface Revisions extends Sided<Revision> {
  /** Set for `diff`, where each side's one path is a single target with this id. */
  readonly singleTarget?: string;
  readonly repository: Repository;
  readonly problems: readonly DraftProblem[];
  /** The path in the revisions of a file or directory on disk, if either has it. */
  pathOf?(location: string): string | undefined;
  close(): void;
}
