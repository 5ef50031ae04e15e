import { failureOf, RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import type { Side } from "../side.ts";
import { describeChart, isOci } from "./address.ts";
import { archiveDigestOf, ChartCache, type PulledChart } from "./cache.ts";
import type { Release } from "./release.ts";

const archives = defineCache<Promise<Buffer>>();

/** Asks the source what the version means now, and downloads only an archive that the cache lacks. Throws `RenderError`. */
export async function pullChart(side: Side, chart: RemoteChart): Promise<PulledChart> {
  const { cacheDirectory, offline } = side.session.settings;
  const cache = new ChartCache(cacheDirectory);
  const earlier = cache.lastPulled(chart);
  if (earlier && (offline || chart.digest)) return earlier;
  if (offline)
    throw new RenderError("unreachable", `${describeChart(chart)} is not in the cache, and the run is offline`);
  try {
    const release = await findRelease(side, chart);
    const pulled = { archive: await archiveOf(side, chart, release, cache), digest: release.digest };
    cache.keep(release.version ? [chart, { ...chart, version: release.version }] : [chart], pulled);
    return pulled;
  } catch (error) {
    if (earlier && failureOf(error).kind === "unreachable") return earlier;
    throw error;
  }
}

async function findRelease(side: Side, chart: RemoteChart): Promise<Release> {
  if (isOci(chart)) return (await import("./oci.ts")).findInRegistry(side, chart);
  return (await import("./helm-repository.ts")).findInRepository(side, chart);
}

async function archiveOf(side: Side, chart: RemoteChart, release: Release, cache: ChartCache): Promise<Buffer> {
  const { archiveDigest } = release;
  if (archiveDigest === undefined) return release.download();
  const archive =
    cache.archive(archiveDigest) ?? (await archives(side.session, archiveDigest, () => release.download()));
  if (archiveDigestOf(archive) === archiveDigest) return archive;
  throw new RenderError("unreachable", `${describeChart(chart)} does not match its published digest`);
}
