// Follows manifests/bases/helm-controller/kustomization.yaml of fluxcd/flux2 v2.9.4.
// Follows manifests/bases/kustomize-controller/kustomization.yaml of fluxcd/flux2 v2.9.4.

import { objectsAt } from "../../manifest/json.ts";
import { isAtLeast } from "../../manifest/version.ts";
import { FLUX_SYSTEM } from "./objects.ts";
import { featureGateOf, INSTANCE, runsAtLeast } from "./operator/instance.ts";
import type { PlanContext } from "./plan.ts";

/** What changed between releases: the controller, its first release that has the change, and that of Flux. */
const SINCE = {
  helm4: ["helm-controller", "1.5", "2.8.0"],
  hooksKeptApart: ["helm-controller", "1.5.4", "2.8.6"],
  postRenderStrategy: ["helm-controller", "1.6", "2.9.0"],
  strictSubstitution: ["kustomize-controller", "1.9", "2.9.0"],
  mergedImages: ["kustomize-controller", "1.9.4", "2.9.3"],
} as const;

type Controller = (typeof SINCE)[keyof typeof SINCE][0];

/** Whether the cluster's Flux has a change. Undefined when neither the user nor the repository tells. */
export function fluxHas(context: PlanContext, change: keyof typeof SINCE): boolean | undefined {
  const [controller, own, flux] = SINCE[change];
  const given = context.side.settings.knowledge(context.cluster).flux;
  if (given !== undefined) return isAtLeast(given, flux);
  const { containers, instance } = installationOf(context, controller);
  const installed = new RegExp(`${controller}:v(\\d+\\.\\d+(?:\\.\\d+)?)`).exec(containers)?.[1];
  return installed === undefined ? runsAtLeast(instance, flux) : isAtLeast(installed, own);
}

/** Undefined when the repository does not set the gate. */
export function featureGate(context: PlanContext, controller: Controller, gate: string): boolean | undefined {
  const { containers, instance } = installationOf(context, controller);
  const settings = [...containers.matchAll(new RegExp(`${gate}=(true|false)`, "g"))];
  const value = settings.at(-1)?.[1] ?? featureGateOf(instance, controller, gate);
  return value === undefined ? undefined : value === "true";
}

/** The controller's containers as text, or else the FluxInstance that installs it. */
function installationOf({ catalog }: PlanContext, name: Controller) {
  const deployment = catalog.ask({ kind: "Deployment", namespace: FLUX_SYSTEM, name });
  return {
    containers: JSON.stringify(objectsAt(deployment?.spec, "template", "spec", "containers")),
    instance: deployment ? undefined : catalog.ask(INSTANCE)?.spec,
  };
}
