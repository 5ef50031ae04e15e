import type { JsonObject } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import type { Capabilities } from "../settings.ts";
import type { FileTree } from "../../source/tree.ts";

export interface KustomizeRequest {
  /** Any file of it may be used, and no other. */
  readonly tree: FileTree;
  readonly directory: string;
  /** Stands in for the kustomization file when the directory has none. Its paths start at the directory. */
  readonly generated?: JsonObject;
  /** Changes the top kustomization, as Flux and Argo CD do. It returns a new object, which is what is fingerprinted. */
  readonly edit?: (kustomization: JsonObject) => JsonObject;
  /** `helmCharts` is an error, as it is under Flux. */
  readonly withoutHelm?: boolean;
  /** The tree is another repository's. No fingerprint covers what it refers to, so that must not depend on the side. */
  readonly isFetched?: boolean;
  /** For `helmCharts` entries that give none of their own. */
  readonly capabilities?: Capabilities;
  /** Where a failure that has no file of its own is shown. */
  readonly place?: Place;
}
