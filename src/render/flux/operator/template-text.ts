import { compareText, isObject, type Json } from "../../../manifest/json.ts";

const NEEDS_QUOTES = /^(?:[ #,[\]{}&*!|>'"%@`]|[-?:] |---|\.\.\.)|: | #|[ :]$/;
const NEEDS_ESCAPES = /[^\n\P{Cc}]| \n|\n[^]* $/u;

/**
 * An entry of `resources` as Go's YAML library writes it, since that text is the operator's template. The quotes of the
 * user's file are gone by then, so `"<< inputs.count >>"` gives a number, and `nindent` counts on this indentation.
 */
export function templateText(resource: Json): string {
  return `${linesOf(resource).join("\n")}\n`;
}

function linesOf(value: Json): string[] {
  if (Array.isArray(value) && value.length > 0) return value.flatMap((item) => after("- ", linesOf(item)));
  if (!isObject(value) || Object.keys(value).length === 0) return scalarLines(value);
  return Object.entries(value)
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([name, item = null]) => {
      const key = `${scalarLines(name).join("")}:`;
      if (typeof item !== "object" || item === null || Object.keys(item).length === 0)
        return after(`${key} `, scalarLines(item));
      return Array.isArray(item) ? [key, ...linesOf(item)] : after(key, ["", ...linesOf(item)]);
    });
}

function after(lead: string, [first = "", ...rest]: readonly string[]): string[] {
  return [lead + first, ...rest.map((line) => line && `  ${line}`)];
}

function scalarLines(value: Json): string[] {
  if (typeof value !== "string" || !value.includes("<<") || NEEDS_ESCAPES.test(value)) return [JSON.stringify(value)];
  if (!value.includes("\n")) return [NEEDS_QUOTES.test(value) ? `'${value.replaceAll("'", "''")}'` : value];
  const ending = value.endsWith("\n\n") ? "+" : value.endsWith("\n") ? "" : "-";
  return [`|${/^\s/.test(value) ? "2" : ""}${ending}`, ...value.replace(/\n$/, "").split("\n")];
}
