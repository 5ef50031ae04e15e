import type picocolors from "picocolors";
import { plainLine } from "../plain-text.ts";
import { printableDiff, type ListedChange } from "./listing.ts";

const COLOURS = { "+": "green", "-": "red", "@": "cyan" } as const;

/** A change with its diff, whose lines are neither indented nor wrapped. */
export function diffForTerminal(
  { title, names, diff }: ListedChange,
  colours: ReturnType<typeof picocolors.createColors>,
): string {
  const plain = (text: string) => plainLine(text.replaceAll("`", ""));
  const lines = diff === "" ? [] : printableDiff(diff).slice(0, -1).split("\n");
  const painted = lines.map((line) => {
    const [mark] = line;
    return mark === "+" || mark === "-" || mark === "@" ? colours[COLOURS[mark]](line) : line;
  });
  return [colours.bold(plain(title)), ...names.map((name) => colours.dim(`  ${plain(name)}`)), ...painted].join("\n");
}
