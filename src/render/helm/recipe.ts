import { digestOf } from "../../manifest/digest.ts";
import { canonicalJson } from "../../manifest/json.ts";
import { childOf } from "../../source/tree.ts";
import type { Outline, Recipe } from "../contract.ts";
import { defineCache } from "../cache.ts";
import { joinOutlines, outlineOfFiles, outlineOfJson, UNSEEN } from "../outline.ts";
import { joinReads, readsOf, settingsReadsOf } from "../reads.ts";
import { defineRecipe, fingerprintFrom, placedRecipe } from "../recipes.ts";
import { addressOf } from "../remote/address.ts";
import { mirrorInputs } from "../remote/mirrors.ts";
import type { Side } from "../side.ts";
import { someFileMatches } from "../texts.ts";
import type { LoadedChart } from "./chart.ts";
import { CHART_FILE, isChart } from "./file.ts";
import { ignoreFilesOf, localChart, remoteDependencies, type LocalChart } from "./local-chart.ts";
import { isRemote, type HelmRequest, type ValuesSource } from "./request.ts";
import { fingerprintWithoutIdleValues, usageTest } from "./used-files.ts";

/** A release of a chart. It reads the chart's metadata only: downloads wait until it is rendered. */
export async function helmRecipe(side: Side, request: HelmRequest): Promise<Recipe> {
  const { chart: _chart, values = [], defaultValues, setFile = [], place, sites: _sites, ...settings } = request;
  const chart = await inputsOf(side, request);
  const sources = [...values, ...(defaultValues ?? []), ...setFile.map(({ file }) => file)];
  const files = sources.filter((file) => "tree" in file);
  const written = canonicalJson([
    settings,
    values.map(identify),
    defaultValues?.map(identify),
    setFile.map(({ key, file }) => [key, identify(file)]),
  ]);
  const recipe = defineRecipe(side, {
    ...fingerprintFrom([chart], ([ofChart]) => digestOf("helm", ofChart, written)),
    ...joinReads([chart, readsOf(side, files)]),
    knownFailure: chart.knownFailure,
    mentions: async (pattern) =>
      pattern.test(written) || (await someFileMatches(side, files, pattern)) || chart.mentions(pattern),
    outline: async () =>
      joinOutlines([outlineOfJson(written), await outlineOfFiles(side, files), await chart.outline()]),
    async render() {
      const { renderChart } = await import("./template.ts");
      const loaded = await chart.load();
      const rendered = await renderChart(side, request, loaded);
      return { ...rendered, notices: [...(loaded.notices ?? []), ...rendered.notices] };
    },
  });
  const releases = [{ side, request, settings: written, load: () => chart.load(), render: () => recipe.render() }];
  return placedRecipe({ ...recipe, releases }, place ?? (chart.file === undefined ? undefined : { file: chart.file }));
}

function identify(source: ValuesSource) {
  return "tree" in source ? { content: source.tree.contentId(source.path) ?? `no ${source.path}` } : source;
}

interface ChartInputs extends Omit<Recipe, "render"> {
  outline(): Promise<Outline>;
  /** The file that stands for a local chart. */
  readonly file?: string;
  load(): Promise<LoadedChart>;
}

const matches = defineCache<Promise<boolean>>();
const outlines = defineCache<Promise<Outline>>();

async function inputsOf(side: Side, request: HelmRequest): Promise<ChartInputs> {
  const source = request.chart;
  if (isRemote(source)) {
    const load = async () => (await import("./chart.ts")).loadRemote(side, source);
    const mirrored = await mirrorInputs(side, [source]);
    return {
      fingerprint: digestOf(source, mirrored.fingerprint),
      ...readsOf(side, mirrored.files),
      addresses: [addressOf(source)],
      mentions: async () => false,
      outline: async () => UNSEEN,
      load,
    };
  }
  const chart = await localChart(side, source);
  const { tree, path } = source;
  const own = chart.inputs.map((input) => ({ tree, path: input }));
  const files = () => own.filter((file) => !file.path.endsWith(".tgz"));
  const mirrored = await mirrorInputs(side, remoteDependencies(chart));
  const narrowing = { of: chart.fingerprint, fingerprint: () => fingerprintWithoutIdleValues(side, chart, request) };
  return {
    ...fingerprintFrom(
      [{ fingerprint: chart.fingerprint, narrowing }],
      ([local = ""]) => local + (mirrored.fingerprint ?? ""),
    ),
    ...joinReads([
      readsOf(side, own, usageTest(side, chart, request)),
      settingsReadsOf(side, ignoreFilesOf(chart)),
      readsOf(side, mirrored.files),
    ]),
    addresses: dependencyAddresses(chart),
    knownFailure: chart.failure,
    file: tree.display(isChart(tree, path) ? childOf(path, CHART_FILE) : path),
    mentions: (pattern) =>
      matches(side.session, [chart, `${pattern.source}/${pattern.flags}`], () =>
        someFileMatches(side, files(), pattern),
      ),
    outline: () => outlines(side.session, [chart, ""], () => outlineOfChart(side, chart)),
    load: async () => (await import("./chart.ts")).loadLocal(side, chart),
  };
}

async function outlineOfChart(side: Side, chart: LocalChart): Promise<Outline> {
  const own = await outlineOfFiles(
    side,
    chart.inputs.map((path) => ({ tree: chart.tree, path })),
  );
  return chart.failure || hasRemoteDependency(chart) ? joinOutlines([own, UNSEEN]) : own;
}

/** A dependency with no repository lies in `charts/`, among the chart's own files. */
function hasRemoteDependency({ dependencies }: LocalChart): boolean {
  return dependencies.some(({ local, repository }) => (local ? hasRemoteDependency(local) : repository !== ""));
}

function dependencyAddresses({ dependencies }: LocalChart): string[] {
  return dependencies.flatMap((dependency) =>
    dependency.local ? dependencyAddresses(dependency.local) : addressOf(dependency),
  );
}
