import {
  certaintyOf,
  contentChangeOf,
  describeContent,
  findChangedConfig,
  hasConfigChanges,
  type ContentChange,
} from "../config/contents.ts";
import { leastCertain } from "../verdict.ts";
import { appliesTo } from "./conditions.ts";
import type { ContentRule, Outcome, Subject } from "./model.ts";
import { select } from "./pattern.ts";
import { explained } from "./reasons.ts";

/** What changes to the Secrets and ConfigMaps that the object names do. For each, the first rule decides. */
export function outcomesOfContents(subject: Subject): Outcome[] {
  if (!subject.kind.reads || !hasConfigChanges(subject.cluster)) return [];
  const outcomes = new Map<string, Outcome>();
  for (const rule of subject.kind.reads) {
    for (const change of changesUnder(rule, subject)) {
      const key = `${change.kind}/${change.name}`;
      if (outcomes.has(key) || !appliesTo(rule, subject)) continue;
      outcomes.set(key, {
        effect: rule.effect,
        certainty: leastCertain(rule.certainty ?? "certain", certaintyOf(change)),
        reasons: [explained(describeContent(change, "content-changed"), rule)],
        downtime: rule.downtime,
      });
    }
  }
  return [...outcomes.values()];
}

function changesUnder({ kind, paths }: ContentRule, { update, cluster }: Subject): ContentChange[] {
  return paths
    .flatMap((path) => select(update.after.object, path))
    .flatMap(({ value: name }) => {
      const found = typeof name === "string" ? findChangedConfig(kind, update.id.namespace, name, cluster) : undefined;
      // A ConfigMap or Secret that is on one side only has no old and new content to compare.
      return (found?.before && found.after && contentChangeOf(found)) || [];
    });
}
