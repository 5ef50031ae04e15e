import type { Warning } from "../../controllers/verdict.ts";
import type { TargetType } from "../../render/registry.ts";

// A reason's `fix` is for someone who can edit the object. This is what to say when it comes from someone else's chart.

/** These restarts come from how the chart is written. */
const OF_TEMPLATES = new Set<Warning["code"]>(["checksum-over-metadata", "quantity-respelt", "template-changed"]);

/** The server refuses or ignores what the chart gives. */
const FAULTS = new Set<Warning["code"]>([
  "duplicate-key",
  "duplicate-merge-key",
  "feature-gate-off",
  "invalid-field",
  "merge-key-missing",
  "merge-key-shared",
  "unknown-field",
  "unknown-field-dropped",
  "unknown-kind",
  "wrong-type",
]);

/** Their way out is to set a field of the object. */
const SETTINGS = new Set<Warning["code"]>([
  "anti-affinity",
  "data-loss",
  "force-with-server-side-apply",
  "host-port",
  "invalid-value",
  "operator-refuses",
  "read-write-once",
  "replicas-drop",
]);

/** Deleting one of these loses data, so that is never the advice. */
const HOLDS_DATA = new Set(["PersistentVolumeClaim", "PersistentVolume", "CustomResourceDefinition"]);

/** `isOfValues` says that the author's own values set the field, so that they can set it otherwise. */
export function adviceFor(reason: Warning, kind: string, type: TargetType, isOfValues: boolean): string | undefined {
  const { code, fix, path = [] } = reason;
  if (fix === undefined) return undefined;
  const means = meansOf(type);
  const through = `${fix.replace(/\.$/, "")}, through ${means}`;
  if (code === "config-stale") return `Restart them, or change a pod annotation through ${means}`;
  if (code === "checksum-over-metadata" || (OF_TEMPLATES.has(code) && !isOfValues))
    return "Only the chart's maintainers can avoid this restart";
  if (code === "api-version-removed") return "Use a version of the chart that no longer has this API version";
  if (code === "immutable-field") return adviceOnImmutable(fix, kind, path[1] === "selector" && !isOfValues, means);
  if (code === "conflicts-with-live" && path.at(-1) === "rollingUpdate") return through;
  if (FAULTS.has(code) && !isOfValues) return `Use another version of the chart, or correct it through ${means}`;
  // A Kustomization's way out of a move is a setting of its own.
  const isKeptByAnnotation = (code === "moved" || code === "owner-moved") && !fix.includes("`prune: false`");
  return SETTINGS.has(code) || isKeptByAnnotation ? through : fix;
}

function adviceOnImmutable(fix: string, kind: string, isSelectorOfChart: boolean, means: string): string {
  if (kind === "CustomResourceDefinition") return `${fix} Until then, stay on the old version of the chart`;
  if (HOLDS_DATA.has(kind)) return `Keep the old value through ${means}, or move the data to a new ${kind}`;
  if (!fix.includes("new name") && kind !== "Pod" && !isSelectorOfChart) return fix;
  return isSelectorOfChart
    ? `Delete the ${kind} before upgrading, or keep the old selector through ${means}`
    : `Delete the ${kind} before applying, and the chart creates it again`;
}

function meansOf(type: TargetType): string {
  if (type === "flux-helmrelease") return "the chart's values or `postRenderers`";
  return type === "kustomize" || type === "flux-kustomization" ? "the chart's values or a patch" : "the chart's values";
}
