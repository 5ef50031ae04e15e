import { code } from "../../manifest/messages.ts";
import { RenderError } from "../failure.ts";
import { FILE_FUNCTIONS, FIXED_TIME, PURE_WORDS, STAND_INS, type Unknown } from "./functions.ts";

/** A template in which only pure functions are left. The others have become `include "rollcall.NAME"`. */
export interface GuardedText {
  readonly text: string;
  readonly calls: readonly Call[];
  readonly flows: readonly Flow[];
}

/** What one action takes and gives. A name is a `$variable`, a key of the values, or a `function()`. */
export interface Flow {
  readonly uses: readonly string[];
  /** The variables that it assigns, or else the key that it is printed under. */
  readonly sets: readonly string[];
  /** Those of `uses` that decide which branch or which value it takes. */
  readonly choosesBy: readonly string[];
}

export interface Call {
  readonly name: string;
  readonly unknown?: Unknown;
  /** The action that holds it, and the strings there. */
  readonly action: string;
  readonly strings: readonly string[];
  /** `printed`: the result is only written out. `steers`: it may decide what else is written. */
  readonly use: "printed" | "computed" | "steers";
}

const COMMENT = /(?:-[ \t\r\n])?\/\*[^]*?\*\/(?:[ \t\r\n]-)?\}\}/y;
/** As Go reads an action: its end, a string, a character, a field or variable, a number, a word, or anything else. */
const TOKEN =
  /(?:[ \t\r\n]-)?\}\}|"(?:[^"\\\n]|\\[^\n])*"|`[^`]*`|'(?:[^'\\\n]|\\[^\n])*'|[.$][\p{L}\p{Nd}_]*|\d[\p{L}\p{Nd}_]*|[\p{L}\p{Nd}_]+|[^"`']/uy;
const WORD = /^[\p{L}_]/u;
const FORMATTING = /^(?:s?quote|toYaml|toJson|toString|n?indent|trim|required|printf?)$/;
const CONTROL = /^(?:if|with|range|ternary|=)$/;
const BRANCH = /^(?:if|with|range|ternary|and)$/;
const LOOKUP = /^(?:index|get|getOrNil|sprigGet|dig|pluck|pick|omit|readFile|readDir|readDirEntries)$/;
const YAML_KEY = /(?<![\w-])[\w-]+(?=["']?:\s)/g;

/** Keeps every line where it is, so that helmfile's errors name the right one. `field` is given for a lone value. */
export function guardTemplate(source: string, field?: string): GuardedText {
  const calls: Call[] = [];
  const flows: Flow[] = [];
  let key = field;
  let text = "";
  let at = 0;
  for (let start = source.indexOf("{{"); start >= 0; start = source.indexOf("{{", at)) {
    const comment = matchAt(COMMENT, source, start + 2);
    const tokens = comment === undefined ? tokensAt(source, start + 2) : [comment];
    const [before, earlier] = [source.slice(at, start), calls.length];
    text += `${before}{{${comment ?? guardAction(tokens, calls)}`;
    key = before.match(YAML_KEY)?.at(-1) ?? key;
    if (comment === undefined) flows.push(flowOf(tokens, calls.slice(earlier), key));
    at = start + 2 + tokens.join("").length;
  }
  return { text: text + source.slice(at), calls, flows };
}

function matchAt(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

function tokensAt(source: string, start: number): string[] {
  const tokens: string[] = [];
  for (let at = start; !tokens.at(-1)?.endsWith("}}");) {
    const token = matchAt(TOKEN, source, at);
    // Go would take `/*` for the start of a comment, and so disagree on what follows.
    if (token === undefined || source.startsWith("/*", at))
      throw new RenderError("broken", "A template has an action, a string or a comment that is not closed");
    tokens.push(token);
    at += token.length;
  }
  return tokens;
}

/** `readFile $a | trim` becomes `list $a | include "rollcall.readFile" | mustFromJson | trim`, also after a pipe. */
function guardAction(tokens: readonly string[], calls: Call[]): string {
  const guarded = [...tokens];
  const words = tokens.filter((token) => WORD.test(token));
  const isPrinted = words.filter((word) => !FORMATTING.test(word)).length === 1;
  const use = tokens.some((token) => CONTROL.test(token)) ? "steers" : isPrinted ? "printed" : "computed";
  const shared = { action: tokens.join(""), strings: tokens.flatMap(stringIn), use } as const;
  for (const [index, word] of tokens.entries()) {
    if (!WORD.test(word) || PURE_WORDS.has(word)) continue;
    if (word === "now") {
      guarded[index] = FIXED_TIME;
      calls.push({ ...shared, name: word, unknown: "varying" });
      continue;
    }
    if (!STAND_INS.has(word) && !FILE_FUNCTIONS.includes(word))
      throw new RenderError("unsupported", `A template calls ${code(word)}, which Rollcall does not run`);
    // `env "TAG" | default "1"` is written for a variable that may not be set.
    const name = word === "env" && use !== "printed" ? "unsetEnv" : word;
    const end = endOfCommand(tokens, index);
    guarded[index] = "list";
    guarded[end] = ` | include "rollcall.${name}" | mustFromJson ${guarded[end]}`;
    calls.push({ ...shared, name, unknown: STAND_INS.get(name)?.unknown });
  }
  return guarded.join("");
}

function flowOf(tokens: readonly string[], calls: readonly Call[], key: string | undefined): Flow {
  const assigned = tokens.slice(0, tokens.indexOf("=") + 1).filter((token) => token.startsWith("$"));
  const named = tokens.slice(tokens.indexOf("=") + 1).filter((token) => /^[.$]./.test(token));
  const computed = [...named.map((token) => token.replace(/^\./, "")), ...calls.map(({ name }) => `${name}()`)];
  // In `get "region"`, the string reads a value, and is itself the same everywhere.
  const uses = [...computed, ...tokens.flatMap(stringIn).flatMap((path) => path.split("."))];
  const has = (words: RegExp) => tokens.some((token) => words.test(token));
  const isPrinted = !has(/^(?:if|with|range|=)$/) && key !== undefined;
  const isBranch = has(BRANCH) || (isPrinted && /^installed(?:Template)?$/.test(key));
  return { uses, sets: isPrinted ? [key] : assigned, choosesBy: isBranch ? uses : has(LOOKUP) ? computed : [] };
}

function endOfCommand(tokens: readonly string[], start: number): number {
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    if (depth === 0 && (token === "|" || token === ")")) return index;
    depth += Number(token === "(") - Number(token === ")");
  }
  return tokens.length - 1;
}

function stringIn(token: string): string[] {
  return /^(?:"[^\\]*"|`[^]*`)$/.test(token) ? [token.slice(1, -1)] : [];
}

/** An expression for any text. Nothing in it can end an action or a part of a helmfile. */
export function asGoString(text: string): string {
  return `(b64dec "${Buffer.from(text).toString("base64")}")`;
}
