import { describe, expect, it } from "vitest";
import { isSelected } from "../../src/delivery/flux/ignore.ts";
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
