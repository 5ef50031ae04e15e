// Follows internal/controller/resourceset_controller.go of controlplaneio-fluxcd/flux-operator v0.58.1.

import type { Reason } from "../../controllers/verdict.ts";
import { code } from "../../manifest/messages.ts";
import { annotationOf, labelOf, type KubeObject } from "../../manifest/object.ts";
import type { DeliveryRules, Handling, ObjectDeclaration, Removal, Withdrawal } from "../contract.ts";
import { forceWarning, resumptionOf, suspensionOf, type Reconciled } from "./kustomization.ts";

export interface ResourceSetDelivery extends Reconciled {
  readonly tool: "flux-operator";
  readonly force?: boolean;
  /** What it makes rests on a guess, so an object that goes may never have been there. */
  readonly guessed?: boolean;
}

export const PREFIX = "fluxcd.controlplane.io/";

/** Whether the operator is told not to reconcile one of its own resources. */
export function isSwitchedOff(object: KubeObject): boolean {
  return annotationOf(object, `${PREFIX}reconcile`)?.toLowerCase() === "disabled";
}

function hasSwitch(object: KubeObject | undefined, key: string, value: string): boolean {
  return [annotationOf(object, PREFIX + key), labelOf(object, PREFIX + key)].some(
    (set) => set?.toLowerCase() === value,
  );
}

function handle({ id, before, after, oldDelivery, delivery }: ObjectDeclaration<ResourceSetDelivery>): Handling {
  const suspension = suspensionOf("ResourceSet", delivery);
  if (suspension) return { withheld: { effect: "deferred", reason: suspension } };
  const set = `ResourceSet ${code(delivery.name)}`;
  const isForced = delivery.force === true || [before, after].some((object) => hasSwitch(object, "force", "enabled"));
  const cause = `${delivery.force ? set : "It"} has ${code(`${PREFIX}force: enabled`)}`;
  const reason: Reason = { code: "forced", message: `${cause}, so the operator deletes it and creates it again` };
  const wasForced = (before && oldDelivery?.force) || hasSwitch(before, "force", "enabled");
  return {
    warning: isForced && !wasForced ? forceWarning(id, code(`${PREFIX}force: enabled`)) : undefined,
    sentAsGoType: true,
    force: isForced ? { when: "refused", reason } : undefined,
    holdsUp: { code: "holds-up", message: `The operator then stops applying ${set}, and prunes nothing` },
    note: resumptionOf("ResourceSet", oldDelivery, delivery),
  };
}

function whyNotPruned({ object, oldDelivery, delivery }: Withdrawal<ResourceSetDelivery>): string | undefined {
  if (hasSwitch(object, "prune", "disabled")) return `It has ${code(`${PREFIX}prune: disabled`)}`;
  const { name, suspend } = delivery ?? oldDelivery;
  return suspend ? `ResourceSet ${code(name)} is suspended` : delivery?.heldBack;
}

function remove(withdrawal: Withdrawal<ResourceSetDelivery>): Removal {
  const { oldDelivery, delivery, moved, toNewTarget } = withdrawal;
  const set = `ResourceSet ${code(oldDelivery.name)}`;
  const spared = whyNotPruned(withdrawal);
  if (spared) {
    const reason: Reason = moved
      ? { code: "moved", message: `${spared}, so it survives the move to its new owner` }
      : { code: "not-pruned", message: `${spared}, so the operator leaves it in the cluster` };
    return { effect: moved ? "none" : "orphan", certainty: "certain", reason };
  }
  const certainty = oldDelivery.guessed ? "likely" : "certain";
  const fix = `Annotate it with ${code(`${PREFIX}prune: disabled`)} in an earlier change.`;
  if (moved && !delivery && toNewTarget) {
    const message = `${set} is replaced by a new owner, and deletes what it owns as it goes`;
    return { effect: "delete", certainty, reason: { code: "owner-renamed", message, fix } };
  }
  if (moved) {
    const message = `It moves out of ${set}, which deletes it unless its new owner applies it first`;
    return { effect: "delete", certainty: "possible", reason: { code: "moved", message, fix } };
  }
  const reason: Reason = delivery
    ? { code: "pruned", message: `It leaves ${set}, which prunes` }
    : { code: "owner-deleted", message: `${set} goes and deletes what it owns` };
  return { effect: "delete", certainty, reason };
}

export const resourceSetRules: DeliveryRules<ResourceSetDelivery> = {
  tools: ["flux-operator"],
  ownerKinds: ["ResourceSet.fluxcd.controlplane.io"],
  supportingKinds: /^ResourceSetInputProvider\.fluxcd\.controlplane\.io$/,
  handle,
  remove,
};
