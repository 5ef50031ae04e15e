import type { Manifest } from "../../manifest/manifest.ts";
import { groupKindOf } from "../../manifest/object.ts";
import type { Planner } from "./plan.ts";

/** A kind of object that makes a target in a Flux tree. Its code is imported on demand, as the tool's is. */
interface Reconciler {
  readonly groupKind: string;
  load(): Promise<Planner>;
}

/** Each waits for all of the kinds before it, which may declare its source, its values or its inputs. */
export const RECONCILERS = [
  {
    groupKind: "Kustomization.kustomize.toolkit.fluxcd.io",
    type: "flux-kustomization",
    load: async (): Promise<Planner> => (await import("./kustomization.ts")).planKustomization,
  },
  {
    groupKind: "ResourceSet.fluxcd.controlplane.io",
    type: "flux-resourceset",
    load: async (): Promise<Planner> => (await import("./operator/resource-set.ts")).planResourceSet,
  },
  {
    groupKind: "HelmRelease.helm.toolkit.fluxcd.io",
    type: "flux-helmrelease",
    load: async (): Promise<Planner> => (await import("./helm-release.ts")).planRelease,
  },
] as const;

export type FluxTargetType = (typeof RECONCILERS)[number]["type"];

export function reconcilerOf({ object }: Manifest): Reconciler | undefined {
  return RECONCILERS.find(({ groupKind }) => groupKind === groupKindOf(object));
}
