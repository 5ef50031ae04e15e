import { apply } from "../../apiserver/apply.ts";
import type { Applied, ApplyMethod, ApplyRequest, Rejection } from "../../apiserver/contract.ts";
import type { Change, Related } from "../../controllers/contract.ts";
import { isHook } from "../../delivery/bare.ts";
import type { Handling, Removal } from "../../delivery/contract.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { cached } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { ClusterFacts } from "../cluster-facts.ts";
import type { Declared, Holdings, Inventory } from "./inventory.ts";
import type { Ownership } from "./ownership.ts";

/** What a transition needs to know beyond its own object. */
export interface Surroundings {
  readonly ownership: Ownership;
  factsFor(holdings: Holdings): ClusterFacts;
  definitionFor(declared: Declared): Related | undefined;
}

/** An object on the new side, on its way through its delivery tool and the API server. */
export class Arrival {
  readonly handling: Handling;
  /** The object as its tool sends it. */
  readonly sent: KubeObject;
  readonly changed: boolean;
  private attempts?: Map<ApplyMethod, Applied>;

  constructor(
    readonly before: Declared | undefined,
    readonly after: Declared,
    private readonly surroundings: Surroundings,
  ) {
    const declaration = { ...declarationOf(before, after), targetChanged: startsSync(after.holdings.inventory) };
    this.handling = rulesOf(declaration.delivery).handle(declaration);
    this.sent = this.handling.sent ?? after.manifest.object;
    this.changed = !jsonEqual(before?.manifest.object, this.sent);
  }

  /** Undefined when nobody said. */
  get namedMethod(): ApplyMethod | undefined {
    return this.handling.hook ? "create" : (this.handling.method ?? this.after.holdings.side.delivery.apply);
  }

  /** It has no `before`, but only because the old side could not be rendered. */
  get wasUnseen(): boolean {
    return !this.before && this.surroundings.ownership.wasUnseen(this.after.holdings);
  }

  request(method = this.namedMethod ?? "client-side"): ApplyRequest {
    const definition = this.surroundings.definitionFor(this.after);
    return {
      old: this.before?.manifest.object,
      new: this.sent,
      method,
      dropsUnknownFields: this.handling.dropsUnknownFields,
      kubernetes: this.surroundings.factsFor(this.after.holdings).versions.kubernetes,
      definition: definition && { old: definition.before?.object, new: definition.after?.object },
    };
  }

  applied(method = this.namedMethod ?? "client-side"): Applied {
    return cached((this.attempts ??= new Map<ApplyMethod, Applied>()), method, () => apply(this.request(method)));
  }

  /** Why the tool or the server turns it down. Of an unchanged object, only what the cluster's own change brings. */
  rejections(method?: ApplyMethod): Rejection[] {
    const facts = this.surroundings.factsFor(this.after.holdings);
    const definition = this.surroundings.definitionFor(this.after);
    const { kubernetes } = facts.versions;
    const isAsked = this.changed || definition?.changed || kubernetes?.old !== kubernetes?.new;
    const own = (isAsked ? this.applied(method).rejections : []).filter(
      ({ preexisting }) => this.changed || !preexisting,
    );
    const { refusal } = this.handling;
    const all = [...own, ...(refusal ? [{ ...refusal, ...TOOL_REFUSAL }] : [])];
    const isGuess = this.after.holdings.side.rendered?.guessed || definition?.certainty === "likely";
    const rejections = isGuess ? all.map((rejection) => ({ ...rejection, certain: false })) : all;
    return [...withdrawnApi(this.sent, facts), ...rejections];
  }

  /** The change as the controllers would see it if it went through. */
  change(method?: ApplyMethod): Change {
    const applied = () => this.applied(method);
    return {
      id: this.after.id,
      before: this.before?.manifest,
      after: this.after.manifest,
      changed: this.changed,
      method: method ?? this.namedMethod,
      get live() {
        return applied().live;
      },
      get stored() {
        return applied().stored;
      },
    };
  }

  /** The change that the cluster really sees. Undefined when the object never gets there. */
  outcome(): Change | undefined {
    if (this.wasUnseen) return standing(this.after.id, this.after.manifest);
    const isStopped =
      this.changed &&
      (this.handling.withheld || (!this.handling.force && this.rejections().some(({ certain }) => certain)));
    if (!isStopped) return this.change();
    return this.before && standing(this.after.id, this.before.manifest);
  }
}

/** An object that is only on the old side. */
export class Departure {
  /** Undefined when it cannot be seen whether the object is really gone. */
  readonly removal: Removal | undefined;
  /** Another target of its cluster declares it too, and would bring it back. */
  readonly hasHeir: boolean;

  constructor(
    readonly before: Declared,
    { ownership }: Surroundings,
  ) {
    this.removal = ownership.removalOf(before);
    this.hasHeir = ownership.hasHeir(before);
  }

  outcome(): Change | undefined {
    if (this.hasHeir) return undefined;
    const { id, manifest } = this.before;
    const kept = standing(id, manifest);
    if (this.removal?.effect !== "delete") return kept;
    return {
      id,
      before: manifest,
      changed: true,
      get live() {
        return kept.live;
      },
    };
  }
}

export type Transition = Arrival | Departure;

export function declarationIn(transition: Transition): Declared {
  return transition instanceof Arrival ? transition.after : transition.before;
}

function standing(id: ObjectId, manifest: Manifest): Change {
  let stored: KubeObject | undefined;
  const read = () => (stored ??= apply({ new: manifest.object, method: "create" }).stored);
  return {
    id,
    before: manifest,
    after: manifest,
    changed: false,
    get live() {
      return read();
    },
    get stored() {
      return read();
    },
  };
}

function declarationOf(before: Declared | undefined, after: Declared) {
  const { delivery } = after.holdings.side;
  const earlier = before?.holdings.side.delivery;
  const oldDelivery = earlier?.tool === delivery.tool ? earlier : undefined;
  return { id: after.id, before: before?.manifest.object, after: after.manifest.object, oldDelivery, delivery };
}

const syncs = new WeakMap<Inventory, boolean>();

/** Whether the target's output differs in a way that makes its tool apply it. */
export function startsSync(inventory: Inventory): boolean {
  return cached(syncs, inventory, () => {
    const { old, new: next, target } = inventory;
    if (!target.changed || !next) return target.changed;
    const isStart = rulesOf(next.side.delivery).startsSync ?? (({ after }) => !isHook(after));
    for (const [key, after] of next.objects) {
      const before = old?.objects.get(key);
      if (!jsonEqual(before?.manifest.object, after.manifest.object) && isStart(declarationOf(before, after)))
        return true;
    }
    return [...(old?.objects ?? [])].some(([key, { manifest }]) => !next.objects.has(key) && !isHook(manifest.object));
  });
}

/** Taken from the tool's source, and never observed. */
const TOOL_REFUSAL = { cause: "unreadable", certain: false, preexisting: false } as const;

function withdrawnApi({ apiVersion, kind }: KubeObject, { apiVersions }: ClusterFacts): Rejection[] {
  const serves = (entries: readonly string[]) =>
    entries.some((entry) => entry === apiVersion || entry === `${apiVersion}/${kind}`);
  if (!serves(apiVersions.old) || serves(apiVersions.new)) return [];
  const message = `the cluster no longer serves ${code(apiVersion)}`;
  const note = {
    code: "api-version-removed",
    message,
    path: ["apiVersion"],
    fix: "Move it to a version that is served.",
  };
  return [{ ...note, cause: "unreadable", certain: true, preexisting: false }];
}
