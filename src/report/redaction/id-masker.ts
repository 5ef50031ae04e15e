import { cached, once } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { mapStrings, objectAt, stringAt, type Json } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { BASE_RULES } from "./base/rules.ts";
import type { Rewriter } from "./contract.ts";
import { learnSecrets, publicWords } from "./learn.ts";
import { ANY_TOKENS, describeOpaque, describePlaceholders, MASK, numberingTokens } from "./masks.ts";
import { emptyMemory, rewrite, rewriteAt, rewriteText } from "./rewrite.ts";

/** What ids need of a part's texts, and what the merge cannot work out once the secrets in them are tokens. */
export interface IdNotes {
  /** Pairs a text of the part with the form that ids take it in. */
  readonly text: readonly (readonly [string, string])[];
  readonly name: readonly (readonly [string, string])[];
  /** Pairs a hash of a ConfigMap's key and value, as the part has them, with their digest. */
  readonly digests: readonly (readonly [string, string])[];
}

const PLAIN: Rewriter = { rules: BASE_RULES, tokens: ANY_TOKENS, whole: () => MASK, part: () => MASK };

/** Masks a message that has been redacted for its id. */
export function maskForId(text: string, isName: boolean): string {
  return rewriteText(text, PLAIN, isName);
}

/**
 * Masks what goes into an id: first by the base rules, which never change, and then as the report does. So showing more
 * changes no id, and hiding more changes only an id that was made from a secret.
 */
export class IdMasker {
  /** Made on first use, since a report without findings needs none of it. */
  private readonly base: () => Rewriter;
  private readonly digests = new Map<string, Map<string, string>>();
  private readonly noted: ReadonlyMap<string, string>;

  constructor(
    documents: readonly Json[],
    private readonly shown: Rewriter,
    mark: string,
    notes: readonly IdNotes[] = [],
  ) {
    this.noted = new Map(notes.flatMap(({ digests }) => digests));
    this.base = once(() => {
      const known = learnSecrets(documents, BASE_RULES, ANY_TOKENS, publicWords(documents));
      const memory = {
        text: new Map(notes.flatMap(({ text }) => text)),
        name: new Map(notes.flatMap(({ name }) => name)),
      };
      const token = numberingTokens(mark);
      return { ...PLAIN, known, memory, whole: token, part: token };
    });
  }

  name(text: string): string {
    return describePlaceholders(rewriteText(rewriteText(text, this.base(), true), this.shown, true));
  }

  value(value: Json, path: FieldPath, object: Json): Json {
    const masked = rewriteAt(rewriteAt(value, path, object, this.base()), path, object, this.shown);
    return isOpaque(masked) ? mapStrings(masked, describeOpaque) : masked;
  }

  /** Gives a digest that tells two values of a ConfigMap's key apart. */
  digest(key: string, text: string): string {
    const byText = cached(this.digests, key, () => new Map<string, string>());
    return cached(byText, text, () => {
      const noted = this.noted.size > 0 ? this.noted.get(digestOf(key, text)) : undefined;
      if (noted !== undefined) return noted;
      const masked = rewrite({ [key]: text }, { ...PLAIN, known: this.base().known });
      return digestOf(mapStrings(masked, describeOpaque)).slice(0, 8);
    });
  }

  /** The notes for a part that has these objects, as `tokeniser` rewrites them. */
  notesOn(objects: Iterable<Json>, tokeniser: Rewriter): IdNotes {
    const memory = emptyMemory();
    const reader = { ...this.base(), memory };
    const digests = new Map<string, string>();
    for (const object of objects) {
      rewrite(object, reader);
      if (stringAt(object, "kind") !== "ConfigMap") continue;
      for (const [key, text] of Object.entries(objectAt(object, "data") ?? {})) {
        if (typeof text !== "string") continue;
        const stored = rewriteAt(text, ["data", key], object, tokeniser);
        if (typeof stored === "string") digests.set(digestOf(key, stored), this.digest(key, text));
      }
    }
    const pairs = (isName: boolean) =>
      [...memory[isName ? "name" : "text"]].flatMap(([text, masked]): [string, string][] => {
        if (masked === text) return [];
        const [form = "", shown = ""] = [masked, text].map((one) => rewriteText(one, this.shown, isName));
        // A note must not give away anything that the part hides.
        if (form === shown || !form.split(MASK).every((piece) => shown.includes(piece))) return [];
        return [[rewriteText(text, tokeniser, isName), form]];
      });
    return { text: pairs(false), name: pairs(true), digests: [...digests] };
  }
}
