import type { JsonObject } from "../../manifest/json.ts";
import type { Target } from "../contract.ts";
import type { BareTarget } from "../discovery/contract.ts";
import type { HelmRequest } from "../helm/request.ts";
import type { FluxObject } from "./objects.ts";
import type { FluxRoot } from "./roots.ts";

export type ChartRequest = Pick<HelmRequest, "chart" | "defaultValues" | "buildMetadata">;

/** What helm-controller compares with the last release, to decide between nothing, an upgrade and a new install. */
export interface ReleaseState {
  /** Absent when only a download would tell. */
  readonly chartName?: string;
  /** The HelmChart's spec. An edit to it raises its generation. */
  readonly template?: JsonObject;
  readonly gitChart?: { readonly request: ChartRequest; readonly version: string };
  /** Of its values and post-renderers. */
  readonly settings: string;
  readonly instance: string;
}

/** A root, and what lies below it. */
export interface RootState {
  readonly root: FluxRoot;
  readonly targets: readonly Target[];
  /** The root's entry targets. Empty when one of its own Kustomizations applies them. */
  readonly entryTargets: readonly BareTarget[];
}

/** What the new side must know of the old one, since what Flux does with a change depends on what it did before. */
export interface FluxState {
  readonly roots: readonly RootState[];
  /** Those of all roots, by their id. */
  readonly targets: ReadonlyMap<string, Target>;
  /** What each target declared, by its id and then by kind, namespace and name. */
  readonly declared: ReadonlyMap<string, ReadonlyMap<string, FluxObject>>;
  /** By the id of the target. */
  readonly releases: ReadonlyMap<string, ReleaseState>;
  /** Each target's owner and then the objects that it referred to, by its id. */
  readonly lookedUp: ReadonlyMap<string, readonly FluxObject[]>;
}
