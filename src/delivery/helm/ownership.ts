// Follows pkg/action/validate.go of helm/helm v4.2.4.
// Follows pkg/action/install.go of helm/helm v4.2.4.

import type { Reason } from "../../controllers/verdict.ts";
import { code } from "../../manifest/messages.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { isHelmHook } from "./hooks.ts";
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

/** Set when only a CRD that is new in `crds/` defines the object's kind, and this run does not apply that. */
export function lackOfDefinition(object: KubeObject, { operation, settings, crds }: ReleaseRun): Reason | undefined {
  const defines = ({ kinds }: CrdSummary) => kinds.includes(`${object.apiVersion}/${object.kind}`);
  if (operation !== "upgrade" || settings.upgradesCrds || crds.old.some(defines)) return undefined;
  const crd = crds.new.find(defines);
  return (
    crd && {
      code: "crd-not-upgraded",
      message: `${code(object.apiVersion)} ${code(object.kind)} is new in \`crds/\`, which an upgrade does not apply, so the whole upgrade fails`,
      path: ["apiVersion"],
      fix: `Apply the CRD ${code(crd.name)} first.`,
    }
  );
}
