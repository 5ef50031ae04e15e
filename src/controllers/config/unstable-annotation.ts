import { objectAt, someString, type Json } from "../../manifest/json.ts";
import { UNSTABLE } from "../../manifest/placeholder.ts";
import type { ClusterView } from "../contract.ts";
import { leastCertain } from "../verdict.ts";
import { describeContent } from "./contents.ts";
import { configChangesFor } from "./references.ts";
import type { RollTrigger } from "./trigger.ts";

/**
 * A checksum over a Secret with one random key, or a random annotation, looks the same on both sides. Yet it is what
 * brings new configuration to the pods, so they do not go stale.
 */
export function unstableTriggers(template: Json | undefined, namespace: string, cluster: ClusterView): RollTrigger[] {
  if (!someString(objectAt(template, "metadata", "annotations"), (text) => text.includes(UNSTABLE))) return [];
  return configChangesFor(objectAt(template, "spec"), namespace, cluster).flatMap(({ outcome, ...change }) => {
    if (!outcome) return [];
    const reason = describeContent(change, "config-changed", ", and the chart renews a pod annotation with it");
    return { reason, certainty: leastCertain(outcome.certainty, "likely") };
  });
}
