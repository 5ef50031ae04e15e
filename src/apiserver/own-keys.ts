import type { Json, JsonObject } from "../manifest/json.ts";

/** A key from a manifest may be `__proto__`, which a plain assignment would take for the prototype. */
export function put(target: JsonObject, key: string, value: Json): void {
  if (key !== "__proto__") target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

export function isEmpty(object: JsonObject): boolean {
  for (const key in object) if (object[key] !== undefined) return false;
  return true;
}
