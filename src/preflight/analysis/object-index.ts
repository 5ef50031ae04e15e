import type { Indexer } from "../../controllers/contract.ts";
import { cached, groupBy } from "../../manifest/collections.ts";
import { invert, MOST_COMPARED, sharingRareMark } from "./shortlists.ts";
import { declarationIn, type Transition } from "./transition.ts";

/** The objects of one kind, in one namespace or in all, with the indexes that have been asked for. */
export class ObjectGroup {
  private readonly indexes = new Map<string, Map<string, Set<string>>>();
  private readonly byWord = new Map<string, Map<string, Transition[]>>();
  /** Several targets may declare one object. */
  readonly byKey: ReadonlyMap<string, readonly Transition[]>;

  constructor(
    readonly groupKind: string,
    readonly transitions: readonly Transition[],
  ) {
    this.byKey = groupBy(transitions, (transition) => declarationIn(transition).key);
  }

  /**
   * When thousands of tenants declare one name, the nearest shares a rare word with the asking target's id, as
   * `tenants/t7/scaling` does with `tenants/t7/app`. Undefined when there are few enough to rank them all.
   */
  sharingRareWord(key: string, words: Iterable<string>): Transition[] | undefined {
    const all = this.byKey.get(key) ?? [];
    if (all.length <= MOST_COMPARED) return undefined;
    const byWord = cached(this.byWord, key, () =>
      invert(all, (transition) => declarationIn(transition).side.target.words),
    );
    return sharingRareMark(byWord, words);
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
