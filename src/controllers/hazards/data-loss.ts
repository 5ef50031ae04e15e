// Follows pkg/controller/volume/persistentvolume/pv_controller.go of kubernetes/kubernetes v1.34.3.

import { stringAt } from "../../manifest/json.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Reason } from "../verdict.ts";

export const KINDS_WITH_DATA = [
  "PersistentVolumeClaim",
  "PersistentVolume",
  "Namespace",
  "CustomResourceDefinition.apiextensions.k8s.io",
];

export function dataLostWith(object: KubeObject): Reason {
  return { code: "data-loss", message: whatIsLost(object) };
}

/** For a workload whose claim retention policy, at `path`, says Delete. */
export function claimsLost(path: readonly string[]): Reason {
  const message = "its claims and their data go with it, since `whenDeleted` is Delete";
  return { code: "data-loss", message, fix: "Set it to Retain in an earlier change to keep them", path };
}

function whatIsLost(object: KubeObject): string {
  switch (object.kind) {
    case "PersistentVolumeClaim":
      return "the data on its volume is lost, unless the volume's reclaim policy is Retain";
    case "PersistentVolume":
      return stringAt(object.spec, "persistentVolumeReclaimPolicy") === "Delete"
        ? "the volume and its data are lost, since its reclaim policy is Delete"
        : "the cluster loses the volume and its data, though the storage behind it is retained";
    case "Namespace":
      return "everything in the namespace is lost, including its claims and their data";
    default:
      return `every ${code(stringAt(object.spec, "names", "kind") ?? nameOf(object))} in the cluster is lost, with all that it owns`;
  }
}
