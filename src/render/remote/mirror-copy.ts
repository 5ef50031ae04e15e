import { posix } from "node:path";
import { digestOf } from "../../manifest/digest.ts";
import { code } from "../../manifest/messages.ts";
import { failureOf, RenderError } from "../failure.ts";
import { metadataOf } from "../helm/chart-files.ts";
import type { LoadedChart } from "../helm/chart.ts";
import { remoteDependencies, type LocalChart } from "../helm/local-chart.ts";
import { chartVersionIn } from "../helm/metadata.ts";
import type { RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import { describeChart, isOci, chartNameOf, notInMirror } from "./address.ts";
import { copiesOf, reachableCopies } from "./mirror-directory.ts";
import type { MirrorMatch } from "./mirrors.ts";
import { chooseTag } from "./tags.ts";
import { highestMatching, isFullVersion } from "./versions.ts";

/** A chart from a mirror that is a directory. It is read anew in each run, and never cached. Throws `RenderError`. */
export async function loadCopy(
  side: Side,
  chart: RemoteChart,
  mirror: MirrorMatch,
  load: (copy: LocalChart) => Promise<LoadedChart>,
): Promise<LoadedChart> {
  const unusable = (why: string) =>
    new RenderError(
      "unreachable",
      `${describeChart(chart)} could not be read from the mirror ${code(mirror.to)}: ${why}`,
    );
  if (chart.digest) throw unusable("it is pinned by digest, which only a registry can tell");
  const name = chartNameOf(chart);
  const open = async (copy: LocalChart) => {
    const shown = code(copy.tree.display(copy.path));
    if ((await reachableCopies(side, remoteDependencies(copy))).includes(copy))
      throw unusable(`${shown} depends on itself`);
    return load(copy).catch((error: unknown) => {
      throw unusable(`${shown}: ${failureOf(error).message}`);
    });
  };
  // An archive's name tells its version, which spares unpacking them all.
  const versionOf = async (copy: LocalChart) => {
    if (copy.version !== undefined) return copy.version;
    const named = posix.basename(copy.path, ".tgz").slice(name.length + 1);
    if (copy.path.endsWith(".tgz") && isFullVersion(named, { allowsV: true })) return named;
    const metadata = metadataOf((await open(copy)).files);
    return metadata.name === name ? chartVersionIn(metadata) : undefined;
  };
  const copies = new Map<string | undefined, LocalChart>();
  for (const copy of await copiesOf(side, chart, mirror)) copies.set(await versionOf(copy), copy);
  const versions = [...copies.keys()].filter((version) => version !== undefined);
  const version = isOci(chart)
    ? (await chooseTag(chart, async () => versions.map((one) => one.replaceAll("+", "_"))))?.replaceAll("_", "+")
    : highestMatching(versions, chart.version);
  const copy = version === undefined ? undefined : copies.get(version);
  if (!copy) throw notInMirror(chart, mirror);

  const { files, notices } = await open(copy);
  const metadata = metadataOf(files);
  if (metadata.name !== name || chartVersionIn(metadata) !== version)
    throw unusable(`${code(copy.tree.display(copy.path))} holds another chart or version than its name says`);
  return {
    // A report links only to files of the repository.
    files: copy.tree === side.tree ? files : new Map([...files].map(([path, { content }]) => [path, { content }])),
    // Flux adds the manifest's digest to the version. This stands in for it, and changes when it would.
    digest: `sha256:${digestOf(copy.fingerprint)}`,
    notices,
  };
}
