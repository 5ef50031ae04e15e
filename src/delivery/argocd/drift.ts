// Follows controller/state.go of argoproj/argo-cd v3.5.1.
// Follows controller/appcontroller.go of argoproj/argo-cd v3.5.1.

import { normalize } from "../../apiserver/apply.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { groupKindOf, labelOf, namespaceOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import { isArgoHook, isSkipped, outlastsSync } from "./hooks.ts";
import { keepIgnored } from "./ignore.ts";
import { comparesByOwners, methodOf, withRemovedFields } from "./method.ts";
import { annotationList } from "./options.ts";
import type { ApplicationDelivery, ApplicationObject } from "./rules.ts";
import { isExcluded, whyForbidden } from "./scope.ts";

/** Whether the object makes its Application OutOfSync, which starts an automatic sync. */
export function isOutOfSync(declared: ApplicationObject): boolean {
  const { id, before, after, delivery, oldDelivery = delivery } = declared;
  if (delivery.namespaceMetadata !== undefined && delivery.namespaceMetadata !== oldDelivery.namespaceMetadata)
    return true;
  if (isExcluded(delivery.watched, id) || isSkipped(after)) return false;
  if (isArgoHook(after)) return before !== undefined && isPruneDue(id, before, delivery);
  if (!before || !isLeftByBase(declared)) return true;
  // The live object's annotations decide whether it is compared.
  if (isArgoHook(before)) return false;
  return (whyForbidden(delivery.project, id) && !whyForbidden(oldDelivery.project, id)) || differs(declared, before);
}

/** Argo CD compares with the server's defaults filled in, and without the ignored fields. */
export function differs(declared: ApplicationObject, before: KubeObject): boolean {
  // Each object is marked with the name of its Application.
  if (changesOwner(declared)) return true;
  if (jsonEqual(before, declared.after)) return false;
  const kept = keepIgnored(declared.delivery.ignored, declared.id, before, asCompared(declared, before));
  const meaning = (object: KubeObject) =>
    normalize({ ...object, metadata: { ...object.metadata, namespace: undefined } });
  return !jsonEqual(before, kept) && !jsonEqual(meaning(before), meaning(kept));
}

export function changesOwner({ delivery, oldDelivery = delivery }: ApplicationObject): boolean {
  return delivery.name !== oldDelivery.name;
}

/**
 * Argo CD knows that a field was removed only from the record of the last apply, or under server-side apply from who
 * owns it. An object that was written in another way has neither, so a removal makes no difference.
 */
export function asCompared({ after, delivery, oldDelivery }: ApplicationObject, before: KubeObject): KubeObject {
  const isByOwners = comparesByOwners(after, delivery);
  const isBlind = oldDelivery && methodOf(before, oldDelivery) !== (isByOwners ? "server-side" : "client-side");
  return isBlind ? withRemovedFields(before, after) : after;
}

/** Whether the old side's syncs have left the object in the cluster. */
export function isLeftByBase({ id, before, oldDelivery, hadOnlyHooks }: ApplicationObject): boolean {
  if (!before || !oldDelivery) return before !== undefined;
  // Hooks alone start no sync.
  if (hadOnlyHooks && oldDelivery.automated) return false;
  return outlastsSync(before) && !isExcluded(oldDelivery.watched, id) && !whyForbidden(oldDelivery.project, id);
}

/** Whether an object that is no longer declared starts an automatic sync. */
export function isPruneDue(id: ObjectId, object: KubeObject, delivery: ApplicationDelivery): boolean {
  if (!delivery.prune || isArgoHook(object) || !isTracked(object, delivery) || isIgnoredWhenExtra(object)) return false;
  return !isExcluded(delivery.watched, id) && !whyForbidden(delivery.project, id);
}

export function isIgnoredWhenExtra(object: KubeObject): boolean {
  return annotationList(object, "argocd.argoproj.io/compare-options").includes("IgnoreExtraneous");
}

/**
 * A CRD gets no mark of its Application, so Argo CD forgets it as soon as it leaves the manifests. But one that names a
 * namespace is marked when Argo CD takes that off, and a chart may write the tracking label itself.
 */
export function isTracked(object: KubeObject, { name, trackingLabel }: ApplicationDelivery): boolean {
  if (groupKindOf(object) !== "CustomResourceDefinition.apiextensions.k8s.io") return true;
  return namespaceOf(object) !== undefined || (trackingLabel !== undefined && labelOf(object, trackingLabel) === name);
}
