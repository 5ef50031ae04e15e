/** A stretch of a string that holds a secret. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Spans that overlap or touch are replaced as one, so that no piece of either is left. */
export function replaceSpans(text: string, spans: readonly Span[], replace: (secret: string) => string): string {
  let result = "";
  let position = 0;
  for (const { start, end } of joined(spans)) {
    result += text.slice(position, start) + replace(text.slice(start, end));
    position = end;
  }
  return result + text.slice(position);
}

function joined(spans: readonly Span[]): Span[] {
  const result: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (end > start) result.push({ start, end });
  }
  return result;
}

/** Whether the span is a word of its own, and not a piece of a longer word or name. */
export function standsAlone(text: string, { start, end }: Span): boolean {
  return (
    !/[a-z\d][-_.]?$/i.test(text.slice(Math.max(0, start - 2), start)) &&
    !/^[-_.]?[a-z\d]/i.test(text.slice(end, end + 2))
  );
}

export function spansOf(text: string, part: string): Span[] {
  const spans: Span[] = [];
  for (let start = part ? text.indexOf(part) : -1; start >= 0; start = text.indexOf(part, start + part.length))
    spans.push({ start, end: start + part.length });
  return spans;
}

/** The span's text on each line, without indentation, so that masking it leaves the lines as they are. */
export function lineSpans(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(/\S(?:.*\S)?/g), ({ 0: line, index }) => ({
    start: start + index,
    end: start + index + line.length,
  }));
}
