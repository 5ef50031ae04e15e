import { groupBy } from "../../manifest/collections.ts";
import { code, listOf } from "../../manifest/messages.ts";
import { parentOf } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { CHART_FILE } from "../helm/file.ts";
import { KUSTOMIZATION_FILES } from "../kustomize/file.ts";
import type { Side } from "../side.ts";
import { asCandidate, typeAt, type Candidate } from "./bare-target.ts";
import { surveyKustomizations, type KustomizationSurvey } from "./kustomizations.ts";
import { manifestFilesAmong } from "./manifest-files.ts";

export interface Survey {
  readonly candidates: readonly Candidate[];
  /** Ids of the old side's targets that turn out never to have been deployed. */
  readonly undeployed: readonly string[];
  readonly notices: readonly Notice[];
}

/** The top-most kustomizations, the charts, and each directory of other manifests, but for what is listed. */
export async function findBelow(side: Side, roots: readonly string[], listed: readonly Candidate[]): Promise<Survey> {
  const { tree, settings } = side;
  const isWanted = (path: string) => !/(?:^|\/)node_modules\//.test(path) && !settings.isIgnored(path);
  const files = [...new Set(roots.flatMap((root) => tree.files(root)))].filter(isWanted);
  const directoriesWith = (names: readonly string[]) =>
    files.filter((path) => names.includes(baseNameOf(path))).map(parentOf);

  const withChart = new Set(directoriesWith([CHART_FILE]));
  const isInChart = (path: string) =>
    withChart.size > 0 && ancestorsOf(path).some((directory) => withChart.has(directory));
  const kustomized = new Set([
    ...directoriesWith(KUSTOMIZATION_FILES).filter((path) => !isInChart(path)),
    ...listed.filter(({ type }) => type === "kustomize").map(({ path }) => path),
  ]);
  const kustomizations = await surveyKustomizations(side, [...kustomized]);
  const listedFiles = new Set(listed.flatMap(({ manifests, values = [] }) => [...(manifests?.files ?? []), ...values]));
  const isFree = (path: string) =>
    !kustomizations.used.has(path) && !kustomizations.dropped.has(path) && !isInChart(path);

  const charts = await topCharts(
    side,
    [...withChart].filter((path) => !kustomized.has(path) && isFree(path)),
  );
  // A file that the kustomization beside it does not list is not applied.
  const directories = await plainDirectories(
    side,
    files.filter((path) => isFree(path) && !listedFiles.has(path) && !kustomized.has(parentOf(path))),
  );
  const isNamed = (root: string) =>
    tree.kind(root) === "file" ? !files.includes(root) : root !== "" && typeAt(tree, root) !== "manifests";
  const units = [...new Set([...roots.filter(isNamed), ...kustomizations.tops, ...charts])];
  const found = [
    ...(await Promise.all(units.map((path) => asCandidate(side, { id: path || ".", path })))),
    ...directories,
  ];

  const taken = new Set(listed.flatMap(({ id, path }) => [id, path || "."]));
  const candidates = found.filter(({ id }) => !taken.has(id));
  return {
    candidates,
    ...changesOfUse(side, kustomizations, kustomized, new Set([...taken, ...found.map(({ id }) => id)])),
  };
}

/** Without libraries, and without the charts that others depend on. */
async function topCharts(side: Side, directories: readonly string[]): Promise<string[]> {
  if (directories.length === 0) return [];
  const { localChart } = await import("../helm/local-chart.ts");
  const charts = await Promise.all(directories.map((path) => localChart(side, { tree: side.tree, path })));
  const subcharts = new Set(charts.flatMap(({ dependencies }) => dependencies.map(({ local }) => local?.path)));
  return charts.filter(({ path, isLibrary }) => !isLibrary && !subcharts.has(path)).map(({ path }) => path);
}

async function plainDirectories(side: Side, paths: readonly string[]): Promise<Candidate[]> {
  const { files, expected } = await manifestFilesAmong(side, paths);
  const expectedIn = groupBy(expected, parentOf);
  return [...groupBy(files, parentOf)].map(([path, inside]) => ({
    id: path || ".",
    path,
    type: "manifests",
    manifests: { files: inside, expected: expectedIn.get(path) },
  }));
}

function changesOfUse(
  { tree }: Side,
  { adopted, dropped }: KustomizationSurvey,
  kustomized: ReadonlySet<string>,
  targets: ReadonlySet<string>,
) {
  const isDirectory = (path: string) => tree.kind(path) === "directory";
  const formerTargets = [...adopted].flatMap((path) => {
    if (isDirectory(path)) return path;
    return kustomized.has(parentOf(path)) ? [] : parentOf(path);
  });
  const unused = [...dropped].filter((path) => isDirectory(path) && !targets.has(path));
  const message = `No kustomization uses ${listOf(unused.map(code))} any more, so it counts as removed. List it as a target if it is applied by itself`;
  return {
    undeployed: formerTargets.map((path) => path || ".").filter((id) => !targets.has(id)),
    notices: unused.length > 0 ? [{ code: "no-longer-used", message }] : [],
  };
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The directories above a path, the nearest first. */
export function ancestorsOf(path: string): string[] {
  return path === "" ? [] : [parentOf(path), ...ancestorsOf(parentOf(path))];
}
