import { stringAt, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { childOf, isWithin, parentOf, type FileTree } from "../../source/tree.ts";
import type { StatedDelivery, TargetCandidate, TargetChoice } from "../discovery/contract.ts";
import { isRendererMarker } from "../discovery/markers.ts";
import { hasManifestExtension, mayHoldManifests } from "../manifests/detect.ts";
import { trace, type Side } from "../side.ts";
import { peekTexts } from "../texts.ts";
import { isArgoRoot, mentionsArgo } from "./roots.ts";
import { deliveryOf } from "./tanka/delivery.ts";
import { hasStaticEnvironment, MAIN_FILE, projectOf, SPEC_FILE } from "./tanka/files.ts";
import { listEnvironments, seemsInline } from "./tanka/inline.ts";
import { partsOf } from "./tanka/parts.ts";
import { tankaProgram } from "./tanka/project.ts";

/** The charts and kustomizations that environments render, and that are therefore no targets. */
export type RenderedParts = ReadonlySet<string>;

const NOT_DEPLOYED = /(?:^|\/)(?:vendor|tests|test[-_]?data|fixtures|examples?|samples?)\//;

/** Many programs have a `main.jsonnet`, such as those whose output is committed. Only Tanka's, and roots of Argo CD, are targets. */
export async function choosePrograms(
  side: Side,
  found: readonly string[],
  previous: RenderedParts | undefined,
): Promise<TargetChoice<RenderedParts>> {
  const { tree, trees = { old: tree, new: tree } } = side;
  const targets: string[] = [];
  const environments = new Set<string>();
  const leftOut = new Map<string, string>();
  for (const directory of found) {
    const entry = childOf(directory, MAIN_FILE);
    if (tree.kind(entry) !== "file" || !isDeployed(side, entry)) continue;
    // An environment that a change damages past recognition is still one, or its objects would count as deleted.
    if (!(await isEnvironment(side, trees.old, directory)) && !(await isEnvironment(side, trees.new, directory)))
      continue;
    const { closure } = await tankaProgram(side, tree, entry);
    const isShared = await Promise.all([trees.old, trees.new].map((one) => holdsOtherTarget(side, one, directory)));
    environments.add(directory);
    targets.push(isShared.includes(true) ? entry : directory);
    for (const { directory: part, native, recipe } of await partsOf(side, closure)) {
      // What was a target on the old side stays one, for the same reason.
      if (previous && !previous.has(part) && trees.old.kind(part)) continue;
      const files = native === "kustomizeBuild" ? recipe.sourcePaths : [];
      for (const path of [part, ...files, ...files.filter(isRendererMarker).map(parentOf)])
        leftOut.set(path, `the Tanka environment in ${code(directory || ".")} renders it`);
    }
  }
  targets.push(
    ...(await argoRootsIn(
      side,
      found.filter((directory) => !environments.has(directory)),
    )),
  );
  return { targets, leftOut, state: new Set(leftOut.keys()) };
}

async function argoRootsIn(side: Side, directories: readonly string[]): Promise<string[]> {
  const { tree, trees = { old: tree, new: tree }, settings } = side;
  const programs = directories
    .flatMap((directory) => tree.files(directory).filter((path) => parentOf(path) === directory))
    .filter((path) => path.endsWith(".jsonnet") && isDeployed(side, path) && !settings.isIgnored(path));
  const roots = new Set<string>();
  for (const one of programs.length > 0 ? new Set([trees.old, trees.new]) : []) {
    if (!(await mentionsArgo(side, one))) continue;
    await Promise.all(programs.map(async (path) => (await isArgoRoot(side, one, path)) && roots.add(path)));
  }
  return programs.filter((path) => roots.has(path));
}

function isDeployed({ settings }: Side, path: string): boolean {
  const root = settings.roots.findLast((given) => isWithin(path, given)) ?? "";
  return !NOT_DEPLOYED.test(path.slice(root.length));
}

async function isEnvironment(side: Side, tree: FileTree, directory: string): Promise<boolean> {
  if (hasStaticEnvironment(tree, directory)) return true;
  const entry = childOf(directory, MAIN_FILE);
  if (tree.kind(entry) !== "file" || projectOf(tree, directory) === undefined) return false;
  return seemsInline(side, await tankaProgram(side, tree, entry));
}

/** Exported manifests may lie beside `main.jsonnet`. They keep the directory's id, and the environment takes the file's. */
async function holdsOtherTarget(side: Side, tree: FileTree, directory: string): Promise<boolean> {
  const { closure } = await tankaProgram(side, tree, childOf(directory, MAIN_FILE));
  const imported = new Set([...closure.files.map(({ path }) => path), childOf(directory, SPEC_FILE)]);
  const others = tree.files(directory).filter((path) => parentOf(path) === directory && !imported.has(path));
  const texts = await peekTexts(side, tree, others.filter(hasManifestExtension));
  return texts.some((text = "") => mayHoldManifests(text));
}

/** A directory with several inline environments is one target for each, since each has its cluster and namespace. */
export async function byEnvironment(side: Side, candidate: TargetCandidate): Promise<TargetCandidate[]> {
  const names = (await environmentsAt(side, candidate.path)).map(nameOf);
  if (names.length < 2 || new Set(names).size < names.length) return [candidate];
  trace(side, `${code(candidate.id)} has ${names.length} inline environments, and each is a target`);
  return names.map((name) => ({ ...candidate, id: `${candidate.id} (${name})`, variant: name }));
}

export async function statedDelivery(side: Side, { path, variant }: TargetCandidate): Promise<StatedDelivery> {
  const all = await environmentsAt(side, path);
  const environment = all.find((one) => variant === undefined || nameOf(one) === variant);
  if (!environment) return {};
  const before = (side.trees && (await environmentsIn(side, side.trees.old, path))) ?? [];
  const isOnlyOne = all.length === 1 && before.length === 1;
  return deliveryOf(
    side,
    environment,
    before.find((one) => isOnlyOne || nameOf(one) === nameOf(environment)),
  );
}

function nameOf(environment: JsonObject): string {
  return stringAt(environment, "metadata", "name") ?? "";
}

/** A side that cannot tell its environments is taken to have the other's, so that they fail and are not removed. */
async function environmentsAt(side: Side, path: string): Promise<JsonObject[]> {
  const other = side.trees?.[side.name === "old" ? "new" : "old"];
  return (await environmentsIn(side, side.tree, path)) ?? (other && (await environmentsIn(side, other, path))) ?? [];
}

async function environmentsIn(side: Side, tree: FileTree, path: string): Promise<JsonObject[] | undefined> {
  const entry = tree.kind(path) === "file" ? path : childOf(path, MAIN_FILE);
  if (tree.kind(entry) !== "file") return undefined;
  const program = await tankaProgram(side, tree, entry);
  if (program.spec) return program.spec.environment && [program.spec.environment];
  return (await seemsInline(side, program)) ? listEnvironments(side, program) : undefined;
}
