import { code, listOf, plural } from "../../manifest/messages.ts";
import { familiesOf, type Family } from "../changes/families.ts";
import { printableDiff, type ListedChange } from "../changes/listing.ts";
import type { Detail } from "./detail.ts";
import { prose, proseInHtml } from "./escape.ts";
import { firstOf, foldedBlock } from "./style.ts";

/** Entries past this many are folded away together, with those of the objects that have a row. */
const OPEN_ENTRIES = 8;

/** So few take hardly more room than the fold that would hide them. */
const NEVER_FOLDED = 2;

/** The changed objects by name. Those in `withDiff` unfold to their diff. */
export function changesBlock(
  listed: readonly ListedChange[],
  withDiff: ReadonlySet<ListedChange>,
  detail: Detail,
): string {
  const families = familiesOf(listed.slice(0, detail.objects));
  const news = families.filter(({ members }) => members.some(({ isNews }) => isNews)).slice(0, OPEN_ENTRIES);
  const open = families.length - news.length <= NEVER_FOLDED ? families : news;
  const folded = families.filter((family) => !open.includes(family));
  const show = ({ keys, members }: Family) => {
    const entries = members.map((change) => entry(change, withDiff.has(change), detail)).join("\n");
    if (keys.length === 0) return entries;
    const title = `${countOf(members)} objects that change ${listOf(keys.map(code))}`;
    return foldedBlock(proseInHtml(title, detail.messageLength), entries);
  };
  const rest = folded.flatMap(({ members }) => members);
  const highlighted = countOf(rest.filter(({ isHighlighted }) => isHighlighted));
  const restTitle = plural(countOf(rest), open.length > 0 ? "more object" : "changed object");
  const cut = countOf(listed.slice(detail.objects));
  return [
    open.length > 0 ? "**Changed objects**" : "",
    open.map(show).join("\n"),
    rest.length > 0
      ? foldedBlock(restTitle + (highlighted > 0 ? `, ${highlighted} with 🔎` : ""), folded.map(show).join("\n"))
      : "",
    cut > 0 ? `${plural(cut, families.length > 0 ? "more object" : "changed object")}, not shown.` : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

/**
 * The diffs that fit into `bytes`: the highlighted ones, then one of each family, then the others. The shortest go
 * first, so that no one diff crowds out many.
 */
export function diffsThatFit(listed: readonly ListedChange[], bytes: number, detail: Detail): Set<ListedChange> {
  const size = (change: ListedChange, withDiff: boolean) => Buffer.byteLength(entry(change, withDiff, detail));
  const firsts = new Set(familiesOf(listed).map(({ members }) => members[0]));
  const rank = (change: ListedChange) => (change.isHighlighted ? 0 : firsts.has(change) ? 1 : 2);
  const candidates = listed
    .filter(({ diff }) => diff !== "" && diff.length <= bytes)
    .sort((a, b) => rank(a) - rank(b) || a.diff.length - b.diff.length);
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
  const summary = mark + proseInHtml(title, detail.messageLength) + (diff && !withDiff ? " ✂️" : "");
  const members = firstOf(names, detail.objects, (name) => prose(name, 300, false)).join(", ");
  const body = [members, withDiff ? fenced(diff) : ""].filter(Boolean).join("\n\n");
  return body ? foldedBlock(summary, body) : `<p>• ${summary}</p>`;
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
