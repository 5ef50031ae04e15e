import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from "js-yaml";
import { isObject, type Json, type JsonObject } from "../../../manifest/json.ts";
import { LIMITS } from "../../../manifest/limits.ts";
import type { Rewriter } from "../contract.ts";
import { looksStructured } from "../embedded.ts";
import { rewrite } from "../rewrite.ts";
import { lineSpans, type Span } from "../spans.ts";
import { BACKSLASHES, QUOTES, unescape } from "./escapes.ts";
import { isHarmless } from "./values.ts";

/** A value with the places where its scalars are written. Every scalar is a string or null. */
interface Written {
  readonly value: Json;
  readonly scalar?: ScalarEvent;
  readonly items?: readonly Written[];
  readonly fields?: ReadonlyMap<string, readonly [key: Written, value: Written]>;
}

/** Unicode keeps these two for a program's own use. They enclose each secret of a scalar. */
const [OPEN, CLOSE] = ["\uFDD0", "\uFDD1"];
const MARKS = /[\uFDD0\uFDD1]/g;

/**
 * Finds where the secrets of YAML or JSON inside a string are written, so that the same word on another line stays.
 * Undefined when the text is neither.
 */
export function documentSpans(text: string, rewriter: Rewriter): Span[] | undefined {
  if (!looksStructured(text)) return undefined;
  const source = withoutTemplates(text);
  const documents = parse(source);
  if (!documents?.length) return undefined;
  if (rewriter.onlyLearns) return (documents.forEach(({ value }) => rewrite(value, rewriter)), []);

  const { rules, known, tokens } = rewriter;
  const part = (secret: string | number) => `${OPEN}${secret}${CLOSE}`;
  const marker: Rewriter = {
    rules,
    known,
    tokens,
    part,
    whole: (secret, role) => (role === "checksum" ? secret : part(secret)),
  };
  const spans: Span[] = [];
  const compare = ({ value, scalar, items, fields }: Written, marked: Json | undefined): void => {
    if (marked === value) return;
    if (scalar && typeof marked === "string")
      for (const span of markedSpans(source, scalar, marked)) spans.push(...lineSpans(text, span));
    if (Array.isArray(marked)) items?.forEach((item, index) => compare(item, marked[index]));
    if (!isObject(marked)) return;
    for (const [key, child] of Object.entries(marked)) {
      const [writtenKey, writtenValue] = fields?.get(key) ?? fields?.get(key.replace(MARKS, "")) ?? [];
      if (writtenKey && key.includes(OPEN)) compare(writtenKey, key);
      if (writtenValue) compare(writtenValue, child);
    }
  };
  for (const document of documents) compare(document, rewrite(document.value, marker));
  return spans;
}

/** Makes a template parse, with everything in its place: an action becomes a variable, or spaces if it is a whole line. */
function withoutTemplates(text: string): string {
  if (!text.includes("{{") && !text.includes("{%")) return text;
  return text
    .replace(/^[ \t]*(?:\{\{(?:(?!\}\}).){0,500}\}\}|\{%.{0,500}%\})[ \t]*$/gm, (line) => " ".repeat(line.length))
    .replace(/(?<=[:-] )\{\{(?:(?!\}\}).){0,500}\}\}/g, (action) =>
      // A literal in an action, such as a default, may be the secret.
      isHarmless(action) ? "$".padEnd(action.length, "_") : "".padEnd(action.length, "0"),
    );
}

function parse(source: string): Written[] | undefined {
  let events: Event[];
  try {
    events = parseEvents(source, { maxDepth: LIMITS.nestingDepth });
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
  let next = 0;
  const children = (): Written[] => {
    const nodes: Written[] = [];
    for (let event = events[next++]; event && event.type !== EVENT_ID.POP; event = events[next++])
      nodes.push(...nodesOf(event));
    return nodes;
  };
  const nodesOf = (event: Event): Written[] => {
    if (event.type === EVENT_ID.DOCUMENT) return children();
    if (event.type === EVENT_ID.MAPPING) return [mappingOf(children())];
    if (event.type === EVENT_ID.SEQUENCE) {
      const items = children();
      return [{ value: items.map(({ value }) => value), items }];
    }
    if (event.type === EVENT_ID.ALIAS)
      return [anchors.get(source.slice(event.anchorStart, event.anchorEnd)) ?? { value: "" }];
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) return [{ value: null }];
    // A tag such as `!secret` makes the scalar the name of something.
    const isNamed = event.tagStart >= 0 && /^!(?:secret|env|include)/i.test(source.slice(event.tagStart, event.tagEnd));
    const node = { value: isNamed ? "" : getScalarValue(source, event), scalar: event };
    if (event.anchorStart >= 0) anchors.set(source.slice(event.anchorStart, event.anchorEnd), node);
    return [node];
  };
  /** Only those of scalars, which cannot multiply. */
  const anchors = new Map<string, Written>();
  return children().filter(({ items, fields }) => items ?? fields);
}

function mappingOf(nodes: readonly Written[]): Written {
  const fields = new Map<string, readonly [Written, Written]>();
  for (let at = 0; at < nodes.length; at += 2) {
    const [key = { value: null }, value = { value: null }] = [nodes[at], nodes[at + 1]];
    const name = typeof key.value === "string" ? key.value : "";
    // Both values of a repeated key are printed, and a number after a name does not change what it means.
    fields.set(fields.has(name) ? `${name} ${at}` : name, [key, value]);
  }
  const value: JsonObject = Object.fromEntries([...fields].map(([name, [, child]]) => [name, child.value]));
  return { value, fields };
}

/** Quoting and folding change only escapes and white space, so the other characters match one to one. */
function markedSpans(source: string, { valueStart, valueEnd, style }: ScalarEvent, marked: string): Span[] {
  const raw = source.slice(valueStart, valueEnd);
  const escaping =
    style === SCALAR_STYLE.DOUBLE_QUOTED ? BACKSLASHES : style === SCALAR_STYLE.SINGLE_QUOTED ? QUOTES : undefined;
  const reading = escaping ? unescape(raw, escaping) : { text: raw, toSource: (span: Span) => span };
  const positions = Array.from(reading.text.matchAll(/\S/g), ({ index }) => index);
  const pieces = marked.replace(/\s+/g, "").split(MARKS);
  if (pieces.join("").length !== positions.length) return [{ start: valueStart, end: valueEnd }];
  let passed = 0;
  return pieces.flatMap(({ length }, index) => {
    const [first = 0, last = 0] = [positions[passed], positions[(passed += length) - 1]];
    if (index % 2 === 0 || length === 0) return [];
    const { start, end } = reading.toSource({ start: first, end: last + 1 });
    return [{ start: valueStart + start, end: valueStart + end }];
  });
}
