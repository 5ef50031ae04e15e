// Follows applicationset/generators/generator_spec_processor.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/utils/template_functions.go of argoproj/argo-cd v3.5.1.

import { isObject, objectAt, type Json, type JsonObject } from "../../../manifest/json.ts";
import { matchesSelector } from "../../../manifest/selectors.ts";

/** One row of a generator: nested for Go templates, and strings under dotted keys for plain ones. */
export type Parameters = JsonObject;

/** `{ a: { b: [1] } }` becomes `{ "a.b.0": "1" }`. */
export function flatten(parameters: JsonObject): Record<string, string> {
  const entriesOf = (key: string, value: Json | undefined): [string, string][] => {
    if (value === undefined) return [];
    if (!isObject(value) && !Array.isArray(value)) return [[key, value === null ? "<nil>" : String(value)]];
    return Object.entries(value).flatMap(([name, item]) => entriesOf(`${key}.${name}`, item));
  };
  return Object.fromEntries(Object.entries(parameters).flatMap(([key, value]) => entriesOf(key, value)));
}

/** Makes a valid object name. */
export function normalizeName(name: string): string {
  const replaced = name.toLowerCase().replace(/[^a-z\d.-]/gu, "-");
  return replaced.slice(0, 253).replace(/^[.-]+|[.-]+$/g, "");
}

/** A generator with no selector takes every row. Rows are flattened to strings, so the wanted labels are too. */
export function selectsRow(selector: Json | undefined, labels: JsonObject): boolean {
  const matchLabels = flatten(objectAt(selector, "matchLabels") ?? {});
  return matchesSelector({ ...objectAt(selector), matchLabels }, labels);
}
