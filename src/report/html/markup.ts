import { UNPRINTABLE } from "../plain-text.ts";

/** HTML that is safe to write. Any plain string is text, and is escaped where it joins markup. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | false | undefined | readonly Content[];

type Attributes = Readonly<Record<string, string | boolean | undefined>>;

const VOID_ELEMENTS = new Set(["meta", "input"]);

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let html = `<${name}`;
  for (const [key, value] of Object.entries(attributes))
    if (value === true) html += ` ${key}`;
    else if (typeof value === "string") html += ` ${key}="${escape(value).replace(UNPRINTABLE, codePoint)}"`;
  return { html: VOID_ELEMENTS.has(name) ? `${html}>` : `${html}>${serialise(children)}</${name}>` };
}

/** A message, with each name between backticks as code. */
export function phrase(message: string): Content {
  return message.split(/`([^`]+)`/).map((piece, at) => (at % 2 === 1 ? element("code", {}, piece) : piece));
}

export function separated(items: readonly Content[], separator: string): Content {
  return items.map((item, at) => (at === 0 ? item : [separator, item]));
}

export function disclosure(summary: Content, ...body: Content[]): Markup {
  return element("details", {}, element("summary", {}, summary), body);
}

function serialise(content: Content): string {
  if (!content) return "";
  if (typeof content === "string") return escape(content).replace(UNPRINTABLE, madeVisible);
  return "html" in content ? content.html : content.map(serialise).join("");
}

/** The page may be printed to a job's log, so what a CI runner takes for a command is escaped too. */
function escape(text: string): string {
  return text.replace(/[&<>"]|:(?=:)|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An invisible character may be all that a diff is about, or may reorder the text around it. */
function madeVisible(character: string): string {
  return character === "\t" ? "&#9;" : `<span class="control">${codePoint(character)}</span>`;
}

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
