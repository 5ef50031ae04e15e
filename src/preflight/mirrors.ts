import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../manifest/errors.ts";
import { code } from "../manifest/messages.ts";
import { displayAddress } from "../render/network.ts";
import { canonicalAddress, type Mirror } from "../render/remote/mirrors.ts";
import { directoryTree, isDirectoryOnDisk } from "../source/disk.ts";
import { childOf, type FileTree } from "../source/tree.ts";
import type { Config } from "./config/schema.ts";
import { treePath } from "./config/targets.ts";
import type { RunOptions } from "./request.ts";

/** Those of the base's configuration, then those of the options, which so win for the same prefix. */
export function mirrorsOf(config: Config, options: RunOptions, baseTree: FileTree): Mirror[] {
  // A stranger could add a harmless chart under the name of the one that the cluster will download.
  const tree = options.untrusted ? baseTree : undefined;
  const configured = (config.mirrors ?? []).map(({ from, to }) => ({
    from: canonicalAddress(from) ?? from,
    to,
    ...(canonicalAddress(to) === undefined && { directory: { tree, path: treePath(to) } }),
  }));
  return [...configured, ...(options.mirrors ?? []).map((option) => parseMirror(option, options.mirrorRoot))];
}

function parseMirror(option: string, root = "."): Mirror {
  const [prefix = "", to = ""] = option.split(/=(.*)/s).map((part) => part.trim());
  const from = canonicalAddress(prefix);
  if (from === undefined || to === "")
    throw new UsageError(
      `--mirror takes FROM=TO, where FROM starts with https://, http:// or oci:// and a host, not ${displayAddress(prefix)}${to ? "" : " alone"}.`,
    );
  if (canonicalAddress(to) !== undefined) return { from, to };
  const isFileUrl = to.startsWith("file:///");
  if (to.includes("://") && !isFileUrl)
    throw new UsageError(`--mirror: ${displayAddress(to)} is neither an HTTP or OCI address nor a directory.`);
  const directory = isFileUrl ? fileURLToPath(to) : resolve(root, to);
  if (!isDirectoryOnDisk(directory))
    throw new UsageError(`--mirror: ${code(to)} is no directory. A URL starts with https://, http:// or oci://.`);
  const tree = directoryTree(realpathSync(directory), (path) => childOf(to.replace(/\/+$/, ""), path));
  return { from, to, directory: { tree, path: "", isOutside: true } };
}
