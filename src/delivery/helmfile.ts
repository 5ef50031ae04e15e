// Follows pkg/state/state.go of helmfile/helmfile v1.5.2.

import type { Reason } from "../controllers/verdict.ts";
import type { DeliveryBase, DeliveryRules } from "./contract.ts";
import { helmHandling, helmRemoval } from "./helm.ts";
import type { HelmSettings } from "./helm/release.ts";

/** A release that `helmfile apply` hands to `helm upgrade`. */
export interface HelmfileDelivery extends DeliveryBase {
  readonly tool: "helmfile";
  readonly helm?: HelmSettings;
  /** It has `installed: false`. */
  readonly isUninstalled?: boolean;
}

const UNINSTALLED: Reason = {
  code: "removed",
  message: "Its release has `installed: false`, so helmfile uninstalls it",
};
const LEAVES_RELEASE: Reason = { code: "removed", message: "It leaves its release, so Helm deletes it" };

export const helmfileRules: DeliveryRules<HelmfileDelivery> = {
  tools: ["helmfile"],
  // No cluster has this kind. It stands for a release in a report.
  ownerKinds: ["Release.helmfile.readthedocs.io"],
  onRootRemoved: {
    code: "not-pruned",
    message:
      "Its release leaves the helmfile and stays installed, since helmfile uninstalls only with `installed: false`",
  },

  helmSettings: ({ helm, namespace }) => ({ ...helm, namespace }),
  handle: helmHandling,

  remove({ object, delivery, moved, leavesRelease }) {
    if (moved && !leavesRelease)
      return { effect: "none", certainty: "certain", reason: { code: "moved", message: "It only moves" } };
    if (delivery?.isUninstalled) return helmRemoval(object, UNINSTALLED, "uninstall");
    const removal = helmRemoval(object, LEAVES_RELEASE, "upgrade");
    // The order in which the two releases are upgraded decides.
    return moved && removal.effect === "delete" ? { ...removal, certainty: "likely" } : removal;
  },
};
