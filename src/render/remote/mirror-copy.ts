import { posix } from "node:path";
import { cached } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice } from "../contract.ts";
import { failureOf, RenderError } from "../failure.ts";
import { metadataOf } from "../helm/chart-files.ts";
import type { LoadedChart } from "../helm/chart.ts";
import { remoteDependencies, type LocalChart } from "../helm/local-chart.ts";
import { chartVersionIn } from "../helm/metadata.ts";
import type { RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import { describeChart, isOci, chartNameOf, notInMirror } from "./address.ts";
import { changedCopies, copiesOf, reachableCopies } from "./mirror-directory.ts";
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
  if (!mirror.directory?.[side.name].some(({ tree, path }) => tree.kind(path) === "directory"))
    throw unusable("it is no directory. A URL starts with https://, http:// or oci://");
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
  const copies = new Map<string | undefined, LocalChart[]>();
  for (const copy of await copiesOf(side, chart, mirror)) cached(copies, await versionOf(copy), () => []).push(copy);
  const versions = [...copies.keys()].filter((version) => version !== undefined);
  const version = isOci(chart)
    ? (await chooseTag(chart, async () => versions.map((one) => one.replaceAll("+", "_"))))?.replaceAll("_", "+")
    : highestMatching(versions, chart.version);
  const candidates = (version !== undefined && copies.get(version)) || [];
  const [copy] = candidates;
  if (!copy) throw notInMirror(chart, mirror);

  const { files, notices = [] } = await open(copy);
  const metadata = metadataOf(files);
  // `helm pull` names an archive after its tag, which may differ from the version by a `v`.
  if (metadata.name !== name || chartVersionIn(metadata)?.replace(/^v/, "") !== version?.replace(/^v/, ""))
    throw unusable(`${code(copy.tree.display(copy.path))} holds another chart or version than its name says`);
  return {
    // As with a download, a report points to what asks for the chart, and not to its files.
    files: new Map([...files].map(([path, { content }]) => [path, { content }])),
    // Flux adds the manifest's digest to the version. This stands in for it, and changes when it would.
    digest: `sha256:${digestOf(copy.fingerprint)}`,
    notices: [...notices, ...changedCopies(side, candidates).map((changed) => noticeOf(changed, copy))],
  };
}

function noticeOf(changed: LocalChart, used: LocalChart): Notice {
  const shown = code(changed.tree.display(changed.path));
  const message =
    changed === used
      ? `This change adds ${shown} to a mirror. It is taken for the published chart, and not compared with the source.`
      : `This change edits ${shown} in a mirror. The published chart stays as it is, so the base's copy is used.`;
  return { code: "mirror-changed", message };
}
