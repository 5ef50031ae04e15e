import { expect, it } from "vitest";
import { matchesSelector, parseSelector } from "../../src/manifest/selectors.ts";

const LABELS = { tier: "web", "example.com/env": "prod", rank: "3", blank: "" };

it.each([
  ["", true],
  ["tier=web", true],
  ["tier == web , rank", true],
  ["tier=api", false],
  ["tier!=web", false],
  ["canary!=yes", true],
  ["blank=", true],
  ["canary=", false],
  ["example.com/env in (qa, prod),tier notin (api,db)", true],
  ["example.com/env in (qa)", false],
  ["canary notin (yes)", true],
  ["canary", false],
  ["!canary", true],
  ["!tier", false],
  ["rank>2,rank<4", true],
  ["rank>3", false],
  ["blank<1", false],
])("reads %j as kubectl does", (text, expected) => {
  expect(parseSelector(text)).toBeDefined();
  expect(matchesSelector(parseSelector(text), LABELS)).toBe(expected);
});

it.each(["tier in web", "tier=web,", "!tier=api", "tier=(web)", "tier in (web", "=web"])("cannot read %j", (text) => {
  expect(parseSelector(text)).toBeUndefined();
});

it("selects nothing with no selector, and everything with an empty one", () => {
  expect([matchesSelector(undefined, LABELS), matchesSelector({}, undefined)]).toEqual([false, true]);
});
