import { LAST_APPLIED } from "../../../apiserver/noise.ts";
import { isObject, stringAt, valueAt, type Json } from "../../../manifest/json.ts";
import { isPayload, type Role } from "../contract.ts";
import { isSection, meaningOf, ownsKey } from "./keys.ts";

/** The role of `value`, the field `key` of `parent`, which has the role `outer` and is the field `outerKey`. */
export function baseRoleOfField(
  key: string,
  value: Json | undefined,
  parent: Json | undefined,
  outer: Role,
  outerKey: string,
): Role {
  if (isPayload(outer)) return outer;
  const special = roleByNeighbours(key, parent, outer, outerKey);
  if (special) return special;
  const isGroup = typeof value === "object" && value !== null;
  const meaning = meaningOf(key);
  switch (meaning) {
    case "credential":
      return isObject(value) && isSection(key) && outer !== "credential" ? "text" : "credential";
    case "credentials":
      return isGroup ? "credential" : "name";
    case "setting":
      return outer === "names" ? outer : "text";
    case "unknown":
      return outer === "credential" || outer === "names" ? outer : "text";
    default:
      return meaning;
  }
}

function roleByNeighbours(key: string, parent: Json | undefined, outer: Role, outerKey: string): Role | undefined {
  switch (key) {
    case "stringData":
      return "secret";
    case "data":
    case "binaryData": {
      const kind = stringAt(parent, "kind");
      if (kind === "Secret") return "encoded-secret";
      return kind !== "ConfigMap" ? undefined : key === "data" ? "config" : "encoded-config";
    }
    case "encryptedData":
      return "config";
    case LAST_APPLIED:
      return "last-applied";
    case "value":
      return roleOfVariable(stringAt(parent, "name") ?? stringAt(parent, "key") ?? stringAt(parent, "path"));
    case "key": {
      const refers = ["name", "secretName", "path", "value", "operator"].some((other) => valueAt(parent, other));
      return !refers && outer !== "names" && (outer === "credential" || ownsKey(outerKey)) ? "credential" : undefined;
    }
    case "secretKey":
      return valueAt(parent, "remoteRef") ? "name" : undefined;
    default:
      return undefined;
  }
}

function roleOfVariable(name: string | undefined): Role | undefined {
  if (name === undefined) return undefined;
  const meaning = meaningOf(name);
  if (meaning === "credential" || meaning === "credentials" || name === "KEY") return "credential";
  return meaning === "checksum" ? meaning : undefined;
}

/** The role of a list's item: that of the list, unless it follows a flag such as `--password`. */
export function baseRoleOfItem(item: Json | undefined, previous: Json | undefined, outer: Role): Role {
  if (typeof previous !== "string" || previous[0] !== "-" || isPayload(outer)) return outer;
  const isValue = typeof item !== "string" || !item.startsWith("--");
  return isValue && /^--?[\w.-]+$/.test(previous) && meaningOf(previous) === "credential" ? "credential" : outer;
}
