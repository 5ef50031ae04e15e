import type { Span } from "../spans.ts";

/** `key=`, `key: `, `"key":` and `--key `. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{2,100})(\\?["']?[ \t]{0,8}[:=]>?[ \t]*|[ \t]+)/g;
/** A variable in a list, in YAML, JSON or a Go map. */
const NAMED_VALUE = /\bname\\?["']?: ?\\?["']?([\w.-]{2,100})\\?["']?,?\s{1,64}?\\?["']?value\\?["']?: ?/g;

const QUOTED = /\\"(.*?)\\"|"((?:[^"\\]|\\.)*)"?|'((?:[^']|'')*)'?/dy;
const REST_OF_LINE = /[^\r\n]*/y;
/** Ends at white space, or where the next parameter of a URL or connection string starts. */
const WORD = /(?:(?:Bearer|Basic|Token|token) +)?(?:(?![&;][\w ]{1,32}=)\S)*/y;

/** A value that a text gives to a name. */
export interface Assignment extends Span {
  readonly name: string;
}

/** The values that text assigns to the wanted names: in a command, a URL, a configuration file or an error. */
export function assignmentsIn(text: string, isWanted: (name: string) => boolean): Assignment[] {
  const spans: Assignment[] = [];
  const hasGoMap = text.includes("map[");
  let covered = 0;
  for (const { 0: whole, 1: key = "", 2: separator = "", index } of text.matchAll(ASSIGNMENT)) {
    if (index < covered || !assigns(key, separator, hasGoMap) || !isWanted(key)) continue;
    const start = index + whole.length;
    if (!separator.trim() && text[start] === "-") continue;
    const span = valueAfter(text, start, runsToLineEnd(text, index, separator));
    covered = span.end;
    spans.push({ ...span, name: key });
  }
  for (const { 0: whole, 1: name = "", index } of text.matchAll(NAMED_VALUE))
    if (isWanted(name)) spans.push({ ...valueAfter(text, index + whole.length, whole.includes("\n")), name });
  return spans.filter(({ start, end }) => !/^[|>{[][-+]?$/.test(text.slice(start, end)));
}

function assigns(key: string, separator: string, hasGoMap: boolean): boolean {
  if (!separator.trim()) return /^--?[a-z]/i.test(key);
  // A bare colon is an image's tag or a host's port, as in `auth:8080`.
  return separator !== ":" || hasGoMap;
}

/** A whole argument, or a line of a configuration file, may hold a value with spaces in it. */
function runsToLineEnd(text: string, index: number, separator: string): boolean {
  if (index === 0 && text.startsWith("-")) return separator === "=";
  const startsLine = /(?:^|\n)[ \t-]*$/.test(text.slice(Math.max(0, index - 64), index));
  return startsLine && (separator.includes(":") || (separator.includes("=") && text.includes("\n")));
}

function valueAfter(text: string, start: number, toLineEnd: boolean): Span {
  QUOTED.lastIndex = start;
  const inner = QUOTED.exec(text)?.indices?.slice(1).find(Boolean);
  if (inner) return { start: inner[0], end: inner[1] };
  const pattern = toLineEnd ? REST_OF_LINE : WORD;
  pattern.lastIndex = start;
  return { start, end: start + (pattern.exec(text)?.[0].length ?? 0) };
}
