import { groupBy } from "../../manifest/collections.ts";
import { factsChange, factsOf } from "../cluster-facts.ts";
import type { Plan } from "../plan.ts";
import type { PlannedTarget } from "../planned-targets.ts";
import type { Shard } from "./part.ts";

/** Changed targets are dealt out first, since they are rendered twice. */
export function shareOf(targets: readonly PlannedTarget[], { index, count }: Shard): PlannedTarget[] {
  const dealt = targets.toSorted((a, b) => Number(b.changed) - Number(a.changed));
  return dealt.filter((_, position) => position % count === index - 1);
}

/** A shard cannot know what the merge will ask, so it renders every cluster in which anything may be judged. */
export function mayBeAskedFor({ targets, judging, registry }: Plan): (target: PlannedTarget) => boolean {
  const judged = new Set(targets.filter((target) => target.changed));
  const children = groupBy(targets, ({ old }) => old?.owner?.target);
  // An owner that is made anew takes its targets with it. A set's loop also visits what is added to it.
  for (const { id } of judged) for (const child of children.get(id) ?? []) judged.add(child);
  const upgraded = targets
    .flatMap(clustersOf)
    .filter((cluster) => factsChange(factsOf(judging.facts, cluster), registry));
  const clusters = new Set([...[...judged].flatMap(clustersOf), ...upgraded]);
  const parents = new Set([...judged].map(({ latest }) => latest.owner?.target));
  // A target with no known cluster may be affected from any, and may then ask about any other.
  const isEverywhere = clusters.size > 0 && targets.flatMap(clustersOf).includes(undefined);
  return (target) => isEverywhere || parents.has(target.id) || clusters.has(target.latest.delivery.cluster);
}

function clustersOf({ old, new: next }: PlannedTarget): (string | undefined)[] {
  return [old, next].flatMap((side) => (side ? [side.delivery.cluster] : []));
}
