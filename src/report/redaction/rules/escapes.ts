import querystring from "node:querystring";
import { countWhile } from "../../../manifest/collections.ts";
import type { Span } from "../spans.ts";

/** A way to write characters that mean something else. */
export interface Escaping {
  readonly pattern: RegExp;
  decode(escape: string): string;
}

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** JSON, YAML's double quotes, Go, shells, properties files and regular expressions. */
export const BACKSLASHES: Escaping = {
  pattern: /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[^])/g,
  decode: (escape) =>
    escape.length > 2
      ? String.fromCharCode(Number.parseInt(escape.slice(2), 16))
      : (CONTROLS[escape.slice(1)] ?? escape.slice(1)),
};

/** YAML's single quotes, SQL, and a shell's way to put a quote between quotes. */
export const QUOTES: Escaping = { pattern: /'\\''|'"'"'|''/g, decode: () => "'" };

const ESCAPINGS: readonly Escaping[] = [
  BACKSLASHES,
  QUOTES,
  // A query, where a space is a plus sign, and the rest of a URL, where it is not.
  ...[/%[\da-f]{2}(?:%[89ab][\da-f])*|\+/gi, /%[\da-f]{2}(?:%[89ab][\da-f])*/gi].map((pattern) => ({
    pattern,
    decode: (escape: string) => (escape === "+" ? " " : querystring.unescape(escape)),
  })),
  {
    pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,4}|#x[\da-fA-F]{1,4});/g,
    decode: (escape) => ENTITIES[escape.slice(1, -1)] ?? String.fromCharCode(Number(`0${escape.slice(2, -1)}`)),
  },
  // Kubernetes, Flux and Python's INI files double these.
  { pattern: /\$\$|%%/g, decode: (escape) => escape.slice(1) },
];

const MAY_BE_ESCAPED = /[\\%+]|''|'"|&[#a-z]|\$\$/;

/** A text without its escapes, and the way back to it. */
export interface Unescaped {
  readonly text: string;
  toSource(span: Span): Span;
}

export function unescape(source: string, escaping: Escaping): Unescaped {
  /** For each escape: where it ends in the result, and how much longer the source is up to there. */
  const ends: number[] = [];
  const shifts: number[] = [];
  const text = source.replace(escaping.pattern, (escape: string, index: number) => {
    const decoded = escaping.decode(escape);
    const shift = shifts.at(-1) ?? 0;
    ends.push(index - shift + decoded.length);
    shifts.push(shift + escape.length - decoded.length);
    return decoded;
  });
  const at = (position: number) => position + (shifts[countWhile(ends, (end) => end <= position) - 1] ?? 0);
  return { text, toSource: ({ start, end }) => ({ start: at(start), end: at(end) }) };
}

/** The text as it reads with one layer of escapes taken off, and with two, as in JSON inside JSON. */
export function readingsOf(source: string, layers = 2): Unescaped[] {
  if (layers === 0 || !MAY_BE_ESCAPED.test(source)) return [];
  const seen = new Set([source]);
  return ESCAPINGS.flatMap((escaping) => {
    const outer = unescape(source, escaping);
    if (seen.has(outer.text)) return [];
    seen.add(outer.text);
    const inner = readingsOf(outer.text, layers - 1);
    return [
      outer,
      ...inner.map((one) => ({ text: one.text, toSource: (span: Span) => outer.toSource(one.toSource(span)) })),
    ];
  });
}
