import type { Json, JsonObject } from "../../manifest/json.ts";
import { assignmentSpans } from "./assignments.ts";
import { embeddedDocuments } from "./embedded.ts";
import { isHarmless } from "./keys.ts";
import type { KnownValues } from "./known-values.ts";
import { isNumberToken, isPlaceholder, tokenSpans } from "./masks.ts";
import { isPayload, roleOfField, roleOfItem, type Role } from "./roles.ts";
import { randomSpans, shapeSpans } from "./shapes.ts";
import { replaceSpans, spansOf, standsAlone, type Span } from "./spans.ts";

/** What to do with each secret. Showing, tokenising and learning share one walk, so they agree on what is secret. */
export interface Rewriter {
  readonly known?: KnownValues;
  /**
   * A walk that only learns secrets notes the texts that it has searched here, since most strings of manifests repeat.
   */
  readonly searched?: Set<string>;
  /** A value that is secret as a whole, and the field that holds it. */
  whole(secret: string | number, role: Role, field: string): Json;
  /** A secret inside a longer text. */
  part(secret: string): string;
}

/** A copy with every secret replaced. Branches without one are shared. */
export function rewrite(value: Json, rewriter: Rewriter, role: Role = "text", key = ""): Json {
  if (typeof value === "string") return rewriteString(value, rewriter, role, key);
  if (typeof value === "number")
    return isSecretNumber(value, rewriter, role) ? rewriter.whole(value, role, key) : value;
  if (typeof value === "boolean" || value === null) return value;
  if (!Array.isArray(value)) return rewriteObject(value, rewriter, role, key);
  const items = value.map((item, index) => rewrite(item, rewriter, roleOfItem(item, value[index - 1], role), key));
  return items.every((item, index) => item === value[index]) ? value : items;
}

function rewriteObject(object: JsonObject, rewriter: Rewriter, role: Role, outerKey: string): JsonObject {
  let changes: Map<string, [string, Json]> | undefined;
  for (const key in object) {
    const value = object[key];
    if (value === undefined) continue;
    const next = rewrite(value, rewriter, roleOfField(key, value, object, role, outerKey), key);
    const nextKey = rewriter.known ? rewriteText(key, rewriter, true) : key;
    if (next !== value || nextKey !== key) (changes ??= new Map()).set(key, [nextKey, next]);
  }
  return changes ? Object.fromEntries(Object.entries(object).map((entry) => changes.get(entry[0]) ?? entry)) : object;
}

function isSecretNumber(value: number, { known }: Rewriter, role: Role): boolean {
  if (isPayload(role)) return true;
  if (role === "credential") return !isHarmless(String(value));
  return value > 99_999 && (isNumberToken(value) || (known?.spansIn(String(value), false).length ?? 0) > 0);
}

const HASH = /^(?:(?:sha\d+|md5)[:-])?[\da-f]{8,}$/i;
/**
 * Matches MD5, SHA-256 and longer hashes, and many API keys. Forty digits are left alone, since they are a Git commit.
 */
const BARE_HASH = /^(?:[\da-f]{32}|[\da-f]{48,})$/i;

/** No cluster stores a longer text, and searching one can overflow the stack of a regular expression. */
export const LONGEST_SEARCHED = 1.5 * 2 ** 20;

function rewriteString(text: string, rewriter: Rewriter, role: Role, key: string): Json {
  if (text.length > LONGEST_SEARCHED) return rewriter.whole(text, role, key);
  const isName = role === "name" || role === "names";
  if ((isName || role === "text") && rewriter.searched?.has(text)) return text;
  if (role === "text") rewriter.searched?.add(text);
  if (text === "" || isPlaceholder(text)) return text;
  if (isName) return rewriteText(text, rewriter, true);
  if (role === "last-applied" || isPayload(role) || (role === "credential" && !isHarmless(text)))
    return rewriter.whole(text, role, key);
  if ((role === "checksum" ? HASH : BARE_HASH).test(text)) return rewriter.whole(text, "checksum", key);
  return rewriteText(text, rewriter, false);
}

/** Text that does not match this can hold only a known value or a token, so most strings skip the costly searches. */
const MAY_HOLD_CREDENTIAL = /[\s="$]|:\/\/|@(?!sha256:)|(?<![\w+-])[\w+-]{16}|\b(?:hv.|ya29|eyJ[\w-]+)\./;

export function rewriteText(text: string, rewriter: Rewriter, isName: boolean): string {
  const spans = rewriter.known?.spansIn(text, isName).concat(tokenSpans(text)) ?? tokenSpans(text);
  const all = MAY_HOLD_CREDENTIAL.test(text) ? spans.concat(credentialSpans(text, rewriter, isName)) : spans;
  if (all.length === 0) return text;
  return replaceSpans(text, all, (secret) => (isPlaceholder(secret) ? secret : rewriter.part(secret)));
}

function credentialSpans(text: string, { known }: Rewriter, isName: boolean): Span[] {
  const spans = shapeSpans(text).concat(assignmentSpans(text));
  return isName ? spans : spans.concat(randomSpans(text), embeddedSpans(text, known));
}

/**
 * Finds the secrets of YAML or JSON inside a string. If escapes or folding hide where one stands, the whole string is
 * masked.
 */
function embeddedSpans(text: string, known: KnownValues | undefined): Span[] {
  const secrets = new Set<string>();
  const note = (secret: string | number) => (secrets.add(String(secret)), "");
  const whole = (secret: string | number, role: Role) => (role === "checksum" ? "" : note(secret));
  for (const document of embeddedDocuments(text)) rewrite(document, { known, whole, part: note });
  const lines = [...secrets].flatMap((secret) => secret.split("\n").map((line) => line.trim())).filter(Boolean);
  // Searching for each of very many would take time that grows with the square of the text.
  if (lines.length > 500) return [{ start: 0, end: text.length }];
  return lines.flatMap((line) => {
    const spans = [...new Set([line, JSON.stringify(line).slice(1, -1)])].flatMap((form) => spansOf(text, form));
    const own = line.length < 8 ? spans.filter((span) => standsAlone(text, span)) : spans;
    return own.length > 0 ? own : [{ start: 0, end: text.length }];
  });
}
