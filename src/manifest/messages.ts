import { closest, distance } from "fastest-levenshtein";

/**
 * Marks a name inside a message. Every format shows what stands between backticks as literal text, so a backtick in
 * the name itself is swapped for a look-alike.
 */
export function code(text: string | number): string {
  return `\`${String(text).replaceAll("`", "ˋ") || '""'}\``;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

/** "a", "a and b", "a, b, c and 4 more" */
export function listOf(items: readonly string[], most = 3): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** The known word that `word` is probably a misspelling of. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const best = lowered.length > 0 ? closest(word.toLowerCase(), lowered) : undefined;
  if (best === undefined || distance(word.toLowerCase(), best) > (word.length > 4 ? 2 : 1)) return undefined;
  return known[lowered.indexOf(best)];
}

/** A sentence to append to an error, or nothing. */
export function didYouMean(word: string, known: readonly string[]): string {
  const suggestion = nearMiss(word, known);
  return suggestion === undefined ? "" : ` Did you mean ${code(suggestion)}?`;
}
