// Follows pkg/action/hooks.go of helm/helm v4.2.4.
// Follows pkg/action/resource_policy.go of helm/helm v4.2.4.
// Follows pkg/kube/client.go of helm/helm v4.2.4.

import type { Reason } from "../controllers/verdict.ts";
import { annotationOf, type KubeObject } from "../manifest/object.ts";
import type { Handling, Removal } from "./contract.ts";

export const HELM_HOOK = "helm.sh/hook";

/** What Helm does with an object, whoever runs Helm. */
export function helmHandling(after: KubeObject): Handling {
  if (annotationOf(after, HELM_HOOK) === undefined) return { dropsUnknownFields: true };
  const message = "It is a Helm hook, which is created anew for each run and never updated";
  return { dropsUnknownFields: true, hook: { code: "hook", message, path: ["metadata", "annotations", HELM_HOOK] } };
}

/** What Helm does with an object that leaves its release, where `reason` says why it would be deleted. */
export function helmRemoval(object: KubeObject, reason: Reason): Removal {
  if (annotationOf(object, HELM_HOOK) !== undefined)
    return {
      effect: "none",
      certainty: "certain",
      reason: { code: "hook", message: "It is a Helm hook, which no longer runs" },
    };
  if (annotationOf(object, "helm.sh/resource-policy")?.trim().toLowerCase() !== "keep")
    return { effect: "delete", certainty: "certain", reason };
  const message = "It leaves the release, and Helm keeps it because of `helm.sh/resource-policy: keep`";
  return { effect: "orphan", certainty: "certain", reason: { code: "kept", message } };
}
