import { mapStrings, type Json } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import type { Rewriter } from "./contract.ts";
import { IdMasker, type IdNotes } from "./id-masker.ts";
import { KnownValues } from "./known-values.ts";
import { learnSecrets, publicWords } from "./learn.ts";
import { describeOpaque, describePlaceholders, MASK, randomMark, tokensMarked } from "./masks.ts";
import { emptyMemory, rewriteAt, rewriteText } from "./rewrite.ts";
import { RULES } from "./rules/rules.ts";

export interface Masker {
  /**
   * Redacts a name, a path or one of our own phrases. A secret that is an ordinary word is not masked there, since a
   * match is a coincidence.
   */
  name(text: string): string;
  /** A value that stands, or stood, at `path` of `object`. */
  value(value: Json, path: FieldPath, object: Json): Json;
}

/** The one step between manifests and anything that is printed. */
export interface Redactor extends Masker {
  /** What it takes for a secret, for those that replace one with something other than the mask. */
  readonly finder: Pick<Rewriter, "rules" | "known" | "tokens">;
  /** Any text, such as another program's error. */
  text(text: string): string;
  readonly forIds: IdMasker;
}

export interface RedactorSources {
  /** From files that were not rendered. See `FileSecrets`. */
  readonly declared?: readonly Json[];
  readonly hinted?: readonly Json[];
  /** Tells the words that are shown in any case. By default they are those in the names of the documents. */
  readonly isPublic?: (word: string) => boolean;
  /** What the shards left, when the documents come from their parts. */
  readonly parts?: { readonly mark: string; readonly notes: readonly IdNotes[] };
}

/** Learns the secrets in these Secrets, objects and values, so that it also knows them when they turn up elsewhere. */
export function createRedactor(documents: Iterable<Json>, sources: RedactorSources = {}): Redactor {
  const all = [...documents];
  const { declared = [], hinted, isPublic = publicWords(all), parts } = sources;
  const mark = parts?.mark ?? randomMark();
  const tokens = tokensMarked(mark, parts !== undefined);
  const finder = { rules: RULES, tokens, known: learnSecrets([...all, ...declared], RULES, tokens, isPublic, hinted) };
  const masker: Rewriter = { ...finder, memory: emptyMemory(), whole: () => MASK, part: () => MASK };
  const shown: Masker = {
    name: (text) => describePlaceholders(rewriteText(text, masker, true)),
    value(value, path, object) {
      const masked = rewriteAt(value, path, object, masker);
      return isOpaque(masked) ? mapStrings(masked, describeOpaque) : masked;
    },
  };
  return {
    ...shown,
    // The shards have searched the texts of their objects, and a second search of the result could find more.
    finder: parts
      ? { rules: { ...RULES, spansIn: () => [] }, tokens, known: new KnownValues(RULES, isPublic) }
      : finder,
    text: (text) => describePlaceholders(rewriteText(text, masker, false)),
    forIds: new IdMasker(all, masker, mark, parts?.notes),
  };
}
