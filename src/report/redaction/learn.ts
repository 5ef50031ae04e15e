import { once } from "../../manifest/collections.ts";
import { mapStrings, stringAt, type Json } from "../../manifest/json.ts";
import { isCiphertext } from "../../manifest/placeholder.ts";
import { decodeBase64, embeddedDocuments } from "./embedded.ts";
import { KnownValues } from "./known-values.ts";
import { tokenSpans } from "./masks.ts";
import { LONGEST_SEARCHED, rewrite, rewriteText, type Rewriter } from "./rewrite.ts";
import type { Role } from "./roles.ts";

/** The secrets in these documents. A document that is a bare string is a secret as a whole. */
export function learnSecrets(documents: Iterable<Json>): KnownValues {
  const all = [...documents];
  const names = once(() => new Set(all.flatMap(namesOf)));
  const known = new KnownValues((word) => names().has(word));
  const files = new Set<string>();

  const add = (secret: string): string => {
    if (!isCiphertext(secret) && tokenSpans(secret).length === 0) known.add(secret);
    return secret;
  };

  /** A Secret's value is often a file, and a chart or an error may repeat any one setting or line of it. */
  const addFile = (text: string): string => {
    if (files.has(text)) return text;
    files.add(text);
    if (text.length > LONGEST_SEARCHED) return add(text);
    rewriteText(add(text), learner, false);
    const documents = embeddedDocuments(text);
    for (const document of documents) mapStrings(document, addFile);
    // YAML reads a long run of digits as a number, which the walk over strings above would miss.
    text.match(/\b\d{6,}\b/g)?.forEach(add);
    if (documents.length === 0 && /[\n=]/.test(text)) settingsIn(text).forEach(add);
    return text;
  };

  const learnWhole = (secret: string, role: Role): void => {
    if (role === "credential") add(secret);
    else if (role === "secret") addFile(secret);
    else if (role === "encoded-secret") addFile(decodeBase64(add(secret))?.toString() ?? secret);
    else if (role === "last-applied") for (const object of embeddedDocuments(secret)) rewrite(object, learner);
  };

  const learner: Rewriter = {
    searched: new Set(),
    part: add,
    whole: (secret, role) => (learnWhole(String(secret), role), secret),
  };
  for (const document of all) rewrite(document, learner, typeof document === "string" ? "secret" : "text");
  return known;
}

function namesOf(document: Json): string[] {
  const names = ["name", "namespace"].flatMap((key) => stringAt(document, "metadata", key) ?? []);
  return names.flatMap((name) => [name, ...name.split("-")]);
}

/** The value of each `key=value` line, and every other line that is not a heading or a comment. */
function settingsIn(text: string): string[] {
  return text
    .split("\n")
    .filter((line) => !/^\s*(?:#|\[|-----)/.test(line))
    .map((line) => /^\s*(?:export )?[\w.-]+\s*[:=]\s*["']?([^=].*?)["']?\r?$/.exec(line)?.[1] ?? line);
}
