import type { Json } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { autoscalerOf } from "../kubernetes/autoscalers.ts";
import { valuesOrDefault } from "./conditions.ts";
import type { KindModel, ObjectContext } from "./model.ts";

const SIDES = { old: "before", new: "after" } as const;

/** How many pods, or nodes, a normalized object asks for. Null where manifests cannot tell. */
export function countOf(object: KubeObject, kind: KindModel, place: ObjectContext): number | null {
  if (autoscalerOf(place.id, place.cluster, SIDES[place.side])) return null;
  if (kind.count) return kind.count(object, place);
  const counts = kind.replicas ? valuesOrDefault(object, kind.replicas, kind) : [];
  return counts.length > 0 ? total(counts.map(asCount)) : null;
}

export function asCount(value: Json | undefined): number | null {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : null;
}

export function total(counts: Iterable<number | null>): number | null {
  return [...counts].reduce((sum, count) => (sum === null || count === null ? null : sum + count), 0);
}
