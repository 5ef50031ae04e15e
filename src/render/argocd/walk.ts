import { cached } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice } from "../contract.ts";
import { failed, failureOf, RenderError } from "../failure.ts";
import { fixedRecipe } from "../recipes.ts";
import { cycleAt, VisitedSet, type WalkPosition } from "../visited.ts";
import { planApplication } from "./application.ts";
import { appsDeclaredBy, idOf, type DeclaredApp, type ArgoPlan, type ArgoContext } from "./declared.ts";
import { planApplicationSet } from "./sets/application-set.ts";

/** An Application or ApplicationSet, and the id of the target that declares it. */
export interface AppWithParent {
  readonly declared: DeclaredApp;
  readonly declarer: string;
}

interface Step extends AppWithParent, WalkPosition {}

interface Visit {
  readonly plan: ArgoPlan;
  /** Undefined when it cannot declare Applications. */
  readonly children?: readonly DeclaredApp[];
}

export interface AppNode extends AppWithParent, Visit {
  readonly id: string;
}

/** Follows Applications and ApplicationSets to those that they declare. Each is planned once, however often it is met. */
export class Walker {
  private readonly visits = new Map<KubeObject, Map<string, Promise<Visit>>>();

  constructor(private readonly context: ArgoContext) {}

  /** Level by level, so that the result does not depend on which render ends first. */
  async walk(roots: readonly AppWithParent[]): Promise<{ nodes: AppNode[]; notices: Notice[] }> {
    const visited = new VisitedSet<AppNode>();
    const notices: Notice[] = [];
    let level: Step[] = roots.map((root) => ({ ...root, id: idOf(root.declared), ancestors: [] }));
    while (level.length > 0) {
      const fresh = new Map<string, Step>();
      for (const step of level) {
        const earlier = visited.get(step.id) ?? fresh.get(step.id);
        if (earlier) notices.push(...noticesOnRepeat(step, earlier, visited));
        // Of two in one target, Argo CD applies the last.
        if (!visited.has(step.id) && (earlier ?? step).declarer === step.declarer) fresh.set(step.id, step);
      }
      // The target that declares the root counts as a level too.
      const isPastLimits = ({ ancestors }: Step) => visited.wouldPassLimits(ancestors.length + 1, fresh.size);
      const nodes = await Promise.all([...fresh.values()].map((step) => this.reach(step, isPastLimits(step))));
      for (const node of nodes) visited.set(node.id, node);
      level = nodes.flatMap(({ id, ancestors, children = [] }) =>
        children.map((child) => ({ id: idOf(child), declared: child, declarer: id, ancestors: [...ancestors, id] })),
      );
    }
    return { nodes: [...visited.values()], notices };
  }

  private async reach(step: Step, isPastLimits: boolean): Promise<AppNode & Step> {
    const { id } = step;
    if (isPastLimits) return { ...step, plan: overLimit(await this.plan(step.declared), step.declared) };
    const visit = await this.visit(step.declared);
    // `install/root.yaml` may have been applied once, with a path that holds a later version of the same
    // Application. That one manages itself from then on, so it is the one that counts.
    const itself = step.ancestors.length === 0 ? visit.children?.findLast((child) => idOf(child) === id) : undefined;
    return itself ? { ...step, declared: itself, ...(await this.visit(itself)) } : { ...step, ...visit };
  }

  private visit(declared: DeclaredApp): Promise<Visit> {
    const { object, origin } = declared.manifest;
    const ofObject = cached(this.visits, object, () => new Map<string, Promise<Visit>>());
    return cached(ofObject, `${idOf(declared)}\0${origin?.file}`, async () => {
      const plan = await this.plan(declared);
      return { plan, children: await appsDeclaredBy(plan, plan.delivery.cluster ?? declared.controlCluster) };
    });
  }

  private plan(declared: DeclaredApp): Promise<ArgoPlan> {
    const isSet = declared.manifest.object.kind === "ApplicationSet";
    return (isSet ? planApplicationSet : planApplication)(this.context, declared);
  }
}

function overLimit(plan: ArgoPlan, { manifest }: DeclaredApp): ArgoPlan {
  const limits = `${LIMITS.recursionDepth} levels or ${LIMITS.targets} in all`;
  const error = new RenderError("broken", `Applications keep declaring new ones, past the limit of ${limits}`);
  return { ...plan, recipe: fixedRecipe(failed(failureOf(error, placeOf(manifest))), plan.recipe.fingerprint) };
}

function noticesOnRepeat(step: Step, earlier: AppWithParent, visited: VisitedSet<AppNode>): Notice[] {
  const { id, declared, declarer, ancestors } = step;
  const { manifest } = declared;
  const cycle = cycleAt(step);
  if (cycle) {
    const names = cycle.flatMap((each) => visited.get(each) ?? []).map((node) => nameOf(node.declared.manifest.object));
    const message = `Applications declare each other in a cycle: ${names.map(code).join(" → ")}. Each was followed once.`;
    return [{ code: "cycle", message, place: placeOf(manifest) }];
  }
  // An Application that manages itself is no duplicate.
  if (ancestors.includes(id)) return [];
  if (declarer === earlier.declarer || jsonEqual(manifest.object, earlier.declared.manifest.object)) return [];
  const subject = `${manifest.object.kind} ${code(nameOf(manifest.object))}`;
  const message = `${subject} differs between ${code(earlier.declarer)} and ${code(declarer)}. Only the first was followed.`;
  return [{ code: "duplicate-application", message, isWarning: true, place: placeOf(manifest) }];
}
