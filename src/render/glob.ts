// Follows util/git/client.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/generators/git.go of argoproj/argo-cd v3.5.1.

import { compileGlob, LONGEST_PATTERN, type GlobDialect } from "../manifest/glob.ts";
import { code } from "../manifest/messages.ts";
import { RenderError } from "./failure.ts";

export function globMatcher(pattern: string, dialect: GlobDialect): (path: string) => boolean {
  if (pattern.length > LONGEST_PATTERN)
    throw new RenderError("unsupported", `A pattern is longer than the limit of ${LONGEST_PATTERN} characters`);
  const expression = compileGlob(pattern, dialect);
  if (!expression) throw new RenderError("uncertain", `${code(pattern)} is not a valid pattern`);
  return (path) => expression.test(path);
}

/** The directory that holds everything a pattern can match. */
export function withoutGlob(pattern: string): string {
  const first = pattern.search(/[*?[]/);
  return first < 0 ? pattern : pattern.slice(0, pattern.lastIndexOf("/", first) + 1);
}
