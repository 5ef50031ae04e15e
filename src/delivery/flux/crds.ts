// Follows internal/action/crds.go of fluxcd/helm-controller v1.6.3.

import { labelOf, type KubeObject } from "../../manifest/object.ts";
import type { Removal } from "../contract.ts";

/** Flux puts this on all that it applies for a HelmRelease. Rollcall renders it only on what comes from `crds/`. */
export const ORIGIN_LABEL = "helm.toolkit.fluxcd.io/name";

export function isFromCrds(object: KubeObject | undefined): boolean {
  return object?.kind === "CustomResourceDefinition" && labelOf(object, ORIGIN_LABEL) !== undefined;
}

export const CRD_STAYS: Removal = {
  effect: "orphan",
  certainty: "certain",
  reason: { code: "kept", message: "It comes from the chart's `crds/`, and Flux deletes none of those" },
};
