import { describe, expect, it } from "vitest";
import { generateArtifact } from "../../src/render/flux/artifact-generator.ts";
import { globMatcher } from "../../src/render/glob.ts";
import { treeOf } from "../../src/source/derived-trees.ts";
import { application, chart } from "../support/argocd.ts";
import { check } from "../support/run.ts";

it.each([
  ["apps/*", "directories", "apps/a/b", false],
  ["apps/*", "files", "apps/a/b", true],
  ["{a,b}.y?ml", "source", "b.yaml", true],
  ["a.b", "source", "axb", false],
  ["café (1)+/*", "directories", "café (1)+/a", true],
  ["[!a-c]", "files", "d", true],
  ["[a\\-c]", "files", "b", false],
  ["\\d\\*", "files", "d*", true],
  ["a/**/b", "directories", "a/b", false],
  ["a/**/b", "files", "a/x/y/b", true],
  ["a/**/*.yaml", "doublestar", "a/.b.yaml", true],
  ["a/**/*.yaml", "doublestar", "a/x/y/b.yaml", true],
  ["a/*.yaml", "doublestar", "a/x/b.yaml", false],
  ["a/**.yaml", "doublestar", "a/x/b.yaml", false],
  ["a**", "doublestar", "ab/c", false],
  ["{a/**,b}", "doublestar", "a/x/y", true],
  ["**/b", "doublestar", "ab", false],
  // A backtracking engine would never finish this one.
  [`${"*a".repeat(30)}b`, "source", "a".repeat(200), false],
])("matches %s as a glob of %s against %s", (pattern, dialect, path, expected) => {
  expect(globMatcher(pattern, dialect)(path)).toBe(expected);
});

it("refuses a pattern that is longer than any path", () => {
  expect(() => globMatcher("[".repeat(1e6), "files")).toThrow("longer than the limit");
});

describe("a glob in a manifest that a backtracking engine would never finish", () => {
  const [glob, name] = [`${"*a".repeat(30)}*b`, `${"a".repeat(200)}.yaml`];

  it("is matched in an ArtifactGenerator", async () => {
    const tree = treeOf([[name, "a: 1"]]);
    const copies = [
      { from: `@repo/${glob}`, to: "@artifact/none/", optional: true },
      { from: "@repo/*", to: "@artifact/all/", exclude: [glob] },
    ];
    const artifact = await generateArtifact(copies.map((copy) => ({ copy, tree })));
    expect(artifact.tree.files("")).toEqual([`all/${name}`]);
  });

  it("is matched in an Application's values files", async () => {
    const web = application("web", { source: { helm: { valueFiles: [glob] } } });
    const files = { ...chart("apps/web"), [`apps/web/${name}`]: { a: 1 } };
    const { problems } = await check(files, { "root.yaml": web });
    expect(problems).toMatchObject([{ message: expect.stringContaining("values file") }]);
  });
});
