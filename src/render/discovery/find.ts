import { groupBy } from "../../manifest/collections.ts";
import { code, listOf } from "../../manifest/messages.ts";
import { parentOf } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { hasManifestExtension } from "../manifests/detect.ts";
import { rendererOf, type RendererType } from "../registry.ts";
import { trace, type Side } from "../side.ts";
import { asCandidate } from "./bare-target.ts";
import type { TargetCandidate } from "./contract.ts";
import { manifestFilesAmong, recognisedFiles, type OldManifests } from "./manifest-files.ts";
import { divideMarkedDirectories, type Division } from "./marked-directories.ts";
import { entryFileOf, isRendererMarker, typeAt } from "./markers.ts";

/** What the search on the new side needs to know of the one on the old side. */
export interface SearchState {
  readonly manifestFiles: OldManifests;
  /** What each renderer's `chooseTargets` returned as its state. */
  readonly renderers: ReadonlyMap<RendererType, unknown>;
}

export interface FoundCandidates {
  readonly candidates: readonly TargetCandidate[];
  /** The files that were searched. */
  readonly files: readonly string[];
  /** Ids of the old side's targets that another target starts to use. */
  readonly takenOver: readonly string[];
  readonly notices: readonly Notice[];
  readonly state: SearchState;
}

/** The targets that the renderers choose, and each directory of other manifests. What is listed is not found again. */
export async function findBelow(
  side: Side,
  roots: readonly string[],
  listed: readonly TargetCandidate[],
  previous: SearchState | undefined,
): Promise<FoundCandidates> {
  const { tree } = side;
  const files = searchedFiles(side, roots);
  const division = await divideMarkedDirectories(side, files, listed, previous?.renderers);
  const isTargetItself = (root: string) =>
    tree.kind(root) === "file" ? !files.includes(root) : root !== "" && typeAt(tree, root) !== "manifests";
  const named = roots.filter(isTargetItself);
  const chosen = [...division.choices].flatMap(([type, { targets }]) => targets.map((path) => [path, type] as const));
  const types = new Map([...named.map((path) => [path, undefined] as const), ...chosen]);
  const ofPath = ([path, type]: [string, RendererType | undefined]) =>
    asCandidate(side, { id: path || ".", path, type }, previous?.manifestFiles);
  const found = [
    ...(await Promise.all([...types].map(ofPath))),
    ...(await plainDirectories(side, plainFiles(side, files, listed, division), previous?.manifestFiles)),
  ];

  const taken = new Set(listed.flatMap(({ id, path }) => [id, path || "."]));
  const candidates = found.filter(({ id }) => !taken.has(id));
  for (const { id, type, path } of candidates) {
    const entryFile = entryFileOf(tree, type, path);
    const holds = entryFile === undefined ? "it holds plain manifests" : `it has ${code(entryFile)}`;
    const reason = named.includes(path) ? "it is given as a path" : holds;
    // A GitOps tool may yet take it over.
    trace(side, `${code(id)} is a candidate for a ${type} target, since ${reason}`);
  }
  return {
    candidates,
    files,
    ...changesOfUse(side, division, new Set([...taken, ...found.map(({ id }) => id)])),
    state: searchStateOf(side, [...listed, ...found], division.choices),
  };
}

export function searchStateOf(
  { tree }: Side,
  candidates: readonly TargetCandidate[],
  choices: Division["choices"] = new Map(),
): SearchState {
  return {
    manifestFiles: {
      tree,
      paths: new Set(candidates.flatMap(({ manifests }) => (manifests ? recognisedFiles(manifests) : []))),
    },
    renderers: new Map([...choices].map(([type, { state }]) => [type, state])),
  };
}

function searchedFiles(side: Side, roots: readonly string[]): string[] {
  return [...new Set(roots.flatMap((root) => side.tree.files(root)))].filter((file) => {
    if (/(?:^|\/)node_modules\//.test(file)) return false;
    if (!side.settings.isIgnored(file)) return true;
    if (hasManifestExtension(file) || isRendererMarker(file))
      trace(side, `${code(file)} is not searched, since the configuration's \`ignore\` matches it`);
    return false;
  });
}

/** The YAML and JSON files that no other target accounts for. */
function plainFiles(
  side: Side,
  files: readonly string[],
  listed: readonly TargetCandidate[],
  division: Division,
): string[] {
  const ofListed = new Set(listed.flatMap(({ manifests, values = [] }) => [...(manifests?.files ?? []), ...values]));
  return files.filter((file) => {
    if (!hasManifestExtension(file) || ofListed.has(file)) return false;
    const reason = division.whyNotPlain(file);
    if (reason && !isRendererMarker(file))
      trace(side, `${code(file)} is not read as a plain manifest, since ${reason}`);
    return reason === undefined;
  });
}

async function plainDirectories(
  side: Side,
  paths: readonly string[],
  oldManifests: OldManifests | undefined,
): Promise<TargetCandidate[]> {
  const { files, expected } = await manifestFilesAmong(side, paths, oldManifests);
  const expectedIn = groupBy(expected, parentOf);
  return [...groupBy(files, parentOf)].map(([path, inside]) => ({
    id: path || ".",
    path,
    type: "manifests",
    manifests: { files: inside, expected: expectedIn.get(path) },
  }));
}

/** What follows when a target starts or stops using a directory, unless that is a target in its own right. */
function changesOfUse(side: Side, { choices }: Division, targetIds: ReadonlySet<string>) {
  const takenOver = [...choices.values()]
    .flatMap((choice) => choice.takenOver ?? [])
    .map((path) => path || ".")
    .filter((id) => !targetIds.has(id));
  const notices = [...choices].flatMap(([type, { dropped = [] }]): Notice[] => {
    const unused = dropped.filter((path) => side.tree.kind(path) === "directory" && !targetIds.has(path));
    if (unused.length === 0) return [];
    const message = `No ${rendererOf(type).noun} uses ${listOf(unused.map(code))} any more, so it counts as removed. List it as a target if it is applied by itself`;
    return [{ code: "no-longer-used", message }];
  });
  return { takenOver, notices };
}
