import { objectAt } from "../../../manifest/json.ts";
import { matchesSelector } from "../../../manifest/selectors.ts";
import { isAtLeast, isVersion } from "../../../manifest/version.ts";
import type { Outcome, Subject } from "../../declarative/model.ts";
import { NAME } from "./config-reloader.ts";
import { GROUP } from "./shared.ts";

// Follows pkg/prometheus/server/rules.go and pkg/operator/rules.go.

export const RULE = `PrometheusRule.${GROUP}`;
const CONFIG_MAP_BYTES = 512 * 1024;

/** Each ConfigMap of rules is a volume. Their size is an estimate, so a roll is only possible. */
export function fromRuleFiles(subject: Subject): Outcome[] {
  if (!subject.cluster.hasChanges(RULE)) return [];
  const [old, next] = [countVolumes(subject, "before"), countVolumes(subject, "after")];
  if (old === next) return [];
  const message = `its rules need about ${next} ConfigMaps instead of ${old}, and each is a volume of the pod`;
  return [{ effect: "roll", certainty: "possible", reasons: [{ code: "operator-rolls", message }] }];
}

function countVolumes({ update, cluster }: Subject, side: "before" | "after"): number {
  const { spec } = update[side].object;
  const bytes = cluster
    .list(RULE, objectAt(spec, "ruleNamespaceSelector") ? undefined : update.id.namespace)
    .flatMap((rule) => rule[side]?.object ?? [])
    .filter(({ metadata }) => matchesSelector(objectAt(spec, "ruleSelector"), objectAt(metadata, "labels")))
    .reduce((sum, rule) => sum + JSON.stringify(rule.spec ?? "").length, 0);
  const version = cluster.versions(NAME).new?.version ?? "";
  // From 0.87 the pod always mounts three, whether they exist or not.
  const mounted = isVersion(version) && !isAtLeast(version, "0.87") ? 1 : 3;
  return Math.max(mounted, Math.ceil(bytes / CONFIG_MAP_BYTES));
}
