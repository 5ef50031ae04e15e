import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { formatReport } from "../../src/report/format.ts";
import { formatTargets } from "../../src/report/targets.ts";
import { describeValues } from "../../src/report/values.ts";
import { finding, problem, rejection, report } from "./sample.ts";

describe("the text report", () => {
  const db = rejection("db");
  const sample = report([finding("web"), finding("api"), db], {
    problems: [problem("jobs", "The chart is out of reach", { severity: "unanalysed", blocking: false })],
  });

  it("starts with what was not seen, then the most severe, and ends with the result", () => {
    expect(formatReport(sample, "text").split("\n")).toEqual([
      "Rollcall: 1 target not analysed · 1 rejected · 2 roll (6 pods)",
      "",
      "unknown   jobs could not be analysed",
      "          The chart is out of reach",
      "",
      "rejected  Deployment shop/db",
      "          the selector is immutable",
      `          Blocks: the API server refuses it. To let it pass: --accept ${db.acceptId}`,
      "",
      "roll      2 Deployments (6 pods)",
      "          image changed: `app:1` → `app:2`",
      "          - Deployment shop/web",
      "          - Deployment shop/api",
      "",
      "1 of 1 target covered",
      "Failed: 1 blocking.",
      "",
    ]);
  });

  it("has colour only on request", () => {
    const [plain, coloured] = [formatReport(sample, "text"), formatReport(sample, "text", { color: true })];
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });

  it("wraps to the terminal, but keeps a flag with its value", () => {
    const lines = formatReport(sample, "text", { width: 64 }).split("\n");
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(64);
    expect(lines).toContainEqual(expect.stringContaining(`--accept ${db.acceptId}`));
  });

  it.each([[[db]], [[db, rejection("queue")]]])("can show the pull request's line instead of the flag", (findings) => {
    const text = formatReport(report(findings), "text", { acceptWith: "line" });
    expect(text).toContain(`rollcall-accept: ${db.acceptId} reason`);
    expect(text).not.toContain("--accept");
  });

  it("counts no pods for what replaces nodes", () => {
    const pods = { before: null, after: null, replaced: null };
    const pool = finding("pool", { pods, reasons: [{ code: "nodes-replaced", message: "this replaces nodes" }] });
    expect(formatReport(report([pool]), "text")).toContain("shop/pool\n");
    expect(formatReport(report([finding("web", { pods })]), "text")).toContain("shop/web (pods: all)");
  });

  it("gives the id of every workload of a blocking row", () => {
    const findings = Array.from({ length: 30 }, (_, index) => rejection(`w${index}`));
    const text = formatReport(report(findings), "text");
    expect(findings.filter(({ acceptId }) => !text.includes(`--accept ${acceptId}`))).toEqual([]);
  });
});

it.each([
  ["1", "2", ": `1` → `2`"],
  [1, "1", ': `1` → `"1"`'],
  [undefined, { b: [1], a: "" }, ': `{a: "", b: [1]}`'],
  ["x", undefined, " (was `x`)"],
  ["***", "***", " (value hidden)"],
  ["redis://:***@db", "redis://:***@db", " (value hidden)"],
  [`app@sha256:${"a".repeat(64)}`, "app:2", ": `app@sha256:aaaaaaaaaaaa…` → `app:2`"],
  [
    "registry.example.com/platform/team/app:1.0",
    "registry.example.com/platform/team/app:1.1",
    ": `…app:1.0` → `…app:1.1`",
  ],
])("the values %j and %j read as %j", (old, next, expected) => {
  expect(describeValues(old, next)).toBe(expected);
});

it("the tree of targets shows owners, trouble and cycles", () => {
  const target = (id, parent, more = {}) => ({ id, parent, type: "kustomize", status: "analysed", ...more });
  const targets = [
    target("root", undefined, { cluster: "production" }),
    target("apps", "root"),
    target("web", "apps", { status: "skipped", reason: "another repository" }),
    target("infra", "root"),
    target("a", "b"),
    target("b", "a"),
  ];
  expect(formatTargets(targets).split("\n")).toEqual([
    "root (kustomize, cluster production)",
    "├─ apps (kustomize)",
    "│  └─ web (kustomize) skipped: another repository",
    "└─ infra (kustomize)",
    "a (kustomize)",
    "└─ b (kustomize)",
    "",
  ]);
});
