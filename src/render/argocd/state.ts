import type { KubeObject } from "../../manifest/object.ts";

/** Where the Applications of one file, kustomization or chart were taken to be applied. */
export interface Placement {
  readonly controlCluster: string;
  readonly target: string;
  readonly ids: readonly string[];
}

/** What the new side must know of the old one, so that the targets of the two can be paired. */
export interface ArgoState {
  /** The name of each destination's cluster, by its address. */
  readonly clusterNames: ReadonlyMap<string, string>;
  /** The files from which Applications read further Applications. */
  readonly declaringFiles: ReadonlySet<string>;
  /** By the path of the file, or the id of the kustomization or chart. */
  readonly placements: ReadonlyMap<string, Placement>;
  /** The Applications that each ApplicationSet generated, by its id. */
  readonly generated: ReadonlyMap<string, readonly KubeObject[]>;
}
