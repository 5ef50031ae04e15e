import { parentOf } from "../../source/tree.ts";
import type { Target } from "../contract.ts";
import type { BareTarget } from "./contract.ts";

/** The files that some targets render, and the directories that they stand for. */
export class OwnedPaths {
  readonly files = new Set<string>();
  private readonly directories = new Set<string>();

  constructor(targets: readonly Target[] = []) {
    this.add(targets);
  }

  add(targets: readonly Target[]): void {
    for (const { treePath, recipe } of targets) {
      for (const file of recipe.sourcePaths) this.files.add(file);
      if (treePath !== undefined) this.directories.add(treePath);
    }
  }

  /** Whether nothing of the target lies outside. What an owner leaves out of its directory is not deployed. */
  covers(target: BareTarget): boolean {
    return hasOnlyFilesOf(target, this.files) || this.isInOwnedDirectory(target.treePath);
  }

  /** Whether any of the target lies inside. */
  touches(target: BareTarget): boolean {
    return target.ownFiles.some((file) => this.files.has(file)) || this.covers(target);
  }

  /** The top of the repository does not count, or a target there would own everything that it leaves out. */
  private isInOwnedDirectory(path: string): boolean {
    return path !== "" && (this.directories.has(path) || this.isInOwnedDirectory(parentOf(path)));
  }
}

/** Whether nothing is left of a target once a tool owns these files. */
export function isTakenOver(target: BareTarget, ownedFiles: ReadonlySet<string>): boolean {
  return !target.isListed && hasOnlyFilesOf(target, ownedFiles);
}

function hasOnlyFilesOf({ ownFiles }: BareTarget, files: ReadonlySet<string>): boolean {
  return ownFiles.length > 0 && ownFiles.every((file) => files.has(file));
}
