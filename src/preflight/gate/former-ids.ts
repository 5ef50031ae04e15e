import type { Gated } from "../../report/model.ts";
import { formerPlaces, type Placed } from "../analysis/environments.ts";
import type { ComparedTarget } from "../comparison.ts";

/**
 * An id is a digest of its target and cluster, and both change when a chart's environments are inferred. This adds the
 * ids that an item has when the chart is one target, so that an acceptance which was given then still counts.
 */
export function formerIdsAmong(targets: readonly ComparedTarget[]) {
  const byId = new Map(targets.map((target) => [target.id, target]));
  return <Draft extends Placed, Item extends Gated>(draft: Draft, publish: (draft: Draft) => Item): Item => {
    const item = publish(draft);
    const target = byId.get(draft.target ?? "");
    const formerIds = (target ? formerPlaces(target, draft.cluster) : []).map(
      (place) => publish({ ...draft, ...place }).acceptId,
    );
    return formerIds.length > 0 ? { ...item, formerIds } : item;
  };
}

/** Only what the gate stops can be accepted. */
export function withoutIdleIds<Item extends Gated>({ formerIds, ...item }: Item): Item {
  return (item.gate && formerIds ? { ...item, formerIds } : item) as Item;
}
