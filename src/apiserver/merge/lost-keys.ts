// Follows pkg/util/strategicpatch/patch.go of kubernetes/apimachinery v0.34.3.
// Follows typed/helpers.go of kubernetes-sigs/structured-merge-diff v6.3.0.

import { objectsAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";

// The server does not store an empty key field as it was written. The live item then no longer matches the manifest's,
// so its list has to be merged even when it is not edited.

/** `name: ""` is stored as no name at all, and kubectl then fails on the list. */
export function hasNamelessSecret(object: JsonObject): boolean {
  return objectsAt(podSpecIn(object), "imagePullSecrets").some(({ name }) => !name);
}

/** `protocol: ""` is stored as TCP, so server-side apply takes the live port for someone else's. */
export function hasBlankProtocol(applied: JsonObject): boolean {
  const pod = podSpecIn(applied);
  const holders = [applied.spec, ...objectsAt(pod, "containers"), ...objectsAt(pod, "initContainers")];
  return holders.some((holder) => objectsAt(holder, "ports").some(({ protocol }) => protocol === ""));
}

function podSpecIn({ spec }: JsonObject): Json | undefined {
  return valueAt(spec, "template", "spec") ?? valueAt(spec, "jobTemplate", "spec", "template", "spec") ?? spec;
}
