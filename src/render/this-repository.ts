import { code } from "../manifest/messages.ts";
import type { FileTree } from "../source/tree.ts";
import { defineCache } from "./cache.ts";
import { displayAddress } from "./network.ts";
import { isSameRepository } from "./repository-url.ts";
import { trace, type Side } from "./side.ts";

/** Whether a source's URL is one of this repository's. Undefined when none is known, and the caller has to guess. */
export function isOwnUrl(side: Side, url: string): boolean | undefined {
  const { urls } = side.session.settings.repository;
  if (urls.length === 0) return undefined;
  const isOwn = urls.some((own) => isSameRepository(own, url));
  const verdict = isOwn ? "is a URL of this repository" : "is none of this repository's URLs";
  trace(side, `the source ${displayAddress(url)} ${verdict} (${urls.map(displayAddress).join(", ")})`);
  return isOwn;
}

/** The directory that the configuration's `sources` gives for a source, by its URL or by one of its names. */
export function configuredDirectory(
  side: Side,
  url: string | undefined,
  names: readonly string[] = [],
): string | undefined {
  const mapping = side.settings.sources.find(
    (source) =>
      (source.name !== undefined && names.includes(source.name)) ||
      (source.url !== undefined && url !== undefined && isSameRepository(source.url, url)),
  );
  if (!mapping) return undefined;
  const source = url === undefined ? code(mapping.name ?? "") : displayAddress(url);
  trace(side, `the configuration maps the source ${source} to the directory ${code(mapping.path || ".")}`);
  return mapping.path;
}

/** The highest of this repository's tags that lies in a version range. Flux counts `onlyFull` versions. */
export async function tagInRange(side: Side, range: string, { onlyFull = false } = {}): Promise<string | undefined> {
  const [{ highestMatching, isFullVersion }, tags] = await Promise.all([
    import("./remote/versions.ts"),
    side.session.settings.repository.tags(),
  ]);
  const tag = highestMatching(onlyFull ? tags.filter((one) => isFullVersion(one, { allowsV: true })) : tags, range);
  trace(side, `the range ${code(range)} means ${tag === undefined ? "no tag of this clone" : `the tag ${code(tag)}`}`);
  return tag;
}

export type TreeForRef =
  /** `pinned`: the ref is a tag, a commit or another branch, so this change does not reach it. */
  | { readonly tree: FileTree; readonly commit?: string; readonly pinned: boolean; readonly reason?: undefined }
  | { readonly tree?: undefined; readonly reason: string };

const pins = defineCache<Promise<TreeForRef>>();

/** The ref that a source of this repository stays at. Undefined when it follows the branch that takes the change. */
export function pinOf(side: Side, ref: string | undefined): string | undefined {
  const { repository } = side.session.settings;
  const wanted = !ref || ref === "HEAD" ? repository.defaultBranch : ref;
  const merged = repository.branch ?? repository.defaultBranch;
  const name = wanted?.replace(/^refs\/heads\//, "");
  const follows = name === undefined || (merged === undefined ? /^(?:main|master)$/.test(name) : name === merged);
  return follows ? undefined : wanted;
}

/** What a source of this repository holds at `ref`. No ref and `HEAD` mean the default branch. */
export async function treeForRef(side: Side, ref: string | undefined): Promise<TreeForRef> {
  const { repository } = side.session.settings;
  const wanted = pinOf(side, ref);
  if (wanted === undefined) return { tree: side.tree, commit: side.commit, pinned: false };
  trace(side, `a source at ${code(wanted)} is read at that revision, since the change is not merged into it`);
  return pins(side.session, wanted, async () => {
    const found = await repository.treeAt(wanted);
    return found
      ? { ...found, pinned: true }
      : { reason: `It follows ${code(wanted)}, which this clone does not have` };
  });
}
