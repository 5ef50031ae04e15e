import type { Sided } from "../../apiserver/contract.ts";
import { semanticChanges } from "../../apiserver/semantic.ts";
import type { ReasonCode } from "../../codes/table.ts";
import type { FieldChange } from "../../manifest/diff.ts";
import { objectAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { valueAtPath } from "../../manifest/path.ts";
import { code } from "../../manifest/messages.ts";
import { explainTemplateChanges, type Explanation } from "../config/causes.ts";
import { releaseOf } from "../config/checksums.ts";
import { judgeConfig } from "../config/consumer.ts";
import { hasConfigChanges } from "../config/contents.ts";
import type { Related } from "../contract.ts";
import { describeChanges } from "../describe.ts";
import { leastCertain } from "../verdict.ts";
import type { Outcome, ModelRule, Subject } from "./model.ts";
import { patternOf, pathMatches, select } from "./pattern.ts";
import { becauseOf, explainedOnce } from "./reasons.ts";

/** Changes within one pod template are traced to their root cause, as they are for a Deployment. */
export function explainChanges(changes: readonly FieldChange[], reasonCode: ReasonCode, subject: Subject): Explanation {
  const { kind, update, cluster } = subject;
  const rootOf = (template: string, { path }: FieldChange) => path.slice(0, patternOf(template).length);
  const template = kind.podTemplates?.find((path) =>
    changes.every((change) => pathMatches(path, rootOf(path, change))),
  );
  const [first] = changes;
  if (template === undefined || !first)
    return { reasons: describeChanges(changes, reasonCode), avoidable: false, certainty: "certain" };
  const podSpec = [...rootOf(template, first), "spec"];
  const sides = { old: valueAtPath(subject.old, podSpec), new: valueAtPath(subject.new, podSpec) };
  return explainTemplateChanges(changes, sides, update.id.namespace, cluster, releaseOf(subject.new));
}

export function outcomesOfTemplates(subject: Subject): Outcome[] {
  const { kind, update, cluster } = subject;
  if (!kind.podTemplates || !hasConfigChanges(cluster)) return [];
  return kind.podTemplates
    .flatMap((path) => select(update.after.object, path))
    .flatMap(({ value }) => outcomesOfConfig(value, subject));
}

/** What changed ConfigMaps and Secrets do to the pods of a template, when nothing restarts them. */
export function outcomesOfConfig(template: Json | undefined, { update, cluster }: Subject): Outcome[] {
  const verdict = judgeConfig(valueAt(template, "spec"), update.id.namespace, cluster);
  return verdict ? [verdict] : [];
}

/** What an edit to another object's pod template does to an operator that copies it. */
export function outcomesOfCopiedTemplate(
  source: Sided<Related | undefined>,
  rule: ModelRule,
  { update, cluster }: Subject,
): Outcome[] {
  const [old, next] = [source.old?.live, source.new?.stored].map((object) => object && templateIn(object));
  if (!source.new || !old || !next) return [];
  const { id, after, certainty } = source.new;
  const path = after?.object.kind === "PodTemplate" ? ["template"] : ["spec", "template"];
  const changes = semanticChanges(old, next, path);
  if (changes.length === 0) return [];
  const podSpec = { old: old.spec, new: next.spec };
  const explanation = explainTemplateChanges(changes, podSpec, update.id.namespace, cluster, releaseOf(after?.object));
  const because = `in ${after?.object.kind} ${code(id.name)}; ${becauseOf(rule)}`;
  const reasons = explanation.reasons.map((reason) => ({ ...reason, at: reason.at ?? after }));
  return [
    {
      effect: rule.effect,
      certainty: leastCertain(certainty, explanation.certainty),
      reasons: explainedOnce(reasons, { ...rule, because }),
      avoidable: explanation.avoidable,
    },
  ];
}

/** The pod template of a workload or of a PodTemplate. */
export function templateIn(object: KubeObject | undefined): JsonObject | undefined {
  return objectAt(object, "spec", "template") ?? objectAt(object, "template");
}
