import { cached } from "../manifest/collections.ts";
import type { RenderSession } from "./session.ts";

/** A text, or a text within an object such as a tree. Entries of the latter kind go when their object does. */
type CacheKey = string | readonly [owner: object, key: string];

/**
 * Declares a cache, whose entries each session keeps for itself. The key must decide the value, so that nothing
 * depends on which side asks first.
 */
export function defineCache<T>(): (session: RenderSession, key: CacheKey, make: () => T) => T {
  const id = Symbol();
  return (session, key, make) => {
    const [owner, text] = typeof key === "string" ? [session, key] : key;
    const owners = cached(session.caches, id, () => new WeakMap());
    return cached(
      cached(owners, owner, () => new Map()),
      text,
      make,
    ) as T;
  };
}
