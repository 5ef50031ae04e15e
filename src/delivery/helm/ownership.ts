// Follows pkg/action/validate.go of helm/helm v4.2.4.
// Follows pkg/action/install.go of helm/helm v4.2.4.

import type { Reason } from "../../controllers/verdict.ts";
import { code } from "../../manifest/messages.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { eventsOf, isHelmHook } from "./hooks.ts";
import { isLabelledForHelm, isMarkedFor, type CrdSummary, type ReleaseRun } from "./release.ts";

/** Why Helm will not take `lasting` into the release. `live` is what the old side left in the cluster under its name. */
export function ownershipRefusal(
  lasting: KubeObject,
  live: KubeObject | undefined,
  run: ReleaseRun,
): Reason | undefined {
  const origin = run.settings.takesOwnership ? undefined : foreignOrigin(lasting, live, run);
  if (origin === undefined) return undefined;
  return {
    code: "not-owned",
    message: `It exists already, ${origin}, so Helm refuses the whole ${run.operation} for invalid ownership metadata`,
    fix: "Deploy once with `--take-ownership`, or give the live object this release's `meta.helm.sh` annotations and `managed-by` label.",
  };
}

function foreignOrigin(lasting: KubeObject, live: KubeObject | undefined, run: ReleaseRun): string | undefined {
  if (!live) {
    const isShipped = lasting.kind === "CustomResourceDefinition" && run.crds.old.some(isNamed(lasting));
    return isShipped ? "from `crds/`, which no release owns" : undefined;
  }
  if (lasting.metadata.name === undefined) return undefined;
  // Helm overwrites the marks of the objects that it owns, so a chart's own marks count only on a hook.
  if (isHelmHook(live)) return isMarkedFor(run.settings, live) ? undefined : "as a hook, which no release owns";
  if (run.holder === "another-release") return "in another release";
  // Manifests with Helm's label are probably this release's output or export, as when `diff` is given them.
  return run.holder === "another-tool" && !isLabelledForHelm(live) ? "applied without Helm" : undefined;
}

function isNamed(object: KubeObject): (crd: CrdSummary) => boolean {
  return ({ name }) => name === nameOf(object);
}

/** Helm looks up every object's kind before it applies any. So it fails when the CRD comes too late, or not at all. */
export function lackOfDefinition(object: KubeObject, run: ReleaseRun): Reason | undefined {
  const { operation, settings, crds } = run;
  const kind = `${object.apiVersion}/${object.kind}`;
  const defines = ({ kinds }: CrdSummary) => kinds.includes(kind);
  const appliesCrds = operation === "install" || settings.upgradesCrds;
  const shipped = crds.new.find(defines);
  if (crds.old.some(defines) || (shipped && appliesCrds)) return undefined;
  // The kind of a hook is looked up only when it runs.
  const isInTime = eventsOf(object).includes(`post-${operation}`);
  if (!shipped && (isInTime || !run.beginsToServe(kind))) return undefined;
  const source = shipped ? "`crds/`, which an upgrade does not apply" : "the same release, which comes too late";
  return {
    code: "crd-not-applied",
    message: `The CRD for ${code(object.apiVersion)} ${code(object.kind)} is new in ${source}, so the whole ${operation} fails`,
    path: ["apiVersion"],
    fix: shipped ? `Apply the CRD ${code(shipped.name)} first.` : "Add the CRD in an earlier change.",
  };
}
