// Follows internal/helmdeployer/install.go of rancher/fleet v0.16.1.
// Follows internal/helmdeployer/delete.go of rancher/fleet v0.16.1.
// Follows internal/helmdeployer/postrender.go of rancher/fleet v0.16.1.
// Follows internal/cmd/agent/deployer/cleanup/cleanup.go of rancher/fleet v0.16.1.

import type { Reason } from "../controllers/verdict.ts";
import { code } from "../manifest/messages.ts";
import type { DeliveryBase, DeliveryRules, Handling, ObjectDeclaration, Removal, Withdrawal } from "./contract.ts";
import { helmHandling, helmRemoval } from "./helm.ts";

/** Fleet installs every bundle as a Helm release, even one of plain manifests. */
export interface FleetDelivery extends DeliveryBase {
  readonly tool: "fleet";
  readonly bundle: string;
  readonly paused?: boolean;
  /** Helm replaces each object with a PUT. That deletes nothing. */
  readonly replaces?: boolean;
  readonly rollsBack?: boolean;
  /** Objects stay when the whole release goes. One that leaves a release which stays is still deleted. */
  readonly keepsResources?: boolean;
  readonly deletesDefinitions?: boolean;
  /** It may be that no cluster gets this target, or that its release is not really replaced. */
  readonly guessed?: boolean;
}

function pauseOf({ paused, bundle }: FleetDelivery): Reason | undefined {
  return paused ? { code: "suspended", message: `Bundle ${code(bundle)} is paused` } : undefined;
}

function handle({ after, delivery }: ObjectDeclaration<FleetDelivery>): Handling {
  const pause = pauseOf(delivery);
  if (pause) return { withheld: { effect: "deferred", reason: pause } };
  const outcome = delivery.rollsBack ? "is rolled back" : "stays half applied";
  return {
    ...helmHandling(after),
    method: delivery.replaces ? "replace" : undefined,
    holdsUp: { code: "holds-up", message: `The upgrade of bundle ${code(delivery.bundle)} fails and ${outcome}` },
  };
}

/** Why Fleet leaves an object that Helm alone would delete. */
function reasonToKeep({ object, oldDelivery, delivery }: Withdrawal<FleetDelivery>): Reason | undefined {
  const pause = delivery && pauseOf(delivery);
  if (pause) return pause;
  if (object.kind === "CustomResourceDefinition" && !oldDelivery.deletesDefinitions)
    return { code: "kept", message: "It leaves the bundle, and Fleet keeps CRDs" };
  const isUninstalled = !delivery || delivery.instance !== oldDelivery.instance;
  if (!isUninstalled || !oldDelivery.keepsResources) return undefined;
  return { code: "not-pruned", message: "Its release goes, and Fleet keeps it because of `keepResources`" };
}

function remove(withdrawal: Withdrawal<FleetDelivery>): Removal {
  const { object, oldDelivery, delivery, moved } = withdrawal;
  const certainty = oldDelivery.guessed ? "likely" : "certain";
  const name = code(oldDelivery.bundle);
  const kept = reasonToKeep(withdrawal);
  const reason: Reason = delivery
    ? { code: "removed", message: `It leaves bundle ${name}, so Helm deletes it` }
    : { code: "owner-deleted", message: `Bundle ${name} leaves the cluster, so Fleet uninstalls its release` };
  const removal: Removal = kept ? { effect: "orphan", certainty, reason: kept } : helmRemoval(object, reason);
  if (!moved) return { ...removal, certainty };
  if (removal.effect !== "delete") return { ...removal, effect: "none" };
  // The other bundle may take the object or the release over first.
  const message = `${reason.message}, although another bundle declares it now`;
  const fix = "Annotate it with `helm.sh/resource-policy: keep` in an earlier change.";
  return { effect: "delete", certainty: "likely", reason: { code: "moved", message, fix } };
}

export const fleetRules: DeliveryRules<FleetDelivery> = { tools: ["fleet"], ownerKinds: [], handle, remove };
