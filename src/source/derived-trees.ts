import { sha256 } from "../manifest/digest.ts";
import { FileError } from "../manifest/errors.ts";
import { filesBelow, type FileTree } from "./tree.ts";

/** A file's content, or the file of another tree that it is a copy of. */
export type FileSource = string | Buffer | { readonly tree: FileTree; readonly path: string };

/** A tree of just these files. */
export function treeOf(files: Iterable<readonly [path: string, source: FileSource]>): FileTree {
  const sources = new Map(files);
  const sorted = [...sources.keys()].sort();
  const isCopy = (source: FileSource | undefined) => typeof source === "object" && "tree" in source;
  return {
    kind: (path) =>
      sources.has(path) ? "file" : !path || filesBelow(sorted, path).length > 0 ? "directory" : undefined,
    files: (directory) => filesBelow(sorted, directory),
    isLink: () => false,
    copiedFrom(path) {
      const source = sources.get(path);
      return isCopy(source) ? source : undefined;
    },
    contentId(path) {
      const source = sources.get(path);
      return isCopy(source) ? source.tree.contentId(source.path) : source === undefined ? undefined : sha256(source);
    },
    async read(path) {
      const source = sources.get(path);
      if (source === undefined) throw new FileError("no such file", { file: path });
      return isCopy(source) ? source.tree.read(source.path) : Buffer.from(source);
    },
    display(path) {
      const source = sources.get(path);
      return isCopy(source) ? source.tree.display(source.path) : path;
    },
  };
}

/** A tree with some files added or replaced. */
export function withFiles(base: FileTree, files: Iterable<readonly [path: string, source: FileSource]>): FileTree {
  const top = treeOf(files);
  const holder = (path: string) => (top.kind(path) === "file" ? top : base);
  return {
    kind: (path) => top.kind(path) ?? base.kind(path),
    files: (directory) => [...new Set([...base.files(directory), ...top.files(directory)])].sort(),
    isLink: (path) => holder(path).isLink(path),
    directoryLinks: (directory) => base.directoryLinks?.(directory) ?? [],
    realPath: (path) => (base.realPath ? base.realPath(path) : path),
    contentId: (path) => holder(path).contentId(path),
    read: (path) => holder(path).read(path),
    display: (path) => base.display(path),
  };
}

/** A tree without the files that `keep` turns down. */
export function filterTree(base: FileTree, keep: (path: string) => boolean): FileTree {
  return {
    kind(path) {
      const kind = base.kind(path);
      const isKept = kind === "file" ? keep(path) : !path || base.files(path).some(keep);
      return isKept ? kind : undefined;
    },
    files: (directory) => base.files(directory).filter(keep),
    isLink: (path) => base.isLink(path),
    copiedFrom: (path) => ({ tree: base, path }),
    contentId: (path) => (keep(path) ? base.contentId(path) : undefined),
    read: (path) =>
      keep(path) ? base.read(path) : Promise.reject(new FileError("no such file", { file: base.display(path) })),
    display: (path) => base.display(path),
  };
}
