import { isObject, stringAt, type Json } from "../../../manifest/json.ts";
import { isSection, meaningOf, wordSet, wordsOf } from "../base/keys.ts";
import { baseRoleOfField } from "../base/roles.ts";
import { isPayload, type Role } from "../contract.ts";
import { HASH } from "../rewrite.ts";
import { holdsSecret, isSecretFile, mayNameSecret, namesSecret, namesSetting } from "./names.ts";
import { isClusterUrl, isQuantity, looksLikeKey, looksLikePassword } from "./values.ts";

/** Anything else at the top of a Secret is a slip, such as `stringdata` or a value that lost its indentation. */
const SECRET_FIELDS = wordSet("apiVersion kind metadata type immutable data stringData sops status");
/** A chart's component may have a name such as `secretSync` or `token`, and still has these. */
const OF_A_POD = wordSet("securityContext containerSecurityContext podSecurityContext resources tolerations");
const OF_A_RULE = wordSet("alert record expr");
const PLAIN_WORDS = /^[a-z]{1,16}(?:[-_.A-Z][a-z]{1,16}){0,5}$/;
/** The fields that hold a variable's value, beside its `name`. */
const VALUE_FIELDS = wordSet("value values default defaultValue string val");
/** Below a key such as `secret`, these say which Secret is meant, and where it goes. */
const STRUCTURE =
  /^(?:(?:\w*[a-z](?:Name|Namespace|Path|Mode|Policy|Kind|Type|Class|Interval|Key)|name|namespace|path|mode|kind|type|key|apiVersion|version|group|provider|engine|backend|enabled|create|optional|nameOverride|fullnameOverride|existing\w+|length|expirationSeconds|audience)s?)$/;

export function roleOfField(
  key: string,
  value: Json | undefined,
  parent: Json | undefined,
  outer: Role,
  outerKey: string,
): Role {
  if (outer === "schema" || key === "openAPIV3Schema") return roleInSchema(key, value, outerKey);
  if (outer === "secret" || outer === "encoded-secret") return isObject(value) ? "misread" : outer;
  if (isPayload(outer)) return outer;
  if (outer === "settings")
    return typeof value === "string" && isSecretFile(key, value) ? "credential" : roleOfSetting(key, value);
  const kind = isObject(parent) ? parent.kind : undefined;
  if (kind === "ConfigMap" && key === "data") return "settings";
  if ((kind === "Secret" || kind === "secret") && isObject(parent) && "apiVersion" in parent && "metadata" in parent) {
    if (key === "data") return "encoded-secret";
    if (!SECRET_FIELDS.has(key)) return "secret";
  }
  if (key === "patch" && stringAt(parent, "target", "kind") === "Secret") return "secret";
  if (key === "secretGenerator") return "generator";
  if (outer === "generator") return key === "literals" ? "secret" : "names";
  // Alertmanager's Secret repeats the names of alerts and labels.
  if (OF_A_RULE.has(key) && stringAt(parent, "expr") !== undefined) return "name";

  const role = baseRoleOfField(key, value, parent, outer === "near-secret" ? "credential" : outer, outerKey);
  if (isPayload(role) || role === "last-applied") return role;
  const variable = VALUE_FIELDS.has(key) ? nameOfVariable(key, parent) : undefined;
  if (variable?.startsWith("/stringData")) return "secret";
  if (typeof value !== "object" || value === null)
    return roleOfScalar(key, String(value), variable, role, outer, parent);
  if (variable !== undefined && namesSecret(variable)) return "credential";
  if (role !== "credential") return namesSecret(key) && Array.isArray(value) ? "credential" : role;
  if (OF_A_POD.has(key)) return "text";
  // A list of plain words more often names Secrets, or what is in them, than it holds any.
  if (Array.isArray(value) && value.every((item) => typeof item === "string" && PLAIN_WORDS.test(item)))
    return [key, outerKey].some((name) => /[a-z]Secrets$/.test(name)) ? "name" : "near-secret";
  if (meaningOf(key) === "credential" && !namesSecret(key) && !isInCredential(outer)) return "text";
  const holdsSecrets = outer === "near-secret" || /^(?:extra|additional|env|app)?[-_]?secrets?$/i.test(key);
  return holdsSecrets && (isObject(value) || value.some(isObject)) ? "near-secret" : role;
}

function isInCredential(role: Role): boolean {
  return role === "credential" || role === "near-secret";
}

function roleOfScalar(
  key: string,
  value: string,
  variable: string | undefined,
  role: Role,
  outer: Role,
  parent: Json | undefined,
): Role {
  const name = variable !== undefined && (key === "value" || mayNameSecret(variable)) ? variable : key;
  if (role === "checksum" && HASH.test(value)) return role;
  if (namesKeyOfSecret(key, value, parent)) return "name";
  if (role === "credential") {
    if (/tokens$/i.test(name) && isQuantity(value)) return "text";
    const isSetting = outer === "credential" ? namesSetting(name) : name === "description";
    // A section of settings, such as `webhook`, may be written as a text.
    if ((isSetting && !looksLikePassword(value)) || (isSection(name) && /^[\w-]+:\n/.test(value))) return "text";
    // The rest are credentials for where they stand, and not for their names.
    const isByName = meaningOf(name) === "credential" && !isInCredential(outer);
    return !isByName || holdsSecret(name, value) ? role : "text";
  }
  // A `key` beside a `name` or an `operator` picks something, and so does an ExternalSecret's `secretKey`.
  const hasPicker = () => outer === "names" || Object.keys(parent ?? {}).some((other) => PICKERS.has(other));
  const picks = role === "name" && (name === "secretKey" || (name === "key" && hasPicker()));
  if (!picks && holdsSecret(name, value)) return "credential";
  if (!isInCredential(outer)) return role;
  if (looksLikePassword(value) && !picks) return "credential";
  return outer === "near-secret" && !STRUCTURE.test(key) && meaningOf(key) !== "names" ? outer : role;
}

/** In `{ secretName: redis, secretKey: redis-password }` the key is that of a Secret's entry. */
function namesKeyOfSecret(key: string, value: string, parent: Json | undefined): boolean {
  if (!/(?:^s|S)ecretKey$/.test(key) || !/^[a-z_-]+$/i.test(value) || !namesSecret(value)) return false;
  const hasSecret = stringAt(parent, "secretName") !== undefined || Boolean(stringAt(parent, "existingSecret"));
  return hasSecret || /(?:[tT]oken|[pP]assword|Key|KeyId)SecretKey$/.test(key);
}

const PICKERS = wordSet("name secretName path value operator effect property");

function nameOfVariable(key: string, parent: Json | undefined): string | undefined {
  const name = stringAt(parent, "name");
  return key === "value" ? (name ?? stringAt(parent, "key") ?? stringAt(parent, "path")) : name;
}

/** A value that is no string is refused, but it is still printed. */
function roleOfSetting(key: string, value: Json | undefined): Role {
  if (typeof value !== "string" && namesSecret(key)) return "credential";
  return meaningOf(key) === "checksum" ? "checksum" : "text";
}

function roleInSchema(key: string, value: Json | undefined, outerKey: string): Role {
  const isValue = (key === "default" || key === "example") && typeof value === "string";
  if (!isValue) return "schema";
  return mayNameSecret(outerKey) && (looksLikePassword(value) || looksLikeKey(value)) ? "credential" : "text";
}

export function roleOfItem(item: Json | undefined, previous: Json | undefined, outer: Role): Role {
  if ((outer === "secret" || outer === "encoded-secret") && isObject(item)) return "misread";
  if (typeof previous !== "string" || previous[0] !== "-" || isPayload(outer) || outer === "schema") return outer;
  if (typeof item === "object" || !/^--?[\w.-]+$/.test(previous) || String(item).startsWith("--")) return outer;
  return holdsSecret(previous, String(item)) ? "credential" : outer;
}

export function isSecretKey(key: string, value: Json, outer: Role): boolean {
  if (outer === "misread") return true;
  // `{password:abc}` is one key with no value, and `password=abc: d` has a key that starts like a line of `.env`.
  if (outer === "secret" || outer === "encoded-secret")
    return key.includes("=") || (value === null && !/^[\w.-]+$/.test(key));
  return outer === "credential" && value === null && meaningOf(key) === "unknown";
}

const OF_SOFTWARE = wordSet("image tag repository digest version chart");

/** A Secret of values also holds images and versions, which a reader needs to see wherever they are used. */
export function isWorthFinding(value: string, role: Role, key: string): boolean {
  if (role === "credential") return true;
  if (role === "near-secret") return looksLikePassword(value) || looksLikeKey(value);
  if (role === "text" && isClusterUrl(value)) return false;
  const meaning = meaningOf(key);
  if (meaning !== "name" && meaning !== "names") return true;
  const last = wordsOf(key).at(-1) ?? "";
  if (OF_SOFTWARE.has(last)) return !/^[\w.:/@+-]+$/.test(value) || (looksLikePassword(value) && !/\d\.\d/.test(value));
  return (
    role !== "text" || last === "key" || !/^(?:[a-z]+(?:[-_./]+[a-z]+)*|\/[a-z/._-]*|(?:[A-Z][a-z]+)+)$/.test(value)
  );
}
