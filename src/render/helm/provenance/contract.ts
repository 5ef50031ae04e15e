import type { Place } from "../../../manifest/manifest.ts";
import type { FieldPath } from "../../../manifest/path.ts";
import type { Rendered } from "../../contract.ts";
import type { Side } from "../../side.ts";
import type { LoadedChart } from "../chart.ts";
import type { Circumstances } from "../circumstances.ts";
import type { HelmRequest } from "../request.ts";

/** One release of a chart within a recipe, kept so that its two sides can be compared. */
export interface ChartRelease {
  readonly side: Side;
  readonly request: HelmRequest;
  /** Equal when all but the chart is. */
  readonly settings: string;
  /** Of its chart and settings, whatever its circumstances. */
  readonly fingerprint: string;
  /** A file of its chart or values as reports name it, since equal charts in two places give other origins. */
  readonly file?: string;
  readonly circumstances: Circumstances;
  readonly load: () => Promise<LoadedChart>;
  /** What Helm gives, before any patch. */
  render(): Promise<Rendered>;
}

/** How an object came from a chart. It holds names and places, and no value or hash, so a shard may write it down. */
export interface Provenance {
  readonly release: string;
  /** Its template is not a file of the repository. */
  readonly isForeign?: boolean;
  readonly edits?: readonly SourceEdit[];
  /** Its checksums that change. */
  readonly checksums?: readonly Checksum[];
}

/** Something that the author edited, and what it does to one object. */
export interface SourceEdit {
  /** Absent for an edit of values. */
  readonly chart?: ChartVersions;
  readonly place?: Place;
  /** Formatted paths. The empty one stands for an object that comes or goes. */
  readonly fields: readonly string[];
}

export interface ChartVersions {
  readonly name: string;
  /** Set when another chart was in its place. */
  readonly oldName?: string;
  readonly old: string;
  readonly new: string;
  /** The versions are those of `appVersion`, since the chart's own stays. */
  readonly isAppVersion?: boolean;
}

export interface Checksum<Ref = ObjectRef> {
  readonly path: FieldPath;
  readonly covers: readonly Cover<Ref>[];
  /** It hashes whole objects, and nothing besides. */
  readonly isExact: boolean;
}

export interface Cover<Ref = ObjectRef> {
  readonly object: Ref;
  /** Set when only these keys of its data are hashed. */
  readonly keys?: readonly string[];
}

/** A position among the manifests of one side of the target. */
export interface ObjectRef {
  readonly side: "old" | "new";
  readonly index: number;
}
