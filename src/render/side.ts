import type { Sided } from "../apiserver/contract.ts";
import type { FileTree } from "../source/tree.ts";
import type { Installed } from "./helm/circumstances.ts";
import type { NetworkPolicy } from "./network.ts";
import type { RenderSession } from "./session.ts";
import type { SideSettings } from "./settings.ts";

/** One of the two revisions, and what it is rendered with. */
export interface Side {
  /** What the new side needs to know of the old one's discovery is passed to `discover`. */
  readonly name: "old" | "new";
  readonly tree: FileTree;
  /** Both revisions, for a guess that must be the same on either. Absent when this side is compared with none. */
  readonly trees?: Sided<FileTree>;
  /** Absent for a work tree or a plain directory. */
  readonly commit?: string;
  readonly settings: SideSettings;
  readonly session: RenderSession;
  readonly network: NetworkPolicy;
  /** On the new side, the Helm releases that the old side left in the clusters. */
  readonly installed?: Installed;
}

/** Explains a decision about one side. `clause` completes "On the old side, …". */
export function trace({ name, session }: Side, clause: string): void {
  session.trace(`On the ${name} side, ${clause}.`);
}
