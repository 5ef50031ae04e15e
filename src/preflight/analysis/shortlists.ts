import { cached } from "../../manifest/collections.ts";

/** Past this many namesakes, comparing each with each would cost the square of the repository's size. */
export const MOST_COMPARED = 128;

/** The items that have each mark. */
export function invert<T>(items: readonly T[], marksOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const byMark = new Map<string, T[]>();
  for (const item of items) for (const mark of marksOf(item)) cached(byMark, mark, (): T[] => []).push(item);
  return byMark;
}

/** The items that share one of these marks with few others. */
export function sharingRareMark<T>(byMark: ReadonlyMap<string, readonly T[]>, marks: Iterable<string>): T[] {
  const sharers = [...marks].map((mark) => byMark.get(mark) ?? []);
  return [...new Set(sharers.filter(({ length }) => length <= MOST_COMPARED).flat())];
}
