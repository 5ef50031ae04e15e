// Follows pkg/downloader/manager.go of helm/helm v4.2.4.

import { digestOf } from "../../manifest/digest.ts";
import { stringAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { childOf, resolveInTree } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { allInOrder, failureOf, RenderError, rethrowAt, throwFailure } from "../failure.ts";
import { defineCache } from "../cache.ts";
import { displayAddress } from "../network.ts";
import { describeChart } from "../remote/address.ts";
import { mirrorInputs } from "../remote/mirrors.ts";
import type { Side } from "../side.ts";
import { submoduleTest } from "../submodules.ts";
import { metadataOf, subchartDirectories, unpackChart, unpackSubcharts, type ChartFiles } from "./chart-files.ts";
import { CHART_FILE } from "./file.ts";
import { localChart, remoteDependencies, type LocalChart } from "./local-chart.ts";
import { chartVersionIn } from "./metadata.ts";
import { isRemote, type ChartSource, type RemoteChart } from "./request.ts";

export interface LoadedChart {
  readonly files: ChartFiles;
  /** Of its OCI manifest. */
  readonly digest?: string;
  /** About its download, and those of its dependencies. */
  readonly notices?: readonly Notice[];
}

/** Its name and version, as `Chart.yaml` has them. A remote chart is downloaded. Throws `RenderError` or `FileError`. */
export async function chartMetadata(
  side: Side,
  source: ChartSource,
): Promise<{ name: string; version: string; digest?: string }> {
  const { files, digest } = isRemote(source)
    ? await loadRemote(side, source)
    : { files: await ownFiles(await localChart(side, source)) };
  const metadata = metadataOf(files);
  return { name: stringAt(metadata, "name") ?? "", version: chartVersionIn(metadata) ?? "", digest };
}

const loaded = defineCache<Promise<LoadedChart>>();

export async function loadRemote(side: Side, chart: RemoteChart): Promise<LoadedChart> {
  const { fingerprint } = await mirrorInputs(side, [chart]);
  return loaded(side.session, digestOf(chart, fingerprint), async () => {
    const mirror = (await import("../remote/credentials.ts")).mirrorOf(side, chart);
    if (mirror) side.session.trace(`${describeChart(chart)} comes from the mirror ${displayAddress(mirror.to)}.`);
    if (mirror?.directory)
      return (await import("../remote/mirror-copy.ts")).loadCopy(side, chart, mirror, (copy) => loadLocal(side, copy));
    const { pullChart } = await import("../remote/pull.ts");
    const { archive, digest, notices } = await pullChart(side, chart, mirror);
    const files = await unpackChart(archive, "").catch((error: unknown) => {
      throw new RenderError("unreachable", `${describeChart(chart)} could not be used: ${failureOf(error).message}`);
    });
    return { files, digest, notices };
  });
}

/** The chart with its dependencies in `charts/`, as `helm dependency build` would leave it. */
export async function loadLocal(side: Side, chart: LocalChart): Promise<LoadedChart> {
  const { fingerprint = "" } = await mirrorInputs(side, remoteDependencies(chart));
  return loaded(side.session, `${chart.fingerprint}${fingerprint}\0${chart.tree.display(chart.path)}`, async () => {
    const own = await unpackSubcharts(await ownFiles(chart));
    if (chart.dependencies.length === 0) return { files: own };
    const place = { file: chart.tree.display(childOf(chart.path, CHART_FILE)) };
    const found = await allInOrder(
      chart.dependencies.map((dependency) => findDependency(side, chart, dependency, own)),
    ).catch(rethrowAt(place));
    const names = new Set(chart.dependencies.map(({ name }) => name));
    const stale = subchartDirectories(own).filter(
      (directory) => names.has(stringAt(metadataOf(own, directory), "name") ?? "") && !found.includes(directory),
    );
    const files = new Map([...own].filter(([path]) => !stale.some((directory) => path.startsWith(`${directory}/`))));
    const added = [...new Set(found)].filter((dependency) => typeof dependency !== "string");
    for (const [index, dependency] of [...new Set(found)].entries())
      if (typeof dependency !== "string")
        for (const [path, file] of dependency.files) files.set(`charts/rollcall-${index}/${path}`, file);
    return { files, notices: added.flatMap(({ notices = [] }) => notices) };
  });
}

async function ownFiles({ tree, path, files, failure }: LocalChart): Promise<ChartFiles> {
  if (failure) throwFailure(failure);
  if (tree.kind(path) === "file") return unpackChart(await tree.read(path), tree.display(path));
  const read = async (file: string) => {
    const inTree = childOf(path, file);
    return [file, { content: await tree.read(inTree), shown: tree.display(inTree) }] as const;
  };
  return new Map(await allInOrder(files.map(read)));
}

/** The dependency's files, or the directory in which the chart has them already. */
async function findDependency(
  side: Side,
  { tree, path }: LocalChart,
  dependency: LocalChart["dependencies"][number],
  own: ChartFiles,
): Promise<LoadedChart | string> {
  const { name, repository, version, locked, local } = dependency;
  if (local) return loadLocal(side, local);
  const { satisfies } = await import("../remote/versions.ts");
  const wanted = locked !== undefined && satisfies(locked, version) ? locked : version;
  const isDownloadable = repository !== "" && !repository.startsWith("file://");
  const vendored = subchartDirectories(own).find((directory) => {
    const metadata = metadataOf(own, directory);
    return metadata.name === name && (!isDownloadable || satisfies(chartVersionIn(metadata) ?? "", wanted));
  });
  if (vendored !== undefined) return vendored;
  if (isDownloadable) return loadRemote(side, { repository, name, version: wanted });
  const source = resolveInTree(path, repository.slice("file://".length) || `charts/${name}`);
  if (source !== undefined && (await submoduleTest(side, tree))(source))
    throw new RenderError(
      "unsupported",
      `The dependency ${code(name)} lies in a submodule, which Rollcall does not read`,
    );
  const where = repository ? `at ${code(repository)} within this revision` : "in `charts/`, and it names no repository";
  throw new RenderError("broken", `The dependency ${code(name)} is not ${where}`);
}
