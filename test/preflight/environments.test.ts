import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/preflight/config/validate.ts";
import { applyAcceptances } from "../../src/preflight/gate/acceptance.ts";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { asText, tempRepository } from "../support/files.ts";
import { claim, statefulSet } from "../support/objects.ts";
import { check, checkLastCommit, REPOSITORY_URL } from "../support/run.ts";

const CONFIG = ".rollcall.yaml";
const db = (service = "{{ .Values.service }}") => asText(statefulSet("db", { spec: { serviceName: service } }));
const chart = (path = "shop") => ({
  [`${path}/Chart.yaml`]: { apiVersion: "v2", name: "shop", version: "1.0.0" },
  [`${path}/values.yaml`]: "service: a\nkeep: true\n",
  [`${path}/templates/db.yaml`]: db(),
  [`${path}/templates/data.yaml`]: `{{ if .Values.keep }}\n${asText(claim("data"))}\n{{ end }}`,
});
const each = (paths, text = "service: a\n") => Object.fromEntries(paths.map((path) => [path, text]));
const TWO = { ...chart(), "shop/values-dev.yaml": "service: d\n", "shop/values-prod.yaml": "service: p\n" };
const ids = ({ targets }) => targets.map(({ id }) => id);
const lines = ({ findings }) =>
  findings
    .filter(({ effect }) => effect !== "none")
    .map(({ target, name, effect, blocking }) => `${target} ${name} ${effect}${blocking ? "!" : ""}`)
    .sort();
const codes = ({ problems }) => problems.map(({ code }) => code);
const targetsOf = async (files, options?) => ids(await check(files, { "README.md": "text" }, options));

describe("the environments of a chart", () => {
  const both = ["shop (dev)", "shop (prod)"];
  const forms = ["values-X.yaml", "values.X.yml", "values/X.yaml", "X/values.yaml", "envs/X/values.yaml"];
  it.each([...forms, ...forms.map((form) => `shop/${form}`)])("are found in %s", async (form) => {
    expect(await targetsOf({ ...chart(), ...each(["dev", "prod"].map((name) => form.replace("X", name))) })).toEqual(
      both,
    );
  });

  it("are no layers, secrets, variants, tests or examples", async () => {
    const names = ["common", "base", "prod-secrets", "example", "ha", "ci"].map((name) => `shop/values-${name}.yaml`);
    const others = [
      "shop/ci/prod-values.yaml",
      "shop/ci/values.yaml",
      "shop/examples/values-qa.yaml",
      "redis/values.yaml",
    ];
    expect(await targetsOf({ ...TWO, ...each([...names, ...others]) })).toEqual(both);
  });

  it.each([
    ["a variant", each(["shop/values-ha.yaml"]), ["shop"]],
    ["test values", each(["shop/values-test.yaml"]), ["shop"]],
    ["another chart's values", { "values-prod.yaml": "grafana: {}" }, ["shop"]],
    ["a second chart that fits as well", { ...chart("cart"), ...each(["values-prod.yaml"]) }, ["cart", "shop"]],
    [
      "advice in a published chart",
      {
        "shop/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0, annotations: {artifacthub.io/license: MIT}}",
        ...each(["shop/values-production.yaml"]),
      },
      ["shop"],
    ],
    ["another chart's values as JSON", { "values-prod.yaml": '{"grafana": {}}' }, ["shop"]],
    ["one region", each(["shop/values-eu.yaml"]), ["shop", "shop (eu)"]],
    [
      "a blank that nothing requires",
      { "shop/values.yaml": 'service: a\nhost: ""', "shop/values-dev.yaml": "host: d" },
      ["shop", "shop (dev)"],
    ],
    ["a configured cluster", { ...TWO, [CONFIG]: { clusters: { main: { path: "shop" } } } }, ["shop"]],
    ["no production", each(["shop/values-dev.yaml"]), ["shop", "shop (dev)"]],
    [
      "files that name themselves",
      { "shop/values-base.yaml": "site: base", "shop/values-summit.yaml": "site: summit" },
      ["shop (base)", "shop (summit)"],
    ],
    ["an entry", { ...TWO, [CONFIG]: { discover: true, targets: [{ path: "shop" }] } }, ["shop"]],
  ])("with %s", async (_what, files, expected) => {
    expect(await targetsOf({ ...chart(), ...files })).toEqual(expected);
  });

  it("are not inferred when values are given", async () => {
    expect(await targetsOf(TWO, { paths: ["shop"], set: ["service=x"] })).toEqual(["shop"]);
  });

  it("are rendered only where they change, and are said to be inferred, by shards too", async () => {
    const directory = tempRepository(TWO, { "shop/values-prod.yaml": "service: q\n" });
    const report = await checkLastCommit(directory);
    expect(lines(report)).toEqual(["shop (prod) db rejected!"]);
    expect(report.targets).toMatchObject([{ status: "unchanged" }, { cluster: "prod", inferredEnvironment: "prod" }]);
    expect(report.problems).toMatchObject([{ code: "environment-inferred", severity: "note" }]);
    const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" } as const;
    expect(await mergeParts([{ name: "1", text: await runShard(request, "1/1") }])).toEqual(report);
  });

  it("of several charts share one note", async () => {
    const prod = ["shop/values-prod.yaml", "cart/values-prod.yaml"];
    const { problems } = await check({ ...chart(), ...chart("cart"), ...each(prod) }, each(prod, "keep: false"));
    expect(problems).toMatchObject([{ message: expect.stringContaining("`prod` of `cart` and `shop` was") }]);
  });

  it("follow a values file that a template reads", async () => {
    const files = { ...TWO, "shop/templates/db.yaml": db("{{ (.Files.Get `values-prod.yaml` | fromYaml).service }}") };
    expect(lines(await check(files, { "shop/values-prod.yaml": "service: q\n" }))).toHaveLength(2);
  });

  it("lie on top of a shared layer", async () => {
    const files = { ...TWO, "shop/values-dev.yaml": "{}", "shop/values-common.yaml": "service: c" };
    expect(lines(await check(files, { "shop/values-common.yaml": "service: e" }))).toEqual(["shop (dev) db rejected!"]);
  });

  it("lie on the one whose name they extend, which is a guess", async () => {
    const files = { ...TWO, "shop/values-prod-eu.yaml": "keep: true" };
    const report = await check(files, { "shop/values-prod.yaml": "service: q" });
    expect(lines(report)).toEqual(["shop (prod) db rejected!", "shop (prod-eu) db rejected"]);
  });

  it("do not block under an unknown name beside known ones", async () => {
    const report = await check({ ...TWO, "shop/values-redis.yaml": "{}" }, { "shop/values-redis.yaml": "service: r" });
    expect(lines(report)).toEqual(["shop (redis) db rejected"]);
  });

  it("say when they override an edited default, and give no all-clear if only one does", async () => {
    const edit = { "shop/values.yaml": "service: b\nkeep: true" };
    const [two, one] = await Promise.all([
      check(TWO, edit),
      check({ ...chart(), ...each(["shop/values-prod.yaml"]) }, edit),
    ]);
    expect(two.problems).toMatchObject([{ message: expect.stringContaining("overrides an edited default") }]);
    expect(codes(one)).toEqual(["defaults-not-judged", "environment-inferred"]);
  });

  it("keep the defaults from blocking on a value that they give", async () => {
    const files = { ...chart(), "shop/values-dev.yaml": "token: t" };
    const report = await check(files, { "shop/templates/x.yaml": "# {{ required `no token` .Values.token }}" });
    expect(report.result).toBe("pass");
    expect(codes(report)).toContain("render-failed");
  });

  it("block on a broken template, and not on a value that a pipeline may give", async () => {
    const [broken, lacking] = await Promise.all(
      ["{{ end }}", "{{ required `no token` .Values.token }}"].map((text) =>
        check(TWO, { "shop/templates/x.yaml": text }),
      ),
    );
    expect([broken.result, lacking.result]).toEqual(["fail", "pass"]);
    expect(lacking.problems[0]).toMatchObject({ code: "render-failed", severity: "unanalysed" });
  });

  it("do not hide a deletion behind another chart's object of that name", async () => {
    const files = { ...TWO, ...chart("cart"), ...each(["cart/values-prod.yaml"]) };
    const report = await check(files, { "shop/values-prod.yaml": "service: p\nkeep: false" }, { renderAll: true });
    expect(lines(report)).toEqual(["shop (prod) data delete!"]);
  });

  it("are accepted by the id that the chart has as one target", async () => {
    const files = { ...chart(), ...each(["shop/values-dev.yaml", "shop/values-prod.yaml"], "{}") };
    const edit = { "shop/values.yaml": "service: b\nkeep: true\n" };
    const [alone, report] = await Promise.all([check(chart(), edit), check(files, edit)]);
    expect(lines(report)).toEqual(["shop (dev) db rejected!", "shop (prod) db rejected!"]);
    expect(applyAcceptances(report, new Map([[alone.findings[0].id, "known"]])).result).toBe("pass");
  });

  it("stay in the advice for a file that none of them reads", async () => {
    const { problems } = await check(TWO, { "shop/values-prod-secrets.yaml": "service: s" });
    expect(problems[0].unread.read.targets).toEqual([
      { path: "shop", cluster: "dev", values: ["shop/values-dev.yaml"] },
      { path: "shop", cluster: "prod", values: ["shop/values-prod.yaml", "shop/values-prod-secrets.yaml"] },
    ]);
  });
});

describe("an environment that the change", () => {
  const ONE = { ...chart(), "shop/values-prod.yaml": "service: a\n" };
  const GONE = ["shop (prod) data delete", "shop (prod) db delete"];
  const harm = { "shop/templates/db.yaml": db("other") };
  const renamed = { "shop/values-prod.yaml": null, "shop/values-live.yaml": "service: p\n" };
  it.each([
    ["adds", TWO, { "shop/values-qa.yaml": "service: q" }, ["shop (qa) db create"]],
    ["removes", TWO, { "shop/values-prod.yaml": null }, GONE],
    [
      "removes with its chart",
      ONE,
      each(Object.keys(ONE), null),
      ["shop (prod) data delete!", "shop (prod) db delete"],
    ],
    [
      "removes along with a claim that only it had",
      { ...TWO, "shop/values-dev.yaml": "keep: false" },
      { "shop/values-prod.yaml": null, "shop/templates/data.yaml": null },
      [...GONE, "shop data delete!"],
    ],
    [
      "folds into the defaults",
      { ...chart(), "shop/values-prod.yaml": "service: p" },
      { "shop/values-prod.yaml": null, "shop/values.yaml": "service: p\nkeep: true" },
      [],
    ],
    [
      "adds a layer to",
      TWO,
      { "shop/values-common.yaml": "keep: false" },
      ["shop (dev) data delete", "shop (prod) data delete"],
    ],
    [
      "edits on a developer's machine",
      { ...TWO, "shop/values-local.yaml": "{}" },
      { "shop/values-local.yaml": "service: l" },
      ["shop (local) db rejected"],
    ],
    ["puts a second chart beside", { ...chart(), "values-prod.yaml": "service: p" }, chart("cart"), ["cart db create"]],
    ["renames", TWO, renamed, []],
    [
      "renames and edits",
      TWO,
      { "shop/values-prod.yaml": null, "shop/values-production.yaml": "service: q" },
      ["shop (prod) db rejected!"],
    ],
    [
      "replaces by one that is alike",
      { ...TWO, "shop/values-eu.yaml": "service: eu" },
      { "shop/values-eu.yaml": null, "shop/values-us.yaml": "service: us" },
      ["shop (eu) db rejected"],
    ],
    ["adds as the first", chart(), each(["shop/values-prod.yaml"]), []],
    [
      "adds as the first, with other values",
      chart(),
      { "shop/values-prod.yaml": "service: p" },
      ["shop (prod) db rejected"],
    ],
    ["adds as the first, with a harmful edit", chart(), { ...ONE, ...harm }, ["shop (prod) db rejected!"]],
    ["removes as the last", ONE, { "shop/values-prod.yaml": null }, GONE],
    [
      "removes as the last, with a harmful edit",
      ONE,
      { "shop/values-prod.yaml": null, ...harm },
      [...GONE, "shop db rejected!"],
    ],
  ])("%s", async (_what, files, changes, expected) => {
    expect(lines(await check(files, changes)).filter((line) => !line.endsWith("data create"))).toEqual(expected);
  });

  it("moves the defaults to is no deletion, and the defaults are named as not judged", async () => {
    const report = await check(chart(), { "shop/values.yaml": "service: a", "shop/values-prod.yaml": "keep: true" });
    expect(lines(report)).toEqual([]);
    expect(codes(report)).toEqual(["defaults-not-judged", "environment-inferred"]);
  });
});

describe("a chart of Applications", () => {
  const application = (name, path, file) =>
    `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: ${name}, namespace: argocd}
spec:
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: ${REPOSITORY_URL}
    path: ${path}
    helm: {valueFiles: ["${file}"]}
`;
  const parent = (name, path, values) => ({
    [`${name}/Chart.yaml`]: { apiVersion: "v2", name, version: "1.0.0" },
    [`${name}/values.yaml`]: values,
    [`${name}/templates/app.yaml`]: application(path, path, "values-{{ .Values.site }}.yaml"),
  });
  const sites = { ...TWO, ...parent("sites", "shop", "site: prod") };
  const withSites = { ...sites, "sites/values-dev.yaml": "site: dev", "sites/values-prod.yaml": "site: prod" };
  const edit = { "shop/values-prod.yaml": "service: q" };

  it("is a cluster for each environment, whose findings the former id accepts", async () => {
    const [alone, report] = await Promise.all([check(sites, edit), check(withSites, edit)]);
    expect(lines(alone)).toEqual(["in-cluster/Application/argocd/shop db rejected!"]);
    expect(lines(report)).toEqual(["prod/Application/argocd/shop db rejected!"]);
    expect(report.targets.filter(({ status }) => status !== "unchanged")).toHaveLength(1);
    expect(applyAcceptances(report, new Map([[alone.findings[0].id, "known"]])).result).toBe("pass");
  });

  it("is still held to a rule about `in-cluster`", async () => {
    const rules = [{ match: { cluster: "in-cluster" }, warn: ["rejected"] }];
    const report = await check({ ...withSites, [CONFIG]: { rules } }, edit);
    expect(lines(report)).toEqual(["prod/Application/argocd/shop db rejected"]);
  });

  it("stays in the local cluster when the configuration describes that", async () => {
    const clusters = { main: { server: "https://kubernetes.default.svc" } };
    const report = await check({ ...withSites, [CONFIG]: { clusters } }, edit);
    expect(lines(report)).toEqual(["main/Application/argocd/shop db rejected!"]);
  });

  it("is another cluster than a second chart with the same environment and Application", async () => {
    const second = { ...parent("south", "shop", "site: dev"), "south/values-prod.yaml": "site: dev" };
    const report = await check(
      { ...sites, "sites/values-prod.yaml": "{}", ...second },
      { "shop/values-dev.yaml": "service: e" },
    );
    expect(lines(report)).toEqual(["south (prod)/Application/argocd/shop db rejected!"]);
  });

  it("is still judged in the change that puts an Application above it", async () => {
    const root = { "root/root.yaml": application("root", "sites", "values-prod.yaml") };
    const report = await check({ ...sites, "sites/values-prod.yaml": "site: prod" }, { ...root, ...edit });
    expect(lines(report)).toEqual(["in-cluster/Application/argocd/shop db rejected!"]);
  });

  it("does not block where an added environment lacks a file", async () => {
    const report = await check(withSites, { "sites/values-qa.yaml": "site: qa" });
    expect(report.result).toBe("pass");
    expect(codes(report)).toContain("render-failed");
  });

  it("has the environments of the chart whose values it picks", async () => {
    const report = await check({ ...TWO, ...parent("boot", "shop", "site:") }, edit);
    expect(lines(report)).toEqual(["prod/Application/argocd/shop db rejected!"]);
  });
});

describe("a glob in the configuration", () => {
  const entry = {
    path: "shop",
    values: ["sites/all.yaml", "sites/*.yaml", "keys/*.yaml"],
    namespace: "shop-*",
    force: false,
  };
  const files = {
    ...chart(),
    ...each(["sites/all.yaml", "sites/north.yaml", "keys/north.yaml"]),
    "sites/south.yaml": "service: s",
    [CONFIG]: { targets: [entry] },
  };

  it("lists a target for each match", async () => {
    const report = await check(files, { "keys/north.yaml": "service: k" });
    expect(ids(report)).toEqual(["shop (north)", "shop (south)"]);
    expect(report).toMatchObject({
      findings: [{ cluster: "north", namespace: "shop-north", blocking: true }],
      problems: [],
    });
  });

  it.each([
    ["added", { "sites/west.yaml": "service: w" }, ["shop (west) db create"]],
    ["removed", { "sites/south.yaml": null }, ["shop (south) data delete!", "shop (south) db delete"]],
    ["renamed", { "sites/south.yaml": null, "sites/west.yaml": "service: s" }, []],
    [
      "edited and taken off the list",
      { "sites/south.yaml": "service: t", [CONFIG]: { targets: [{ ...entry, values: ["keys/*.yaml"] }] } },
      ["shop (south) db rejected!"],
    ],
  ])("follows a match that is %s", async (_what, changes, expected) => {
    const report = await check(files, changes);
    expect(lines(report).filter((line) => !line.endsWith("data create"))).toEqual(expected);
    expect(codes(report)).not.toContain("config-changed");
  });

  it("lists directories, and says when nothing matches", async () => {
    const targets = [{ path: "sites/*", cluster: "*" }, { path: "gone/*" }];
    const plain = {
      "sites/a/db.yaml": db("a"),
      "sites/b/db.yaml": db("b"),
      "sites/README.md": "",
      [CONFIG]: { targets },
    };
    const report = await check(plain, { "README.md": "text" });
    expect(ids(report)).toEqual(["sites/a (a)", "sites/b (b)"]);
    expect(report.problems).toMatchObject([{ code: "target-missing", file: CONFIG }]);
  });

  it("has only one star", () => {
    expect(() => parseConfig("targets: [{path: shop, values: ['**/*.yaml']}]", CONFIG)).toThrow("may have only one *");
  });
});
