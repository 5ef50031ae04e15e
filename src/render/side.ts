import type { FileTree } from "../source/tree.ts";
import type { NetworkPolicy } from "./network.ts";
import type { RenderSession } from "./session.ts";
import type { SideSettings } from "./settings.ts";

/** One of the two revisions, and what it is rendered with. */
export interface Side {
  /** Only for messages. What the new side needs to know of the old one is passed to `discover`. */
  readonly name: "old" | "new";
  readonly tree: FileTree;
  /** Absent for a work tree or a plain directory. */
  readonly commit?: string;
  readonly settings: SideSettings;
  readonly session: RenderSession;
  readonly network: NetworkPolicy;
}

/** Explains a decision about one side. `clause` completes "On the old side, …". */
export function trace({ name, session }: Side, clause: string): void {
  session.trace(`On the ${name} side, ${clause}.`);
}
