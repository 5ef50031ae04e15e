import type { Indexer } from "../../controllers/contract.ts";
import { cached, groupBy } from "../../manifest/collections.ts";
import { declarationIn, type Transition } from "./transition.ts";

/** The objects of one kind, in one namespace or in all, with the indexes that have been asked for. */
export class ObjectGroup {
  private readonly indexes = new Map<string, Map<string, Set<string>>>();
  /** Several targets may declare one object. */
  readonly byKey: ReadonlyMap<string, readonly Transition[]>;

  constructor(
    readonly groupKind: string,
    readonly transitions: readonly Transition[],
  ) {
    this.byKey = groupBy(transitions, (transition) => declarationIn(transition).key);
  }

  /** From each of the indexer's keys to the keys of the objects that are filed under it. */
  indexedBy(indexer: Indexer): ReadonlyMap<string, ReadonlySet<string>> {
    return cached(this.indexes, indexer.name, () => {
      const index = new Map<string, Set<string>>();
      for (const transition of this.transitions) {
        const outcome = transition.outcome();
        for (const key of outcome ? indexer.keysOf(outcome) : [])
          cached(index, key, () => new Set<string>()).add(declarationIn(transition).key);
      }
      return index;
    });
  }
}

/** Objects by their kind and namespace. Each part is built when it is first asked for. */
export class ObjectIndex {
  private readonly byKind: ReadonlyMap<string, Transition[]>;
  private readonly wholeKinds = new Map<string, ObjectGroup>();
  private readonly byNamespace = new Map<string, Map<string, ObjectGroup>>();

  constructor(transitions: readonly Transition[]) {
    this.byKind = groupBy(transitions, (transition) => declarationIn(transition).id.groupKind);
  }

  /** Undefined when there is no such object. */
  group(groupKind: string, namespace?: string): ObjectGroup | undefined {
    const all = this.byKind.get(groupKind);
    if (!all) return undefined;
    if (namespace === undefined) return cached(this.wholeKinds, groupKind, () => new ObjectGroup(groupKind, all));
    return cached(this.byNamespace, groupKind, () => {
      const groups = groupBy(all, (transition) => declarationIn(transition).id.namespace);
      return new Map([...groups].map(([name, transitions]) => [name, new ObjectGroup(groupKind, transitions)]));
    }).get(namespace);
  }
}
