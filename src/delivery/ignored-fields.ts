import { isObject, jsonEqual, stringAt, valueAt, type Json } from "../manifest/json.ts";
import type { KubeObject } from "../manifest/object.ts";
import { valueAtPath, withValueAt, type FieldPath, type Segment } from "../manifest/path.ts";

/** Picks fields of an object, as a JSON Pointer or a jq path does. */
export type FieldQuery = readonly QueryStep[];

/** A step goes to one key or index, goes to every item, or keeps only the values that pass a comparison. */
type QueryStep = string | { readonly each: true } | Filter;

interface Filter {
  readonly field: readonly string[];
  readonly equals: boolean;
  readonly value: string;
}

/** Gives `after` with each picked field as `before` has it. It gives `after` itself when that changes nothing. */
export function keepFields(queries: readonly FieldQuery[], before: KubeObject, after: KubeObject): KubeObject {
  let kept = after;
  // A query is empty when it was not understood. It then ignores nothing, so a change there is still reported.
  for (const query of queries.filter(({ length }) => length > 0)) {
    // The new fields go last to first, since removing a list item shifts the ones after it.
    for (const path of [...pathsIn(before, query), ...pathsIn(after, query).reverse()]) {
      const value = valueAtPath(before, path);
      if (!isInsideNewItem(path, before) && !jsonEqual(value, valueAtPath(kept, path))) kept = put(kept, path, value);
    }
  }
  return kept;
}

/** A list item that the change adds has no earlier fields to keep, so it is sent whole. */
function isInsideNewItem(path: FieldPath, before: KubeObject): boolean {
  if (typeof path.at(-1) !== "string") return false;
  return path.some(
    (segment, at) => typeof segment !== "string" && valueAtPath(before, path.slice(0, at + 1)) === undefined,
  );
}

/** Sets a field, and also puts back a list item that is gone. */
function put(object: KubeObject, path: FieldPath, value: Json | undefined): KubeObject {
  const parent = valueAtPath(object, path.slice(0, -1));
  if (value === undefined || !Array.isArray(parent) || valueAtPath(object, path) !== undefined)
    return withValueAt(object, path, value);
  return withValueAt(object, path.slice(0, -1), [...parent, value]);
}

function pathsIn(value: Json | undefined, steps: FieldQuery, path: FieldPath = []): FieldPath[] {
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
