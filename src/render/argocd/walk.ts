import { cached } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice } from "../contract.ts";
import { failed, failureOf, RenderError } from "../failure.ts";
import { fixedRecipe } from "../recipes.ts";
import { planApplication } from "./application.ts";
import { declaredBy, idOf, type Declared, type Plan, type Setting } from "./declared.ts";
import { planApplicationSet } from "./sets/application-set.ts";

/** A declaration, and the id of the target that holds it. */
export interface Start {
  readonly declared: Declared;
  readonly declarer: string;
}

interface Step extends Start {
  readonly ancestors: readonly Declared[];
}

interface Visit {
  readonly plan: Plan;
  /** Undefined when it cannot declare Applications. */
  readonly children?: readonly Declared[];
}

export interface Reached extends Start, Visit {
  readonly id: string;
}

/** Follows Applications and ApplicationSets to those that they declare. Each is planned once, however often it is met. */
export class Walker {
  private readonly visits = new Map<KubeObject, Map<string, Promise<Visit>>>();

  constructor(private readonly setting: Setting) {}

  /** Level by level, so that the result does not depend on which render ends first. */
  async walk(starts: readonly Start[]): Promise<{ reached: Reached[]; notices: Notice[] }> {
    const reached = new Map<string, Reached>();
    const notices: Notice[] = [];
    let level: Step[] = starts.map((start) => ({ ...start, ancestors: [] }));
    while (level.length > 0) {
      const fresh = new Map<string, Step>();
      for (const step of level) {
        const id = idOf(step.declared);
        const earlier = reached.get(id) ?? fresh.get(id);
        if (earlier) notices.push(...noticesOnRepeat(step, earlier));
        // Of two in one target, Argo CD applies the last.
        if (!reached.has(id) && (earlier ?? step).declarer === step.declarer) fresh.set(id, step);
      }
      const isTooWide = reached.size + fresh.size > LIMITS.targets;
      const visited = await Promise.all([...fresh].map(([id, step]) => this.reach(id, step, isTooWide)));
      for (const node of visited) reached.set(node.id, node);
      level = visited.flatMap(({ id, declared, ancestors, children = [] }) =>
        children.map((child) => ({ declared: child, declarer: id, ancestors: [...ancestors, declared] })),
      );
    }
    return { reached: [...reached.values()], notices };
  }

  private async reach(id: string, step: Step, isTooWide: boolean): Promise<Reached & Step> {
    if (isTooWide || step.ancestors.length >= LIMITS.recursionDepth)
      return { ...step, id, plan: overLimit(await this.plan(step.declared), step.declared) };
    const visit = await this.visit(step.declared);
    // Once an Application manages itself, what it was first created from no longer counts.
    const itself = step.ancestors.length === 0 ? visit.children?.findLast((child) => idOf(child) === id) : undefined;
    return itself ? { ...step, id, declared: itself, ...(await this.visit(itself)) } : { ...step, id, ...visit };
  }

  private visit(declared: Declared): Promise<Visit> {
    const { object, origin } = declared.manifest;
    const ofObject = cached(this.visits, object, () => new Map<string, Promise<Visit>>());
    return cached(ofObject, `${idOf(declared)}\0${origin?.file}`, async () => {
      const plan = await this.plan(declared);
      return { plan, children: await declaredBy(plan, plan.delivery.cluster ?? declared.home) };
    });
  }

  private plan(declared: Declared): Promise<Plan> {
    const isSet = declared.manifest.object.kind === "ApplicationSet";
    return (isSet ? planApplicationSet : planApplication)(this.setting, declared);
  }
}

function overLimit(plan: Plan, { manifest }: Declared): Plan {
  const limits = `${LIMITS.recursionDepth} levels or ${LIMITS.targets} in all`;
  const error = new RenderError("broken", `Applications keep declaring new ones, past the limit of ${limits}`);
  return { ...plan, recipe: fixedRecipe(failed(failureOf(error, placeOf(manifest))), plan.recipe.fingerprint) };
}

function noticesOnRepeat({ declared, declarer, ancestors }: Step, earlier: Start): Notice[] {
  const { manifest } = declared;
  const start = ancestors.findIndex((ancestor) => idOf(ancestor) === idOf(declared));
  if (start >= 0) {
    const loop = [...ancestors.slice(start), declared].map((each) => code(nameOf(each.manifest.object)));
    const message = `Applications declare each other in a cycle: ${loop.join(" → ")}. Each was followed once.`;
    // An Application that manages itself is the usual way to bootstrap.
    return loop.length > 2 ? [{ code: "cycle", message, place: placeOf(manifest) }] : [];
  }
  if (declarer === earlier.declarer || jsonEqual(manifest.object, earlier.declared.manifest.object)) return [];
  const subject = `${manifest.object.kind} ${code(nameOf(manifest.object))}`;
  const message = `${subject} differs between ${code(earlier.declarer)} and ${code(declarer)}. Only the first was followed.`;
  return [{ code: "duplicate-application", message, isWarning: true, place: placeOf(manifest) }];
}
