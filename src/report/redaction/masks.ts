import { createHmac } from "node:crypto";
import { isCiphertext, isOpaque, placeholderFor, UNSTABLE } from "../../manifest/placeholder.ts";
import type { Span } from "./spans.ts";

/** What the report shows in place of a secret. */
export const MASK = "***";
const UNSTABLE_MASK = "<differs on every render>";

const PLACEHOLDER_PREFIX = placeholderFor("x").slice(0, -1);
const WHOLE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER_PREFIX}[a-z\\d-]{1,32}$`);
const PLACEHOLDERS = new RegExp(`${PLACEHOLDER_PREFIX}([a-z\\d]+(?:-[a-z\\d]+)*)`, "g");

export function isPlaceholder(text: string): boolean {
  return WHOLE_PLACEHOLDER.test(text);
}

export function describePlaceholders(text: string): string {
  if (!text.includes(PLACEHOLDER_PREFIX)) return text;
  return text.replaceAll(UNSTABLE, UNSTABLE_MASK).replace(PLACEHOLDERS, "<$1, set in the cluster>");
}

// A token stands for a secret in a shard's part. Wherever the redactor meets one, it shows the mask.

const TOKEN_PREFIX = "rcmask";
const OPAQUE = placeholderFor("value");
/** SOPS ciphertext is masked like a token: it cannot be read, and only makes noise. */
const TOKENS = new RegExp(`ENC\\[[^\\]\\s]*\\]?|${TOKEN_PREFIX}[\\da-f]{20}(?:-${UNSTABLE}|-${OPAQUE})?`, "g");
const TOKEN_DIGEST = new RegExp(`^(?:ENC\\[|\\{"token":")*${TOKEN_PREFIX}[\\da-f]{12}([\\da-f]{8})`);
const NUMBER_TOKENS = { from: 7_331e12, count: 1e12 };

export function tokenSpans(text: string): Span[] {
  if (!text.includes(TOKEN_PREFIX) && !text.includes("ENC[")) return [];
  return [...text.matchAll(TOKENS)].map(({ 0: token, index }) => ({ start: index, end: index + token.length }));
}

export function isNumberToken(value: number): boolean {
  return value >= NUMBER_TOKENS.from && value < NUMBER_TOKENS.from + NUMBER_TOKENS.count;
}

export function keyedHash(secret: string | Buffer, key: string): string {
  return createHmac("sha512", key).update(secret).digest("hex");
}

/**
 * Makes a token that is valid as a name or label value, and is opaque or unstable if the secret was. It ends in
 * `digest`, if one is given.
 */
export function tokenFor(secret: string | Buffer, key: string, digest = ""): string {
  const token = TOKEN_PREFIX + keyedHash(secret, key).slice(0, 20 - digest.length) + digest;
  const text = secret.toString();
  if (isCiphertext(text)) return `ENC[${token}]`;
  if (text.includes(UNSTABLE)) return `${token}-${UNSTABLE}`;
  return isOpaque(text) ? `${token}-${OPAQUE}` : token;
}

/** The digest that a ConfigMap value's token ends in. */
export function digestInToken(text: string): string | undefined {
  return TOKEN_DIGEST.exec(text)?.[1];
}

export function numberTokenFor(secret: number, key: string): number {
  return NUMBER_TOKENS.from + (Number.parseInt(keyedHash(String(secret), key).slice(0, 12), 16) % NUMBER_TOKENS.count);
}
