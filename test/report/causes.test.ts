import { describe, expect, it } from "vitest";
import { applyAcceptances } from "../../src/preflight/gate/acceptance.ts";
import { withCauseIds } from "../../src/report/causes.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { hazardsOf } from "../../src/report/phrases.ts";
import { messagesOf, sectionsOf } from "../../src/report/rows.ts";
import { renderText } from "../../src/report/text.ts";
import { describeForReader } from "../../src/report/values.ts";
import { finding, rejection, report } from "./sample.ts";

const label = (name, value, more = {}) => finding(name, more, `pod label \`app\` added: \`${value}\``);
const rowsOf = (findings) =>
  sectionsOf(report(withCauseIds(findings))).rows.map(
    (row) => `${row.map(({ name }) => name).join()}: ${messagesOf(row).join()}`,
  );

describe("a row", () => {
  it.each([
    ["own names", [label("web", "web-v2"), label("api", "api-v2")], ["web,api: pod label `app` added: `<name>-v2`"]],
    [
      "own releases, though one workload is named as its release",
      [label("a", "a", { release: "a" }), label("a-db", "a", { release: "a" }), label("b", "b", { release: "b" })],
      ["a,a-db,b: pod label `app` added: `<release>`"],
    ],
    [
      "own names, though one is also the label's",
      [label("app", "app"), label("web", "web")],
      ["app,web: pod label `app` added: `<name>`"],
    ],
    [
      "own namespaces",
      [label("web", "eu", { namespace: "eu" }), label("api", "us", { namespace: "us" })],
      ["web,api: pod label `app` added: `<namespace>`"],
    ],
    [
      "one value that is also a name",
      [label("web", "web"), label("api", "web")],
      ["web,api: pod label `app` added: `web`"],
    ],
  ])("joins %s", (_, findings, rows) => expect(rowsOf(findings)).toEqual(rows));

  it.each([
    ["each other's names", [label("web", "api"), label("api", "web")]],
    ["a name inside a word", [label("api", "rapid"), label("oun", "round")]],
    ["more than the name", [label("web", "web-1"), label("api", "api-2")]],
    ["a value that looks like a stand-in", [label("web", "web"), label("api", "<name>")]],
    ["another certainty", [label("web", "web"), label("api", "api", { certainty: "likely" })]],
    ["another edit", [label("web", "x"), label("api", "x", { edits: [{ message: "chart `a` 1 → 2" }] })]],
  ])("is not shared by findings that differ by %s", (_, findings) => expect(rowsOf(findings)).toHaveLength(2));

  it("tells a hazard once, and names those that have it unless all do", () => {
    const warned = (name) => finding(name, { warnings: [{ code: "x", message: `claim \`${name}-data\` is in use` }] });
    expect(hazardsOf([warned("a"), warned("b")])).toEqual(["claim `<name>-data` is in use"]);
    expect(hazardsOf([warned("a"), warned("b"), finding("c")])).toEqual(["`a` and `b`: claim `<name>-data` is in use"]);
  });
});

describe("a causeId", () => {
  const refused = (name, more = {}) => rejection(name, more, `the selector is immutable: \`${name}\``);
  const gated = (...findings) => report(withCauseIds(findings));
  const accept = (sample, id) => applyAcceptances(sample, new Map([[id, "planned"]]));
  const three = gated(refused("a"), refused("b"), refused("c"), rejection("other"));
  const [{ causeId, acceptId }] = three.findings;

  it("accepts its row and no other", () => {
    expect(accept(three, causeId).findings.map(({ blocking }) => blocking)).toEqual([false, false, false, true]);
  });

  it("does not depend on the order", () => {
    expect(accept(gated(refused("c"), refused("a"), refused("b")), causeId).result).toBe("pass");
  });

  it.each([
    ["joins", [refused("a"), refused("b"), refused("c"), refused("d")]],
    ["leaves", [refused("a"), refused("b")]],
    ["changes", [refused("a"), refused("b"), refused("c", { acceptId: "f".repeat(32) })]],
  ])("lapses when a finding %s", (_, findings) => {
    expect(accept(gated(...findings), causeId).findings.every(({ blocking }) => blocking)).toBe(true);
  });

  it("accepts nothing that may not be accepted, and nothing in a short form", () => {
    const locked = gated(...["a", "b"].map((name) => refused(name, { gate: { because: "", acceptable: false } })));
    expect(accept(locked, locked.findings[0].causeId).result).toBe("fail");
    expect(accept(three, causeId.slice(0, 8)).findings.some(({ accepted }) => accepted)).toBe(false);
  });

  it("is the one line that a row offers, also for what is left of it", () => {
    for (const sample of [three, accept(three, acceptId)]) {
      const offered = [causeId, three.findings[3].acceptId];
      expect(renderMarkdown(sample).match(/(?<=rollcall-accept: )\w+/g)).toEqual(offered);
      expect(renderText(sample, {}).match(/(?<=--accept )\w+/g)).toEqual(offered);
    }
  });
});

it("shows a difference that lies past the place where values are cut", () => {
  const args = (kind) => ["--port=80", `--resources=${"configmaps,".repeat(9)}${kind},${"services,".repeat(9)}`];
  expect(describeForReader(args("endpoints"), args("slices"))).toMatch(/^: `….*,endpoints,.*` → `….*,slices,.*`$/);
});

it("says in which cluster a hazard holds when the row has a namesake without it", () => {
  const warnings = [{ code: "downtime", message: "its only pod stops first" }];
  const row = [finding("web", { cluster: "staging" }), finding("web", { cluster: "production", warnings })] as const;
  expect(hazardsOf(row)).toEqual(["`web` in `production`: its only pod stops first"]);
});
