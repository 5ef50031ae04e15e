// Follows internal/controller/kustomization_controller.go of fluxcd/kustomize-controller v1.9.4.

import { whyNotApplied } from "../../delivery/flux/kustomization.ts";
import { raceKeyOf } from "../../delivery/race.ts";
import { jsonEqual, stringAt, valueAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { Target } from "../contract.ts";
import {
  contentOf,
  fluxObjectFrom,
  describe,
  isKustomization,
  isReconciler,
  keyOfReference,
  MAY_DECLARE,
  type FluxObject,
  type Reference,
} from "./objects.ts";
import type { FluxScan } from "./scan.ts";
import type { FluxState } from "./state.ts";

interface DeclarationContext {
  readonly scan: FluxScan;
  /** Absent on the old side. */
  readonly previous?: FluxState;
}

const MAY_DECLARE_DATA = /kind"?: *["']?(?:ConfigMap|Secret|Deployment)\b|(?:configMap|secret)Generator/;

/** All that a target declares. Undefined, and nothing is rendered, when that cannot include a Flux object. */
export async function fluxObjectsDeclaredBy(
  context: DeclarationContext,
  target: Target,
): Promise<FluxObject[] | undefined> {
  const hadChildren = [...declaredBefore(context, target).values()].some(({ manifest }) => isReconciler(manifest));
  return hadChildren || (await target.recipe.mentions(MAY_DECLARE)) ? declaredBy(context, target) : undefined;
}

/** Renders those of the targets that may declare a missing ConfigMap or Secret, or Flux's own controller. */
export async function dataDeclaredBy(
  context: DeclarationContext,
  targets: readonly Target[],
  missing: readonly Reference[],
) {
  const wanted = missing.filter(({ kind }) => ["ConfigMap", "Secret", "Deployment"].includes(kind));
  if (wanted.length === 0) return [];
  const names = new Set(wanted.map(({ name }) => name.replace(/[^\w-]/g, ".")));
  const anyName = new RegExp(`(?<![\\w-])(?:${[...names].join("|")})(?![\\w-])`);
  return Promise.all(
    targets.map(async (target) => {
      const mayProvide = (await target.recipe.mentions(anyName)) && (await target.recipe.mentions(MAY_DECLARE_DATA));
      return { target, declared: mayProvide ? await declaredBy(context, target) : [] };
    }),
  );
}

async function declaredBy(context: DeclarationContext, target: Target): Promise<FluxObject[]> {
  const { delivery } = target;
  const rendered = await target.recipe.render();
  const { manifests, failures } = rendered;
  const before = [...declaredBefore(context, target).values()];
  const guessed = before.some((object) => object.guessed);
  const declared: FluxObject[] = manifests.map((manifest) => {
    const object = fluxObjectFrom(manifest, delivery.namespace);
    const isGuess = guessed || (delivery.tool === "flux-operator" && rendered.guessed === true);
    const heldBack = whyHeldBack(context, target, object);
    const isRacing = heldBack !== undefined && mayGetThrough(target, object);
    return { ...object, guessed: isGuess, appliedBy: delivery, ...(isRacing ? { isRacing } : { heldBack }) };
  });
  if (failures.length > 0 || target.skipped) {
    // What a target declared stays in the cluster, and goes on reconciling, for as long as the target fails.
    const wasBuilt = before.length > 0 && !guessed;
    declared.push(...(wasBuilt || declared.length > 0 ? before : asWritten(context.scan, target)));
  }
  return declared;
}

/**
 * For a target that builds on neither side, such as one with a remote base in an offline run, its files are the best
 * guess at what it declares. Without them, an edit to a HelmRelease below it would pass for no change.
 */
function asWritten({ objects }: FluxScan, { recipe, owner }: Target): FluxObject[] {
  const files = new Set(recipe.sourcePaths);
  const parent = owner && fluxObjectFrom(owner.manifest);
  const forced = stringAt(parent?.spec, "targetNamespace");
  return objects.flatMap((written) => {
    const { manifest, spec } = written;
    const source = spec.sourceRef ?? spec.chartRef ?? valueAt(spec, "chart", "spec", "sourceRef");
    const isPatch = isReconciler(manifest) && !(source ?? spec.resources ?? spec.resourcesTemplate ?? spec.steps);
    const namespace = forced || written.namespace || (isKustomization(manifest) && parent?.namespace);
    return files.has(written.path) && namespace && !isPatch ? [{ ...written, namespace, guessed: true }] : [];
  });
}

function declaredBefore({ previous }: DeclarationContext, { id }: Target): ReadonlyMap<string, FluxObject> {
  return previous?.declared.get(id) ?? new Map();
}

function mayGetThrough({ delivery }: Target, { manifest: { object } }: FluxObject): boolean {
  const isStopped = delivery.tool === "flux" && (delivery.suspend ?? delivery.heldBack) !== undefined;
  return isStopped && delivery.race?.objects[raceKeyOf(object)] === "edited" && !whyNotApplied(undefined, object);
}

function whyHeldBack(context: DeclarationContext, parent: Target, child: FluxObject): string | undefined {
  const { delivery } = parent;
  // What the old side declares is in the cluster already.
  if (!context.previous || (delivery.tool !== "flux" && delivery.tool !== "flux-operator")) return undefined;
  const before = declaredBefore(context, parent).get(keyOfReference(child));
  if (jsonEqual(contentOf(before), contentOf(child))) return undefined;
  if (delivery.tool === "flux" && whyNotApplied(before?.manifest.object, child.manifest.object))
    return `Flux is told not to apply ${describe(child)}`;
  const kind = delivery.tool === "flux" ? "Kustomization" : "ResourceSet";
  return delivery.suspend
    ? `${kind} ${code(delivery.name)}, which declares ${describe(child)}, is suspended`
    : delivery.heldBack;
}
