import type { Json } from "../../manifest/json.ts";
import type { Rewriter } from "./contract.ts";
import { describePlaceholders, MASK, numberingTokens, randomMark, tokensMarked } from "./masks.ts";
import type { Redactor } from "./redactor.ts";
import { emptyMemory, rewrite } from "./rewrite.ts";
import { replaceSpans } from "./spans.ts";

/** Masks in two steps, with the comparison between them, so that a masked value still shows that it changed. */
export interface DiffMasker {
  /** The object with a token for each secret. Equal secrets get equal tokens. */
  readonly hide: (object: Json) => Json;
  /** A text that was made from hidden objects, with the mask for each token. */
  readonly show: (text: string) => string;
  /** Such a text, with something else for each token. */
  readonly replace: (text: string, standIn: (token: string) => string) => string;
}

export function createDiffMasker({ finder }: Redactor): DiffMasker {
  const mark = randomMark();
  const [token, tokens] = [numberingTokens(mark), tokensMarked(mark)];
  const tokeniser: Rewriter = { ...finder, memory: emptyMemory(), part: token, whole: token };
  const replace: DiffMasker["replace"] = (text, standIn) => replaceSpans(text, tokens.spansIn(text), standIn);
  return {
    hide: (object) => rewrite(object, tokeniser),
    show: (text) => describePlaceholders(replace(text, () => MASK)),
    replace,
  };
}
