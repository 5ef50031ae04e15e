// Follows gitops-engine/pkg/sync/sync_context.go of argoproj/argo-cd v3.5.1.
// Follows controller/state.go of argoproj/argo-cd v3.5.1.
// Follows controller/sync.go of argoproj/argo-cd v3.5.1.

import type { Reason } from "../../controllers/verdict.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { hookHandling, isArgoHook } from "./hooks.ts";
import { keepIgnored, type IgnoreRule } from "./ignore.ts";
import { optionsOf } from "./options.ts";
import { applicationRemoval, setRemoval } from "./removal.ts";
import type { ObjectDeclaration, DeliveryBase, DeliveryRules, Handling } from "../contract.ts";

export interface ApplicationDelivery extends DeliveryBase {
  readonly tool: "argocd";
  readonly kind: "Application";
  readonly name: string;
  readonly automated: boolean;
  readonly prune: boolean;
  readonly allowEmpty: boolean;
  /** It has the resources finalizer, so deleting it deletes its objects. */
  readonly cascades: boolean;
  /** `spec.syncPolicy.syncOptions` */
  readonly options: readonly string[];
  readonly ignored: readonly IgnoreRule[];
}

export interface ApplicationSetDelivery extends DeliveryBase {
  readonly tool: "argocd";
  readonly kind: "ApplicationSet";
  readonly name: string;
  /** It deletes an Application that it no longer generates. */
  readonly prune: boolean;
}

export type ArgoDelivery = ApplicationDelivery | ApplicationSetDelivery;

type Sync = ObjectDeclaration<ArgoDelivery> & { readonly delivery: ApplicationDelivery };

export const argoRules: DeliveryRules<ArgoDelivery> = {
  tools: ["argocd"],
  ownerKinds: ["Application.argoproj.io", "ApplicationSet.argoproj.io"],
  onDuplicate: "Argo CD applies the last one.",
  handle(declaration) {
    const { delivery } = declaration;
    if (delivery.kind === "ApplicationSet") return { method: "replace" };
    const sync = { ...declaration, delivery };
    const handling = hookHandling(sync.after, delivery.automated && !sync.targetChanged) ?? objectHandling(sync);
    return delivery.automated ? handling : { note: MANUAL_SYNC, ...handling };
  },
  startsSync: isOutOfSync,
  remove(withdrawal) {
    const { oldDelivery, delivery } = withdrawal;
    if (oldDelivery.kind === "ApplicationSet") return setRemoval(oldDelivery, delivery);
    return applicationRemoval({
      ...withdrawal,
      oldDelivery,
      delivery: delivery?.kind === "Application" ? delivery : undefined,
    });
  },
};

/** Whether the object makes its Application OutOfSync. Hooks and ignored fields do not. */
function isOutOfSync({ id, before, after, delivery }: Omit<ObjectDeclaration<ArgoDelivery>, "targetChanged">): boolean {
  if (isArgoHook(after)) return false;
  const rules = delivery.kind === "Application" ? delivery.ignored : [];
  return !before || !jsonEqual(before, keepIgnored(rules, id, before, after));
}

function objectHandling(sync: Sync): Handling {
  const { id, before, after, delivery } = sync;
  const kept = before ? keepIgnored(delivery.ignored, id, before, after) : after;
  const isInSync = jsonEqual(before, kept);
  const isSynced = sync.targetChanged || !delivery.automated;
  const isApplied = !isInSync || (isSynced && !delivery.options.includes("ApplyOutOfSyncOnly=true"));
  const respects = kept !== after && delivery.options.includes("RespectIgnoreDifferences=true");
  if (respects && isInSync && !(isApplied && applyHandling(sync).force?.when === "always"))
    return { withheld: { effect: "none", reason: IGNORED_FOR_GOOD } };
  if (!isApplied) return kept === after ? {} : { withheld: { effect: "deferred", reason: IGNORED_FOR_NOW } };
  if (kept === after && isInSync && !sync.targetChanged) return {};
  return { ...applyHandling(sync), ...(respects && { sent: kept }), holdsUp: HOLDS_UP };
}

/** Argo CD never deletes these to replace them, since that would delete every object of the kind or namespace. */
const NEVER_REPLACED = new Set(["CustomResourceDefinition.apiextensions.k8s.io", "Namespace"]);

function applyHandling({ id, before, after, delivery }: Sync): Handling {
  const wanted = optionsOf(after);
  const eitherSide = [...wanted, ...optionsOf(before)];
  // Force is never read from the Application's own options.
  const forces = eitherSide.includes("Force=true");
  if (eitherSide.includes("Replace=true") || delivery.options.includes("Replace=true")) {
    const recreates = forces && !NEVER_REPLACED.has(id.groupKind);
    return { method: "replace", ...(recreates && { force: { when: "always", reason: REPLACE_WITH_FORCE } }) };
  }
  const isServerSide =
    !wanted.includes("ServerSideApply=false") &&
    (wanted.includes("ServerSideApply=true") || delivery.apply === "server-side");
  if (!isServerSide) return { method: "client-side", ...(forces && { force: { when: "refused", reason: FORCE } }) };
  const isNewlyAtFault = forces && !jsonEqual(before, after);
  return { method: "server-side", ...(isNewlyAtFault && { refusal: FORCE_WITH_SERVER_SIDE }) };
}

const MANUAL_SYNC: Reason = { code: "manual-sync", message: "it waits for a manual sync of its Application" };

const HOLDS_UP: Reason = {
  code: "holds-up",
  message: "the sync of its Application fails, which holds up its later waves and PostSync hooks",
};

const IGNORED_FOR_GOOD: Reason = {
  code: "ignored-difference",
  message: "Argo CD keeps the live value: the field is in `ignoreDifferences`, with `RespectIgnoreDifferences=true`",
};

const IGNORED_FOR_NOW: Reason = {
  code: "ignored-difference",
  message: "the field is in `ignoreDifferences`, so it starts no sync; the next sync of this object writes it",
};

const FORCE: Reason = {
  code: "forced",
  message: "with `Force=true`, Argo CD deletes the object and creates it again",
};

const REPLACE_WITH_FORCE: Reason = {
  code: "forced",
  message: "with `Replace=true` and `Force=true`, Argo CD deletes the object and creates it again on every sync",
};

const FORCE_WITH_SERVER_SIDE: Reason = {
  code: "force-with-server-side-apply",
  message: "Argo CD cannot use `Force=true` with server-side apply",
  fix: "Add `Replace=true` or `ServerSideApply=false` to the object's sync options.",
};
