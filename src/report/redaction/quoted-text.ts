import { isUtf8 } from "node:buffer";
import querystring from "node:querystring";
import { cached } from "../../manifest/collections.ts";
import { mapStrings, type Json } from "../../manifest/json.ts";
import { decodeBase64 } from "./embedded.ts";
import { couldBeSecret } from "./known-values.ts";

const GRAM = 4;
/** A shorter secret is masked only where it is a whole word. */
const SHORTEST_INSIDE_A_WORD = 8;
const WORD = /[^\s"'`,;{}[\]()\\]+/g;
const PARTS = /[=:@/&?]/;
const CREDENTIAL = /pass|pwd|secret|token|key|cred|auth|hook|dsn|salt|jwt|psk|bearer|cookie|:\/\/[^\s/]*@/i;
/** All applications share their registry, and no secret is kept under these keys. */
const IMAGE_FIELD = /\b(?:image|repository|registry|newName|apiVersion)["']?: *["']?[^\s,]*/g;

/**
 * Values that are about to be printed. It tells whether some file has a word that occurs in them, and so may declare a
 * part of them a secret. It errs toward yes, which costs only the rendering of that file's target.
 */
export class QuotedText {
  private readonly text: string;
  private readonly words: ReadonlySet<string>;
  private readonly grams = new Set<string>();

  constructor(values: readonly Json[]) {
    const strings = new Set<string>();
    for (const value of values)
      mapStrings(typeof value === "number" ? String(value) : value, (text) => (strings.add(text), text));
    // The secret may be quoted in another spelling than it is declared in.
    this.text = [
      ...new Set([...strings].flatMap((text) => [text, ...wordsOf(text).flatMap(decoded), querystring.unescape(text)])),
    ].join("\n");
    this.words = new Set(this.text.split(/[^\p{L}\d]+/u));
    for (let at = 0; at + GRAM <= this.text.length; at++) this.grams.add(this.text.slice(at, at + GRAM));
  }

  get isEmpty(): boolean {
    return this.grams.size === 0;
  }

  /** For a target that makes a Secret, into which any of its values may flow. */
  readonly inAnyLine = this.search("quoted text", (text) => text);

  /** For any other target, whose secrets are known by their names. A variable's name is on the line before its value. */
  readonly nearCredential = this.search("quoted text near a credential", (text) => {
    const lines = text.split(/\n|\\n/);
    const isSign = lines.map((line) => CREDENTIAL.test(line));
    return lines.filter((_, at) => isSign[at - 1] || isSign[at] || isSign[at + 1]).join("\n");
  });

  private search(source: string, partOf: (text: string) => string): Pick<RegExp, "test" | "source" | "flags"> {
    const answers = new Map<string, boolean>();
    const isIn = (text: string) =>
      wordsOf(text).some(
        (word) => this.has(word) || decoded(word).some((inner) => wordsOf(inner).some((one) => this.has(one))),
      );
    const test = (text: string) =>
      cached(answers, text, () => isIn(partOf(text).replace(/\\n/g, "\n").replace(IMAGE_FIELD, "")));
    return { source, flags: "", test };
  }

  private has(word: string): boolean {
    if (word.length < SHORTEST_INSIDE_A_WORD && /^[\p{L}\d]+$/u.test(word))
      return this.words.has(word) && couldBeSecret(word);
    for (let at = 0; at + GRAM <= word.length; at += GRAM) if (!this.grams.has(word.slice(at, at + GRAM))) return false;
    return couldBeSecret(word) && this.text.includes(word);
  }
}

/** Each word that is no key, whole and in its parts, as `user:password@host` has three. */
function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => {
    if (word.endsWith(":")) return [];
    return PARTS.test(word) ? [word, word.slice(word.indexOf("=") + 1), ...word.split(PARTS)] : [word];
  });
}

function decoded(word: string): string[] {
  const bytes = word.length >= SHORTEST_INSIDE_A_WORD ? decodeBase64(word) : undefined;
  return bytes && isUtf8(bytes) ? [bytes.toString()] : [];
}
