import { treeOf } from "../../source/derived-trees.ts";
import { resolveInTree, type FileTree } from "../../source/tree.ts";
import type { Side } from "../side.ts";
import { isOwnUrl, pinOf, treeForRef } from "../this-repository.ts";
import type { Remote } from "./references.ts";
import { formOf, gitAddressOf } from "./remote-address.ts";
import type { KustomizeRequest } from "./request.ts";

/** The pages and downloads that a host serves below a repository's URL. */
const WEB_PATH = /^(?:releases|archive|raw|blob|-)\//;

/** What to build for a remote base, which is a directory or a single file of `tree`. */
export function requestForBase(tree: FileTree, path: string, from: KustomizeRequest): KustomizeRequest {
  const { capabilities, withoutHelm, isFetched } = from;
  if (tree.kind(path) !== "file") return { tree, directory: path, capabilities, withoutHelm, isFetched };
  return { tree: treeOf([["base.yaml", { tree, path }]]), directory: "", generated: { resources: ["base.yaml"] } };
}

/** Where a remote base lies in this very repository, if it does. */
function ownAddressOf(side: Side, { address, use }: Remote): { path: string; ref?: string } | undefined {
  const form = use === "resource" || use === "component" ? formOf(address) : "file";
  if (form === "file" || side.session.settings.repository.isAbsent) return undefined;
  const { url, directory, ref } = gitAddressOf(address);
  const path = resolveInTree("", directory);
  if (path === undefined || (form === "either" && WEB_PATH.test(path))) return undefined;
  // The checkout knows names such as `main~1`, which no server does.
  return !/[~^:{\s]/.test(ref ?? "") && isOwnUrl(side, url) ? { path, ref } : undefined;
}

/** The path of a base in this repository that is not pinned. Once merged, the change is what Kustomize fetches there. */
export function followedPathOf(side: Side, remote: Remote): string | undefined {
  const own = ownAddressOf(side, remote);
  return own && pinOf(side, own.ref) === undefined ? own.path : undefined;
}

/** A base in this repository, read through the checkout. Undefined for any other, and for a ref that it cannot get. */
export async function findOwnBase(side: Side, remote: Remote): Promise<{ tree: FileTree; path: string } | undefined> {
  const own = ownAddressOf(side, remote);
  if (!own) return undefined;
  const { tree } = await treeForRef(side, own.ref);
  return tree && { tree, path: own.path };
}
