import { describe, expect, it } from "vitest";
import { isSelected, keepIgnoredFields } from "../../src/delivery/flux/ignore.ts";
import { deployment } from "../support/objects.ts";

describe("the target of an ignore rule", () => {
  it.each([
    ["web", "web", true],
    ["we", "web", false],
    ["w|api", "web", false],
    ["(?i)WEB", "web", true],
    ["[[:alpha:]]+", "web", true],
    ["[[:alpha:]]+", "web2", false],
    // Go has no lookahead.
    ["(?=w)web", "web", false],
    // A backtracking engine would never finish this one.
    ["([a-z]+-?)+-canary", "a".repeat(200), false],
  ])("reads the name %s as Go does", (pattern, name, expected) => {
    expect(isSelected({ name: pattern }, deployment(name), "default")).toBe(expected);
  });
});

describe("the paths of an ignore rule", () => {
  const keep = (paths, before, after) => keepIgnoredFields([{ paths }], { namespace: "default" }, before, after);
  const withSpec = (spec) => ({ apiVersion: "v1", kind: "Widget", metadata: {}, spec });

  it.each([
    ["/spec/a~1b~0", { "a/b~": 1, c: 1 }, { "a/b~": 2, c: 2 }, { "a/b~": 1, c: 2 }],
    ["/spec/a", {}, { a: 1 }, {}],
    ["/spec/a", { a: 1 }, {}, { a: 1 }],
    ["/spec/list/0/a", { list: [{ a: 1 }] }, { list: [{ a: 2, b: 2 }] }, { list: [{ a: 1, b: 2 }] }],
    ["spec/a", { a: 1 }, { a: 2 }, { a: 2 }],
    ["", { a: 1 }, { a: 2 }, { a: 2 }],
  ])("keeps %j of %j in %j", (pointer, before, after, expected) => {
    expect(keep([pointer], withSpec(before), withSpec(after)).spec).toEqual(expected);
  });
});
