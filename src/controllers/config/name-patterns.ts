import { compileGoRegexp, isLiteralPattern, type GoRegexp } from "../../manifest/go-regexp.ts";

/** This is far above real use. RE2 matches in linear time, but a long pattern of repeats compiles to a large program. */
const LONGEST_PATTERN = 1000;

export function isValidPattern(pattern: string): boolean {
  return isLiteralPattern(pattern) || pattern.length > LONGEST_PATTERN || compile(pattern) !== undefined;
}

export function matchesName(pattern: string, name: string): boolean {
  return pattern.length <= LONGEST_PATTERN && (compile(pattern)?.test(name) ?? false);
}

/** Reloader adds the anchors with no group, so `a|b` means "starts with a, or ends with b". */
function compile(pattern: string): GoRegexp | undefined {
  return compileGoRegexp(`^${pattern}$`);
}
