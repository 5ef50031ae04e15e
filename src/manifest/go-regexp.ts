import { cached } from "./collections.ts";
import loadRe2js from "./re2js.lazy.ts";

export interface GoRegexp {
  /** Whether it matches anywhere in the text, as Go's `MatchString` does. */
  test(text: string): boolean;
  /** What the groups of its first match capture. Undefined when there is none. */
  groups(text: string): string[] | undefined;
}

const compiled = new Map<string, GoRegexp | null>();

/**
 * Compiles a pattern from a manifest, or gives undefined when Go would refuse it. JavaScript's RegExp will not do:
 * its syntax differs from Go's, and it can take exponential time.
 */
export function compileGoRegexp(pattern: string): GoRegexp | undefined {
  return cached(compiled, pattern, () => compile(pattern)) ?? undefined;
}

function compile(pattern: string): GoRegexp | null {
  const { RE2JS, RE2JSException } = loadRe2js();
  try {
    const expression = RE2JS.compile(pattern);
    const groups = (text: string) => {
      const matcher = expression.matcher(text);
      const length = matcher.groupCount();
      return matcher.find() ? Array.from({ length }, (_, index) => matcher.group(index + 1) ?? "") : undefined;
    };
    return { test: (text) => expression.matcher(text).find(), groups };
  } catch (error) {
    if (error instanceof RE2JSException) return null;
    throw error;
  }
}

/** Whether the pattern matches only itself. Such a pattern is compared as text, which spares loading the engine. */
export function isLiteralPattern(pattern: string): boolean {
  return /^[\w-]*$/.test(pattern);
}
