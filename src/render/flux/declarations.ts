import { whyNotApplied } from "../../delivery/flux/kustomization.ts";
import { jsonEqual, stringAt, valueAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { Target } from "../contract.ts";
import type { Side } from "../side.ts";
import { memoryOf } from "./memory.ts";
import {
  contentOf,
  declaredFrom,
  describe,
  isKustomization,
  isReconciler,
  keyOfReference,
  MAY_DECLARE,
  type Declared,
  type Reference,
} from "./objects.ts";
import type { Survey } from "./survey.ts";

const MAY_DECLARE_DATA = /kind"?: *["']?(?:ConfigMap|Secret|Deployment)\b|(?:configMap|secret)Generator/;

/** All that a target declares. Undefined, and nothing is rendered, when that cannot include a Flux object. */
export async function fluxObjectsDeclaredBy(
  side: Side,
  survey: Survey,
  target: Target,
): Promise<Declared[] | undefined> {
  const hadChildren = [...declaredBefore(side, target).values()].some(({ manifest }) => isReconciler(manifest));
  return hadChildren || (await target.recipe.mentions(MAY_DECLARE)) ? declaredBy(side, survey, target) : undefined;
}

/** Renders those of the targets that may declare a missing ConfigMap or Secret, or Flux's own controller. */
export async function dataDeclaredBy(
  side: Side,
  survey: Survey,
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
      return { target, declared: mayProvide ? await declaredBy(side, survey, target) : [] };
    }),
  );
}

async function declaredBy(side: Side, survey: Survey, target: Target): Promise<Declared[]> {
  const { manifests, failures } = await target.recipe.render();
  const before = [...declaredBefore(side, target).values()];
  const guessed = before.some((object) => object.guessed);
  const declared: Declared[] = manifests.map((manifest) => {
    const object = declaredFrom(manifest, target.delivery.namespace);
    return { ...object, guessed, heldBack: whyHeldBack(side, target, object) };
  });
  if (failures.length > 0 || target.skipped) {
    // What a target declared stays in the cluster, and goes on reconciling, for as long as the target fails.
    const wasBuilt = before.length > 0 && !guessed;
    declared.push(...(wasBuilt || declared.length > 0 ? before : asWritten(survey, target)));
  }
  if (side.name === "old")
    memoryOf(side).declared.set(target.id, new Map(declared.map((object) => [keyOfReference(object), object])));
  return declared;
}

/** Without a build, its files are the best guess. Otherwise an edit below it would pass for no change. */
function asWritten({ objects }: Survey, { recipe, owner }: Target): Declared[] {
  const inputs = new Set(recipe.inputs);
  const parent = owner && declaredFrom(owner.manifest);
  const forced = stringAt(parent?.spec, "targetNamespace");
  return objects.flatMap((written) => {
    const { manifest, spec } = written;
    const isPatch =
      isReconciler(manifest) && !(spec.sourceRef ?? spec.chartRef ?? valueAt(spec, "chart", "spec", "sourceRef"));
    const namespace = forced || written.namespace || (isKustomization(manifest) && parent?.namespace);
    return inputs.has(manifest.origin?.file ?? "") && namespace && !isPatch
      ? [{ ...written, namespace, guessed: true }]
      : [];
  });
}

function declaredBefore(side: Side, { id }: Target): ReadonlyMap<string, Declared> {
  return (side.name === "new" && memoryOf(side).declared.get(id)) || new Map();
}

function whyHeldBack(side: Side, parent: Target, child: Declared): string | undefined {
  const { delivery } = parent;
  if (side.name === "old" || delivery.tool !== "flux") return undefined;
  const before = declaredBefore(side, parent).get(keyOfReference(child));
  if (jsonEqual(contentOf(before), contentOf(child))) return undefined;
  if (whyNotApplied(before?.manifest.object, child.manifest.object))
    return `Flux is told not to apply ${describe(child)}`;
  return delivery.suspend
    ? `Kustomization ${code(delivery.name)}, which declares ${describe(child)}, is suspended`
    : delivery.heldBack;
}
