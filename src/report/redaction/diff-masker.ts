import { randomBytes } from "node:crypto";
import type { Json } from "../../manifest/json.ts";
import { describePlaceholders, MASK, tokenFor, tokenSpans } from "./masks.ts";
import type { Redactor } from "./redactor.ts";
import { rewrite, rewriteText, type Rewriter } from "./rewrite.ts";
import { replaceSpans } from "./spans.ts";

/** Masks in two steps, with the comparison between them, so that a masked value still shows that it changed. */
export interface DiffMasker {
  /** The object with a token for each secret. Equal secrets get equal tokens. */
  readonly hide: (object: Json) => Json;
  /** A text that was made from hidden objects, with the mask for each token. */
  readonly show: (text: string) => string;
}

export function createDiffMasker({ known }: Redactor): DiffMasker {
  const key = randomBytes(16).toString("hex");
  const tokeniser: Rewriter = {
    known,
    part: (secret) => tokenFor(secret, key),
    whole: (secret, role) =>
      role === "config" ? rewriteText(String(secret), tokeniser, false) : tokenFor(String(secret), key),
  };
  return {
    hide: (object) => rewrite(object, tokeniser),
    show: (text) => describePlaceholders(replaceSpans(text, tokenSpans(text), () => MASK)),
  };
}
