// Follows util/argo/normalizers/diff_normalizer.go of argoproj/argo-cd v3.5.1.
// Follows controller/sync.go of argoproj/argo-cd v3.5.1.

import { matchesGlob } from "../../manifest/glob.ts";
import { objectsAt, stringAt, stringsAt, type Json } from "../../manifest/json.ts";
import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import { parsePointer, valueAtPath, withValueAt, type FieldPath } from "../../manifest/path.ts";
import { keepFields, type FieldQuery } from "../ignored-fields.ts";
import { groupAndKindOf } from "./scope.ts";

/** One entry of `ignoreDifferences`. */
export interface IgnoreRule {
  readonly group: string;
  readonly kind: string;
  readonly name?: string;
  readonly namespace?: string;
  readonly paths: readonly FieldQuery[];
  /** `managedFieldsManagers` names the one that writes an autoscaler's count. */
  readonly ignoresAutoscalers?: boolean;
}

export function readIgnoreRules(spec: Json | undefined, field: string): IgnoreRule[] {
  return objectsAt(spec, field).map((rule) => ({
    group: stringAt(rule, "group") ?? "",
    kind: stringAt(rule, "kind") ?? "",
    name: stringAt(rule, "name"),
    namespace: stringAt(rule, "namespace"),
    paths: [...stringsAt(rule, "jsonPointers").map(parsePointer), ...stringsAt(rule, "jqPathExpressions").map(readJq)],
    ignoresAutoscalers: stringsAt(rule, "managedFieldsManagers").includes("kube-controller-manager"),
  }));
}

/** Gives `after` with each ignored field as `before` has it, or `after` itself when that changes nothing. */
export function keepIgnored(
  rules: readonly IgnoreRule[],
  id: ObjectId,
  before: KubeObject,
  after: KubeObject,
): KubeObject {
  const queries = rules.filter((rule) => selects(rule, id)).flatMap(({ paths }) => paths);
  return keepFields(queries, before, after);
}

/** Whether the count that an autoscaler gives the object is ignored. */
export function ignoresCount(rules: readonly IgnoreRule[], id: ObjectId, object: KubeObject): boolean {
  if (rules.some((rule) => rule.ignoresAutoscalers && selects(rule, id))) return true;
  return ignoresField(rules, id, object, ["spec", "replicas"]);
}

/** Whether a field is ignored, even if no manifest sets it. */
export function ignoresField(rules: readonly IgnoreRule[], id: ObjectId, object: KubeObject, path: FieldPath): boolean {
  if (!rules.some((rule) => selects(rule, id))) return false;
  const [live, declared] = [withValueAt(object, path, "live"), withValueAt(object, path, "declared")];
  return valueAtPath(keepIgnored(rules, id, live, declared), path) === "live";
}

function selects(rule: IgnoreRule, id: ObjectId): boolean {
  const { group, kind } = groupAndKindOf(id);
  return (
    matchesGlob(rule.kind, kind) &&
    matchesGlob(rule.group, group) &&
    (!rule.name || rule.name === id.name) &&
    (!rule.namespace || rule.namespace === id.namespace)
  );
}

const JQ_STEP =
  /[\s|?]*(?:\.(?<key>\w+)|\."(?<quoted>[^"\\]*)"|\.?\[(?:"(?<indexed>[^"\\]*)"|(?<index>\d+))?\]|select\(\s*(?<field>(?:\.\w+)+)\s*(?<operator>[=!]=)\s*"(?<value>[^"\\]*)"\s*\))[\s?]*/gy;

/**
 * Reads the part of jq that paths are written in: keys, indexes, `[]` and `select(.key == "text")`. Any other
 * expression gives an empty query.
 */
function readJq(expression: string): FieldQuery {
  const matches = [...expression.matchAll(JQ_STEP)];
  if (matches.map(([text]) => text).join("") !== expression) return [];
  return matches.map(({ groups: { key, quoted, indexed, index, field, operator, value = "" } = {} }) => {
    if (field) return { field: field.split(".").slice(1), equals: operator === "==", value };
    return key ?? quoted ?? indexed ?? index ?? { each: true };
  });
}
