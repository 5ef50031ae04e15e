import { isObject, jsonEqual, type Json } from "../../manifest/json.ts";

/** The apply modes may disagree when one of these fields changes, since it pairs list items or decides a default. */
const STEERING_FIELDS = new Set([
  "type",
  "name",
  "port",
  "containerPort",
  "protocol",
  "mountPath",
  "devicePath",
  "ip",
  "topologyKey",
  "whenUnsatisfiable",
  "uid",
]);

/** Whether the edit only gives new values to fields that were set before. Both apply modes treat that alike. */
export function isPlainEdit(old: Json | undefined, next: Json | undefined, key = ""): boolean {
  if (old === next) return true;
  if (Array.isArray(old) && Array.isArray(next)) {
    if (old.length !== next.length || !old.every((item, index) => isPlainEdit(item, next[index]))) return false;
    return old.length < 2 || !hasSharedKey(next) || jsonEqual(old, next);
  }
  if (isObject(old) && isObject(next)) {
    for (const name in old) if (!isPlainEdit(old[name], next[name], name)) return false;
    for (const name in next) if (!Object.hasOwn(old, name)) return false;
    return true;
  }
  return typeof old === typeof next && typeof old !== "object" && next !== "" && !STEERING_FIELDS.has(key);
}

function hasSharedKey(items: Json[]): boolean {
  const keys = items.map((item, index) =>
    isObject(item)
      ? (item.containerPort ?? item.port ?? item.topologyKey ?? item.mountPath ?? item.name ?? item.ip ?? index)
      : index,
  );
  return new Set(keys).size < keys.length;
}
