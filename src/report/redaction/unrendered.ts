import { splitDocuments } from "../../manifest/documents.ts";
import { isObject, objectsAt, stringAt, stringsAt, type Json } from "../../manifest/json.ts";
import { documentsIn } from "../../render/program-errors.ts";
import type { QuotedText } from "./quoted-text.ts";

/** Matches a text that declares a Secret. */
export const SECRET = /kind\\?["']?: *\\?["']?Secret(?:List)?\b|secretGenerator|\bstringData\b/;

/** A longer document that has no Secret is data, such as a lock file or a fixture. */
const LONGEST_HINT = 2 ** 19;

/** What a file, read as it is, may say about the secrets in a report. */
export interface FileSecrets {
  /** Objects, and bare strings that are secrets as a whole. */
  readonly declared: Json[];
  /** Other documents. They may be about anything, so an ordinary word in them is not taken for a secret. */
  readonly hinted: Json[];
  /** The files that its generators put into Secrets, as it names them. */
  readonly generatedFrom: string[];
}

/** Parses only the documents that have a word of what is about to be printed. */
export function secretsOfFile(text: string, quoted: () => QuotedText): FileSecrets {
  const found: FileSecrets = { declared: [], hinted: [], generatedFrom: [] };
  for (const { text: source } of splitDocuments(text)) {
    const hasSecret = SECRET.test(source);
    const mayKnow = hasSecret
      ? source.includes("secretGenerator") || quoted().inAnyLine.test(source)
      : source.length <= LONGEST_HINT && quoted().nearCredential.test(source);
    if (!mayKnow) continue;
    const documents = documentsIn(source).filter((document) => typeof document === "object");
    if (documents.length === 0) {
      found.hinted.push({ text: source });
      if (hasSecret) found.declared.push(...dataOfBrokenSecret(source));
    }
    for (const document of documents) {
      const generators = objectsAt(document, "secretGenerator");
      if (generators.length > 0) found.declared.push({ secretGenerator: generators });
      const paths = generators.flatMap((one) => [
        ...stringsAt(one, "files"),
        ...stringsAt(one, "envs"),
        stringAt(one, "env") ?? "",
      ]);
      found.generatedFrom.push(...paths.filter(Boolean).map((path) => path.slice(path.indexOf("=") + 1)));
      if (stringAt(document, "kind") === "SecretList")
        found.declared.push(...objectsAt(document, "items").map((item) => ({ ...item, kind: "Secret" })));
      else (isObject(document) && document.kind && document.apiVersion ? found.declared : found.hinted).push(document);
    }
  }
  return found;
}

/** From `data` to the next field of the object, or to the end. */
const SECTION =
  /(?<![\w.-])(data|stringData)["']?[ \t]*:([^]*?)(?=^[ \t]{0,2}["']?(?:apiVersion|kind|metadata|type|immutable|data|stringData)["']?:|(?![^]))/gm;

/** The values of a Secret that does not parse, such as a template or a file with a merge conflict, line by line. */
function dataOfBrokenSecret(source: string): Json[] {
  return [...source.matchAll(SECTION)].flatMap(([, section = "", body = ""]) => {
    const entries = /^\s*\{(?!\{)/.test(body) ? body.replace(/^\s*\{/, "").split(/[,\n]|\}(?!\S)/) : body.split("\n");
    return entries.flatMap((entry) => {
      if (/^\s*#|^(?:<{7}|={7}|>{7})|\{\{/.test(entry)) return [];
      const [, key = "", written = entry] = /^\s*["']?([\w.-]+)["']?:(.*)/.exec(entry) ?? [];
      const bare = written.replace(/\s#.*/, "").trim();
      const values = [bare.replace(/^["'*]|["']$/g, ""), ...documentsIn(bare).filter((one) => typeof one === "string")];
      return values.map((value) => ({ kind: "Secret", [section]: { [key]: value } }));
    });
  });
}
