import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/preflight/config/validate.ts";
import { claim, deployment, statefulSet } from "../support/objects.ts";
import { check, effects } from "../support/run.ts";

const web = deployment("web");
const bumped = deployment("web", { image: "app:2" });
const FILE = ".rollcall.yaml";

describe("validation", () => {
  it.each([
    ["target: []", 1, "Did you mean `targets`?"],
    ["targets:\n  - path: a\n    releasename: b", 3, "Did you mean `releaseName`?"],
    ["rules:\n  - fail: [rol]", 2, "Did you mean `roll`?"],
    ["apply: serverside", 1, "Did you mean `server-side`?"],
    ["controllers:\n  lsw: 0.4.2", 2, "no controller is called `lsw`"],
    ["targets:\n  - path: ../a", 2, "without .."],
    ["targets:\n  - name: a", 2, "`targets[0].path` is required"],
    ["targets:\n  - path: a\n  - path: ./a", 3, "two targets are called `a`"],
    ["ignore: a", 1, "must be a list"],
    ["version: 2", 1, "must be one of 1"],
  ])("%j", (text, line, message) => {
    expect(() => parseConfig(text, FILE)).toThrow(
      expect.objectContaining({ message: expect.stringContaining(message), place: { file: FILE, line } }),
    );
  });

  it("takes an empty file, and keeps 1.30 as written", () => {
    expect(parseConfig("# Nothing yet\n", FILE)).toEqual({});
    expect(parseConfig("controllers: { kubernetes: 1.30 }", FILE).controllers).toEqual({ kubernetes: "1.30" });
  });
});

describe("settings", () => {
  const sides = [
    { "a/web.yaml": web, "b/api.yaml": deployment("api") },
    { "a/web.yaml": bumped, "b/api.yaml": deployment("api", { image: "app:2" }) },
  ];
  const withConfig = (config) => check({ ...sides[0], [FILE]: config }, sides[1]);

  it.each([
    [{ ignore: ["b"] }, ["web"]],
    [{ ignore: ["**/web.yaml"] }, ["api"]],
    [{ ignore: ["*", "!a"] }, ["web"]],
    [{ ignore: null, rules: null }, ["api", "web"]],
    [{ targets: [{ path: "a" }] }, ["web"]],
    [{ targets: [{ path: "a" }], discover: true }, ["api", "web"]],
  ])("%j", async (config, names) => {
    expect((await withConfig(config)).findings.map(({ name }) => name)).toEqual(names);
  });

  it("finds .rollcall.yml too", async () => {
    expect((await check({ ...sides[0], ".rollcall.yml": { failOn: ["roll"] } }, sides[1])).result).toBe("fail");
  });

  it("takes a chart's entry that comes or goes with its values file for a release that does", async () => {
    const entry = (cluster) => ({ path: "chart", cluster, values: [`${cluster}.yaml`] });
    const report = await check(
      {
        [FILE]: { targets: [entry("staging"), entry("test")] },
        "chart/Chart.yaml": { apiVersion: "v2", name: "shop", version: "1.0.0" },
        "chart/templates/web.yaml": web,
        "staging.yaml": {},
        "test.yaml": {},
      },
      { [FILE]: { targets: [entry("staging"), entry("production")] }, "production.yaml": {}, "test.yaml": null },
    );
    expect(report.problems).toEqual([]);
    expect(report.findings.map(({ cluster, effect }) => `${cluster}: ${effect}`).sort()).toEqual([
      "production: create",
      "test: delete",
    ]);
  });

  it("gives a target its namespace and cluster", async () => {
    const report = await withConfig({ targets: [{ path: "a", namespace: "shop", cluster: "production" }] });
    expect(report.findings).toMatchObject([{ namespace: "shop", cluster: "production" }]);
  });

  it("keeps a listed target's cluster for a path inside it, and matches a kind in any case", async () => {
    const config = {
      targets: [{ path: "a", cluster: "production" }],
      rules: [{ match: { cluster: "production", kind: "deployment" }, fail: ["roll"] }],
    };
    expect((await check({ ...sides[0], [FILE]: config }, sides[1], { paths: ["a/web.yaml"] })).result).toBe("fail");
  });

  it("turns a deletion into an orphan where nothing prunes", async () => {
    const report = await check(
      { [FILE]: { prune: false }, "a/all.yaml": [web, deployment("api")] },
      { "a/all.yaml": web },
    );
    expect(effects(report)).toEqual(["Deployment/api: orphan"]);
  });

  it("turns a rejection into a recreate under force", async () => {
    const set = (serviceName) => statefulSet("db", { spec: { serviceName } });
    const report = await check({ [FILE]: { force: true }, "a/db.yaml": set("a") }, { "a/db.yaml": set("b") });
    expect(report).toMatchObject({
      result: "pass",
      findings: [{ effect: "recreate", downtime: true, pods: { replaced: 3 } }],
    });
  });

  it("reads each side's controller versions from that side", async () => {
    const report = await check(
      { [FILE]: "controllers: { kubernetes: 1.33.4 }", "a/db.yaml": statefulSet("db") },
      { [FILE]: "controllers: { kubernetes: 1.34.1 }" },
    );
    expect(effects(report)).toEqual(["StatefulSet/db: roll"]);
    expect(report.controllers).toMatchObject([
      { name: "kubernetes", old: "1.33.4", new: "1.34.1", source: "configuration" },
    ]);
  });
});

describe("a change cannot weaken its own gate", () => {
  const losesClaim = (old, next) =>
    check(
      { [FILE]: old, "a/all.yaml": [web, claim("data")], "b/api.yaml": deployment("api") },
      { [FILE]: next, "a/all.yaml": web },
    );

  it.each([
    [{}, { rules: [{ ignore: "all" }] }],
    [{}, { ignore: ["a"] }],
    [{}, { prune: false }],
    [{}, { failOn: ["none"] }],
    [{}, { targets: [{ path: "a", prune: false }] }],
    [{ targets: [{ path: "a" }] }, { targets: [{ path: "a", prune: false }] }],
    [{ targets: [{ path: "a" }] }, { targets: [{ path: "a", name: "other", prune: false }] }],
  ])("by going from %j to %j, and the report says so", async (old, next) => {
    expect(await losesClaim(old, next)).toMatchObject({ result: "fail", problems: [{ code: "config-changed" }] });
  });

  const rules = [
    { match: { cluster: "test" }, ignore: "all" },
    { match: { namespace: "sandbox" }, ignore: "all" },
  ];

  it.each([
    { targets: [{ path: "a", cluster: "test" }] },
    { targets: [{ path: "a", namespace: "sandbox" }] },
    { clusters: { test: { path: "a" } } },
  ])("by putting what exists under a milder rule: %j", async (next) => {
    const report = await losesClaim({ rules }, { rules, ...next });
    expect(report).toMatchObject({ result: "fail", findings: [{ name: "data", blocking: true }] });
  });

  it.each([
    [{}, { targets: [{ path: "a", type: "helm" }] }],
    [{}, { targets: [{ path: "a", type: "kustomize" }] }],
    [{}, { targets: [{ path: "b" }] }],
    [{ targets: [{ path: "a" }] }, { targets: [{ path: "b" }] }],
  ])("by listing other targets: %j to %j", async (old, next) => {
    expect((await losesClaim(old, next)).result).toBe("fail");
  });

  it("by deleting the configuration", async () => {
    expect(
      (await check({ [FILE]: { failOn: ["roll"] }, "a/web.yaml": web }, { [FILE]: null, "a/web.yaml": bumped })).result,
    ).toBe("fail");
  });
});

describe("a broken configuration", () => {
  it("fails the change that breaks it", async () => {
    const report = await check({ [FILE]: {}, "a/web.yaml": web }, { [FILE]: "rulez: []", "a/web.yaml": bumped });
    expect(report).toMatchObject({ result: "fail", problems: [{ code: "config-invalid", file: FILE, line: 1 }] });
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });

  it("passes the change that repairs it", async () => {
    const report = await check({ [FILE]: "rulez: []", "a/web.yaml": web }, { [FILE]: "rules: []" });
    expect(report).toMatchObject({ result: "pass", problems: [{ code: "config-repaired" }] });
  });

  it("is an error while it stays broken", async () => {
    await expect(check({ [FILE]: "rulez: []", "a/web.yaml": web }, { "a/web.yaml": bumped })).rejects.toThrow(
      /\.rollcall\.yaml:1: .*`rules`/,
    );
  });
});
