import { element, type Content, type Markup } from "./markup.ts";

/** A unified diff, with one element for each run of lines that have the same mark. */
export function diffBlock(diff: string): Markup {
  const runs = runsOf(diff);
  return element(
    "pre",
    { class: "diff" },
    runs.map(({ mark, lines }, at) => {
      if (mark === "@") return element("span", { class: "hunk" }, lines.map(withoutRanges).join(""));
      if (mark !== "-" && mark !== "+") return element("span", {}, lines.join(""));
      const other = runs[mark === "-" ? at + 1 : at - 1];
      const isPaired = other?.mark === (mark === "-" ? "+" : "-") && other.lines.length === lines.length;
      const shown = isPaired ? lines.map((line, row) => withEditMarked(line, other.lines[row] ?? "")) : lines.join("");
      return element(mark === "-" ? "del" : "ins", {}, shown);
    }),
  );
}

export function countMarked(diff: string, mark: "+" | "-"): number {
  return diff.split(`\n${mark}`).length - 1;
}

function runsOf(diff: string): { mark: string; lines: string[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  // The first hunk's header says nothing when it names no field.
  for (const line of diff.replace(/^@@[^@\n]*@@\n/, "").match(/[^\n]*\n/g) ?? []) {
    const last = runs.at(-1);
    if (last?.mark === line.charAt(0)) last.lines.push(line);
    else runs.push({ mark: line.charAt(0), lines: [line] });
  }
  return runs;
}

/** The ranges count the diff's own lines, and would be taken for those of a file. */
function withoutRanges(header: string): string {
  return header.replace(/^@@[^@\n]*@@/, "⋯");
}

/** Marks the words between the start and the end that a line shares with its other version. */
function withEditMarked(line: string, other: string): Content {
  const wordsOf = (text: string): string[] => text.slice(1).match(/[\p{L}\p{N}]+|[^]/gu) ?? [];
  const [words, others] = [wordsOf(line), wordsOf(other)];
  const most = Math.min(words.length, others.length);
  let [head, tail] = [0, 0];
  while (head < most && words[head] === others[head]) head++;
  while (head + tail < most && words.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const end = words.length - tail;
  const [before, edit, after] = [words.slice(0, head), words.slice(head, end), words.slice(end)];
  if (edit.length === 0 || [...before, ...after].join("").trim() === "") return line;
  return [line.charAt(0) + before.join(""), element("mark", {}, edit.join("")), after.join("")];
}
