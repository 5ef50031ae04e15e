// Follows internal/builder/templates.go of controlplaneio-fluxcd/flux-operator v0.58.1.

import semver from "semver";
import { objectAt, objectsAt, stringAt, type JsonObject } from "../../../manifest/json.ts";
import { mayPatch } from "../../../manifest/patches.ts";
import { postRender } from "../../kustomize/recipe.ts";
import { fixedRecipe } from "../../recipes.ts";
import type { Side } from "../../side.ts";
import { patchFields } from "../kustomization-file.ts";
import { fluxObjectFrom, FLUX_SYSTEM, type FluxObject } from "../objects.ts";

/** The operator accepts no other name. */
export const INSTANCE = { kind: "FluxInstance", namespace: FLUX_SYSTEM, name: "flux" };

/** Of a FluxInstance, or of the one that a HelmRelease of the `flux-instance` chart makes. */
export function instanceSpecOf({ kind, spec }: FluxObject): JsonObject | undefined {
  return kind === INSTANCE.kind ? spec : objectAt(spec, "values", "instance");
}

/** The source and the Kustomization that `sync` stands for, as the instance's patches leave them. */
export async function withPatches(
  side: Side,
  instance: JsonObject,
  objects: readonly FluxObject[],
): Promise<readonly FluxObject[]> {
  const patches = patchFields(objectAt(instance, "kustomize") ?? {}).patches.filter((patch) =>
    objects.some(({ kind }) => mayPatch(patch, kind)),
  );
  if (patches.length === 0) return objects;
  const labelled = objects.map(({ manifest: { object }, namespace }) => {
    const labels = {
      "app.kubernetes.io/instance": namespace,
      "app.kubernetes.io/managed-by": "flux-operator",
      "app.kubernetes.io/part-of": "flux",
    };
    return { object: { ...object, metadata: { ...object.metadata, labels } } };
  });
  const plain = fixedRecipe({ manifests: labelled, failures: [], notices: [] }, labelled);
  const { manifests } = await postRender(side, plain, { patches }).render();
  return objects.map((written) => {
    const object = manifests.find((patched) => patched.object.kind === written.kind)?.object;
    // A patch may fail here only because it counts on a field that the operator adds.
    return object ? fluxObjectFrom({ object, origin: written.manifest.origin }) : { ...written, guessed: true };
  });
}

/** What the instance's patches set a feature gate of one controller to. */
export function featureGateOf(instance: JsonObject | undefined, controller: string, gate: string): string | undefined {
  const setting = new RegExp(`${gate}=(true|false)`);
  return objectsAt(instance, "kustomize", "patches")
    .filter((patch) => mayPatch(patch, "Deployment", controller))
    .flatMap((patch) => setting.exec(stringAt(patch, "patch") ?? "")?.[1] ?? [])
    .at(-1);
}

/** Undefined when its version is a range with releases on both sides of that one, such as `2.x`. */
export function runsAtLeast(instance: JsonObject | undefined, release: string): boolean | undefined {
  const range = semver.validRange(stringAt(instance, "distribution", "version") ?? "*");
  if (range === null) return undefined;
  if (!semver.intersects(range, `<${release}`)) return true;
  return semver.intersects(range, `>=${release}`) ? undefined : false;
}
