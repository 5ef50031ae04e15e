import { digestOf } from "../../manifest/digest.ts";
import { parentOf } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { failureOf, RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import type { Side } from "../side.ts";
import { addressOf, describeChart, isOci, chartNameOf, notInMirror } from "./address.ts";
import { archiveDigestOf, ChartCache, type PulledChart } from "./cache.ts";
import { addressAt, canonicalAddress, type MirrorMatch } from "./mirrors.ts";
import { routeThrough, type Release, type Route } from "./release.ts";

const archives = defineCache<Promise<Buffer>>();

/**
 * Asks the source, or its mirror, what the version means now, and downloads only an archive that the cache lacks.
 * Throws `RenderError`.
 */
export async function pullChart(
  side: Side,
  chart: RemoteChart,
  mirror: MirrorMatch | undefined,
): Promise<PulledChart & { readonly notices: Notice[] }> {
  const { cacheDirectory, offline, mirrors = [] } = side.session.settings;
  const cache = new ChartCache(cacheDirectory);
  // What came from a mirror is filed under it, so that no run without that mirror is given it.
  const via = mirror && canonicalAddress(addressAt(mirror));
  const viaLink = digestOf(mirrors.map(({ from, to }) => [from, canonicalAddress(to)]));
  const earlier = cache.lastPulled(chart, viaLink) ?? cache.lastPulled(chart, via);
  const withNotices = (pulled: PulledChart, ...notices: Notice[]) => {
    const message = `${describeChart(chart)} does not match the digest in its index, which Helm and Flux do not check`;
    return {
      ...pulled,
      notices: pulled.isUnlikeIndex ? [...notices, { code: "digest-differs" as const, message }] : notices,
    };
  };
  if (earlier && (offline || chart.digest)) return withNotices(earlier);
  if (offline)
    throw new RenderError("unreachable", `${describeChart(chart)} is not in the cache, and the run is offline`);
  try {
    const route = { side, referrer: addressOf(chart), earlier };
    const release = await (mirror ? findAtMirror(route, chart, mirror) : findRelease(route, chart));
    const pulled = await fetchRelease(side, chart, release, cache);
    const requests = release.version ? [chart, { ...chart, version: release.version }] : [chart];
    if (!release.linkedMirror?.directory) cache.keep(requests, pulled, release.linkedMirror ? viaLink : via);
    return withNotices(pulled);
  } catch (error) {
    const { kind, message } = failureOf(error);
    // The cluster may well run a version that has been withdrawn since.
    if (earlier && kind === "absent") return withNotices(earlier, { code: "missing-version", message });
    if (earlier && kind === "unreachable") return withNotices(earlier);
    throw error;
  }
}

async function findRelease(route: Route, chart: RemoteChart): Promise<Release> {
  if (isOci(chart)) return (await import("./oci.ts")).findInRegistry(route, chart);
  return (await import("./helm-repository.ts")).findInRepository(route, chart);
}

async function findAtMirror(origin: Route, chart: RemoteChart, mirror: MirrorMatch): Promise<Release> {
  const route = routeThrough(origin, mirror);
  const address = addressAt(mirror);
  const find = (place: Partial<RemoteChart>) =>
    findRelease(route, { ...chart, plainHttp: false, ...place }).catch((error: unknown) => {
      // A mirror that lags says nothing about the source.
      throw failureOf(error).kind === "absent" ? notInMirror(chart, mirror) : error;
    });
  if (!isOci(chart)) return find({ repository: address });
  if (address.startsWith("oci:")) return find({ repository: address, name: "" });
  // An HTTP address in place of a registry is a registry or a Helm repository, and only asking tells which.
  const registry = { repository: address.replace(/^\w+/, "oci"), name: "", plainHttp: address.startsWith("http:") };
  return find(registry).catch((first: unknown) => {
    if (chart.digest) throw first;
    return find({ repository: mirror.rest.length > 0 ? parentOf(address) : address, name: chartNameOf(chart) }).catch(
      (second: unknown) => {
        const messages = new Set([first, second].map((error) => failureOf(error).message));
        throw new RenderError("unreachable", [...messages].join(". "));
      },
    );
  });
}

async function fetchRelease(side: Side, chart: RemoteChart, release: Release, cache: ChartCache): Promise<PulledChart> {
  const { archiveDigest, digest, location } = release;
  const archive =
    cache.archive(archiveDigest) ??
    (await archives(side.session, `${addressOf(chart)}\0${location}`, () => release.download()));
  const isUnlike = archiveDigest !== undefined && archiveDigestOf(archive) !== archiveDigest;
  // A registry names a blob by its digest, while an index is often out of date.
  if (isUnlike && (digest !== undefined || archive.toString("hex", 0, 2) !== "1f8b"))
    throw new RenderError("unreachable", `${describeChart(chart)} does not match its published digest`);
  return { archive, digest, ...(isUnlike && { isUnlikeIndex: true }) };
}
