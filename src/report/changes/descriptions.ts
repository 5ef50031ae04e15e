import { isObject, type Json } from "../../manifest/json.ts";

/** These hold a resource's own data, in which `description` is not a schema's. */
const VALUES = new Set(["metadata", "default", "example", "enum"]);

/**
 * A CustomResourceDefinition without the prose of its schemas and columns. The prose goes into `found`, by its path.
 * A property that is itself called `description` is a schema and no text, so it stays.
 */
export function withoutDescriptions(value: Json, found: Map<string, string>, path = ""): Json {
  if (Array.isArray(value))
    return value.map((item, at) => withoutDescriptions(item, found, `${path}/${idOf(item, at)}`));
  if (!isObject(value)) return value;
  const isProperties = path.endsWith("/properties") && !("type" in value && typeof value.type === "string");
  const fields = Object.entries(value).flatMap(([key, child = null]): [string, Json][] => {
    if (key === "description" && typeof child === "string") return (found.set(path, child), []);
    return [[key, VALUES.has(key) && !isProperties ? child : withoutDescriptions(child, found, `${path}/${key}`)]];
  });
  return Object.fromEntries(fields);
}

export function countDiffering(old: ReadonlyMap<string, string>, next: ReadonlyMap<string, string>): number {
  return [...new Set([...old.keys(), ...next.keys()])].filter((path) => old.get(path) !== next.get(path)).length;
}

/** A new version in front of the others must not make their descriptions look changed. */
function idOf(item: Json, position: number): string | number {
  return isObject(item) && typeof item.name === "string" ? item.name : position;
}
