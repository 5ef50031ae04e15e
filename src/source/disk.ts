import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { cached } from "../manifest/collections.ts";
import { sha256 } from "../manifest/digest.ts";
import { FileError, rethrowMachineError } from "../manifest/errors.ts";
import { formatBytes, LIMITS } from "../manifest/limits.ts";
import { followLinks, type FileStore } from "./linked-tree.ts";
import { childOf, parentOf, type FileTree } from "./tree.ts";

type EntryType = ReturnType<FileStore["type"]>;

export function toSlashes(path: string): string {
  return path.split(sep).join("/");
}

export class TooLargeError extends FileError {}

export function tooLarge(file: string): FileError {
  return new TooLargeError(`larger than the limit of ${formatBytes(LIMITS.fileBytes)}`, { file });
}

/** Throws `FileError`, naming the file as `shown`. */
export function readDiskFile(file: string, shown: string): Buffer {
  try {
    if (statSync(file).size <= LIMITS.fileBytes) return readFileSync(file);
  } catch (error) {
    rethrowMachineError(error);
    const { code } = error as NodeJS.ErrnoException;
    throw new FileError(code === "ENOENT" || code === "ENOTDIR" ? "no such file" : `cannot be read (${code})`, {
      file: shown,
    });
  }
  throw tooLarge(shown);
}

export function typeOnDisk(file: string): EntryType {
  try {
    return typeOf(lstatSync(file));
  } catch (error) {
    rethrowMachineError(error);
    return undefined;
  }
}

/** Follows links, unlike `typeOnDisk`. */
export function isDirectoryOnDisk(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function typeOf(entry: { isFile(): boolean; isDirectory(): boolean; isSymbolicLink(): boolean }): EntryType {
  return entry.isFile() ? "file" : entry.isDirectory() ? "directory" : entry.isSymbolicLink() ? "link" : undefined;
}

/** Gives a link's target relative to the link's directory, so that an absolute link into the tree can be followed. */
export function linkTargetOnDisk(root: string, path: string): string {
  const target = readlinkSync(join(root, path));
  return toSlashes(isAbsolute(target) ? relative(join(root, parentOf(path)), target) : target);
}

/** A directory as a revision. Only what is asked for is looked at, so the root may be large. */
export function directoryTree(root: string, display: (path: string) => string): FileTree {
  const types = new Map<string, EntryType>();
  const listings = new Map<string, string[]>();
  const contents = new Map<string, Buffer>();
  const ids = new Map<string, string>();
  const content = (path: string) => cached(contents, path, () => readDiskFile(join(root, path), display(path)));

  function entries(directory: string): string[] {
    return cached(listings, directory, () =>
      readdirSync(join(root, directory), { withFileTypes: true })
        .flatMap((entry) => {
          const path = childOf(directory, entry.name);
          const type = entry.name === ".git" ? undefined : typeOf(entry);
          types.set(path, type);
          return type === "directory" ? entries(path) : type ? [path] : [];
        })
        .sort(),
    );
  }

  return followLinks({
    type: (path) => cached(types, path, () => typeOnDisk(join(root, path))),
    entries,
    location: root,
    linkTarget: (path) => linkTargetOnDisk(root, path),
    contentId: (path) => cached(ids, path, () => idOrLocation(() => sha256(content(path)), join(root, path))),
    read: async (path) => content(path),
    display,
  });
}

/** A file that cannot be read gets an id that equals no other, so that it is never skipped as unchanged. */
export function idOrLocation(id: () => string, file: string): string {
  try {
    return id();
  } catch (error) {
    rethrowMachineError(error);
    return `unreadable ${file}`;
  }
}
