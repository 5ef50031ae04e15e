import { isObject, type Json } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import type { Notice } from "../../render/contract.ts";
import { decodeBase64 } from "./embedded.ts";
import { isPlaceholder, keyedHash, numberTokenFor, tokenFor } from "./masks.ts";
import { redactNotice } from "./messages.ts";
import type { Redactor } from "./redactor.ts";
import { rewrite, type Rewriter } from "./rewrite.ts";

/**
 * The object as a shard may write it down. Every secret and every ConfigMap value becomes a token, such that the
 * analysis gives the same verdict and the redactor gives the same text and ids as for the object itself.
 */
export function maskObject(object: KubeObject, redactor: Redactor, key: string): KubeObject {
  const secretToken = (bytes: Buffer) => payloadToken(bytes, key);
  const configToken = (bytes: Buffer, field: string) =>
    payloadToken(bytes, key, redactor.digest(field, bytes.toString()));
  const tokeniser: Rewriter = {
    known: redactor.known,
    part: (secret) => tokenFor(secret, key),
    whole(secret, role, field) {
      if (typeof secret === "number") return numberTokenFor(secret, key);
      switch (role) {
        case "checksum":
          return secret.replace(/[\da-f]+$/i, (hash) => keyedHash(hash, key).slice(0, hash.length));
        case "secret":
          return secretToken(Buffer.from(secret));
        case "config":
          return configToken(Buffer.from(secret), field);
        case "encoded-secret":
          return encodedToken(secret, key, secretToken);
        case "encoded-config":
          return encodedToken(secret, key, (bytes) => configToken(bytes, field));
        case "last-applied": {
          const applied = parseJson(secret);
          return isObject(applied) ? JSON.stringify(rewrite(applied, tokeniser)) : tokenFor(secret, key);
        }
        default:
          return tokenFor(secret, key);
      }
    },
  };
  return rewrite(object, tokeniser) as KubeObject;
}

export function maskNotice<T extends Notice>(notice: T, redactor: Redactor): T {
  return { ...notice, message: redactNotice(notice, redactor), sensitive: undefined };
}

/** The token for a JSON object is wrapped in one, since some types of Secret must hold JSON. */
function payloadToken(bytes: Buffer, key: string, digest?: string): string {
  const text = bytes.toString();
  if (text === "" || isPlaceholder(text)) return text;
  const token = tokenFor(bytes, key, digest);
  return isObject(parseJson(text)) ? JSON.stringify({ token }) : token;
}

function encodedToken(encoded: string, key: string, tokenOf: (bytes: Buffer) => string): string {
  if (isOpaque(encoded)) return tokenFor(encoded, key);
  const bytes = decodeBase64(encoded);
  if (!bytes) return `${tokenFor(encoded, key)}!`;
  // The line breaks are kept. They do not change the bytes, but two manifests that differ in them must still differ.
  return Buffer.from(tokenOf(bytes)).toString("base64") + encoded.replace(/[^\r\n]/g, "");
}

function parseJson(text: string): Json | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}
