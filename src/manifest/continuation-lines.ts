import { YAMLException } from "js-yaml";

/** Each repair costs another parse, so their total is bounded. */
const MOST_CHARACTERS_PARSED = 30_000_000;
const WIDEST_PADDING = 400;

/**
 * Go's parsers let a quoted scalar or a flow collection go on at any indentation, as in a `]` below its key. YAML and
 * js-yaml do not. Space at the start of such a line means nothing, so it is added until `parse` takes the text.
 */
export function parseAsGoDoes<T>(original: string, parse: (text: string) => T): T {
  let text = original;
  let padding: string | undefined;
  /** The latest run of lines that were indented, from 0. */
  let run: { first: number; last: number } | undefined;
  for (let parsed = 0; ; parsed += text.length) {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof YAMLException) || !error.mark) throw error;
      const { line, position, column } = error.mark;
      const first = run && line <= run.last + 2 ? run.first : undefined;
      if (error.reason !== "deficient indentation" || line === run?.last || parsed > MOST_CHARACTERS_PARSED) {
        // An unclosed quote swallows the lines below it, so the error is moved up to the line where the quote opens.
        if (first !== undefined) error.mark.line = first - 1;
        throw error;
      }
      run = { first: first ?? line, last: line };
      const start = position - column;
      padding ??= " ".repeat(Math.min(deepestIndentation(original) + 1, WIDEST_PADDING));
      text = text.slice(0, start) + padding + text.slice(start);
    }
  }
}

function deepestIndentation(text: string): number {
  return (text.match(/^[ ?:-]+/gm) ?? []).reduce((deepest, { length }) => Math.max(deepest, length), 0);
}
