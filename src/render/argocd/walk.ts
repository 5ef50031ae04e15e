import { cached } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice } from "../contract.ts";
import { VisitedSet, type WalkPosition } from "../visited.ts";
import { planApplication } from "./application.ts";
import { appsDeclaredBy, idOf, type DeclaredApp, type ArgoPlan, type ArgoContext } from "./declared.ts";
import { planApplicationSet } from "./sets/application-set.ts";

/** An Application or ApplicationSet, and the id of the target that declares it. */
export interface AppWithParent {
  readonly declared: DeclaredApp;
  readonly declarer: string;
}

interface Step extends AppWithParent, Omit<WalkPosition, "declared"> {}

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
    const visited = new VisitedSet<Step>(this.context.side.tree);
    const nodes = new Map<string, AppNode>();
    const duplicates: Notice[] = [];
    let level: Step[] = roots.map((root) => ({ ...root, id: idOf(root.declared), ancestors: [] }));
    while (level.length > 0) {
      // Of two in one target, Argo CD applies the last.
      const applied = new Map(level.map((step) => [`${step.declarer}\0${step.id}`, step]));
      const fresh: Step[] = [];
      for (const step of applied.values())
        if (visited.admit(step)) fresh.push(step);
        else duplicates.push(...noticesOnRepeat(step, nodes.get(step.id) ?? visited.get(step.id) ?? step));
      const reached = await Promise.all(fresh.map((step) => this.reach(step, visited)));
      for (const node of reached) nodes.set(node.id, node);
      level = reached.flatMap(({ id, ancestors, children = [] }) =>
        children.map((child) => ({ id: idOf(child), declared: child, declarer: id, ancestors: [...ancestors, id] })),
      );
    }
    return { nodes: [...nodes.values()], notices: [...visited.notices, ...duplicates] };
  }

  private async reach(step: Step, visited: VisitedSet<Step>): Promise<AppNode & Step> {
    const { id } = step;
    if (visited.isPastLimits(id)) {
      const plan = await this.plan(step.declared);
      return { ...step, plan: { ...plan, recipe: visited.cutOff(step, plan.recipe) } };
    }
    const visit = await this.visit(step.declared);
    // `install/root.yaml` may have been applied once, with a path that holds a later version of the same
    // Application. That one manages itself from then on, so it is the one that counts.
    const itself = step.ancestors.length === 0 ? visit.children?.findLast((child) => idOf(child) === id) : undefined;
    return itself ? { ...step, declared: itself, ...(await this.visit(itself)) } : { ...step, ...visit };
  }

  private visit(declared: DeclaredApp): Promise<Visit> {
    const { object, origin } = declared.manifest;
    const ofObject = cached(this.visits, object, () => new Map<string, Promise<Visit>>());
    return cached(ofObject, `${idOf(declared)}\0${origin?.file}\0${declared.losesNulls}`, async () => {
      const plan = await this.plan(declared);
      return { plan, children: await appsDeclaredBy(plan, plan.delivery.cluster ?? declared.controlCluster, declared) };
    });
  }

  private plan(declared: DeclaredApp): Promise<ArgoPlan> {
    const isSet = declared.manifest.object.kind === "ApplicationSet";
    return (isSet ? planApplicationSet : planApplication)(this.context, declared);
  }
}

function noticesOnRepeat({ id, declared: { manifest }, declarer, ancestors }: Step, earlier: AppWithParent): Notice[] {
  // An Application that manages itself, or closes a cycle, is no duplicate.
  if (ancestors.includes(id)) return [];
  if (declarer === earlier.declarer || jsonEqual(manifest.object, earlier.declared.manifest.object)) return [];
  const subject = `${manifest.object.kind} ${code(nameOf(manifest.object))}`;
  const message = `${subject} differs between ${code(earlier.declarer)} and ${code(declarer)}. Only the first was followed.`;
  return [{ code: "duplicate-application", message, isWarning: true, place: placeOf(manifest) }];
}
