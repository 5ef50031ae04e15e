import { compileGoRegexp, isLiteralPattern } from "../../manifest/go-regexp.ts";
import { jsonEqual, objectAt, stringAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { groupOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import { withValueAt } from "../../manifest/path.ts";

/** One entry of a Kustomization's `spec.ignore`. */
export interface IgnoredFields {
  /** JSON Pointers. */
  readonly paths: readonly string[];
  readonly target?: JsonObject;
}

/** `after` with each ignored field as `before` has it. The very same object when that changes nothing. */
export function keepIgnoredFields(
  rules: readonly IgnoredFields[],
  id: ObjectId,
  before: KubeObject,
  after: KubeObject,
): KubeObject {
  let kept = after;
  for (const { paths } of rules.filter(({ target }) => isSelected(target, after, id.namespace))) {
    for (const pointer of paths.filter((path) => path.startsWith("/"))) {
      const keys = pointer
        .split("/")
        .slice(1)
        .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
      const value = valueAt(before, ...keys);
      const path = keys.map((key, at) => (Array.isArray(valueAt(before, ...keys.slice(0, at))) ? Number(key) : key));
      if (!jsonEqual(value, valueAt(kept, ...keys))) kept = withValueAt(kept, path, value);
    }
  }
  return kept;
}

/** Whether a Kustomize `target` selects the object. One that cannot be read selects nothing. */
export function isSelected(target: Json | undefined, object: KubeObject, namespace: string): boolean {
  const fields = {
    group: groupOf(object),
    version: object.apiVersion.slice(object.apiVersion.indexOf("/") + 1),
    kind: object.kind,
    name: stringAt(object.metadata, "name") ?? "",
    namespace,
  };
  return (
    Object.entries(fields).every(([key, value]) => matchesWhole(stringAt(target, key), value)) &&
    matchesSelector(stringAt(target, "labelSelector"), objectAt(object.metadata, "labels")) &&
    matchesSelector(stringAt(target, "annotationSelector"), objectAt(object.metadata, "annotations"))
  );
}

function matchesWhole(pattern: string | undefined, value: string): boolean {
  if (!pattern) return true;
  return isLiteralPattern(pattern) ? pattern === value : (compileGoRegexp(`^(?:${pattern})$`)?.test(value) ?? false);
}

const REQUIREMENT = /^(?<absent>!)?\s*(?<key>[\w./-]+)(?:\s*(?<operator>[=!]?=|\sin\b|\snotin\b)(?<values>.*))?$/;

function matchesSelector(selector: string | undefined, labels: JsonObject | undefined): boolean {
  const requirements = selector?.match(/(?:[^,(]|\([^)]*\))+/g) ?? [];
  return requirements.every((requirement) => {
    const { absent, key, operator, values = "" } = REQUIREMENT.exec(requirement.trim())?.groups ?? {};
    if (key === undefined) return false;
    const value = stringAt(labels, key);
    if (operator === undefined) return (value === undefined) === (absent !== undefined);
    const listed = values.replace(/[()\s]/g, "").split(",");
    return (value !== undefined && listed.includes(value)) !== /!|not/.test(operator);
  });
}
