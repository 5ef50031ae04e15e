// Follows internal/controller/kustomization_controller.go of fluxcd/kustomize-controller v1.9.4.
// Follows internal/controller/helmrelease_controller.go of fluxcd/helm-controller v1.6.3.

import { raceKeyOf, type Race } from "../../delivery/race.ts";
import { digestOf } from "../../manifest/digest.ts";
import { jsonEqual, objectsAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { Recipe, Target } from "../contract.ts";
import { awaitedBy } from "./dependencies.ts";
import { fluxObjectFrom, keyOfReference, referenceFrom, type FluxObject, type Reference } from "./objects.ts";
import type { FluxPlan, PlanContext, Planner, PlanPosition } from "./plan.ts";
import type { FluxState } from "./state.ts";

/** A target of the new side, and how it came about. */
interface Planned {
  readonly planner: Planner;
  readonly context: PlanContext;
  readonly position: PlanPosition;
  readonly declared: FluxObject;
  readonly plan: FluxPlan;
  /** The id of the target that applies `declared`. */
  readonly parent?: string;
}

/**
 * A new revision wakes a parent and its child at once, so the child may reconcile it before the parent has edited the
 * child or its source. Undefined when that cannot happen, or makes no difference.
 */
export async function raceOf({
  planner,
  context,
  position,
  declared,
  plan,
  parent,
}: Planned): Promise<Race | undefined> {
  const { id, previous } = position;
  const old = previous?.targets.get(id);
  if (!previous || !old?.owner || old.recipe.inputs.length === 0) return undefined;
  const written = { ...fluxObjectFrom(old.owner.manifest), namespace: declared.namespace };
  const former = parent !== undefined && waitsFor(previous, old, parent) ? declared : written;
  const referents = new Map(
    previous.lookedUp
      .get(id)
      ?.slice(1)
      .map((object) => [keyOfReference(object), object]),
  );
  const isEdited = (object: FluxObject) => !jsonEqual(object.spec, context.catalog.ask(object)?.spec);
  const sources = [...referents.values()].filter(({ kind }) => kind === "GitRepository");
  if (jsonEqual(former.spec, declared.spec) && !sources.some(isEdited)) return undefined;

  const ask = (reference: Reference) => referents.get(keyOfReference(reference)) ?? context.catalog.ask(reference);
  const first = await planner({ ...context, catalog: { ...context.catalog, ask } }, former, position);
  const { delivery, recipe } = first;
  const isIdle = delivery.suspend || delivery.heldBack || ("chartNotRebuilt" in delivery && delivery.chartNotRebuilt);
  if (isIdle || first.skipped || recipe.fingerprint === old.recipe.fingerprint) return undefined;
  if (recipe.fingerprint === plan.recipe.fingerprint && digestOf(delivery) === digestOf(plan.delivery))
    return undefined;
  const objects = await differences(old.recipe, recipe);
  // A root applies its own edit with the revision, so only a hand can bring the edit first.
  const certainty = parent === undefined ? "likely" : "possible";
  return objects && { certainty, owner: `${declared.kind} ${code(declared.name)}`, objects };
}

/** `dependsOn` also waits for the same revision, but only between Kustomizations of one source. */
function waitsFor(state: FluxState, target: Target, parent: string, seen = new Set<string>()): boolean {
  const sourceOf = ({ owner }: Target) => {
    const declared = owner && fluxObjectFrom(owner.manifest);
    return declared?.spec.sourceRef && keyOfReference(referenceFrom(declared.spec.sourceRef, declared));
  };
  const hasOwnTest = objectsAt(target.owner?.manifest.object.spec, "dependsOn").some(({ readyExpr }) => readyExpr);
  if (seen.has(target.id) || hasOwnTest || !sourceOf(target)) return false;
  seen.add(target.id);
  return awaitedBy(target)
    .flatMap((id) => state.targets.get(id) ?? [])
    .filter((awaited) => sourceOf(awaited) === sourceOf(target))
    .some((awaited) => awaited.id === parent || waitsFor(state, awaited, parent, seen));
}

/** Undefined when either fails, since Flux applies and prunes nothing of a failed build. */
async function differences(old: Recipe, next: Recipe): Promise<Race["objects"] | undefined> {
  const [before, after] = await Promise.all([objectsOf(old), objectsOf(next)]);
  if (!before || !after) return undefined;
  const changed = [...before.keys(), ...after.keys()].filter((key) => !jsonEqual(before.get(key), after.get(key)));
  return Object.fromEntries(changed.map((key) => [key, after.has(key) ? "edited" : "dropped"]));
}

async function objectsOf(recipe: Recipe) {
  const { manifests, failures } = await recipe.render();
  return failures.length > 0 ? undefined : new Map(manifests.map(({ object }) => [raceKeyOf(object), object]));
}
