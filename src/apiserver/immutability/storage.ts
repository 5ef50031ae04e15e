// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import type { FieldChange } from "../../manifest/diff.ts";
import { stringAt } from "../../manifest/json.ts";
import { formatPath } from "../../manifest/path.ts";
import type { Fault } from "../fault.ts";
import { compareQuantities } from "../quantity.ts";
import { changesAt, refuse, type RequestedUpdate } from "./update.ts";

const NEW_CLAIM = "Create a claim with a new name, and copy the data over.";
const NEW_VOLUME = "Create a PersistentVolume with a new name, and bind a new claim to it.";

/** We assume that the claim is bound, and so may grow. Only the cluster knows whether its class allows that. */
export function claimUpdate(update: RequestedUpdate): Fault[] {
  const edits = changesAt(update, "spec").flatMap((change) => {
    const field = change.path[1];
    if (formatPath(change.path) === "spec.resources.requests.storage") return shrinking(change);
    const isFirstSet = change.type === "added" && (field === "volumeName" || field === "storageClassName");
    return isFirstSet || field === "volumeAttributesClassName" ? [] : [refuse(change, NEW_CLAIM)];
  });
  return [...edits, ...lostVolume(update)];
}

function lostVolume({ live, stored, replaces }: RequestedUpdate): Fault[] {
  if (!replaces || [live, stored].some(({ spec }) => stringAt(spec, "volumeName"))) return [];
  const problem = "was set when the claim was bound, and replacing the claim would remove it";
  return [
    refuse({ type: "removed", path: ["spec", "volumeName"] }, "Apply the claim, and do not replace it.", problem),
  ];
}

function shrinking(change: FieldChange): Fault[] {
  if ((compareQuantities(change.new, change.old) ?? 0) >= 0) return [];
  return [refuse(change, "Keep the size, or copy the data to a smaller claim with a new name.", "cannot shrink")];
}

const MUTABLE_IN_VOLUME = new Set<unknown>([
  "accessModes",
  "capacity",
  "claimRef",
  "mountOptions",
  "persistentVolumeReclaimPolicy",
  "storageClassName",
  "volumeAttributesClassName",
]);

export function volumeUpdate(update: RequestedUpdate): Fault[] {
  return changesAt(update, "spec")
    .filter((change) => !MUTABLE_IN_VOLUME.has(change.path[1]) && !isSetOnce(change))
    .map((change) => refuse(change, NEW_VOLUME));
}

function isSetOnce({ type, path }: FieldChange): boolean {
  return type === "added" && ["spec.nodeAffinity", "spec.csi.controllerExpandSecretRef"].includes(formatPath(path));
}
