// Follows internal/parser/lexer.go of google/go-jsonnet v0.21.0.

export interface Token {
  /** `malformed` is a string or comment that Jsonnet refuses. It is the last token. */
  readonly kind: "word" | "string" | "block" | "symbol" | "malformed";
  /** Of a string or a block, the text that it stands for. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

const ESCAPES: Partial<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** The tokens of a Jsonnet text, without white space and comments. Operators come as single characters. */
export function* tokensOf(text: string): Generator<Token> {
  const next = /[A-Za-z_]\w*|\d+|\/[/*]|\|\|\||@?["']|[^ \t\r\n]/g;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { 0: opening, index: start } = match;
    const after = next.lastIndex;
    let token: Omit<Token, "start"> | undefined;
    if (opening === "#" || opening === "//") {
      next.lastIndex = endOfLine(text, after);
      continue;
    } else if (opening === "/*") {
      next.lastIndex = text.indexOf("*/", after) + 2;
      if (next.lastIndex > after) continue;
    } else if (opening === "|||") token = blockAt(text, after);
    else if (/^@?["']$/.test(opening)) token = stringAt(text, after, opening);
    else token = { kind: /^\w/.test(opening) ? "word" : "symbol", value: opening, end: after };
    yield { start, ...(token ?? { kind: "malformed", value: "", end: text.length }) };
    next.lastIndex = token?.end ?? text.length;
  }
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function stringAt(text: string, from: number, opening: string): Omit<Token, "start"> | undefined {
  const [quote, isVerbatim] = [opening.slice(-1), opening.startsWith("@")];
  let at = from;
  for (; at < text.length; at++) {
    if (isVerbatim ? text[at] === quote && text[at + 1] === quote : text[at] === "\\") at++;
    else if (text[at] === quote) break;
  }
  if (at >= text.length) return undefined;
  const written = text.slice(from, at);
  const value = isVerbatim ? written.replaceAll(quote + quote, quote) : withoutEscapes(written);
  return value === undefined ? undefined : { kind: "string", value, end: at + 1 };
}

function withoutEscapes(written: string): string | undefined {
  let isValid = true;
  const value = written.replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_match, hex?: string, letter: string = "") => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    const character = `"'\\/`.includes(letter) ? letter : ESCAPES[letter];
    isValid &&= character !== undefined;
    return character ?? "";
  });
  return isValid ? value : undefined;
}

/** A text block ends at the first line that lacks the indentation of its first. */
function blockAt(text: string, from: number): Omit<Token, "start"> | undefined {
  const header = /(-?)[ \t\r]*\n(\n*)(?=([ \t]+))/y;
  header.lastIndex = from;
  const [, chomps, emptyLines = "", indentation] = header.exec(text) ?? [];
  if (indentation === undefined) return undefined;
  let [value, at] = [emptyLines, header.lastIndex];
  while (text[at] === "\n" || text.startsWith(indentation, at)) {
    const end = endOfLine(text, at) + 1;
    value += text[at] === "\n" ? "\n" : text.slice(at + indentation.length, end);
    at = end;
  }
  const closing = /[ \t]*\|\|\|/y;
  closing.lastIndex = at;
  if (!closing.test(text)) return undefined;
  return { kind: "block", value: chomps ? value.slice(0, -1) : value, end: closing.lastIndex };
}

export function isText(token: Token | undefined): boolean {
  return token?.kind === "string" || token?.kind === "block";
}

/** A word or a symbol as it is written. A string has no spelling, so that it is never taken for code. */
export function spellingOf(token: Token | undefined): string {
  return token && !isText(token) ? token.value : "";
}
