import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../manifest/errors.ts";
import { displayAddress } from "../render/network.ts";
import { canonicalAddress, type Mirror } from "../render/remote/mirrors.ts";
import type { TreeFile } from "../render/texts.ts";
import { directoryTree, isDirectoryOnDisk } from "../source/disk.ts";
import { childOf } from "../source/tree.ts";
import type { Config } from "./config/schema.ts";
import { treePath } from "./config/targets.ts";
import type { RunOptions } from "./request.ts";
import type { Revisions } from "./revisions/revisions.ts";

/** Those of the base's configuration, then those of the options, which so win for the same prefix. */
export function mirrorsOf(config: Config, options: RunOptions, revisions: Revisions): Mirror[] {
  // The cluster downloads from the source, so a harmless copy in a change could hide what the real chart does. The
  // base's copy of a version therefore comes first, and a stranger's are not read at all.
  const inRepository = (path: string, ...onDisk: TreeFile[]) => {
    const [base, own] = [
      { tree: revisions.old.tree, path },
      { tree: revisions.new.tree, path },
    ];
    return options.untrusted ? { old: [base], new: [base] } : { old: [base, ...onDisk], new: [base, own, ...onDisk] };
  };
  const configured = (config.mirrors ?? []).map(({ from, to }) => ({
    from: canonicalAddress(from) ?? from,
    to,
    directory: canonicalAddress(to) === undefined ? inRepository(treePath(to)) : undefined,
  }));
  const given = (options.mirrors ?? []).map(parseMirror).map(({ from, to }) => {
    if (canonicalAddress(to) !== undefined) return { from, to };
    const location = directoryAt(to, options.mirrorRoot);
    const tree = directoryTree(realpathSync(location), (path) => childOf(to.replace(/\/+$/, ""), path));
    const [onDisk, path] = [{ tree, path: "" }, revisions.pathOf?.(location)];
    return { from, to, directory: path === undefined ? { old: [onDisk], new: [onDisk] } : inRepository(path, onDisk) };
  });
  return [...configured, ...given];
}

function parseMirror(option: string): Mirror {
  const [prefix = "", to = ""] = option.split(/=(.*)/s).map((part) => part.trim());
  const from = canonicalAddress(prefix);
  if (prefix.includes("?")) throw new UsageError(`--mirror: leave out the query of ${shown(prefix)}.`);
  if (from === undefined || to === "")
    throw new UsageError(
      `--mirror takes FROM=TO, where FROM starts with https://, http:// or oci:// and a host, not ${shown(prefix)}${to ? "" : " alone"}.`,
    );
  return { from, to };
}

function directoryAt(to: string, root = "."): string {
  const location = /^file:\/\/\/(?!.*%2f)/i.test(to) ? fileURLToPath(to) : resolve(root, to);
  if (isDirectoryOnDisk(location)) return location;
  throw new UsageError(
    `--mirror: ${shown(to)} is no directory, and no valid URL that starts with https://, http:// or oci://.`,
  );
}

/** In what is no valid URL, the password may lie anywhere before an `@`. */
function shown(text: string): string {
  return displayAddress(text.replace(/^(\w+:\/\/)?.*@/s, "$1"));
}
