// Follows internal/controller/kustomization_controller.go of fluxcd/kustomize-controller v1.9.4.

import type { Certainty } from "../controllers/verdict.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject } from "../manifest/object.ts";

/** One commit changes both a target's files and its owner, so the tool may apply the new files as the old owner says. */
export interface Race {
  /** How surely it does. */
  readonly certainty: Certainty;
  /** The owner, as a message names it. */
  readonly owner: string;
  /** What the new files do to the old objects under the old owner, by `raceKeyOf`. */
  readonly objects: Readonly<Record<string, "edited" | "dropped">>;
}

export function raceKeyOf(object: KubeObject): string {
  return [groupKindOf(object), namespaceOf(object), nameOf(object)].join("/");
}
