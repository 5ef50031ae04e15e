import { cached } from "../../manifest/collections.ts";
import { isObject, valueAt, type Json } from "../../manifest/json.ts";
import type { DiffMasker } from "../redaction/diff-masker.ts";
import { isPlaceholder, MASK } from "../redaction/masks.ts";

/** The fields that lead to a value, innermost first. A list's items stand at the list's own field. */
type Fields = readonly string[];

const NAME_FIELD = /^(?:name|namespace|key|hosts?|hostnames?)$|Names?$/;
const LABELS_FIELD = /^(?:labels|matchLabels|selector|nodeSelector)$/;
/** Lists whose items hold label values. */
const MATCHERS_FIELD = /^(?:matchExpressions|tolerations)$/;
/** The API server parses these fields, so a mask cannot stand in them. The addresses are those reserved for examples. */
const FORMATS: readonly (readonly [field: RegExp, standIn: string])[] = [
  [/^(?:ip|addresses|nameservers)$|IPs?$/, "192.0.2.0"],
  [/^(?:cidr|except|loadBalancerSourceRanges)$/, "192.0.2.0/24"],
  [/^schedule$/, "@yearly"],
];
/** The API server parses these values of a Secret. */
const JSON_KEY = /^\.docker(?:cfg|configjson)$/;

/**
 * Gives a function that replaces what cannot be shown, a secret or an unknown value, with something that is valid in
 * its field. Without a masker, secrets stay.
 */
export function withStandIns(masker: DiffMasker | undefined): (object: Json) => Json {
  // Each secret has its own number, so that names stay distinct, and selectors match the labels that they did.
  const numbers = new Map<string, number>();
  const asName = (token: string) => `masked-${cached(numbers, token, () => numbers.size + 1)}`;
  const masked = (text: string, mask: (token: string) => string) => (masker ? masker.replace(text, mask) : text);

  const replace = (value: Json, original: Json | undefined, fields: Fields, kind: Json | undefined): Json => {
    if (Array.isArray(value)) return value.map((item, at) => replace(item, valueAt(original, at), fields, kind));
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, child = null]) => [
          masked(key, asName),
          replace(child, valueAt(original, key), [key, ...fields], kind),
        ]),
      );
    if (typeof value !== "string") return value;
    const [field = "", parent = ""] = fields;
    const isPayload = fields.length === 2 && /^(?:data|stringData|binaryData)$/.test(parent);
    const isName = !isPayload && (NAME_FIELD.test(field) || LABELS_FIELD.test(parent) || MATCHERS_FIELD.test(parent));
    const shown = masked(value, isName ? asName : () => MASK);
    if (shown === value && !isPlaceholder(value)) return value;
    if (typeof original === "number" && !isPayload) return 0;
    const formatted = isPayload || shown === value ? undefined : inFormat(field, shown, original);
    if (formatted !== undefined) return formatted;
    const text = isPayload && JSON_KEY.test(field) ? JSON.stringify({ [shown]: shown }) : shown;
    const isBytes = isPayload
      ? parent === "binaryData" || (parent === "data" && kind === "Secret")
      : field === "caBundle";
    return isBytes ? Buffer.from(text).toString("base64") : text;
  };
  return (object) => replace(masker ? masker.hide(object) : object, object, [], valueAt(object, "kind"));
}

function inFormat(field: string, shown: string, original: Json | undefined): string | undefined {
  const wasAbsolute = /^path$|Path$/.test(field) && typeof original === "string" && original.startsWith("/");
  return wasAbsolute && !shown.startsWith("/") ? `/${shown}` : FORMATS.find(([fields]) => fields.test(field))?.[1];
}
