import type { Sided } from "../../../apiserver/contract.ts";
import { childOf, type FileTree } from "../../../source/tree.ts";
import type { InferredEnvironment } from "../../contract.ts";
import type { Side } from "../../side.ts";
import { isChart } from "../file.ts";
import { localChart } from "../local-chart.ts";
import { isPartOfChart } from "../used-files.ts";
import { inferEnvironments, type Environment, type Inference } from "./infer.ts";
import { stageOf } from "./names.ts";
import { renamedEnvironments } from "./renames.ts";

type Values = Pick<Environment, "values" | "set">;

/** One installation of a chart, on the sides that have it. That with the defaults has no `environment`. */
interface Installation extends Partial<Sided<Values>> {
  readonly environment?: Omit<InferredEnvironment, "chart" | "values">;
}

const DEFAULTS: Values = { values: [] };

/**
 * The installations of a chart. Both revisions decide together, since a guess that differed between them would make
 * objects seem to come or go.
 */
export async function installationsOf(side: Side, trees: Sided<FileTree>, chart: string): Promise<Installation[]> {
  const infer = (tree: FileTree) => (isChart(tree, chart) ? inferEnvironments(side, tree, chart) : undefined);
  const [old, next] = [await infer(trees.old), await infer(trees.new)];
  const names = new Set([old, next].flatMap((inference) => inference?.environments ?? []));
  const among = (tree: FileTree, own?: Inference, other?: Inference) =>
    own ? [...names].flatMap((name) => own.named.get(name) ?? asFoundIn(tree, other?.named.get(name))) : [];
  const [before, after] = [among(trees.old, old, next), among(trees.new, next, old)];
  // Only the base decides, so that a change cannot soften its own findings.
  const doubtful = (old ?? next)?.doubtful ?? [];
  const pairs = pairEnvironments(before, after).map(({ environment, ...sides }): Installation => ({
    ...sides,
    environment: environment && { ...environment, isGuess: doubtful.includes(environment.name) },
  }));
  const defaults = { old: DEFAULTS, new: DEFAULTS };
  if (!old || !next) return (old ?? next)?.usesDefaults ? [defaults, ...pairs] : pairs;
  if (names.size === 0) return [defaults];

  const staysOnDefaults = old.usesDefaults && next.usesDefaults;
  const isEdited = await isChartEdited(side, trees, chart);
  const lone = pairs.filter((pair) => !pair.old !== !pair.new);
  const heirAmong = (releases: readonly Installation[]) =>
    releases.find(({ environment }) => stageOf(environment?.name ?? "") === "production") ?? releases[0];
  // The environment that takes over from the defaults, or that they take over from.
  const heir = heirAmong(lone.filter((pair) => (old.usesDefaults ? pair.new : pair.old)));
  const areDefaultsEdited = () => new Set(bothIds(trees, childOf(chart, "values.yaml"))).size > 1;
  const handsOver =
    !staysOnDefaults && (old.usesDefaults || (next.usesDefaults && (after.length === 0 || areDefaultsEdited())));
  const releases = pairs.map((pair): Installation => {
    if (!pair.environment || (pair.old && pair.new)) return pair;
    const isHeir = handsOver && pair === heir;
    if (!isHeir && before.length > 0 && after.length > 0)
      return { ...pair, environment: { ...pair.environment, isAdded: !pair.old } };
    // What an edit of the chart does to the release that the base has is as certain as it was without environments.
    const isGuess = !isHeir || (!pair.old && !isEdited);
    const againstDefaults = pair.old ? "new" : "old";
    const mayHideEdit = isHeir && !pair.old && isEdited;
    return { ...defaults, ...pair, environment: { ...pair.environment, againstDefaults, isGuess, mayHideEdit } };
  });
  const keepsDefaults = staysOnDefaults || (old.usesDefaults && !heir);
  return keepsDefaults ? [defaults, ...releases] : releases;
}

/** A file stays its chart's when, say, the change puts a second chart beside it that fits as well. */
function asFoundIn(tree: FileTree, environment: Environment | undefined): Environment[] {
  const values = environment?.values.filter((path) => tree.kind(path) === "file") ?? [];
  return environment && values.includes(environment.values.at(-1) ?? "") ? [{ ...environment, values }] : [];
}

/** A renamed environment keeps its old name for this change, as a cluster does. */
function pairEnvironments(before: readonly Environment[], after: readonly Environment[]): Installation[] {
  const onlyIn = (own: readonly Environment[], other: readonly Environment[]) =>
    own.filter(({ name }) => !other.some((environment) => environment.name === name));
  const renames = renamedEnvironments(onlyIn(before, after), onlyIn(after, before));
  const releases = new Map<string, Installation>(
    before.map((old) => [old.name, { old, environment: { name: old.name } }]),
  );
  for (const next of after) {
    const name = renames.get(next.name) ?? next.name;
    const environment = { name, ...(name !== next.name && { renamedTo: next.name }) };
    releases.set(name, { ...releases.get(name), new: next, environment });
  }
  return [...releases.values()];
}

async function isChartEdited(side: Side, trees: Sided<FileTree>, path: string): Promise<boolean> {
  const charts = await Promise.all([trees.old, trees.new].map((tree) => localChart(side, { tree, path })));
  const parts = charts.flatMap(({ files, dependencies }) => [
    ...files.filter(isPartOfChart).map((file) => childOf(path, file)),
    ...dependencies.flatMap(({ local }) => local?.inputs ?? []),
  ]);
  return parts.some((file) => new Set(bothIds(trees, file)).size > 1);
}

function bothIds(trees: Sided<FileTree>, path: string): (string | undefined)[] {
  return [trees.old.contentId(path), trees.new.contentId(path)];
}
