import { leastCertain, type Certainty, type Reason } from "../../controllers/verdict.ts";
import type { Removal } from "../../delivery/contract.ts";
import { isBare, rulesOf } from "../../delivery/registry.ts";
import { groupBy, once } from "../../manifest/collections.ts";
import { keyOf, nameOf, type KubeObject } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import { clusterOf, type Declared, type Holdings, type Identify, type Inventory } from "./inventory.ts";
import { UnrenderedNewcomers } from "./newcomers.ts";
import type { Pair } from "./pairs.ts";

/** Follows a removal down the tree of Kustomizations, HelmReleases and Applications. */
export class Ownership {
  private readonly byId: ReadonlyMap<string, Inventory>;
  private readonly newcomers: UnrenderedNewcomers;
  private readonly successors = new Map<Declared, Declared>();
  /** Owners that are being followed, since one may own itself. */
  private readonly visiting = new Set<Holdings>();

  constructor(
    private readonly inventories: readonly Inventory[],
    pairs: readonly Pair[],
    private readonly identify: Identify,
  ) {
    this.byId = new Map(inventories.map((inventory) => [inventory.target.id, inventory]));
    this.newcomers = new UnrenderedNewcomers(inventories);
    for (const { before, after } of pairs) if (before && after) this.successors.set(before, after);
  }

  /** What happens to an object that its target no longer declares. Undefined when that cannot be seen. */
  removalOf(before: Declared): Removal | undefined {
    const heir = this.successors.get(before)?.holdings.inventory;
    if (!heir && this.newcomers.mayHoldFileOf(before)) return undefined;
    return this.withdraw(before.holdings, before.manifest.object, this.hasHeir(before), heir && !heir.old);
  }

  /** Whether another target of the cluster declares the object on the new side. */
  hasHeir(before: Declared): boolean {
    if (this.successors.has(before)) return true;
    const cluster = clusterOf(before.holdings);
    const heirs = cluster === undefined ? undefined : this.declaredNow().get(before.key);
    return heirs?.some(({ holdings }) => clusterOf(holdings) === cluster) ?? false;
  }

  withdraw(holdings: Holdings, object: KubeObject, moved: boolean, toNewTarget?: boolean): Removal | undefined {
    const { delivery: oldDelivery } = holdings.side;
    const rules = rulesOf(oldDelivery);
    const next = holdings.inventory.new;
    if (next) {
      if (next.sight === "blind") return undefined;
      const delivery = rulesOf(next.side.delivery) === rules ? next.side.delivery : oldDelivery;
      const changesNamespace = () =>
        [...next.objects.values()].some(({ manifest }) => describe(manifest.object) === describe(object));
      const removal = rules.remove({
        object,
        oldDelivery,
        delivery,
        changesNamespace,
        emptiesTarget: next.objects.size === 0,
        moved,
      });
      return next.sight === "full" && !next.side.rendered?.guessed ? removal : atMost("likely", removal);
    }
    const fate = this.fateOfOwner(holdings);
    if (fate?.effect !== "delete") return fate && moved ? { ...fate, effect: "none" } : fate;
    return atMost(fate.certainty, rules.remove({ object, oldDelivery, emptiesTarget: false, moved, toNewTarget }));
  }

  /** Set when an object that stays in its target is deleted all the same, because its owner is made anew. */
  reinstallOf(holdings: Holdings, object: KubeObject, remediation?: Removal): Removal | undefined {
    const cause = this.causeOfReinstall(holdings) ?? remediation;
    if (!cause) return undefined;
    const { delivery: oldDelivery } = holdings.side;
    const removal = rulesOf(oldDelivery).remove({ object, oldDelivery, emptiesTarget: false, moved: false });
    return removal.effect === "delete" ? atMost(removal.certainty, cause) : undefined;
  }

  /** Whether the target's objects may have been there before, in something that the old side could not render. */
  wasUnseen({ inventory, side }: Holdings): boolean {
    if (inventory.old) return inventory.old.sight === "blind";
    const parent = this.byId.get(side.owner?.target ?? "")?.new;
    return parent !== undefined && (this.follow(parent, () => this.wasUnseen(parent)) ?? false);
  }

  /** Whether some target stands for a Kustomization, HelmRelease or Application of this name. */
  isFollowed(object: KubeObject): boolean {
    return this.owners().has(describe(object));
  }

  private readonly owners = once(() => {
    const owners = this.inventories.flatMap(({ target }) => [target.old?.owner, target.new?.owner]);
    return new Set(owners.flatMap((owner) => (owner?.manifest ? [describe(owner.manifest.object)] : [])));
  });

  private readonly declaredNow = once(() =>
    groupBy(
      this.inventories.flatMap((inventory) => [...(inventory.new?.objects.values() ?? [])]),
      ({ key }) => key,
    ),
  );

  /** What happens to the owner of a target that is only on the old side. */
  private fateOfOwner(holdings: Holdings): Removal | undefined {
    if (!holdings.side.owner && isBare(holdings.side.delivery)) return this.newcomers.fateOfRemovedTarget();
    const owner = this.declarationOfOwner(holdings);
    if (!owner || this.successors.has(owner) || this.visiting.has(holdings)) return UNPRUNED_ROOT;
    const removal = this.follow(holdings, () => this.removalOf(owner));
    if (!removal || removal.effect === "delete") return removal;
    if (removal.reason.code === "owner-stays") return removal;
    const message = `${describe(owner.manifest.object)} leaves the manifests but stays in the cluster (${removal.reason.message})`;
    return { effect: "orphan", certainty: removal.certainty, reason: { code: "owner-stays", message } };
  }

  private causeOfReinstall(holdings: Holdings): Removal | undefined {
    const { delivery, owner: declaredOwner } = holdings.side;
    const instance = holdings.inventory.new?.side.delivery.instance;
    if (delivery.instance !== undefined && instance !== undefined && instance !== delivery.instance)
      return { effect: "delete", certainty: "certain", reason: { ...RENAMED_RELEASE, at: declaredOwner?.manifest } };
    const owner = this.declarationOfOwner(holdings);
    const successor = owner && this.successors.get(owner);
    if (!owner || !successor) return undefined;
    const isMoved = successor.holdings.inventory !== owner.holdings.inventory;
    const removal = this.follow(holdings, () =>
      isMoved ? this.removalOf(owner) : this.reinstallOf(owner.holdings, owner.manifest.object),
    );
    if (removal?.effect !== "delete") return undefined;
    if (!isMoved) return removal;
    const message = `${describe(owner.manifest.object)} may be deleted with all that it owns (${removal.reason.message})`;
    return { ...removal, reason: { code: "owner-moved", message, fix: removal.reason.fix, at: successor.manifest } };
  }

  private declarationOfOwner({ side: { owner } }: Holdings): Declared | undefined {
    const parent = this.byId.get(owner?.target ?? "")?.old;
    return owner && parent?.objects.get(keyOf(this.identify(owner.manifest.object, parent.side.delivery.namespace)));
  }

  private follow<T>(holdings: Holdings, ask: () => T): T | undefined {
    if (this.visiting.has(holdings)) return undefined;
    this.visiting.add(holdings);
    const answer = ask();
    this.visiting.delete(holdings);
    return answer;
  }
}

const RENAMED_RELEASE: Reason = {
  code: "reinstalled",
  message: "The name or namespace of its release changes, so the release is uninstalled and installed anew",
};

const UNPRUNED_ROOT: Removal = {
  effect: "orphan",
  certainty: "likely",
  reason: { code: "owner-stays", message: "Its target leaves the manifests, and nothing above it prunes it" },
};

function atMost(certainty: Certainty, removal: Removal): Removal {
  return { ...removal, certainty: leastCertain(certainty, removal.certainty) };
}

function describe(object: KubeObject): string {
  return `${code(object.kind)} ${code(nameOf(object))}`;
}
