import { diffArrays } from "diff";

export interface DiffLine {
  readonly mark: " " | "-" | "+";
  readonly text: string;
  /** The field that the line is part of. Absent on a line that leads to such a field, which is always shown. */
  readonly field?: string;
}

const CONTEXT = 3;
/** The search for the shortest edit takes time that grows with its square. Past this, a text is replaced as a whole. */
const MOST_EDITS = 3000;

export function compareLines(old: string[], next: string[], field: string): DiffLine[] {
  const marked = (mark: DiffLine["mark"], lines: string[]) => lines.map((text) => ({ mark, text, field }));
  const canShareLines = old.length > 0 && next.length > 0 && old.length + next.length > 2;
  const parts = canShareLines ? diffArrays(old, next, { maxEditLength: MOST_EDITS }) : undefined;
  if (!parts) return marked("-", old).concat(marked("+", next));
  return parts.flatMap(({ added, removed, value }) => marked(added ? "+" : removed ? "-" : " ", value));
}

/** The lines in the unified format. A hunk that starts inside a field names it, where Git would name a function. */
export function formatHunks(lines: readonly DiffLine[]): string {
  const isNearEdit = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => isEditOf(line, lines[at]?.field));
  const hunks: { old: Range; next: Range; field?: string; body: string[] }[] = [];
  let hunk: (typeof hunks)[number] | undefined;
  const passed = { old: 0, next: 0 };
  for (const [at, { mark, text, field }] of lines.entries()) {
    const [inOld, inNext] = [Number(mark !== "+"), Number(mark !== "-")];
    if (mark !== " " || field === undefined || isNearEdit(at)) {
      if (!hunk) {
        hunk = { old: { after: passed.old, count: 0 }, next: { after: passed.next, count: 0 }, field, body: [] };
        hunks.push(hunk);
      }
      hunk.body.push(mark + text);
      hunk.old.count += inOld;
      hunk.next.count += inNext;
    } else hunk = undefined;
    passed.old += inOld;
    passed.next += inNext;
  }
  return hunks
    .filter(({ body }) => body.some((line) => !line.startsWith(" ")))
    .map(({ old, next, field, body }) => {
      const header = `@@ -${formatRange(old)} +${formatRange(next)} @@${field ? ` ${field}` : ""}`;
      return `${header}\n${body.join("\n")}\n`;
    })
    .join("");
}

interface Range {
  readonly after: number;
  count: number;
}

function formatRange({ after, count }: Range): string {
  return `${count === 0 ? after : after + 1},${count}`;
}

function isEditOf(line: DiffLine, field: string | undefined): boolean {
  return line.mark !== " " && line.field === field;
}
