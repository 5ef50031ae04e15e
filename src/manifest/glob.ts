// Follows util/glob/glob.go of argoproj/argo-cd v3.5.1.

import { compileGoRegexp, type GoRegexp } from "./go-regexp.ts";

/** Globs from manifests run on Go's engine, since JavaScript's takes minutes over a dozen stars. */
const DIALECTS = {
  /** `include` and `exclude` of an Argo CD directory source, and the patterns of its settings. */
  source: { any: ".", braces: true },
  /** The same library when it is told of `/`, as for `sourceRepos`. Any `**` then passes over it. */
  separated: { any: "[^/]", braces: true },
  /** Go's `path.Match`. */
  directories: { any: "[^/]", braces: false },
  /** A git pathspec. */
  files: { any: ".", braces: false },
  /** Go's doublestar library. Only here does `**` mean more than `*`: as a whole segment, it is any number of them. */
  doublestar: { any: "[^/]", braces: true },
} as const;

const TOKEN = /\\[^]|\[[!^]?[^\]]+\]|(?<=^|[/{,])\*\*\/|\*+|[^]/g;
/** No path is longer, and the time to read a pattern grows with the square of its length. */
export const LONGEST_PATTERN = 4096;

export type GlobDialect = keyof typeof DIALECTS;

/** A pattern in a setting, where one that is not valid matches nothing. */
export function matchesGlob(pattern: string, text: string, dialect: GlobDialect = "source"): boolean {
  if (pattern === "*") return true;
  // Most patterns are plain names, which spares loading the engine.
  if (!/[*?[{\\]/.test(pattern)) return pattern === text;
  return pattern.length <= LONGEST_PATTERN && (compileGlob(pattern, dialect)?.test(text) ?? false);
}

export function compileGlob(pattern: string, dialect: GlobDialect): GoRegexp | undefined {
  const { any, braces } = DIALECTS[dialect];
  let depth = 0;
  const source = pattern.replace(TOKEN, (token, at: number) => {
    if (token.startsWith("**") && dialect === "separated") return token.replace(/\*+/, ".*");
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
  return compileGoRegexp(`(?s)^${source}$`);
}

function isLastSegment(pattern: string, at: number): boolean {
  return "/{,".includes(pattern[at - 1] ?? "/") && ",}".includes(pattern[at + 2] ?? "}");
}

/** A character of a glob, which may follow a backslash, as a pattern that matches only it. */
function literal(token: string): string {
  return token.slice(-1).replace(/[$()*+\-.?[\\\]^{|}]/, "\\$&");
}
