import { posix } from "node:path";
import { listAt, type JsonObject } from "../../../manifest/json.ts";

export type Variables = ReadonlyMap<string, string>;

const SHELLS = ["sh", "bash", "ash", "dash"];

/** One piece of a script: a separator, a blank, a comment, a quoted text, a variable, or plain characters. */
const PIECE = /(&&|[;\n])|([ \t]+|\\\n|(?<!\S)#.*)|'([^']*)'|"([^"\\`]*)"|(\$\w+|\$\{\w+\})|([\w./=:,@+-]+)/gy;
const VARIABLE = /\$(\w+)|\$\{(\w+)\}/g;

/**
 * The commands that a plugin's `init` or `generate` runs, each as its words. Nothing is run. Undefined when that takes
 * a shell to tell, as with a pipe, a glob, or a variable that is not among these.
 */
export function commandsOf(step: JsonObject | undefined, variables: Variables): string[][] | undefined {
  const words = [...listAt(step, "command"), ...listAt(step, "args")];
  if (!words.every((word) => typeof word === "string")) return undefined;
  const [program, flags = "", script, ...rest] = words;
  if (program === undefined) return [];
  if (!SHELLS.includes(posix.basename(program))) return [words];
  if (!/^-[eux]*c[eux]*$/.test(flags) || script === undefined || rest.length > 0) return undefined;
  return split(script, variables)?.filter(
    (command) => !/^set(?: -[eux]+| -[eux]*o pipefail)+$/.test(command.join(" ")),
  );
}

function split(script: string, variables: Variables): string[][] | undefined {
  const pieces = [...script.matchAll(PIECE)];
  if (pieces.reduce((length, [text]) => length + text.length, 0) < script.length) return undefined;
  const commands: string[][] = [[]];
  let isInWord = false;
  const append = (text: string) => {
    const words = commands.at(-1) ?? [];
    words.push(`${isInWord ? words.pop() : ""}${text}`);
    isInWord = true;
  };
  for (const [, separator, blank, literal, quoted, variable, plain] of pieces) {
    if (separator) commands.push([]);
    if (separator ?? blank) {
      isInWord = false;
      continue;
    }
    const text = literal ?? plain ?? expanded(quoted ?? variable ?? "", variables);
    if (text === undefined || (variable && /[*?[]/.test(text))) return undefined;
    if (!variable) append(text);
    else
      // The shell splits the value of a variable that is not quoted.
      text.split(/\s+/).forEach((word, index) => {
        if (index > 0) isInWord = false;
        if (word) append(word);
      });
  }
  return commands.filter((words) => words.length > 0);
}

function expanded(text: string, variables: Variables): string | undefined {
  const valueOf = (bare?: string, braced?: string) => variables.get(bare ?? braced ?? "");
  const isKnown = [...text.matchAll(VARIABLE)].every(([, bare, braced]) => valueOf(bare, braced) !== undefined);
  if (!isKnown || text.replace(VARIABLE, "").includes("$")) return undefined;
  return text.replace(VARIABLE, (_match, bare?: string, braced?: string) => valueOf(bare, braced) ?? "");
}
