import type { ApplicationDelivery } from "../../delivery/argocd/rules.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { DeclaredApp } from "./declared.ts";
import type { BuildNeed } from "./settings/build-options.ts";

/** An Application under the settings of its Argo CD. */
export interface SettledApp {
  readonly declared: DeclaredApp;
  readonly delivery: ApplicationDelivery;
  /** Of what its sources give. */
  readonly fingerprint: string;
  /** The build options that it needs, and that Git does not show in `argocd-cm`. */
  readonly unmet: readonly BuildNeed[];
  /** Git has its AppProject. */
  readonly hasProject: boolean;
  /** A GitOps tool applies it, and not a person. */
  readonly hasParent: boolean;
}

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
  /** By their ids. */
  readonly applications: ReadonlyMap<string, SettledApp>;
}
