import { plural } from "../../manifest/messages.ts";
import { printableDiff, type ListedChange } from "../changes/listing.ts";
import type { Detail } from "./detail.ts";
import { prose, proseInHtml } from "./escape.ts";
import { firstOf, foldedBlock } from "./style.ts";

/** Entries past this many are folded away together. */
const OPEN_ENTRIES = 8;

/** The changed objects by name. Those in `withDiff` unfold to their diff. */
export function changesBlock(
  listed: readonly ListedChange[],
  withDiff: ReadonlySet<ListedChange>,
  detail: Detail,
): string {
  if (listed.length === 0) return "";
  const shown = listed.slice(0, detail.objects);
  const openCount = shown.length <= OPEN_ENTRIES + 2 ? shown.length : OPEN_ENTRIES;
  const [open, folded, cut] = [shown.slice(0, openCount), shown.slice(openCount), listed.slice(shown.length)];
  const entries = (changes: readonly ListedChange[]) =>
    changes.map((change) => entry(change, withDiff.has(change), detail)).join("");
  const highlighted = countOf(folded.filter(({ isHighlighted }) => isHighlighted));
  const foldedTitle = plural(countOf(folded), "more object") + (highlighted > 0 ? `, ${highlighted} with 🔎` : "");
  return [
    "**Changed objects**",
    entries(open).trim(),
    folded.length > 0 ? foldedBlock(foldedTitle, entries(folded).trim()) : "",
    cut.length > 0 ? `… and ${plural(countOf(cut), "more object")}` : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The diffs that fit into `bytes`: the highlighted ones, then the shortest, so that no one diff crowds out many. */
export function diffsThatFit(listed: readonly ListedChange[], bytes: number, detail: Detail): Set<ListedChange> {
  const size = (change: ListedChange, withDiff: boolean) => Buffer.byteLength(entry(change, withDiff, detail));
  const candidates = listed
    .filter(({ diff }) => diff !== "" && diff.length <= bytes)
    .sort((a, b) => Number(b.isHighlighted) - Number(a.isHighlighted) || a.diff.length - b.diff.length);
  const chosen = new Set<ListedChange>();
  let left = bytes;
  for (const change of candidates) {
    const cost = change.diff.length > left ? Infinity : size(change, true) - size(change, false);
    if (cost > left) continue;
    chosen.add(change);
    left -= cost;
  }
  return chosen;
}

function entry({ title, names, diff, isHighlighted }: ListedChange, withDiff: boolean, detail: Detail): string {
  const mark = isHighlighted ? "🔎 " : "";
  const summary = mark + proseInHtml(title, detail.messageLength);
  const members = firstOf(names, detail.objects, (name) => prose(name, 300, false)).join(", ");
  const body = [members, withDiff ? fenced(diff) : ""].filter(Boolean).join("\n\n");
  return body ? `${foldedBlock(summary, body)}\n` : `<div>• ${summary}</div>\n`;
}

function fenced(diff: string): string {
  // Other tools know their own comment by a hidden marker anywhere in it.
  const text = printableDiff(diff).replaceAll("<!--", "<! --");
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}diff\n${text}${fence}`;
}

function countOf(changes: readonly ListedChange[]): number {
  return changes.reduce((sum, { count }) => sum + count, 0);
}
