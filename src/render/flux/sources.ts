import { digestOf } from "../../manifest/digest.ts";
import { objectAt, objectsAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { code } from "../../manifest/messages.ts";
import { treeOf } from "../../source/derived-trees.ts";
import { fingerprintFiles, type FileTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { memo } from "../memo.ts";
import { displayAddress } from "../network.ts";
import { isSameRepository } from "../repository-url.ts";
import type { Side } from "../side.ts";
import { treeForRef, type TreeForRef } from "../this-repository.ts";
import { aliasOf, generateArtifact } from "./artifact-generator.ts";
import {
  describe,
  FLUX_SYSTEM,
  keyOfReference,
  pick,
  referenceFrom,
  type Declared,
  type Reference,
} from "./objects.ts";
import type { Context } from "./plan.ts";
import { withoutIgnored } from "./source-ignore.ts";

/** The files that a source hands to Flux's other controllers. */
export interface Artifact {
  readonly tree: FileTree;
  /** Absent when its content is all that names it. */
  readonly commit?: string;
  readonly pinned?: boolean;
  /** Why the change does not reach it yet. */
  readonly heldBack?: string;
  /** The files that were merged into others, as `FileTree.display` names them. */
  readonly merged?: readonly string[];
  /** What else the real artifact holds, from other repositories. */
  readonly lacks?: Json;
}

/** A source whose files are out of reach. */
export interface Unread {
  readonly tree?: undefined;
  readonly reason: string;
  /** Changes when the source is pointed at something else. */
  readonly identity: JsonObject;
  /** It is this repository, at a revision that the clone does not have. */
  readonly isOwn?: boolean;
}

/** Throws `RenderError` and `FileError` when an ArtifactGenerator would fail. */
export async function artifactOf(
  context: Context,
  reference: Reference,
  within: readonly string[] = [],
): Promise<Artifact | Unread> {
  const { side, catalog } = context;
  const source = catalog.find(reference);
  const spec = source?.spec ?? {};
  const identity = pick(spec, "url", "ref", "endpoint", "bucketName", "prefix");
  const heldBack = spec.suspend === true ? `${describe(reference)} is suspended` : undefined;
  const packed = (tree: FileTree) => withoutIgnored(side, tree, stringAt(spec, "ignore"));

  const isOwn = source ? isThisRepository(side, source) : reference.name === FLUX_SYSTEM;
  const mapped = mappedDirectory(side, reference, stringAt(spec, "url"));
  if (mapped !== undefined && !isOwn)
    return { tree: await packed(subtree(side.tree, mapped)), commit: side.commit, heldBack };
  if (isOwn) {
    const found = source
      ? await treeAtRef(side, objectAt(spec, "ref"))
      : await treeForRef(side, side.session.settings.repository.branch);
    if (!found.tree) return { reason: found.reason, identity, isOwn };
    return {
      ...found,
      tree: await packed(subtree(found.tree, mapped ?? "")),
      heldBack,
      lacks: lackOf(context, source),
    };
  }
  if (source?.kind === "ArtifactGenerator") return generated(context, source, reference, within);
  return { reason: whyUnread(reference, source), identity };
}

export function isThisRepository({ session }: Side, { kind, name, spec }: Declared): boolean {
  if (kind !== "GitRepository") return false;
  const { urls } = session.settings.repository;
  const url = stringAt(spec, "url") ?? "";
  // With nothing to compare, the name that bootstrap gives is the best evidence.
  if (urls.length === 0 || isOpaque(url)) return name === FLUX_SYSTEM;
  return urls.some((own) => isSameRepository(own, url));
}

export function mappedDirectory(
  side: Side,
  { namespace, name }: Reference,
  url: string | undefined,
): string | undefined {
  return side.settings.sources.find(
    (mapping) =>
      [name, `${namespace}/${name}`].includes(mapping.name ?? "\0") ||
      (mapping.url !== undefined && url !== undefined && isSameRepository(mapping.url, url)),
  )?.path;
}

export function whyUnread(reference: Reference, source: Declared | undefined): string {
  if (!source) return `No manifest declares its source, ${describe(reference)}`;
  const url = stringAt(source.spec, "url");
  const address = url === undefined ? "" : ` (${displayAddress(url)})`;
  return `Its source, ${describe(reference)}${address}, is not this repository. If it is, pass \`--repo-url\`, or map it under \`sources\` in the configuration`;
}

const subtrees = memo<FileTree>();

function subtree(tree: FileTree, directory: string): FileTree {
  if (directory === "") return tree;
  const files = () => tree.files(directory).map((path) => [path.slice(directory.length + 1), { tree, path }] as const);
  return subtrees(tree, directory, () => treeOf(files()));
}

/** In Flux's order of precedence. */
async function treeAtRef(side: Side, ref: JsonObject | undefined): Promise<TreeForRef> {
  const exact = stringAt(ref, "commit") || stringAt(ref, "name");
  const range = stringAt(ref, "semver");
  if (exact || !range) return treeForRef(side, exact || stringAt(ref, "tag") || stringAt(ref, "branch") || "master");
  const { highestMatching } = await import("../remote/versions.ts");
  const tag = highestMatching(await side.session.settings.repository.tags(), range);
  return tag ? treeForRef(side, tag) : { reason: `It follows ${code(range)}, which no tag of this clone satisfies` };
}

function lackOf({ catalog }: Context, source: Declared | undefined): Json | undefined {
  if (!source) return undefined;
  const included = objectsAt(source.spec, "include").map((entry) => {
    const other = catalog.find({ ...referenceFrom(entry.repository, source), kind: "GitRepository" });
    return { ...entry, ...pick(other?.spec ?? {}, "url", "ref") };
  });
  return included.length > 0 || source.spec.recurseSubmodules === true ? included : undefined;
}

async function generated(
  context: Context,
  generator: Declared,
  reference: Reference,
  within: readonly string[],
): Promise<Artifact | Unread> {
  const key = keyOfReference(reference);
  if (within.includes(key)) throw new RenderError("broken", `${describe(reference)} is made from itself, in a cycle`);
  const artifact = objectsAt(generator.spec, "artifacts").find(({ name }) => name === reference.name);
  const parts = [];
  for (const copy of objectsAt(artifact, "copy")) {
    const entry = objectsAt(generator.spec, "sources").find(({ alias }) => alias === aliasOf(copy));
    if (!entry)
      throw new RenderError("broken", `${describe(generator)} has no source with the alias ${code(aliasOf(copy))}`);
    parts.push({ copy, source: await artifactOf(context, referenceFrom(entry, generator), [...within, key]) });
  }
  const copies = parts.flatMap(({ copy, source }) => (source.tree ? [{ copy, ...source }] : []));
  const unread = parts.flatMap(({ copy, source }) => (source.tree ? [] : [{ copy, ...source }]));
  const { tree, merged } = await generateArtifact(copies);
  if (!unread[0]) return { tree, merged, heldBack: copies.find(({ heldBack }) => heldBack)?.heldBack };
  const sources = unread.map(({ copy, identity }) => ({ ...copy, ...identity }));
  return { reason: unread[0].reason, identity: { sources, files: revisionOf({ tree }) } };
}

const digests = memo<string>();

/** What Flux appends to a chart's version. Without a commit, a digest of the files changes just as often. */
export function revisionOf({ tree, commit }: Artifact): string {
  return (commit ?? digests(tree, "", () => digestOf(fingerprintFiles(tree, tree.files(""))))).slice(0, 12);
}
