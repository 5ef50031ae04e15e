// Follows internal/controller/kustomization_controller.go of fluxcd/kustomize-controller v1.9.4.
// Follows internal/controller/helmrelease_controller.go of fluxcd/helm-controller v1.6.3.

import { groupBy } from "../../manifest/collections.ts";
import { objectsAt } from "../../manifest/json.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { nameOf } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice, Target } from "../contract.ts";
import { fluxObjectFrom, keyOfReference, referenceFrom } from "./objects.ts";

/** Tells each Kustomization and HelmRelease which others wait for it, and finds those that wait for one another. */
export function withDependents(targets: readonly Target[]): { targets: Target[]; notices: Notice[] } {
  const waits = targets.flatMap((target) => awaitedBy(target).map((id) => ({ id, dependent: target })));
  const dependents = groupBy(waits, ({ id }) => id);
  return {
    targets: targets.map((target) => {
      const names = dependents
        .get(target.id)
        ?.flatMap(({ dependent: { owner } }) => (owner ? [nameOf(owner.manifest.object)] : []));
      return names ? { ...target, delivery: { ...target.delivery, dependents: names.sort() } } : target;
    }),
    notices: deadlocks(targets),
  };
}

/** The ids of the targets in its `dependsOn`. */
export function awaitedBy({ id, owner }: Target): string[] {
  if (!owner) return [];
  const declared = fluxObjectFrom(owner.manifest);
  const prefix = id.split("/").slice(0, -3).join("/");
  // A ResourceSet names the kind, and waits only for the object to exist unless it asks for `ready`.
  const entries = objectsAt(declared.spec, "dependsOn").filter(
    ({ kind, ready, readyExpr }) => !kind || (ready && !readyExpr),
  );
  return entries.map(
    (entry) => `${prefix}/${keyOfReference(referenceFrom({ kind: declared.kind, ...entry }, declared))}`,
  );
}

function deadlocks(targets: readonly Target[]): Notice[] {
  const byId = new Map(targets.map((target) => [target.id, target]));
  const seen = new Set<string>();
  const visit = (id: string, trail: readonly string[]): Notice[] => {
    const target = byId.get(id);
    if (target && trail.includes(id)) {
      const cycle = [...trail.slice(trail.indexOf(id)), id].map(code).join(" → ");
      const message = `These wait for one another in a \`dependsOn\` cycle, so Flux reconciles none of them: ${cycle}`;
      return [{ code: "cycle", message, place: placeOf(target.owner?.manifest, ["spec", "dependsOn"]) }];
    }
    if (!target || seen.has(id)) return [];
    seen.add(id);
    return awaitedBy(target).flatMap((next) => visit(next, [...trail, id]));
  };
  return targets.flatMap(({ id }) => visit(id, []));
}
