// Follows util/argo/normalizers/diff_normalizer.go of argoproj/argo-cd v3.5.1.
// Follows controller/sync.go of argoproj/argo-cd v3.5.1.

import { objectsAt, stringAt, stringsAt, type Json } from "../../manifest/json.ts";
import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import { parsePointer } from "../../manifest/path.ts";
import { keepFields, type FieldQuery } from "../ignored-fields.ts";

/** One entry of `ignoreDifferences`. */
export interface IgnoreRule {
  readonly group: string;
  readonly kind: string;
  readonly name?: string;
  readonly namespace?: string;
  readonly paths: readonly FieldQuery[];
}

export function readIgnoreRules(spec: Json | undefined, field: string): IgnoreRule[] {
  return objectsAt(spec, field).map((rule) => ({
    group: stringAt(rule, "group") ?? "",
    kind: stringAt(rule, "kind") ?? "",
    name: stringAt(rule, "name"),
    namespace: stringAt(rule, "namespace"),
    paths: [...stringsAt(rule, "jsonPointers").map(parsePointer), ...stringsAt(rule, "jqPathExpressions").map(readJq)],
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

function selects(rule: IgnoreRule, { groupKind, name, namespace }: ObjectId): boolean {
  const [kind, ...group] = groupKind.split(".");
  return (
    (rule.kind === "*" || rule.kind === kind) &&
    (rule.group.startsWith("*") ? group.join(".").endsWith(rule.group.slice(1)) : rule.group === group.join(".")) &&
    (!rule.name || rule.name === name) &&
    (!rule.namespace || rule.namespace === namespace)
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
