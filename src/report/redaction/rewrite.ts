import { cached } from "../../manifest/collections.ts";
import { valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { keyIn, type FieldPath } from "../../manifest/path.ts";
import { isPayload, type Memory, type Rewriter, type Role, type Rules } from "./contract.ts";
import { isPlaceholder } from "./masks.ts";
import { replaceSpans, type Span } from "./spans.ts";

export function emptyMemory(): Memory {
  return { text: new Map(), name: new Map() };
}

/** A copy with every secret replaced. Branches without one are shared. `value` is the field `key` of `parent`. */
export function rewrite(value: Json, rewriter: Rewriter, role: Role = "text", key = "", parent?: Json): Json {
  if (typeof value === "string") return rewriteString(value, rewriter, role, key);
  if (typeof value === "number")
    return isSecretNumber(value, rewriter, role) ? rewriter.whole(value, role, key) : value;
  if (typeof value === "boolean" || value === null) return value;
  return Array.isArray(value)
    ? rewriteList(value, rewriter, role, key, parent)
    : rewriteObject(value, rewriter, role, key);
}

/** Rewrites a value as if it stood at `path` of `root`. It may be an old value that `root` no longer holds. */
export function rewriteAt(value: Json, path: FieldPath, root: Json, rewriter: Rewriter): Json {
  const { role, key, parent } = placeAt(value, path, root, rewriter.rules);
  return rewrite(value, rewriter, role, key, parent);
}

/** The role, key and parent that the value would have there. */
export function placeAt(value: Json, path: FieldPath, root: Json, rules: Rules) {
  let role: Role = "text";
  let key = "";
  let parent: Json | undefined;
  let current: Json | undefined = root;
  for (const [index, segment] of path.entries()) {
    parent = current;
    const position = keyIn(parent, segment);
    const found = valueAt(parent, position);
    const child = index === path.length - 1 ? value : (found ?? {});
    if (typeof segment === "string") {
      role = rules.roleOfField(segment, child, parent, role, key);
      key = segment;
    } else role = rules.roleOfItem(child, valueAt(parent, Number(position) - 1), role);
    current = found ?? (typeof segment === "object" ? { [segment.key]: segment.value } : undefined);
  }
  return { role, key, parent };
}

function rewriteList(list: Json[], rewriter: Rewriter, outer: Role, key: string, parent: Json | undefined): Json[] {
  const { rules } = rewriter;
  const starts = rules.secretArguments?.(list, key, parent);
  const items = list.map((item, index) => {
    const start = starts?.get(index);
    const role = start === 0 ? "credential" : rules.roleOfItem(item, list[index - 1], outer);
    if (!start || typeof item !== "string" || role !== "text") return rewrite(item, rewriter, role, key);
    return replaceSecrets(item, [...secretSpans(item, rewriter, false), { start, end: item.length }], rewriter);
  });
  return items.every((item, index) => item === list[index]) ? list : items;
}

function rewriteObject(object: JsonObject, rewriter: Rewriter, role: Role, outerKey: string): JsonObject {
  const { rules, known } = rewriter;
  let changes: Map<string, [string, Json]> | undefined;
  for (const key in object) {
    const value = object[key];
    if (value === undefined) continue;
    const next = rewrite(value, rewriter, rules.roleOfField(key, value, object, role, outerKey), key, object);
    let nextKey = key;
    if (rules.isSecretKey?.(key, value, role)) nextKey = rewriter.whole(key, "misread", outerKey) as string;
    else if (known) nextKey = rewriteText(key, rewriter, true);
    if (next !== value || nextKey !== key) (changes ??= new Map()).set(key, [nextKey, next]);
  }
  return changes ? Object.fromEntries(Object.entries(object).map((entry) => changes.get(entry[0]) ?? entry)) : object;
}

function isSecretNumber(value: number, { known, rules, tokens }: Rewriter, role: Role): boolean {
  if (isPayload(role)) return true;
  if (role === "credential" || role === "near-secret") return !rules.isHarmless(String(value));
  return value > 99_999 && (tokens.isNumber(value) || (known?.spansIn(String(value), false).length ?? 0) > 0);
}

export const HASH = /^(?:(?:sha\d+|md5)[:-])?[\da-f]{8,}$/i;
/**
 * Matches MD5, SHA-256 and longer hashes, and many API keys. Forty digits are left alone, since they are a Git commit.
 */
const BARE_HASH = /^(?:[\da-f]{32}|[\da-f]{48,})$/i;

/** No cluster stores a longer text, and searching one can overflow the stack of a regular expression. */
export const LONGEST_SEARCHED = 1.5 * 2 ** 20;

function rewriteString(text: string, rewriter: Rewriter, role: Role, key: string): Json {
  if (text.length > LONGEST_SEARCHED) return rewriter.whole(text, role, key);
  if (text === "" || isPlaceholder(text)) return text;
  if (role === "name" || role === "names") return rewriteText(text, rewriter, true);
  if (role === "schema") return replaceSecrets(text, knownSpans(text, rewriter, true), rewriter);
  const isCredential = role === "credential" || role === "near-secret";
  if (role === "last-applied" || isPayload(role) || (isCredential && !rewriter.rules.isHarmless(text)))
    return rewriter.whole(text, role, key);
  if ((role === "checksum" ? HASH : BARE_HASH).test(text)) return rewriter.whole(text, "checksum", key);
  return rewriteText(text, rewriter, false);
}

export function rewriteText(text: string, rewriter: Rewriter, isName: boolean): string {
  const replace = () => replaceSecrets(text, secretSpans(text, rewriter, isName), rewriter);
  return rewriter.memory ? cached(rewriter.memory[isName ? "name" : "text"], text, replace) : replace();
}

export function secretSpans(text: string, rewriter: Rewriter, isName: boolean): Span[] {
  return knownSpans(text, rewriter, isName).concat(rewriter.rules.spansIn(text, isName, rewriter));
}

function knownSpans(text: string, { known, tokens }: Rewriter, isName: boolean): Span[] {
  return known?.spansIn(text, isName).concat(tokens.spansIn(text)) ?? tokens.spansIn(text);
}

function replaceSecrets(text: string, spans: readonly Span[], rewriter: Rewriter): string {
  if (spans.length === 0) return text;
  return replaceSpans(text, spans, (secret) => (isPlaceholder(secret) ? secret : rewriter.part(secret)));
}
