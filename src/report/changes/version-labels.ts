import type { FieldChange } from "../../manifest/diff.ts";

/** What charts and their conventions put on every object of a release. */
const VERSION_LABEL = /^(?:helm\.sh\/chart|chart)$|\/version$/;

export function isVersionLabel({ type, path }: FieldChange): boolean {
  const [owner, group, key] = path.slice(-3);
  if (type !== "changed" || owner !== "metadata" || group !== "labels" || typeof key !== "string") return false;
  // The labels of a claim template cannot be changed, so they are no trifle.
  if (path.includes("volumeClaimTemplates")) return false;
  // On a pod, a bare `version` is what a service mesh routes by.
  return VERSION_LABEL.test(key) || (key === "version" && path.length === 3);
}
