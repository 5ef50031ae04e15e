// Follows util/glob/glob.go of argoproj/argo-cd v3.5.1.
// Follows util/git/client.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/generators/git.go of argoproj/argo-cd v3.5.1.

import { compileGoRegexp } from "../manifest/go-regexp.ts";
import { code } from "../manifest/messages.ts";
import { RenderError } from "./failure.ts";

/** Globs from manifests run on Go's engine, since JavaScript's takes minutes over a dozen stars. */
const DIALECTS = {
  /** `include` and `exclude` of an Argo CD directory source. */
  source: { any: ".", braces: true },
  /** Go's `path.Match`. */
  directories: { any: "[^/]", braces: false },
  /** A git pathspec. */
  files: { any: ".", braces: false },
  /** Go's doublestar library. Only here does `**` mean more than `*`: as a whole segment, it is any number of them. */
  doublestar: { any: "[^/]", braces: true },
} as const;

const TOKEN = /\\[^]|\[[!^]?[^\]]+\]|(?<=^|[/{,])\*\*\/|\*+|[^]/g;
/** No path is longer, and the time to read a pattern grows with the square of its length. */
const LONGEST_PATTERN = 4096;

export function globMatcher(pattern: string, dialect: keyof typeof DIALECTS): (path: string) => boolean {
  if (pattern.length > LONGEST_PATTERN)
    throw new RenderError("unsupported", `A pattern is longer than the limit of ${LONGEST_PATTERN} characters`);
  const { any, braces } = DIALECTS[dialect];
  let depth = 0;
  const source = pattern.replace(TOKEN, (token, at: number) => {
    if (token === "**/") return dialect === "doublestar" ? "(?:.*/)?" : `${any}*/`;
    if (token === "**" && dialect === "doublestar" && isLastSegment(pattern, at)) return ".*";
    if (token.startsWith("*")) return `${any}*`;
    if (token === "?") return any;
    if (token.length > 2) return token.replace(/^\[!/, "[^").replace(/(?!^)\[|\\[^]/g, literal);
    if (braces && token === "{") return (depth++, "(?:");
    if (depth > 0 && token === "}") return (depth--, ")");
    if (depth > 0 && token === ",") return "|";
    return literal(token);
  });
  const expression = compileGoRegexp(`(?s)^${source}$`);
  if (!expression) throw new RenderError("uncertain", `${code(pattern)} is not a valid pattern`);
  return (path) => expression.test(path);
}

function isLastSegment(pattern: string, at: number): boolean {
  return "/{,".includes(pattern[at - 1] ?? "/") && ",}".includes(pattern[at + 2] ?? "}");
}

/** A character of a glob, which may follow a backslash, as a pattern that matches only it. */
function literal(token: string): string {
  return token.slice(-1).replace(/[$()*+\-.?[\\\]^{|}]/, "\\$&");
}

/** The directory that holds everything a pattern can match. */
export function withoutGlob(pattern: string): string {
  const first = pattern.search(/[*?[]/);
  return first < 0 ? pattern : pattern.slice(0, pattern.lastIndexOf("/", first) + 1);
}
