import type { Side } from "../side.ts";
import type { PulledChart } from "./cache.ts";
import type { MirrorMatch } from "./mirrors.ts";

/** One published version of a chart, found but not yet downloaded. */
export interface Release {
  readonly version?: string;
  /** `sha256:…` of the archive, when the source tells it. */
  readonly archiveDigest?: string;
  /** `sha256:…` of the OCI manifest. */
  readonly digest?: string;
  /** Equal for one archive. */
  readonly location: string;
  /** The mirror that stands in for the address that the index links to. */
  readonly linkedMirror?: MirrorMatch;
  download(): Promise<Buffer>;
}

/** How a source is asked for a chart. */
export interface Route {
  readonly side: Side;
  /** The address that the repository's files give. */
  readonly referrer: string;
  /** The mirror that is asked in its place. */
  readonly mirror?: MirrorMatch;
  /** What the same request gave last time. */
  readonly earlier?: PulledChart;
}

export function routeThrough(route: Route, mirror: MirrorMatch): Route {
  return { ...route, mirror, side: { ...route.side, network: route.side.network.allowing(mirror.to) } };
}
