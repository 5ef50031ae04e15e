// Follows ssa/manager_apply.go of fluxcd/pkg ssa/v0.76.1.
// Follows ssa/jsondiff/selector.go of fluxcd/pkg ssa/v0.76.1.

import { compileGoRegexp, isLiteralPattern } from "../../manifest/go-regexp.ts";
import { objectAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { groupOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import { parsePointer } from "../../manifest/path.ts";
import { matchesSelector, parseSelector } from "../../manifest/selectors.ts";
import { keepFields } from "../ignored-fields.ts";

/** One entry of a Kustomization's `spec.ignore`. */
export interface IgnoredFields {
  /** JSON Pointers. */
  readonly paths: readonly string[];
  readonly target?: JsonObject;
}

/** Gives `after` with each ignored field as `before` has it, or `after` itself when that changes nothing. */
export function keepIgnoredFields(
  rules: readonly IgnoredFields[],
  id: ObjectId,
  before: KubeObject,
  after: KubeObject,
): KubeObject {
  const pointers = rules.filter(({ target }) => isSelected(target, after, id.namespace)).flatMap(({ paths }) => paths);
  return keepFields(pointers.map(parsePointer), before, after);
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
    matchesSelector(parseSelector(stringAt(target, "labelSelector") ?? ""), objectAt(object.metadata, "labels")) &&
    matchesSelector(
      parseSelector(stringAt(target, "annotationSelector") ?? ""),
      objectAt(object.metadata, "annotations"),
    )
  );
}

function matchesWhole(pattern: string | undefined, value: string): boolean {
  if (!pattern) return true;
  return isLiteralPattern(pattern) ? pattern === value : (compileGoRegexp(`^(?:${pattern})$`)?.test(value) ?? false);
}
