// Follows util/git/client.go of argoproj/argo-cd v3.5.1.
// Follows util/io/path/resolved.go of argoproj/argo-cd v3.5.1.

import { code } from "../../../manifest/messages.ts";
import { resolveInTree, type FileTree } from "../../../source/tree.ts";
import { RenderError } from "../../failure.ts";
import { displayAddress } from "../../network.ts";
import { trace, type Side } from "../../side.ts";
import { configuredDirectory, isOwnUrl, tagInRange, treeForRef } from "../../this-repository.ts";

/** A repository at a revision. */
export interface SourceCheckout {
  readonly tree: FileTree;
  /** Where in `tree` the repository starts. */
  readonly root: string;
  readonly commit?: string;
}

/**
 * The directory of this repository that a URL stands for. When the URL of this repository is not known, as in a
 * clone without a remote, a source with the path `apps/web` is taken to mean it if that directory exists here.
 */
export function rootOf(side: Side, url: string, path = ""): string | undefined {
  return configuredDirectory(side, url) ?? ((isOwnUrl(side, url) ?? isOwnByPath(side, url, path)) ? "" : undefined);
}

function isOwnByPath(side: Side, url: string, path: string): boolean {
  if (isOciUrl(url)) return false;
  const found = pathIn("", "", path);
  const isOwn = found !== undefined && side.tree.kind(found) !== undefined;
  const [verdict, evidence] = isOwn ? ["is", "exists"] : ["is not", "does not exist"];
  trace(
    side,
    `the source ${displayAddress(url)} ${verdict} taken for this repository, since its path ${code(path || ".")} ${evidence} here and there is no URL to compare it with (see \`--repo-url\`)`,
  );
  return isOwn;
}

export function isOciUrl(url: string): boolean {
  return url.startsWith("oci://");
}

export function elsewhere(url: string): string {
  return `Its source ${displayAddress(url)} is another repository`;
}

/** Throws `RenderError` for another repository, and for a revision that the clone lacks. */
export async function checkOut(
  side: Side,
  url: string,
  revision: string | undefined,
  path?: string,
): Promise<SourceCheckout> {
  const root = rootOf(side, url, path);
  if (root === undefined) throw new RenderError("unsupported", elsewhere(url));
  // An artifact's tags are not those of Git.
  if (isOciUrl(url)) return { tree: side.tree, root, commit: side.commit };
  const found = await treeForRef(side, revision && (await resolveRange(side, revision)));
  if (!found.tree) throw new RenderError("unreachable", found.reason);
  return { tree: found.tree, root, commit: found.commit };
}

/** A path as Argo CD reads it: from `directory`, or from the repository's root if it starts with a slash. */
export function pathIn(root: string, directory: string, path: string): string | undefined {
  return path.startsWith("/") ? resolveInTree(root, `.${path}`) : resolveInTree(directory, path);
}

export function requirePathIn(root: string, directory: string, path: string): string {
  const resolved = pathIn(root, directory, path);
  if (resolved === undefined) throw new RenderError("broken", `${code(path)} lies outside the repository`);
  return resolved;
}

/** A version range means the highest tag in it. */
async function resolveRange(side: Side, revision: string): Promise<string> {
  if (!/[*<>=~^|]|^v?\d+(?:\.\d+)?\.x/i.test(revision)) return revision;
  return (await tagInRange(side, revision)) ?? revision;
}
