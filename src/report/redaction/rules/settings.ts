import { assignmentsIn } from "../base/assignments.ts";
import { wordSet } from "../base/keys.ts";
import { lineSpans, type Span } from "../spans.ts";
import { holdsSecret, mayNameSecret, namesSecret } from "./names.ts";
import { isHarmless, looksLikePassword } from "./values.ts";

const NAME = String.raw`(?<![\w.-])(?<name>[\w.-]{2,100})`;
const QUOTED = String.raw`(?<quote>["'\x60])(?<value>(?:\\.|(?!\k<quote>)[^\\\n]){1,4096})\k<quote>`;
const XML_VALUE = String.raw`\s*(?:<!\[CDATA\[)?(?<value>(?<=\[)[^]{1,8192}?(?=\]\]>)|[^<\s][^<]{0,8192}(?=<\/))`;

/** The ways to give a name a value that are more than `name=value` or `name: value`. */
const FORMS = [
  // XML: an element, an element that an attribute names, and a name beside a value.
  String.raw`<(?:\w+:)?${NAME}(?:\s[^<>]{0,200})?(?<!\/)>${XML_VALUE}`,
  String.raw`\b(?:name|key|id)=["']${NAME}["'][^<>]{0,200}(?<!\/)>(?:\s*<(?:value|string)>)?${XML_VALUE}`,
  String.raw`\b(?:name|key)=["']${NAME}["'][^<>]{0,200}?\svalue=${QUOTED}`,
  String.raw`\svalue=${QUOTED}[^<>]{0,200}?\s(?:name|key)=["']${NAME}["']`,
  String.raw`<(?:[\w-]*name|key)>${NAME}<\/[\w-]+>\s*<(?:[\w-]*value|string)>${XML_VALUE}`,
  // TOML's and Python's long strings.
  String.raw`${NAME}["']?[ \t]*[:=][ \t]*(?<quote>"""|''')(?<value>[^]{1,16384}?)\k<quote>`,
  // Code: `$c['password'] = '…'`, `password := "…"`, `define('PASSWORD', '…')`, `setPassword("…")`, `{password, <<"…">>}`.
  String.raw`${NAME}["']?\]?[ \t]*(?::=|\?=|=>?)[ \t]*[bru]?${QUOTED}`,
  String.raw`(?:\([ \t]*["':]|\{[ \t]*)${NAME}["']?,[ \t]*(?:<<|default=)?${QUOTED}`,
  String.raw`\b(?<name>(?:set|with)[A-Z]\w{1,60}|password)\([ \t]*${QUOTED}`,
  // A variable's default, in a shell or in Spring.
  String.raw`\$\{${NAME}:[-=]?(?![-=?+])(?<value>[^{}\n]{1,512})\}`,
  // A line of a file, with a bare colon, with aligned values, or commented out.
  String.raw`^[ \t]*${NAME}(?::(?![\s:=/]|\d+\b)|[ \t]{9,80}[:=][ \t]*)(?<value>[^\s"'].*)`,
  String.raw`^[ \t]*(?:[#;]+|\/\/)[ \t]*${NAME}[ \t]*=[ \t]*(?<value>[^\s"'].*)`,
  // A text of one line whose value has several words. A flag, a path or a variable among them makes it a command.
  String.raw`(?<![^])${NAME} ?= ?(?<value>[^\s"'$={][^\s;&]{0,256}(?: [^\s"'$=;&|/-][^\s"'$=;&|/]{0,64}){1,16})(?![^])`,
  // A line that goes on after a backslash.
  String.raw`^[ \t]*${NAME}(?: =|(?<=[a-z])=)[ \t]*(?<value>(?:.{0,512}(?<! )\\\r?\n){1,64}.*)`,
  // A connection string, whose values may have spaces, or be in braces.
  String.raw`(?:;[ ]?|^)(?<name>[Pp]assword|PASSWORD|Pwd|PWD|pwd)=(?<value>\{[^}\n]{1,256}\}|[^;"'\n]{1,256}(?=;[\w ]{1,32}=|;$))`,
].map((source) => new RegExp(source, "dgm"));

/** After a credential's name, these start a sentence about it. */
const PROSE =
  wordSet(`a an the this that is are was has have had not no must should can cannot could will may use see set
  run try check please invalid missing expected unexpected required expired failed unable error found for to from in of
  and or with if when`);

/** The secrets that a text gives to names, in any language. `isParsed` leaves lists and maps to the parser. */
export function settingSpans(text: string, isName: boolean, isParsed: boolean): Span[] {
  const spans: Span[] = [];
  if (!hasSuspectName(text)) return spans;
  const assignments = [...assignmentsIn(text, namesSecret), ...assignmentsIn(text, isOpenName)];
  for (const { name, ...whole } of assignments) {
    const span = withoutClosingQuote(text, whole);
    const value = text.slice(span.start, span.end);
    // A word runs on into the bracket that closes around it.
    if (
      holdsSecret(name, value) &&
      !isHarmless(value.replace(/(?<=[^"'])["'`),;\\]{1,4}$/, "")) &&
      !isSomethingElse(text, span, isParsed)
    )
      spans.push(span);
  }
  if (isName) return spans;
  for (const form of FORMS)
    for (const { groups: { name = "", value = "" } = {}, indices } of text.matchAll(form)) {
      const [start = 0, end = 0] = indices?.groups?.value ?? [];
      if (holdsSecret(name, value.trim())) spans.push(...lineSpans(text, { start, end }));
    }
  return spans.concat(directiveSpans(text), isParsed ? [] : blockSpans(text));
}

/** In `-H "Token: abc"` the last quote belongs to the argument, and not to the value. */
function withoutClosingQuote(text: string, { start, end }: Span): Span {
  const quote = text[end - 1] ?? "";
  if (quote !== '"' && quote !== "'") return { start, end };
  const line =
    text
      .slice(Math.max(0, start - 200), end)
      .split("\n")
      .at(-1) ?? "";
  return { start, end: text.indexOf(quote, start) === end - 1 && line.split(quote).length % 2 === 1 ? end - 1 : end };
}

/** Most texts have no such name, and so need none of the searches. */
function hasSuspectName(text: string): boolean {
  return [...new Set(text.match(/[\w.-]{2,100}/g))].some(mayNameSecret) || /\[[\w.]*(?:secrets|tokens)\]/.test(text);
}

function isOpenName(name: string): boolean {
  return mayNameSecret(name) && !namesSecret(name);
}

/** Whether what follows the name is a sentence, a structure, or a reference with spaces in it. */
function isSomethingElse(text: string, { start, end }: Span, isParsed: boolean): boolean {
  const rest = /.*/.exec(text.slice(start, start + 400))?.[0] ?? "";
  const before = text.slice(Math.max(0, start - 2), start);
  if (before === ": " && end - start < 12 && PROSE.has(/^([a-z]+) \S/.exec(rest)?.[1] ?? "")) return true;
  if (
    isParsed &&
    !/["']$/.test(before) &&
    /^(?:[{[#]|[|>][-+\d]*(?:\s|$)|[&*][\w-]+$)/.test(rest) &&
    /:\s*$/.test(before)
  )
    return true;
  const reference = /^(?:\{\{.*?\}\}|\$\([^()]*\))(?=[\s"',;&]|$)/.exec(rest)?.[0];
  return reference !== undefined && isHarmless(reference);
}

/** `name value`, as nginx, Apache, HAProxy, Redis, Fluent Bit, Dockerfiles and `.netrc` write it. */
const DIRECTIVE = new RegExp(
  String.raw`(?<![^\s$"'])(?<name>[a-zA-Z][\w.-]{1,100})["']?[ \t]+(?=${QUOTED}|(?<bare>[^\s"'=:{}()<>|&#\\-][^\s;]*))`,
  "dg",
);
/** These take a name and then its value. */
const SETTER =
  /^[ \t]*(?:\w+_set_header|add_header|fastcgi_param|set|ENV|SetEnv|RequestHeader \w+|http-request \w+-header|stats|user \S+|(?:machine|login|default) .*|(?:Header|header_up|header))[ \t]+["'$]?$/;

function directiveSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { groups = {}, indices, index } of text.matchAll(DIRECTIVE)) {
    const { name = "", bare, value = bare ?? "" } = groups;
    if (!holdsSecret(name, value) || PROSE.has(value)) continue;
    const [start = 0, end = 0] = indices?.groups?.value ?? indices?.groups?.bare ?? [];
    const before = /.*$/.exec(text.slice(Math.max(0, index - 200), index))?.[0] ?? "";
    const endsLine = /^["']?[ \t]*(?:;|#|\r?\n|$)/.test(text.slice(end, end + 80));
    const isLine = before.trim() === "" && endsLine && (text.includes("\n") || text[end + (bare ? 0 : 1)] === ";");
    if (isLine || SETTER.test(before) || (namesSecret(name) && looksLikePassword(value))) spans.push({ start, end });
  }
  return spans;
}

/** A value that takes several lines: a block of YAML, a list, or the section of an INI or TOML file. */
const BLOCKS = [
  String.raw`^(?<indent>[ \t]*)(?:- )?["']?${NAME}["']?:[ \t]*(?:[|>][-+\d]*[ \t]*\r?\n(?<lines>(?:\k<indent>[ \t]+.*\r?\n?|\r?\n){1,500}))`,
  String.raw`${NAME}["']?[ \t]*[:=][ \t]*\[(?<strings>(?:\s*(?:"[^"\n]*"|'[^'\n]*')\s*,?){1,200})\s*\]`,
  String.raw`^[ \t]*\[(?:[\w.-]+\.)?(?<name>secrets|passwords|tokens|api[_-]?keys)\][ \t]*\r?\n(?<values>(?:[^[\n].*\r?\n?|\r?\n){1,500})`,
  // Caddy's users.
  String.raw`^[ \t]*(?:basic_?auth)\b[^{\n]*\{[ \t]*\r?\n(?<logins>(?:[ \t]*[^\s}].*\r?\n|\r?\n){1,500})`,
].map((source) => new RegExp(source, "dgm"));
const PIECES = {
  lines: /^[ \t]*(\S.*)/dgm,
  logins: /^[ \t]*[^\s#]\S*[ \t]+(\S.*)/dgm,
  strings: /["']((?<=")[^"]*|[^']*)["']/dg,
  values: /^[ \t]*[\w."-]+[ \t]*[:=][ \t]*["']?(.*?)["']?[ \t]*$/dgm,
};

function blockSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const block of BLOCKS)
    for (const { groups = {}, indices } of text.matchAll(block)) {
      if (groups.name && !namesSecret(groups.name.replace(/(?<=token|secret|key)s$/i, ""))) continue;
      for (const [group, piece] of Object.entries(PIECES))
        for (const match of groups[group]?.matchAll(piece) ?? []) {
          const offset = indices?.groups?.[group]?.[0] ?? 0;
          const [start = 0, end = 0] = match.indices?.[1] ?? [];
          if (!isHarmless(match[1] ?? "")) spans.push({ start: offset + start, end: offset + end });
        }
    }
  return spans;
}
