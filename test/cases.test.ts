import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { describe, expect, it } from "vitest";
import { diff } from "./support/run.ts";

function casesIn(name) {
  const lines = readFileSync(`test/cases/${name}.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** What must hold of a workload's finding: its effect, and its counts where pods move and manifests can tell. */
function expectationOf(key, { effect, before, after, replaced, fewestReady }) {
  const effects = [effect].flat();
  const isCounted =
    before !== undefined && ["roll", "recreate", "scale"].includes(effect) && !key.startsWith("DaemonSet/");
  return {
    effect: expect.toBeOneOf(effects),
    ...(isCounted && { pods: { before, after, replaced } }),
    ...(isCounted && effect !== "scale" && fewestReady !== undefined && { downtime: fewestReady === 0 }),
  };
}

function expectWorkloads(report, workloads) {
  const byKey = (valueOf) => Object.fromEntries(Object.keys(workloads).map((key) => [key, valueOf(key)]));
  const findingOf = (key) => report.findings.find(({ kind, name }) => `${kind}/${name}` === key) ?? { effect: "none" };
  expect(byKey(findingOf)).toMatchObject(byKey((key) => expectationOf(key, workloads[key])));
}

// docs/accuracy.md says where recorded.jsonl comes from.
describe("what a real control plane did", () => {
  const runs = casesIn("recorded").flatMap(({ observed, ...recorded }) =>
    Object.entries<object>(observed).map(([apply, seen]) => ({ ...recorded, apply, ...seen })),
  );

  // The recorder ran without ServiceAccount admission, so one DaemonSet never had a pod to replace.
  const hadPods = ({ workloads }) => workloads["DaemonSet/web"]?.before !== 0 || workloads["DaemonSet/web"].after !== 0;

  it.each(runs.filter(hadPods))("$id, $apply", async ({ old, new: next, apply, workloads, error }) => {
    const report = await diff(old, next, { apply });
    expectWorkloads(report, workloads);
    const rejections = report.findings.filter(({ effect }) => effect === "rejected");
    expect(rejections.length > 0).toBe(error !== undefined);
    const others = report.findings.filter(
      ({ effect, kind, name }) => !["none", "rejected"].includes(effect) && !(`${kind}/${name}` in workloads),
    );
    expect(others).toEqual([]);
    // An unknown field may be newer than the table, so that rejection alone does not block.
    const mayBeNewer = /unknown field|field not declared/.test(error ?? "");
    expect(mayBeNewer ? ["pass", "fail"] : [error ? "fail" : "pass"]).toContain(report.result);
  });
});

describe.each(["config", "controllers"])("model-labelled cases: %s", (name) => {
  it.each(casesIn(name))("$id", async (given) => {
    const { old, new: next, args = [], expected, result = "pass", mentions = [], hides = [] } = given;
    const options = { controller: { type: "string", multiple: true }, apply: { type: "string" } } as const;
    const { controller, apply } = parseArgs({ args, options }).values;
    const report = await diff(old, next, { controllers: controller, apply });
    expectWorkloads(report, expected);
    expect(report.result).toBe(result);
    for (const text of mentions) expect(JSON.stringify(report)).toContain(text);
    for (const text of hides) expect(JSON.stringify(report)).not.toContain(text);
  });
});
