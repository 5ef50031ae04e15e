// Follows util/glob/glob.go of argoproj/argo-cd v3.5.1.
// Follows util/git/client.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/generators/git.go of argoproj/argo-cd v3.5.1.

import { compileGoRegexp } from "../../manifest/go-regexp.ts";
import { code } from "../../manifest/messages.ts";
import { RenderError } from "../failure.ts";

/** Argo CD uses three dialects, and in none of them does `**` mean more than `*`. */
const DIALECTS = {
  /** `include` and `exclude` of a directory source. */
  source: { any: ".", braces: true },
  /** Go's `path.Match`. */
  directories: { any: "[^/]", braces: false },
  /** A git pathspec. */
  files: { any: ".", braces: false },
} as const;

const TOKEN = /\\[^]|\[[!^]?[^\]]+\]|\*+|[^]/g;

export function globMatcher(pattern: string, dialect: keyof typeof DIALECTS): (path: string) => boolean {
  const { any, braces } = DIALECTS[dialect];
  let depth = 0;
  const source = pattern.replace(TOKEN, (token) => {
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

/** A character of a glob, which may follow a backslash, as a pattern that matches only it. */
function literal(token: string): string {
  return token.slice(-1).replace(/[$()*+\-.?[\\\]^{|}]/, "\\$&");
}

/** The directory that holds everything a pattern can match. */
export function withoutGlob(pattern: string): string {
  return pattern.replace(/[^/]*[*?[].*/s, "");
}
