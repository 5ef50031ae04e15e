import { isObject, jsonEqual, objectsAt, stringAt, stringsAt, valueAt, type Json } from "../../manifest/json.ts";
import type { KubeObject, ObjectId } from "../../manifest/object.ts";
import { valueAtPath, withValueAt, type FieldPath, type Segment } from "../../manifest/path.ts";

/** One entry of `ignoreDifferences`. */
export interface IgnoreRule {
  readonly group: string;
  readonly kind: string;
  readonly name?: string;
  readonly namespace?: string;
  readonly paths: readonly (readonly Step[])[];
}

/** A key or index, every item, or only the values whose field passes a comparison. */
type Step = string | { readonly each: true } | Filter;

interface Filter {
  readonly field: readonly string[];
  readonly equals: boolean;
  readonly value: string;
}

export function readIgnoreRules(spec: Json | undefined, field: string): IgnoreRule[] {
  return objectsAt(spec, field).map((rule) => ({
    group: stringAt(rule, "group") ?? "",
    kind: stringAt(rule, "kind") ?? "",
    name: stringAt(rule, "name"),
    namespace: stringAt(rule, "namespace"),
    paths: [...stringsAt(rule, "jsonPointers").map(readPointer), ...stringsAt(rule, "jqPathExpressions").map(readJq)]
      // An expression that is not understood ignores nothing, so a change there is still reported.
      .filter((steps) => steps.length > 0),
  }));
}

/** `after` with each ignored field as `before` has it. The very same object when that changes nothing. */
export function keepIgnored(
  rules: readonly IgnoreRule[],
  id: ObjectId,
  before: KubeObject,
  after: KubeObject,
): KubeObject {
  let kept = after;
  for (const steps of rules.filter((rule) => selects(rule, id)).flatMap((rule) => rule.paths)) {
    // Last first, since removing an item shifts the ones after it.
    for (const path of [...pathsIn(before, steps), ...pathsIn(after, steps).reverse()]) {
      const value = valueAtPath(before, path);
      const hasHolder = path.every(
        (segment, at) => typeof segment === "string" || valueAtPath(before, path.slice(0, at + 1)) !== undefined,
      );
      const isWholeItem = typeof path.at(-1) !== "string";
      if ((hasHolder || isWholeItem) && !jsonEqual(value, valueAtPath(kept, path))) kept = put(kept, path, value);
    }
  }
  return kept;
}

/** Also puts back a list item that is gone. */
function put(object: KubeObject, path: FieldPath, value: Json | undefined): KubeObject {
  const parent = valueAtPath(object, path.slice(0, -1));
  if (value === undefined || !Array.isArray(parent) || valueAtPath(object, path) !== undefined)
    return withValueAt(object, path, value);
  return withValueAt(object, path.slice(0, -1), [...parent, value]);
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

function pathsIn(value: Json | undefined, steps: readonly Step[], path: FieldPath = []): FieldPath[] {
  const [step, ...rest] = steps;
  if (value === undefined) return [];
  if (step === undefined) return [path];
  if (typeof step === "string")
    return pathsIn(valueAt(value, step), rest, [...path, Array.isArray(value) ? Number(step) : step]);
  if ("field" in step)
    return (valueAt(value, ...step.field) === step.value) === step.equals ? pathsIn(value, rest, path) : [];
  if (Array.isArray(value)) return value.flatMap((item, at) => pathsIn(item, rest, [...path, itemSegment(item, at)]));
  return isObject(value) ? Object.keys(value).flatMap((key) => pathsIn(value[key], rest, [...path, key])) : [];
}

function itemSegment(item: Json, index: number): Segment {
  const name = stringAt(item, "name");
  return name === undefined ? index : { key: "name", value: name };
}

function readPointer(pointer: string): Step[] {
  const keys = pointer.startsWith("/") ? pointer.split("/").slice(1) : [];
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

const JQ_STEP =
  /[\s|?]*(?:\.(?<key>\w+)|\."(?<quoted>[^"\\]*)"|\.?\[(?:"(?<indexed>[^"\\]*)"|(?<index>\d+))?\]|select\(\s*(?<field>(?:\.\w+)+)\s*(?<operator>[=!]=)\s*"(?<value>[^"\\]*)"\s*\))[\s?]*/gy;

/** The part of jq that paths are written in: keys, indexes, `[]` and `select(.key == "text")`. Empty for the rest. */
function readJq(expression: string): Step[] {
  const matches = [...expression.matchAll(JQ_STEP)];
  if (matches.map(([text]) => text).join("") !== expression) return [];
  return matches.map(({ groups: { key, quoted, indexed, index, field, operator, value = "" } = {} }) => {
    if (field) return { field: field.split(".").slice(1), equals: operator === "==", value };
    return key ?? quoted ?? indexed ?? index ?? { each: true };
  });
}
