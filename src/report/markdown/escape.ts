import { plainLine } from "../plain-text.ts";

/** Words that mean nothing to Markdown or to GitHub's filters for mentions, references, links and emoji. */
const PLAIN_WORD = /^[("']*(?:[\p{L}\p{N}]+(?:[-'’/][\p{L}\p{N}]+)*|v?\d[\d.]*|'s|[→·…–—-])?[%+]?[)"'.,;:?…]*$/u;
const REFERENCE = /\bGH-\d|\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,40}\b/i;

/** Makes a code span. In a table, a pipe ends the cell even inside a code span, so it is escaped. */
export function literal(text: string, inTable = true): string {
  const line = plainLine(text).replaceAll("`", "ˋ").replaceAll("<!--", "<! --");
  // Parsers disagree on whether a backslash cancels the escape that follows it, so a space is put between them.
  return `\`${(inTable ? line.replaceAll("\\|", "\\ |").replaceAll("|", "\\|") : line) || '""'}\``;
}

/**
 * A message as one line of Markdown, cut at about `longest` characters. Names become code spans, and so does every
 * other word that is not plainly a word: GitHub finds mentions and links after escapes are resolved, but not in code.
 */
export function prose(message: string, longest = 1000, inTable = true): string {
  return withLiterals(message, longest, (text) => literal(text, inTable));
}

/** The same where Markdown is not read, such as in the summary of a folded block. */
export function proseInHtml(message: string, longest: number): string {
  const escaped = (text: string) => text.replace(/[&<>@#[`]/g, (character) => `&#${character.charCodeAt(0)};`);
  return withLiterals(message, longest, (text) => `<code>${escaped(text)}</code>`);
}

function withLiterals(message: string, longest: number, asCode: (text: string) => string): string {
  const pieces = piecesOf(plainLine(message.slice(0, longest * 4)));
  let text = "";
  let left = longest;
  for (const piece of pieces) {
    if (left <= 0) return `${text.trimEnd()} …`;
    const shown = piece.text.length > left + 40 ? `${piece.text.slice(0, left + 20)}…` : piece.text;
    text += piece.isLiteral ? asCode(shown) : shown;
    left -= shown.length;
  }
  return text;
}

interface Piece {
  text: string;
  readonly isLiteral: boolean;
}

function piecesOf(line: string): Piece[] {
  const pieces: Piece[] = [];
  for (const [word, name] of line.matchAll(/`([^`]+)`| |`?[^ `]+|`/g)) {
    if (name !== undefined) addLiteral(pieces, name);
    else if (word === " " || (PLAIN_WORD.test(word) && !REFERENCE.test(word)))
      pieces.push({ text: word, isLiteral: false });
    else {
      const [, body = word, punctuation = ""] = /^(.+?)([.,;:])$/.exec(word) ?? [];
      addLiteral(pieces, body);
      if (punctuation) pieces.push({ text: punctuation, isLiteral: false });
    }
  }
  return pieces;
}

/** Two code spans that touch would read as one with a longer fence, so they are joined. */
function addLiteral(pieces: Piece[], text: string): void {
  const last = pieces.at(-1);
  if (last?.isLiteral) last.text += text;
  else pieces.push({ text, isLiteral: true });
}

/** A URL that cannot end the link or the table cell that it stands in. */
export function linkTarget(url: string): string {
  return url.replace(/[\s()<>|`"\\[\]]/g, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`).join(""),
  );
}
