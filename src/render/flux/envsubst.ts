// Follows envsubst/parse/parse.go of fluxcd/pkg envsubst/v1.7.0.
// Follows envsubst/funcs.go of fluxcd/pkg envsubst/v1.7.0.

import { isOpaque, variantPlaceholder } from "../../manifest/placeholder.ts";

/** The value of a variable. `hasDefault` says that the expression does without one. */
export type VariableLookup = (name: string, hasDefault: boolean) => string | undefined;

/** Flux cannot parse an expression. It carries no text, since the text may be a secret. */
export class BadSubstitution extends Error {}

interface Expression {
  readonly name: string;
  readonly operator: string;
  readonly args: readonly string[];
}

const NAME = /[\p{L}\p{N}_]+/uy;
const OPERATOR = /:[-=?+]|[:=]|\/[/#%]?|##?|%%?|\^\^?|,,?/y;
const DEFAULTING = new Set([":-", ":=", ":?", ":+", "="]);
const MOST_NESTING = 32;

/** Expands `${…}` as Flux does, which differs from a shell in places. Throws `BadSubstitution`. */
export function envsubst(text: string, lookup: VariableLookup): string {
  return new Expander(text, lookup).expandAll();
}

class Expander {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly lookup: VariableLookup,
  ) {}

  expandAll(): string {
    let result = "";
    while (this.at < this.text.length) {
      if (this.skip("$$")) result += "$";
      else if (this.skip("${")) result += this.expression();
      else result += this.match(/\$?[^$]*/y);
    }
    return result;
  }

  private expression(): string {
    if (++this.depth > MOST_NESTING) throw new BadSubstitution();
    const isLength = this.skip("#");
    const name = this.match(NAME);
    const operator = isLength ? "length" : this.match(OPERATOR);
    const args = this.argumentsOf(operator);
    if (!name || !this.skip("}")) throw new BadSubstitution();
    this.depth--;
    return evaluate({ name, operator, args }, this.lookup(name, DEFAULTING.has(operator)) ?? "");
  }

  private argumentsOf(operator: string): string[] {
    if (operator === ":") return [this.word(":}"), ...(this.skip(":") ? [this.word("}")] : [])];
    if (operator.startsWith("/")) {
      const search = this.word("/", true);
      if (!this.skip("/")) throw new BadSubstitution();
      return [search, this.word("}", true)];
    }
    return DEFAULTING.has(operator) || /^[#%]/.test(operator) ? [this.word("}")] : [];
  }

  private word(terminators: string, hasEscapes = false): string {
    let word = "";
    while (this.at < this.text.length && !terminators.includes(this.text.charAt(this.at))) {
      if (this.skip("${")) word += this.expression();
      else word += (hasEscapes && this.match(/\\[\\/]|\$\$/y).slice(1)) || this.text.charAt(this.at++);
    }
    return word;
  }

  private skip(token: string): boolean {
    const isNext = this.text.startsWith(token, this.at);
    if (isNext) this.at += token.length;
    return isNext;
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }
}

function evaluate({ name, operator, args }: Expression, value: string): string {
  const [first = "", second] = args;
  if (operator === "") return value;
  if (DEFAULTING.has(operator)) return value || first;
  // Cutting up a placeholder would make it look like a real value.
  if (isOpaque(value)) return variantPlaceholder(name, [value, operator, args]);
  if (operator === ":") return substring(value, first, second);
  if (operator.startsWith("/")) return replace(value, operator, first, second ?? "");
  if (/^[#%]/.test(operator)) return trim(value, operator, first);
  return operator === "length" ? String(Buffer.byteLength(value)) : changeCase(value, operator);
}

function changeCase(value: string, operator: string): string {
  const count = operator.length === 2 ? value.length : 1;
  const head = value.slice(0, count);
  return (operator.startsWith("^") ? head.toUpperCase() : head.toLowerCase()) + value.slice(count);
}

function substring(value: string, offset: string, length: string | undefined): string {
  if ([offset, length ?? "0"].some((text) => !/^[-+]?\d+$/.test(text))) return value;
  const rest = value.slice(Number(offset));
  return length === undefined ? rest : rest.slice(0, Number(length));
}

function replace(value: string, operator: string, search: string, replacement: string): string {
  if (operator === "/") return value.replace(search, () => replacement);
  if (operator === "//") return value.replaceAll(search, () => replacement);
  if (operator === "/#") return value.startsWith(search) ? replacement + value.slice(search.length) : value;
  return value.endsWith(search) ? value.slice(0, value.length - search.length) + replacement : value;
}

function trim(value: string, operator: string, glob: string): string {
  const fromEnd = operator.startsWith("%");
  const ordered = (parts: string[]) => (fromEnd ? parts.reverse() : parts);
  const characters = ordered(Array.from(value));
  const lengths = matchingLengths(characters, ordered(glob.match(/\[[^\]]+\]|\\?./gsu) ?? []));
  const length = lengths.filter((count) => count > 0).at(operator.length === 2 ? -1 : 0);
  return ordered(characters.slice(length ?? 0)).join("");
}

/** The lengths of the prefixes that a glob matches, shortest first. It never backtracks. */
function matchingLengths(characters: readonly string[], tokens: readonly string[]): number[] {
  const all = Array.from({ length: characters.length + 1 }, (_, length) => length);
  return tokens.reduce(
    (lengths, token) =>
      token === "*"
        ? all.slice(lengths[0] ?? all.length)
        : lengths.filter((length) => fits(token, characters[length])).map((length) => length + 1),
    [0],
  );
}

function fits(token: string, character: string | undefined): boolean {
  if (character === undefined) return false;
  if (token.length < 3 || !token.startsWith("[")) return token === "?" || token.replace(/^\\/, "") === character;
  const isNegated = token.startsWith("[^");
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== isNegated;
}
