// Follows pkg/labels/selector.go of kubernetes/apimachinery v0.34.3.

import { listAt, objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "./json.ts";

export function hasLabels(labels: JsonObject | undefined, required: JsonObject | undefined): boolean {
  return Object.entries(required ?? {}).every(([key, value]) => valueAt(labels, key) === value);
}

/** Whether a LabelSelector selects these labels. An absent selector selects nothing, and an empty one everything. */
export function matchesSelector(selector: JsonObject | undefined, labels: JsonObject | undefined): boolean {
  if (!selector || !hasLabels(labels, objectAt(selector, "matchLabels"))) return false;
  return objectsAt(selector, "matchExpressions").every((requirement) => meetsRequirement(requirement, labels));
}

/** Whether the labels meet one item of `matchExpressions`. */
export function meetsRequirement(requirement: JsonObject, labels: JsonObject | undefined): boolean {
  const label = valueAt(labels, stringAt(requirement, "key") ?? "");
  const values = listAt(requirement, "values");
  switch (stringAt(requirement, "operator")) {
    case "In":
      return label !== undefined && values.includes(label);
    case "NotIn":
      return label === undefined || !values.includes(label);
    case "Gt":
      return integerIn(stringAt(label)) > integerIn(stringAt(values, 0));
    case "Lt":
      return integerIn(stringAt(label)) < integerIn(stringAt(values, 0));
    case "Exists":
      return label !== undefined;
    default:
      return label === undefined;
  }
}

function integerIn(text = ""): number {
  return /^[-+]?\d+$/.test(text) ? Number(text) : Number.NaN;
}

const OPERATORS: Record<string, string> = {
  "=": "In",
  "==": "In",
  in: "In",
  "!=": "NotIn",
  notin: "NotIn",
  ">": "Gt",
  "<": "Lt",
};

const PRESENCE = /^(?<absent>!\s*)?(?<key>[\w./-]+)$/;
const COMPARISON = /^(?<key>[\w./-]+)\s*(?<operator>[=!]?=|[<>])\s*(?<values>[\w.-]*)$/;
const MEMBERSHIP = /^(?<key>[\w./-]+)\s+(?<operator>in|notin)\s*\((?<values>[\w.,\s-]*)\)$/;

/**
 * Reads the form that `kubectl --selector` takes, such as `tier=web,env in (qa,prod),!canary`, as a LabelSelector.
 * It gives undefined for text that is no selector, which then selects nothing.
 */
export function parseSelector(text: string): JsonObject | undefined {
  // A comma inside parentheses separates values, not requirements.
  const requirements = text.trim() === "" ? [] : text.split(/,(?![^()]*\))/).map(parseRequirement);
  return requirements.every((item) => item !== undefined) ? { matchExpressions: requirements } : undefined;
}

function parseRequirement(written: string): JsonObject | undefined {
  const text = written.trim();
  const {
    absent,
    key,
    operator,
    values = "",
  } = (PRESENCE.exec(text) ?? COMPARISON.exec(text) ?? MEMBERSHIP.exec(text))?.groups ?? {};
  if (key === undefined) return undefined;
  if (operator === undefined) return { key, operator: absent ? "DoesNotExist" : "Exists" };
  return { key, operator: OPERATORS[operator], values: values.split(",").map((value) => value.trim()) };
}
