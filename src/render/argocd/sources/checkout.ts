import { code } from "../../../manifest/messages.ts";
import { resolveInTree, type FileTree } from "../../../source/tree.ts";
import { RenderError } from "../../failure.ts";
import { displayAddress } from "../../network.ts";
import { isSameRepository } from "../../repository-url.ts";
import type { Side } from "../../side.ts";
import { treeForRef } from "../../this-repository.ts";

/** A repository at a revision. */
export interface Checkout {
  readonly tree: FileTree;
  /** Where in `tree` the repository starts. */
  readonly root: string;
  readonly commit?: string;
}

/**
 * The directory of this repository that a URL stands for. When its own URL is not known, a source is taken to mean
 * it if `path` is found here.
 */
export function rootOf({ settings, session, tree }: Side, url: string, path = ""): string | undefined {
  const mapping = settings.sources.find((source) => source.url !== undefined && isSameRepository(source.url, url));
  if (mapping) return mapping.path;
  const { urls } = session.settings.repository;
  if (urls.length > 0) return urls.some((own) => isSameRepository(own, url)) ? "" : undefined;
  const found = pathIn("", "", path);
  return !isOci(url) && found !== undefined && tree.kind(found) ? "" : undefined;
}

export function isOci(url: string): boolean {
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
): Promise<Checkout> {
  const root = rootOf(side, url, path);
  if (root === undefined) throw new RenderError("unsupported", elsewhere(url));
  // An artifact's tags are not those of Git.
  if (isOci(url)) return { tree: side.tree, root, commit: side.commit };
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
  const [{ highestMatching }, tags] = await Promise.all([
    import("../../remote/versions.ts"),
    side.session.settings.repository.tags(),
  ]);
  return highestMatching(tags, revision) ?? revision;
}
