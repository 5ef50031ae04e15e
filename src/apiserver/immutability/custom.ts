// Follows pkg/apis/apiextensions/validation/validation.go of kubernetes/apiextensions-apiserver v0.34.3.
// Follows pkg/apiserver/schema/cel/validation.go of kubernetes/apiextensions-apiserver v0.34.3.

import {
  isObject,
  jsonEqual,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { code } from "../../manifest/messages.ts";
import { childSchema, schemaFor } from "../definition.ts";
import { itemSegment, type Fault } from "../fault.ts";
import { frozen, refuse, type RequestedUpdate } from "./update.ts";

const KEEP_DEFINITION = "Keep it, since deleting a CustomResourceDefinition deletes all of its objects.";
const STAYS_EQUAL = /^\s*(self\s*==\s*oldSelf|oldSelf\s*==\s*self)\s*$/;

export function definitionUpdate(update: RequestedUpdate): Fault[] {
  const names = frozen(["spec.scope", "spec.names.kind"], KEEP_DEFINITION)(update);
  const versionsOf = (definition: JsonObject) => objectsAt(definition, "spec", "versions");
  const storage = stringAt(
    versionsOf(update.live).find((version) => version.storage === true),
    "name",
  );
  if (storage === undefined || versionsOf(update.stored).some(({ name }) => name === storage)) return names;
  const path = ["spec", "versions", { key: "name", value: storage }];
  const fix = `Keep ${code(storage)} until its objects are migrated and it has left \`status.storedVersions\`.`;
  return [...names, refuse({ type: "removed", path }, fix, "cannot be removed while objects are stored in it")];
}

/** The fields that a custom resource's definition freezes with the rule `self == oldSelf`. */
export function customResourceUpdate({ live, stored, definition }: RequestedUpdate): Fault[] {
  const schema = live.apiVersion === stored.apiVersion ? schemaFor(stored, definition) : undefined;
  return transitionFaults(schema, live, stored, []);
}

/** The server runs such a rule only where both objects have the field. */
function transitionFaults(
  schema: JsonObject | undefined,
  old: Json | undefined,
  next: Json | undefined,
  path: FieldPath,
): Fault[] {
  if (!schema || old == null || next == null || jsonEqual(old, next)) return [];
  const rules = objectsAt(schema, "x-kubernetes-validations");
  if (rules.some((rule) => STAYS_EQUAL.test(stringAt(rule, "rule") ?? ""))) {
    const fix = "Keep the old value, or delete the object and create it again.";
    const fault = refuse(
      { type: "changed", path, old, new: next },
      fix,
      "is immutable by its CustomResourceDefinition",
    );
    // Inside a list or object, the server may see no change: it prunes unknown fields, and a set has no order.
    return [{ ...fault, certain: fault.certain && typeof next !== "object" }];
  }
  if (isObject(next))
    return Object.keys(next).flatMap((key) =>
      transitionFaults(childSchema(schema, key), valueAt(old, key), next[key], [...path, key]),
    );
  const keys = stringsAt(schema, "x-kubernetes-list-map-keys");
  if (!Array.isArray(next) || keys.length === 0) return [];
  return next.flatMap((item, index) => {
    const paired = objectsAt(old).find((other) => keys.every((key) => valueAt(other, key) === valueAt(item, key)));
    return transitionFaults(objectAt(schema, "items"), paired, item, [...path, itemSegment(item, index)]);
  });
}
