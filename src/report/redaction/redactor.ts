import { cached } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { mapStrings, type Json } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { isOpaque, UNSTABLE } from "../../manifest/placeholder.ts";
import type { KnownValues } from "./known-values.ts";
import { learnSecrets } from "./learn.ts";
import { describePlaceholders, digestInToken, MASK } from "./masks.ts";
import { rewrite, rewriteText, type Rewriter } from "./rewrite.ts";
import { roleAt } from "./roles.ts";

/** The one step between manifests and anything that is printed. */
export interface Redactor {
  readonly known: KnownValues;
  /** Any text, such as another program's error. */
  text(text: string): string;
  /**
   * Redacts a name, a path or one of our own phrases. A secret that is an ordinary word is not masked there, since a
   * match is a coincidence.
   */
  name(text: string): string;
  /** A value that stands, or stood, at `path` of `object`. */
  value(value: Json, path: FieldPath, object: Json): Json;
  /** Gives a digest that tells two values of a ConfigMap's key apart, and does not depend on any secret in them. */
  digest(key: string, text: string): string;
}

/** Learns the secrets in these Secrets, objects and values, so that it also knows them when they turn up elsewhere. */
export function createRedactor(documents: Iterable<Json>): Redactor {
  const known = learnSecrets(documents);
  const masker: Rewriter = { known, whole: () => MASK, part: () => MASK };
  const names = new Map<string, string>();
  const digests = new Map<string, Map<string, string>>();
  const digestOfSetting = (key: string, text: string) =>
    digestInToken(text) ?? digestOf(mapStrings(rewrite({ [key]: text }, masker), describeOpaque)).slice(0, 8);
  return {
    known,
    digest(key, text) {
      const byText = cached(digests, key, () => new Map<string, string>());
      return cached(byText, text, () => digestOfSetting(key, text));
    },
    text: (text) => describePlaceholders(rewriteText(text, masker, false)),
    name: (text) => cached(names, text, () => describePlaceholders(rewriteText(text, masker, true))),
    value(value, path, object) {
      const { role, key } = roleAt(object, path, value);
      const masked = rewrite(value, masker, role, key);
      return isOpaque(masked) ? mapStrings(masked, describeOpaque) : masked;
    },
  };
}

/** A text with an unstable part is described as unstable as a whole, since the rest may differ on each render too. */
function describeOpaque(text: string): string {
  return describePlaceholders(text.includes(UNSTABLE) ? UNSTABLE : text);
}
