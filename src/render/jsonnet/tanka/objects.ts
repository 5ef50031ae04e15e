// Follows pkg/process/extract.go of grafana/tanka v0.38.0.
// Follows pkg/process/process.go of grafana/tanka v0.38.0.

import { sha256 } from "../../../manifest/digest.ts";
import {
  isObject,
  objectAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { RenderError } from "../../failure.ts";

const LABEL = "tanka.dev/environment";

/** The objects at any depth of a value. `field` is the nearest key above it. */
export function objectsIn(value: Json | undefined, field?: string): JsonObject[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => objectsIn(item, field));
  if (!isObject(value)) {
    const where = field && /^[a-zA-Z_]{1,20}$/.test(field) ? ` under ${code(field)}` : "";
    throw new RenderError(
      "broken",
      `Tanka takes only objects with \`apiVersion\` and \`kind\`, and finds a plain value${where}`,
    );
  }
  const { __ksonnet: _private, ...object } = value;
  if (!stringAt(object, "apiVersion") || !stringAt(object, "kind"))
    return Object.entries(object).flatMap(([key, child]) => objectsIn(child ?? undefined, key));
  return Array.isArray(object.items) ? object.items.filter(isObject) : [object];
}

/** The labels and annotations that an environment adds. Its namespace is the target's, and is filled in later. */
export function withEnvironment(object: JsonObject, environment: JsonObject): JsonObject {
  const merged = (key: string, forced: JsonObject = {}) => {
    const defaults = objectAt(environment, "spec", "resourceDefaults", key);
    const all = { ...defaults, ...objectAt(object, "metadata", key), ...forced };
    return Object.keys(all).length > 0 ? { [key]: all } : {};
  };
  const injected =
    valueAt(environment, "spec", "injectLabels") === true ? { [LABEL]: labelOf(environment) } : undefined;
  return {
    ...object,
    metadata: { ...objectAt(object, "metadata"), ...merged("labels", injected), ...merged("annotations") },
  };
}

function labelOf(environment: JsonObject): string {
  const listed = stringsAt(environment, "spec", "tankaEnvLabelFromFields");
  const fields = listed.length > 0 ? listed : [".metadata.name", ".metadata.namespace"];
  const values = fields.map((field) => stringAt(environment, ...field.replace(/^\./, "").split(".")) ?? "");
  return sha256(values.join(":")).slice(0, 48);
}
