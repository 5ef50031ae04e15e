import { isUtf8 } from "node:buffer";
import { once } from "../../manifest/collections.ts";
import { isObject, stringAt, type Json } from "../../manifest/json.ts";
import { isCiphertext } from "../../manifest/placeholder.ts";
import type { Rewriter, Role, Rules } from "./contract.ts";
import { decodeBase64, decodeDamagedBase64, embeddedDocuments, looksStructured } from "./embedded.ts";
import { KnownValues } from "./known-values.ts";
import type { Tokens } from "./masks.ts";
import { emptyMemory, LONGEST_SEARCHED, rewrite, rewriteText } from "./rewrite.ts";

/**
 * The secrets in these documents. A document that is a bare string is a secret as a whole. Of those in `hinted`, a
 * word, a phrase or a path does not count.
 */
export function learnSecrets(
  documents: Iterable<Json>,
  rules: Rules,
  tokens: Tokens,
  isPublic: (word: string) => boolean,
  hinted: readonly Json[] = [],
): KnownValues {
  const known = new KnownValues(rules, isPublic);
  const files = new Set<string>();
  const isWorthFinding = (value: string, role: Role, key: string) => rules.isWorthFinding?.(value, role, key) ?? true;

  let isHint = false;
  const add = (secret: string): string => {
    if (isHint && (rules.isWordlike(secret) || /\s|^\.{0,2}\//.test(secret.trim()))) return secret;
    if (!isCiphertext(secret) && tokens.spansIn(secret).length === 0) known.add(secret);
    return secret;
  };

  /** A Secret's value is often a file, and a chart or an error may repeat any one setting or line of it. */
  const addFile = (text: string): void => {
    if (files.has(text)) return;
    files.add(add(text));
    if (text.length > LONGEST_SEARCHED) return;
    if (!ONLY_PEM.test(text)) rewriteText(text, learner, false);
    const embedded = embeddedDocuments(text);
    for (const document of embedded) addLeaves(document, "");
    // A registry's login is `user:password` in base64.
    const password = text.length <= 1000 && /^[\w.@$-]+:([ -~]+)$/.exec(decodeBase64(text)?.toString() ?? "")?.[1];
    if (password) add(password);
    // YAML reads a long run of digits as a number, which the walk over strings above would miss.
    text.match(/\b\d{6,}\b/g)?.forEach(add);
    if (embedded.length > 0 || !/[\n=]/.test(text)) return;
    for (const [key, value] of settingsIn(text)) if (isWorthFinding(value, "text", key)) add(value);
  };

  const addLeaves = (value: Json | undefined, key: string): void => {
    if (Array.isArray(value)) for (const item of value) addLeaves(item, key);
    else if (isObject(value)) for (const [inner, child] of Object.entries(value)) addLeaves(child, inner);
    else if (typeof value === "string" && isWorthFinding(value, "text", key)) addFile(value);
  };

  const learnWhole = (secret: string, role: Role, key: string): void => {
    if (role === "last-applied") for (const object of embeddedDocuments(secret)) rewrite(object, learner);
    else if (role === "encoded-secret") {
      const bytes = decodeBase64(add(secret));
      const text = bytes?.toString() ?? secret;
      if (isWorthFinding(text, role, key)) addFile(text);
      const repaired = bytes ? undefined : decodeDamagedBase64(secret);
      if (repaired && isUtf8(repaired)) learnWhole(repaired.toString(), "secret", key);
    } else if (!isWorthFinding(secret, role, key)) return;
    else if (role === "secret" || role === "misread") addFile(secret);
    else if (role === "credential" || role === "near-secret") {
      add(secret);
      // A template may indent it, so each line is learnt too. The base rules, which lack `isWorthFinding`, never did.
      if (rules.isWorthFinding && secret.trim().includes("\n") && !looksStructured(secret)) addFile(secret);
    }
  };

  const learner: Rewriter = {
    rules,
    tokens,
    memory: emptyMemory(),
    onlyLearns: true,
    part: add,
    whole: (secret, role, key) => (learnWhole(String(secret), role, key), secret),
  };
  for (const document of documents) rewrite(document, learner, typeof document === "string" ? "secret" : "text");
  isHint = true;
  for (const document of hinted) rewrite(document, learner);
  return known;
}

const ONLY_PEM = /^-----BEGIN [A-Z ]+-----\n[\nA-Za-z\d+/=]+-----END [A-Z ]+-----\n?$/;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[\s\w+/=]*-----END CERTIFICATE-----/g;

/** Tells the names and namespaces of these objects, the further `names`, and the words in all of them. */
export function publicWords(documents: Iterable<Json>, names: Iterable<string> = []): (word: string) => boolean {
  const namesOf = (document: Json) => ["name", "namespace"].flatMap((key) => stringAt(document, "metadata", key) ?? []);
  const words = once(
    () =>
      new Set(
        [...new Set([...names, ...[...documents].flatMap(namesOf)])].flatMap((name) => [name, ...name.split("-")]),
      ),
  );
  return (word) => words().has(word);
}

/** Each `key=value` line, and every other line that is not a heading, a comment or a part of a certificate. */
function settingsIn(text: string): [key: string, value: string][] {
  return text
    .replace(CERTIFICATE, "")
    .split("\n")
    .filter((line) => !/^\s*(?:#|\[|-----)/.test(line))
    .map((line) => {
      const [, key = "", value = line] = /^\s*(?:export )?([\w.-]+)\s*[:=]\s*["']?([^=].*?)["']?\r?$/.exec(line) ?? [];
      return [key, value];
    });
}
