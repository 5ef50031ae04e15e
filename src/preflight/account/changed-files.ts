import type { Sided } from "../../apiserver/contract.ts";
import { childOf, isWithin, type FileTree } from "../../source/tree.ts";
import type { Revisions } from "../revisions/revisions.ts";

/** A file that is added, edited or removed. Each side that has it gives its path there, since `diff` has two roots. */
export interface ChangedFile extends Partial<Sided<string>> {
  /** Its path in the repository, or for `diff` from the directory that is compared. */
  readonly name: string;
  /** The path that the user named and that holds it, in the form of `name`. */
  readonly root: string;
  /** The link to a directory through which it is reached, in the form of `name`. */
  readonly link?: string;
}

/** The directory of each side's tree that names are from. Undefined when `diff` is given a file, which is always read. */
export function topsOf({ old, new: next, singleTarget }: Revisions): Sided<string> | undefined {
  if (singleTarget === undefined) return { old: "", new: "" };
  const tops = { old: old.paths[0] ?? "", new: next.paths[0] ?? "" };
  return old.tree.kind(tops.old) === "file" || next.tree.kind(tops.new) === "file" ? undefined : tops;
}

export function rootsOf({ new: next, singleTarget }: Revisions): readonly string[] {
  return singleTarget === undefined && next.paths.length > 0 ? next.paths : [""];
}

/** Only files that pass `isWanted` are compared, since on disk that means reading them. */
export function changedFiles(
  revisions: Revisions,
  tops: Sided<string>,
  isWanted: (name: string) => boolean,
): ChangedFile[] {
  const sides = (["old", "new"] as const).map((side) => new Names(revisions[side].tree, tops[side]));
  const [old, next] = sides as [Names, Names];
  const roots = rootsOf(revisions);
  const inEither = (list: (side: Names) => readonly string[]) => [...new Set(sides.flatMap(list))];
  const changedBelow = (directory: string, root: string, link?: string): ChangedFile[] =>
    inEither((side) => side.files(directory))
      .filter((name) => isWanted(name) && old.contentId(name) !== next.contentId(name))
      .map((name) => ({ name, root, link, old: old.pathOfFile(name), new: next.pathOfFile(name) }));
  // The files behind a link that stays as it is are already compared under their own names.
  const showsMore = (link: string) => {
    const real = next.realName(link);
    return real === undefined || real !== old.realName(link) || !roots.some((root) => isWithin(real, root));
  };
  const changed = roots.flatMap((root) => [
    ...inEither((side) => side.directoryLinks(root))
      .filter(showsMore)
      .flatMap((link) => changedBelow(link, root, link)),
    ...changedBelow(root, root),
  ]);
  return [...new Map(changed.map((file) => [file.name, file])).values()];
}

/** A tree, asked by the names that both sides share. */
export class Names {
  constructor(
    private readonly tree: FileTree,
    private readonly top: string,
  ) {}

  pathOf(name: string): string {
    return name === "" ? this.top : childOf(this.top, name);
  }

  pathOfFile(name: string): string | undefined {
    return this.tree.kind(this.pathOf(name)) === "file" ? this.pathOf(name) : undefined;
  }

  contentId(name: string): string | undefined {
    return this.tree.contentId(this.pathOf(name));
  }

  /** Undefined when it lies outside. */
  realName(name: string): string | undefined {
    const real = this.tree.realPath ? this.tree.realPath(this.pathOf(name)) : this.pathOf(name);
    return real !== undefined && isWithin(real, this.top) ? this.nameOf(real) : undefined;
  }

  files(name: string): readonly string[] {
    return this.pathOfFile(name) ? [name] : this.tree.files(this.pathOf(name)).map((path) => this.nameOf(path));
  }

  directoryLinks(name: string): readonly string[] {
    return (this.tree.directoryLinks?.(this.pathOf(name)) ?? []).map((path) => this.nameOf(path));
  }

  private nameOf(path: string): string {
    return this.top === "" ? path : path.slice(this.top.length + 1);
  }
}
