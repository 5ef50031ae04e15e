import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compare } from "../../scripts/conformance/delivery/compare.ts";
import { generateChange } from "../../scripts/conformance/delivery/generate/change.ts";
import { outcomeOf } from "../../scripts/conformance/delivery/outcomes.ts";
import { predict } from "../../scripts/conformance/delivery/predict.ts";
import { readRecording, record } from "../../scripts/conformance/delivery/recordings.ts";
import { readScenarios, toScenario } from "../../scripts/conformance/delivery/scenarios.ts";
import { meetsGoal } from "../../scripts/conformance/delivery/summary.ts";
import { requireIsolation } from "../../scripts/control-plane/argo-cd.ts";
import { asText, tempDirectory } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { runScenario } from "../support/scenario.ts";

const [WEB, JOB, CLAIM, MAP] = ["Deployment", "Job", "PersistentVolumeClaim", "ConfigMap"].map(
  (kind) => `${kind}/shop/web`,
);
const LOST = { effect: "delete", isLost: true };
const failure = (owner, ...refused) => ({ owner, message: "no", refused });

function finding(key, effect, more = {}) {
  const [kind, namespace, name] = key.split("/");
  const rest = { certainty: "certain", pods: { before: null, after: null }, reasons: [], warnings: [] };
  return { kind, namespace, name, effect, target: "in-cluster/Application/argocd/shop", ...rest, ...more };
}

function comparison(outcomes, findings, { failures = [], problems = [], result = "pass" } = {}) {
  const targets = [{ id: "in-cluster/Application/argocd/shop", parent: "in-cluster/Application/argocd/root" }];
  return compare({ outcomes, failures }, { result, findings, problems, targets });
}

function verdict(...given) {
  const { grade, isFalseBlock, isMissedLoss } = comparison(...given);
  return [grade, isFalseBlock && "false block", isMissedLoss && "missed loss"].filter(Boolean).join(", ");
}

describe("the comparison with a delivery tool", () => {
  const because = (...codes) => ({ reasons: codes.map((code) => ({ code })) });
  const doubt = { certainty: "possible" };

  it.each([
    [WEB, { effect: "roll" }, "roll", {}, "exact"],
    [WEB, { effect: "none" }, undefined, {}, "exact"],
    [WEB, { effect: "none" }, "deferred", {}, "exact"],
    [WEB, { effect: "roll" }, undefined, {}, "wrong"],
    [WEB, { effect: "none" }, "roll", {}, "wrong"],
    [WEB, { effect: "recreate" }, "roll", {}, "wrong"],
    [WEB, { effect: "none" }, "orphan", because("owner-stays"), "exact"],
    [WEB, { effect: "none" }, "orphan", because("hook-removed"), "exact"],
    [WEB, { effect: "none" }, "orphan", because("not-pruned"), "wrong"],
    [WEB, { effect: "orphan" }, undefined, {}, "wrong"],
    [WEB, { effect: "roll" }, "roll", doubt, "not certain"],
    [WEB, { effect: "rejected" }, "roll", { alternative: { effect: "rejected" } }, "alternative"],
    [WEB, { effect: "rejected" }, "roll", { alternative: { effect: "none" } }, "wrong"],
    [WEB, { effect: "none" }, "recreate", doubt, "lowered certainty"],
    [WEB, { effect: "delete" }, "roll", doubt, "wrong"],
    [WEB, { effect: "roll" }, "unknown", doubt, "unknown"],
    [WEB, { effect: "scale", replicas: [2, 3] }, "scale", { pods: { before: 2, after: 3 } }, "exact"],
    [WEB, { effect: "scale", replicas: [2, 3] }, "scale", { pods: { before: 2, after: 4 } }, "wrong"],
    [WEB, { effect: "scale", replicas: [4, 1, 4] }, "scale", { pods: { before: null, after: 1 } }, "exact"],
    [
      WEB,
      { effect: "scale", replicas: [4, 1, 4] },
      "none",
      { warnings: [{ code: "replicas-drop" }] },
      "lowered certainty",
    ],
    [WEB, { effect: "roll" }, "rejected", { blocking: true }, "wrong, false block"],
    [WEB, { effect: "roll" }, "rejected", { blocking: true, alternative: { effect: "roll" } }, "wrong, false block"],
    [JOB, { effect: "recreate", isRepeat: true }, undefined, {}, "exact"],
    [JOB, { effect: "recreate", isGone: true }, "delete", {}, "exact"],
    [JOB, { effect: "recreate" }, "delete", {}, "wrong"],
    [JOB, { effect: "recreate" }, undefined, {}, "wrong"],
    [JOB, { effect: "recreate" }, "none", because("hook"), "exact"],
    [JOB, { effect: "recreate" }, "none", because("hook-waits", "hook"), "wrong"],
    [WEB, { effect: "recreate" }, "none", because("hook"), "wrong"],
    [MAP, { effect: "delete" }, undefined, {}, "exact"],
    [MAP, { effect: "rejected" }, undefined, {}, "wrong"],
    [CLAIM, LOST, "recreate", { blocking: true, dataLoss: true }, "exact"],
    [CLAIM, LOST, undefined, {}, "wrong, missed loss"],
    [CLAIM, LOST, "delete", {}, "wrong, missed loss"],
    [CLAIM, LOST, "rejected", doubt, "wrong, missed loss"],
    [CLAIM, { effect: "orphan" }, "delete", { blocking: true, dataLoss: true }, "wrong, false block"],
  ])("grades %s %j against %s %j as %s", (key, outcome, effect, more, expected) => {
    expect(verdict({ [key]: outcome }, effect ? [finding(key, effect, more)] : [])).toBe(expected);
  });

  it("checks a finding on an object that the cluster never had", () => {
    expect(verdict({}, [finding(WEB, "create")])).toBe("wrong");
  });

  it.each([
    ["shop", "exact"],
    ["root", "exact"],
    ["other", "wrong"],
  ])("excuses an untouched object only if its owner or an ancestor failed: %s", (owner, expected) => {
    const outcomes = { [JOB]: { effect: "rejected" }, [WEB]: { effect: "none" } };
    const findings = [finding(JOB, "rejected"), finding(WEB, "roll")];
    expect(verdict(outcomes, findings, { failures: [failure(owner, JOB)] })).toBe(expected);
  });

  it.each([
    [WEB, { effect: "delete" }, "exact"],
    [CLAIM, LOST, "wrong, missed loss"],
  ])("takes a refusal for %s, which was then deleted, unless data is lost", (key, outcome, expected) => {
    const findings = [finding(key, "rejected", { blocking: true })];
    expect(verdict({ [key]: outcome }, findings, { failures: [failure("shop", key)] })).toBe(expected);
  });

  it("wants a failure that names no object to be foreseen", () => {
    const failures = [failure("shop")];
    const problems = [{ code: "render-failed", severity: "error", blocking: true }];
    expect(verdict({}, [finding(WEB, "roll")], { failures })).toBe("wrong");
    expect(verdict({}, [finding(WEB, "rejected")], { failures })).toBe("exact");
    expect(verdict({}, [], { failures, problems })).toBe("exact");
    expect(verdict({}, [], { failures, problems, result: "error" })).toBe("wrong");
    expect(verdict({}, [], { problems })).toBe("wrong, false block");
  });

  it("meets the goal from 99%, and never with a false block, a missed loss or no changes", () => {
    const right = Array.from({ length: 99 }, () => comparison({}, []));
    const [wrong, unknown] = ["roll", "unknown"].map((effect) => comparison({}, [finding(WEB, effect)]));
    const blocked = comparison({}, [finding(WEB, "rejected", { blocking: true })]);
    const extras = [[wrong], [wrong, unknown], [blocked], [comparison({ [CLAIM]: LOST }, [])]];
    expect(extras.map((extra) => meetsGoal([...right, ...extra]))).toEqual([true, false, false, false]);
    expect(meetsGoal([])).toBe(false);
  });

  it("fails a real answer against another observation, and saves a scenario that fails too", async () => {
    const side = (image) => ({ "web.yaml": asText(deployment("web", { image })) });
    const change = { name: "image", about: "A new image.", args: [], old: side("app:1"), new: side("app:2") };
    const report = await predict({ change, kubernetes: "1.34.3" });
    const key = `Deployment/${report.findings[0].namespace ?? ""}/web`;
    const observed = (effect) =>
      compare(
        { tool: "argocd", version: "3", kubernetes: "1", change, failures: [], outcomes: { [key]: { effect } } },
        report,
      );
    const results = [];
    for (const one of ["roll", "recreate", "none"].map(observed))
      results.push([one.agrees, (await runScenario(toScenario(one))).faults.length]);
    expect(results).toEqual([
      [true, 0],
      [false, 1],
      [false, 1],
    ]);
  });
});

describe("an outcome", () => {
  const live = (uid, image = "app:1", replicas = 2) => ({
    kind: "Deployment",
    metadata: { uid },
    spec: { replicas, template: { spec: { containers: [{ image }] } } },
  });
  const state = (versions, isDeclared = true) => ({
    objects: new Map(versions.at(-1) ? [[WEB, versions.at(-1)]] : []),
    history: new Map([[WEB, versions.filter(Boolean)]]),
    declared: new Set(isDeclared ? [WEB] : []),
  });

  it.each([
    ["none", state([live("a")])],
    ["orphan", state([live("a")], false)],
    ["roll", state([live("a", "app:2"), live("a")])],
    ["scale", state([live("a", "app:1", 1), live("a")])],
    ["recreate", state([live("b")])],
    ["delete", state([live("b"), undefined])],
    ["delete", state([live("a", "app:2"), undefined])],
  ])("is read from every version on the way: %s", (effect, after) => {
    expect(outcomeOf(WEB, state([live("a")]), after, false).effect).toBe(effect);
  });
});

describe("a generated change", () => {
  it.each(["helm4", "argocd"])("for %s depends on its seed alone, and survives being recorded or saved", (tool) => {
    const changes = Array.from({ length: 40 }, (_, index) => generateChange(tool, "seed", index));
    expect(generateChange(tool, "seed", 7)).toEqual(changes[7]);
    expect(new Set(changes.map(({ about }) => about)).size).toBeGreaterThan(35);

    const observations = changes.map((change) => ({ tool, change, failures: [], outcomes: {} }));
    const saved = observations.map((observation, index) => [
      `${100 + index}.txt`,
      toScenario({ observation, parts: [] }),
    ]);
    const directory = tempDirectory(Object.fromEntries(saved));
    for (const observation of observations) record(join(directory, "seen.jsonl"), observation);
    expect(readRecording(join(directory, "seen.jsonl"))).toEqual(observations);
    const essence = (change) => [change.old, change.new, change.between];
    expect(readScenarios([directory]).map(essence)).toEqual(changes.map(essence));
  });
});

it("refuses to start Argo CD outside a network namespace of the run's own", () => {
  expect(requireIsolation).toThrow("only in a network namespace");
});
