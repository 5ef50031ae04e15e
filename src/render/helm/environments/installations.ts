import type { Sided } from "../../../apiserver/contract.ts";
import { childOf, type FileTree } from "../../../source/tree.ts";
import type { InferredEnvironment } from "../../contract.ts";
import type { Side } from "../../side.ts";
import { isChart } from "../file.ts";
import { localChart } from "../local-chart.ts";
import { isPartOfChart } from "../used-files.ts";
import { editsOfDefaults, isFoldedIn, isOverridden } from "./defaults.ts";
import { inferEnvironments, type Environment, type Inference } from "./infer.ts";
import { isProduction, spelledOut } from "./names.ts";
import { renamedEnvironments } from "./renames.ts";

type Values = Pick<Environment, "values" | "set">;
type Marks = Omit<InferredEnvironment, "chart" | "values">;

/** One installation of a chart, on the sides that have it. That with the defaults has no `environment`. */
interface Installation extends Partial<Sided<Values>> {
  readonly environment?: Marks;
}

interface Pair extends Partial<Sided<Environment>> {
  readonly environment: Marks;
}

const DEFAULTS: Sided<Values> = { old: { values: [] }, new: { values: [] } };

/**
 * The installations of a chart. Both revisions decide together, since a guess that differed between them would make
 * objects seem to come or go.
 */
export async function installationsOf(side: Side, trees: Sided<FileTree>, chart: string): Promise<Installation[]> {
  const infer = (tree: FileTree) => (isChart(tree, chart) ? inferEnvironments(side, tree, chart) : undefined);
  const [old, next] = [await infer(trees.old), await infer(trees.new)];
  const names = new Set([old, next].flatMap((inference) => inference?.environments ?? []));
  if (names.size === 0) return [DEFAULTS];
  const among = (tree: FileTree, own?: Inference, other?: Inference) =>
    own ? [...names].flatMap((name) => own.named.get(name) ?? asFoundIn(tree, other?.named.get(name))) : [];
  // Only the base decides, so that a change cannot soften its own findings.
  const doubtful = (old ?? next)?.doubtful ?? [];
  const pairs = pairEnvironments(among(trees.old, old, next), among(trees.new, next, old)).map((pair) =>
    marked(pair, { isGuess: doubtful.includes(pair.environment.name) || mayBeTwo(pair) }),
  );
  if (old && next) return acrossChange(side, trees, chart, { old, new: next }, pairs);
  return (old ?? next)?.defaults === "installed" ? [DEFAULTS, ...pairs] : pairs;
}

/** For a chart that both revisions have. Adding or removing a values file must not hide what an edit of it does. */
async function acrossChange(
  side: Side,
  trees: Sided<FileTree>,
  chart: string,
  inferences: Sided<Inference>,
  pairs: readonly Pair[],
): Promise<Installation[]> {
  const isEdited = await isChartEdited(side, trees, chart);
  const edits = await editsOfDefaults(side, trees, chart);
  const hadDefaults = inferences.old.defaults === "installed";
  const hasDefaults = inferences.new.defaults === "installed";
  const added = pairs.filter((pair) => !pair.old);
  const removed = pairs.filter((pair) => !pair.new);
  const mainOf = (some: readonly Pair[]) => some.find(({ environment }) => isProduction(environment.name));

  // The added environment that takes over from the defaults, and the removed one that they take over from.
  const successor = hadDefaults && !hasDefaults ? (mainOf(added) ?? added[0]) : undefined;
  const predecessor =
    !hadDefaults && hasDefaults ? removed.find(({ old }) => old && isFoldedIn(old, edits)) : undefined;
  const losesMain = mainOf([...removed, ...pairs.filter(mayBeTwo)]) !== undefined || !pairs.some(isKeptAndCertain);
  const keepsDefaults = hadDefaults ? !successor : !predecessor && losesMain && isEdited;

  const installations = pairs.map((pair): Installation => {
    if (pair === predecessor) return { ...DEFAULTS, ...marked(pair, { againstDefaults: "new" }) };
    // Nothing says that a release is uninstalled when its values file goes.
    if (!pair.new) return marked(pair, { isGuess: true });
    if (pair.old) return restsOnLayer(trees, pair.old, pair.new, isEdited) ? marked(pair, { isGuess: true }) : pair;
    if (pair !== successor && added.length < pairs.length) return marked(pair, { isAdded: true });
    // What an edit of the chart does to the release that the base has is as certain as it was without environments.
    return { ...DEFAULTS, ...marked(pair, { againstDefaults: "old", isGuess: pair !== successor || !isEdited }) };
  });
  if (keepsDefaults) return [DEFAULTS, ...installations];
  if (predecessor) return installations;

  const after = pairs.flatMap((pair) => pair.new ?? []);
  const hidesEdit = successor ? isEdited : edits.some((edit) => after.every((one) => isOverridden(edit, one)));
  const unjudgedDefaults = successor || inferences.old.defaults !== "unused" ? "possible" : "unused";
  return hidesEdit ? installations.map((one) => marked(one, { unjudgedDefaults })) : installations;
}

function marked<T extends Installation>(installation: T, marks: Partial<Marks>): T {
  return { ...installation, environment: { ...installation.environment, ...marks } };
}

/** `values-us.yaml` may look like the `values-eu.yaml` that it replaces, and still be for another cluster. */
function mayBeTwo({ old, new: next }: Pair): boolean {
  return !!old && !!next && spelledOut(old.name) !== spelledOut(next.name) && old.text !== next.text;
}

function isKeptAndCertain({ old, new: next, environment }: Pair): boolean {
  return old !== undefined && next !== undefined && !environment.isGuess;
}

/**
 * Whether a change reaches an environment only if a layer is guessed right: `values-prod.yaml` below
 * `values-prod-eu.yaml`, or a `values-common.yaml` that comes or goes.
 */
function restsOnLayer(trees: Sided<FileTree>, old: Environment, next: Environment, isChartEdited: boolean): boolean {
  const own = old.values.at(-1);
  if (own === undefined || differs(trees, own)) return false;
  return old.extends !== undefined || (!isChartEdited && old.values.length !== next.values.length);
}

/** A file stays its chart's when, say, the change puts a second chart beside it that fits as well. */
function asFoundIn(tree: FileTree, environment: Environment | undefined): Environment[] {
  const values = environment?.values.filter((path) => tree.kind(path) === "file") ?? [];
  return environment && values.includes(environment.values.at(-1) ?? "") ? [{ ...environment, values }] : [];
}

/** A renamed environment keeps its old name for this change, as a cluster does. */
function pairEnvironments(before: readonly Environment[], after: readonly Environment[]): Pair[] {
  const onlyIn = (own: readonly Environment[], other: readonly Environment[]) =>
    own.filter(({ name }) => !other.some((environment) => environment.name === name));
  const renames = renamedEnvironments(onlyIn(before, after), onlyIn(after, before));
  const pairs = new Map<string, Pair>(before.map((old) => [old.name, { old, environment: { name: old.name } }]));
  for (const next of after) {
    const name = renames.get(next.name) ?? next.name;
    const environment = { name, ...(name !== next.name && { renamedTo: next.name }) };
    pairs.set(name, { ...pairs.get(name), new: next, environment });
  }
  return [...pairs.values()];
}

async function isChartEdited(side: Side, trees: Sided<FileTree>, path: string): Promise<boolean> {
  const charts = await Promise.all([trees.old, trees.new].map((tree) => localChart(side, { tree, path })));
  const parts = charts.flatMap(({ files, dependencies }) => [
    ...files.filter(isPartOfChart).map((file) => childOf(path, file)),
    ...dependencies.flatMap(({ local }) => local?.inputs ?? []),
  ]);
  return parts.some((file) => differs(trees, file));
}

function differs(trees: Sided<FileTree>, path: string): boolean {
  return trees.old.contentId(path) !== trees.new.contentId(path);
}
