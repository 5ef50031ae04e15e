import { expect, it } from "vitest";
import { globMatcher } from "../../src/render/argocd/glob.ts";

it.each([
  ["apps/*", "directories", "apps/a/b", false],
  ["apps/*", "files", "apps/a/b", true],
  ["{a,b}.y?ml", "source", "b.yaml", true],
  ["a.b", "source", "axb", false],
  ["café (1)+/*", "directories", "café (1)+/a", true],
  ["[!a-c]", "files", "d", true],
  ["[a\\-c]", "files", "b", false],
  ["\\d\\*", "files", "d*", true],
  // A backtracking engine would never finish this one.
  [`${"*a".repeat(30)}b`, "source", "a".repeat(200), false],
])("matches %s as a glob of %s against %s", (pattern, dialect, path, expected) => {
  expect(globMatcher(pattern, dialect)(path)).toBe(expected);
});
