import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyAcceptances } from "../../src/preflight/gate/acceptance.ts";
import { discover } from "../../src/render/discover.ts";
import { formatReport } from "../../src/report/format.ts";
import { isAllClear } from "../../src/report/summary.ts";
import { tempDirectory } from "../support/files.ts";
import { claim, configMap, deployment } from "../support/objects.ts";
import { check, REPOSITORY_URL, unreadFiles } from "../support/run.ts";
import { chart, changes, failures, packagedChart, programFile, setEnvironment } from "./support/charts.ts";
import { repositoryFiles, serveFiles } from "./support/servers.ts";
import { idsOf, sideWith, targetIn } from "./support/sides.ts";

const forEnv = (env, fields = {}) => ({ name: env, clusterSelector: { matchLabels: { env } }, ...fields });
const customised = (...targetCustomizations) => ({ targetCustomizations });
const overlay = (...overlays) => ({ yaml: { overlays } });
const gitRepo = (spec) => ({
  apiVersion: "fleet.cattle.io/v1alpha1",
  kind: "GitRepo",
  metadata: { name: "apps" },
  spec: { repo: REPOSITORY_URL, ...spec },
});
/** Prints its values and its release. */
const ECHO = chart("app/chart", {
  "values.yaml": {},
  "templates/deployment.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }}}, data: {{ toJson .Values }}}`,
});

async function render(files, id = "app/fleet.yaml") {
  const rendered = await targetIn(await discover(sideWith(files)), id).recipe.render();
  return { ...rendered, objects: rendered.manifests.map(({ object }) => object) };
}

const lines = ({ findings }) =>
  findings
    .filter(({ effect }) => effect !== "none")
    .map(({ target, name, effect, certainty }) => `${target.replace("/fleet.yaml", "")} ${name} ${effect} ${certainty}`)
    .sort();

describe("a fleet.yaml", () => {
  it.each([
    ["that is empty", "# Nothing to set.\n", ["app/fleet.yaml"]],
    ["with a BOM and CRLF", "\uFEFFdefaultNamespace: shop\r\n", ["app/fleet.yaml"]],
    ["with customisations", customised(forEnv("prod", overlay("a"))), ["app/fleet.yaml", "app/fleet.yaml@prod"]],
    ["with one for every cluster", customised({ clusterSelector: {} }, forEnv("prod")), ["app/fleet.yaml@target000"]],
    ["with one for no cluster", customised({ name: "none", ...overlay("a") }), ["app/fleet.yaml"]],
    ["with doNotDeploy", customised(forEnv("dev", { doNotDeploy: true })), ["app/fleet.yaml"]],
    ["whose targets only select", { targets: [forEnv("prod")] }, ["app/fleet.yaml@prod"]],
    [
      "that merges all matches",
      {
        targetCustomizationMode: "AllMatches",
        ...customised(forEnv("prod", overlay("a")), { name: "eu", clusterGroup: "eu", ...overlay("b") }),
      },
      ["app/fleet.yaml", "app/fleet.yaml@eu", "app/fleet.yaml@prod", "app/fleet.yaml@prod+eu"],
    ],
    ["that is a manifest", { apiVersion: "agones.dev/v1", kind: "Fleet", metadata: { name: "game" } }, ["app"]],
    ["of another tool", { namespace: "sea", ships: 1, ports: 2 }, ["app"]],
  ])("%s", async (_title, content, ids) => {
    const found = await discover(sideWith({ "app/fleet.yaml": content, "app/web.yaml": deployment() }));
    expect(idsOf(found)).toEqual(ids);
  });

  it("takes its parts from the other targets, and leaves them what it does not read", async () => {
    const files = {
      ...ECHO,
      "app/fleet.yaml": { helm: { chart: "chart" } },
      "app/chart/values-prod.yaml": { a: "1" },
      "app/extra/issuer.yaml": configMap("issuer", {}),
      "app/inner/fleet.yml": "",
      "app/inner/web.yaml": deployment(),
      "app/inner/overlays/idle/web.yaml": deployment(),
    };
    expect(idsOf(await discover(sideWith(files)))).toEqual(["app/extra", "app/fleet.yaml", "app/inner/fleet.yaml"]);
  });

  it.each([
    ["helm: [", {}, "broken", /./],
    [{ helm: { valuesFiles: "a.yaml" } }, {}, "broken", /`helm.valuesFiles` is not a list/],
    [{ helm: { chart: "gone" } }, {}, "broken", /has no `gone`/],
    [{ helm: { chart: "chart", valuesFiles: ["a.yaml"] } }, ECHO, "broken", /has no `a.yaml`/],
    [{ helm: { chart: "../db" } }, chart("db"), "uncertain", /outside the bundle/],
    [{ helm: { chart: "git::https://example.com/db" } }, {}, "unsupported", /does not download/],
    [{ kustomize: { dir: "gone" } }, {}, "uncertain", /has no `gone\/kustomization.yaml`/],
    ["", { "app/kustomization.yaml": { resources: ["../a.yaml"] }, "a.yaml": claim("a") }, "uncertain", /outside/],
    [
      "",
      { "app/templates/a.yaml": '{{ getHostByName "localhost" | required "No address" }}' },
      "uncertain",
      /No address/,
    ],
    [overlay("a"), { "app/overlays/a/web_patch.yaml": {} }, "broken", /no `web.yaml` to patch/],
    [
      { namespace: "shop" },
      { "app/ns.yaml": { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } } },
      "broken",
      /cluster-scoped Namespace/,
    ],
  ])("fails for %j", async (content, files, kind, message) => {
    const rendered = await render({ ...files, "app/fleet.yaml": content });
    expect(rendered.failures).toMatchObject([{ kind, message: expect.stringMatching(message) }]);
  });
});

describe("a bundle", () => {
  it("has the plain files that are not hidden, ignored or another bundle's, in its namespace", async () => {
    const names = ["kept", "sub/kept2", ".hidden", "draft-a", "sub/draft-b", "old/x", "sub/local", "local", "in/x"];
    const { objects } = await render({
      ...Object.fromEntries(names.map((name) => [`app/${name}.yaml`, configMap(name, {}, { namespace: "other" })])),
      "app/fleet.yaml": { namespace: "shop" },
      "app/.fleetignore": "# Not ready.\r\ndraft-*\r\nold/*\r\nsub/kept2.yaml\r\n",
      "app/sub/.fleetignore": "local.yaml",
      "app/in/fleet.yaml": "",
      "app/templates/a.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: in-{{ .Release.Namespace }}}}",
    });
    expect(objects.map(({ metadata }) => `${metadata.namespace} ${metadata.name}`)).toEqual(
      ["kept", "local", "sub/kept2", "in-shop"].map((name) => `shop ${name}`),
    );
  });

  it("has its overlays replace, add and patch files, the customisation's last", async () => {
    const files = {
      "app/fleet.yaml": { ...overlay("a"), ...customised(forEnv("prod", overlay("b"))) },
      "app/gone.yaml": configMap("gone", {}),
      "app/web.yaml": deployment(),
      "app/overlays/a/gone.yaml": "",
      "app/overlays/a/new.yaml": configMap("new", { a: "1" }),
      "app/overlays/a/web_patch.yaml": {
        spec: { replicas: 1, template: { spec: { containers: [{ name: "app", args: ["-v"] }] } } },
      },
      "app/overlays/b/web_patch.yaml": "- { op: replace, path: /spec/replicas, value: 5 }",
    };
    expect((await render(files, "app/fleet.yaml@prod")).objects).toEqual([
      configMap("new", { a: "1" }),
      deployment("web", { spec: { replicas: 5 }, container: { args: ["-v"] } }),
    ]);
  });

  it("merges values, then files, then the customisation's, and passes the chart's output to Kustomize", async () => {
    const files = {
      ...ECHO,
      "app/fleet.yaml": {
        helm: { chart: "./chart", releaseName: "shop", values: { a: "top", b: "top" }, valuesFiles: ["top.yaml"] },
        ...customised(forEnv("prod", { helm: { values: { c: "prod" } }, kustomize: { dir: "prod" } })),
      },
      "app/top.yaml": { b: "file", c: "file" },
      "app/prod/kustomization.yaml": { nameSuffix: "-prod", resources: ["data.yaml"] },
      "app/prod/data.yaml": claim("data"),
    };
    expect((await render(files, "app/fleet.yaml@prod")).objects).toEqual([
      configMap("shop-prod", { a: "top", b: "file", c: "prod" }),
      claim("data-prod"),
    ]);
  });

  it("has placeholders for what a cluster fills in, and is then a guess", async () => {
    const values = { a: "${ .ClusterName }.example.com", b: "global.fleet.clusterLabels.env", c: "${`${HOME}`}" };
    const helm = { chart: "chart", values, templateValues: { d: "${ .ClusterValues.d }", e: "plain" } };
    const { objects, guessed } = await render({ ...ECHO, "app/fleet.yaml": { helm } });
    const unknown = expect.stringMatching(/^rollcall-unknown-[\w-]+$/);
    const host = expect.stringMatching(/^rollcall-unknown-[\w-]+\.example\.com$/);
    expect(objects[0].data).toEqual({ a: host, b: unknown, c: "${HOME}", d: unknown, e: "plain" });
    expect(guessed).toBe(true);
  });
});

describe("a change", () => {
  const PARTS = {
    "app/data.yaml": claim("data"),
    "app/web.yaml": deployment(),
    "app/overlays/next/web.yaml": deployment("web", { image: "app:2" }),
  };
  const GONE = Object.fromEntries([...Object.keys(PARTS), "app/fleet.yaml"].map((path) => [path, null]));
  const BY_NAME = { name: "prod", clusterName: "prod" };
  const NO_DATA = { "app/data.yaml": null };
  const PROD = forEnv("prod", overlay("next"));
  const both = (target, verdict) => [`${target} data ${verdict}`, `${target} web ${verdict}`];
  const file = (content) => ({ "app/fleet.yaml": content });
  const moved = (content) => ({ ...GONE, "b/fleet.yaml": content, "b/a.yaml": [claim("data"), deployment()] });

  it.each([
    ["edits a customisation", customised(forEnv("prod")), file(customised(PROD)), ["app@prod web roll certain"]],
    ["renames one", customised(PROD), file(customised({ ...PROD, name: "live" })), []],
    ["adds one", {}, file(customised(PROD)), ["app@default-to-prod web roll likely"]],
    ["removes one", customised(PROD), file({}), ["app@prod-to-default web roll likely"]],
    [
      "reorders two that may overlap",
      customised(PROD, { name: "eu", clusterGroup: "eu" }),
      file(customised({ name: "eu", clusterGroup: "eu" }, PROD)),
      ["app@prod-to-eu web roll likely"],
    ],
    [
      "sets doNotDeploy",
      customised(PROD),
      file(customised({ ...PROD, doNotDeploy: true })),
      both("app@prod", "delete certain"),
    ],
    [
      "narrows overrideTargets",
      {},
      file({ overrideTargets: [{ clusterName: "a" }] }),
      both("app@default-to-none", "delete likely"),
    ],
    ["removes the bundle", {}, GONE, both("app", "delete certain")],
    ["removes one with keepResources", { keepResources: true }, GONE, both("app", "orphan certain")],
    ["removes a file of it", { keepResources: true }, { "app/data.yaml": null }, ["app data delete certain"]],
    ["ignores a file", {}, { "app/.fleetignore": "data.yaml" }, ["app data delete certain"]],
    ["removes only fleet.yaml", { helm: { releaseName: "a" } }, file(null), both("app", "recreate likely")],
    ["moves the bundle", {}, moved({}), both("b", "recreate likely")],
    ["moves one that has a name", { name: "shop" }, moved({ name: "shop" }), []],
    ["renames the release", {}, file({ helm: { releaseName: "shop" } }), both("app", "recreate certain")],
    [
      "renames one that keeps its objects",
      { keepResources: true, helm: { releaseName: "a" } },
      file({ helm: { releaseName: "b" } }),
      both("app", "rejected likely"),
    ],
    [
      "takes them over",
      { keepResources: true, helm: { releaseName: "a" } },
      file({ helm: { releaseName: "b", takeOwnership: true } }),
      [],
    ],
    ["may pin its name", {}, file({ helm: { releaseName: "apps-app" } }), both("app", "recreate likely")],
    ["is paused", {}, file({ paused: true, ...overlay("next") }), ["app web deferred certain"]],
    ["pauses, and removes a file", {}, { ...file({ paused: true }), ...NO_DATA }, ["app data delete likely"]],
    ["adds unknown keys", {}, { ...file({ team: "a", owner: "b" }), ...NO_DATA }, ["app data delete certain"]],
    [
      "gives values to plain files",
      {},
      { ...file({ helm: { values: { a: "${ .ClusterName }" } } }), ...NO_DATA },
      ["app data delete certain"],
    ],
    [
      "customises every cluster",
      {},
      { ...file(customised({ name: "all", clusterSelector: {}, ...overlay("next") })), ...NO_DATA },
      ["app@default-to-all data delete certain", "app@default-to-all web roll certain"],
    ],
  ])("that %s", async (_title, before, edits, expected) => {
    const report = await check({ ...PARTS, ...file(before) }, edits);
    expect(lines(report)).toEqual(expected);
    expect([...unreadFiles(report), ...failures(report)]).toEqual([]);
  });

  it("follows a GitRepo's keepResources and targetNamespace", async () => {
    const repos = [gitRepo({ paths: ["/a*"], keepResources: true }), gitRepo({ paths: ["b"], targetNamespace: "b" })];
    const other = { "b/fleet.yaml": { namespace: "x" }, "b/data.yaml": claim("b") };
    const files = { ...PARTS, ...file({}), ...other, "one/repo.yaml": repos[0], "two/repo.yaml": repos[1] };
    const report = await check(files, { ...GONE, "b/fleet.yaml": { namespace: "y" } });
    expect(lines(report)).toEqual(both("app", "orphan certain"));
  });

  it("is accepted by the ids that it has with no fleet.yaml", async () => {
    const edits = {
      ...NO_DATA,
      "app/web.yaml": deployment("web", {
        spec: { selector: { matchLabels: { tier: "a" } } },
        podMetadata: { labels: { tier: "a" } },
      }),
    };
    const files = { "app/data.yaml": claim("data"), "app/web.yaml": deployment() };
    const plain = await check(files, edits);
    const report = await check({ ...files, ...file({ defaultNamespace: "shop", ...customised(BY_NAME) }) }, edits);
    expect(lines(plain)).toEqual(["app data delete certain", "app web rejected certain"]);
    const accepting = (findings) => applyAcceptances(report, new Map(findings.map(({ id }) => [id, "known"]))).result;
    expect([accepting(plain.findings.slice(1)), accepting(plain.findings)]).toEqual(["fail", "pass"]);
  });

  it("to what the configuration ignores is not judged", async () => {
    const files = {
      ".rollcall.yaml": { version: 1, ignore: ["app/data.yaml", "built/dev/**"] },
      ...PARTS,
      ...file({}),
      "built/fleet.yaml": customised(forEnv("dev", { kustomize: { dir: "./dev" } })),
      "built/dev/kustomization.yaml": { resources: ["data.yaml"] },
      "built/dev/data.yaml": claim("old"),
    };
    const report = await check(files, { ...NO_DATA, "built/dev/data.yaml": claim("new") });
    expect([lines(report), isAllClear(report)]).toEqual([[], true]);
  });

  it("to a base that already lay outside the bundle is judged", async () => {
    const files = {
      ...file({}),
      "app/kustomization.yaml": { resources: ["../base"] },
      "base/kustomization.yaml": { resources: ["a.yaml"] },
      "base/a.yaml": [claim("data"), deployment()],
    };
    expect(lines(await check(files, { "base/a.yaml": deployment() }))).toEqual(["app data delete certain"]);
  });

  it("that resumes says what else is applied", async () => {
    const { findings } = await check({ ...PARTS, ...file({ paused: true }) }, file(overlay("next")));
    expect(findings[0].reasons.map(({ code }) => code)).toContain("resumed");
  });

  it("that breaks the file blocks", async () => {
    const report = await check({ ...PARTS, ...file({}) }, file("{["));
    expect(report).toMatchObject({ result: "fail", problems: [{ code: "render-failed", file: "app/fleet.yaml" }] });
  });

  it("to what only a cluster resolves is not all clear", async () => {
    const reading = (name) => file({ helm: { chart: "chart", valuesFrom: [{ secretKeyRef: { name } }] } });
    const report = await check({ ...ECHO, ...reading("a") }, reading("b"));
    expect(failures(report)).toMatchObject([{ code: "render-unsupported" }]);
    expect([report.result, isAllClear(report)]).toEqual(["pass", false]);
  });

  it("downloads a chart from a repository or as an archive", async () => {
    const archives = { "1.0.0": packagedChart("1.0.0"), "2.0.0": packagedChart("2.0.0") };
    const direct = { "files/db-1.0.0.tgz": archives["1.0.0"], "files/db-2.0.0.tgz": archives["2.0.0"] };
    const { url } = await serveFiles({ ...repositoryFiles(archives), ...direct });
    const at = (version) => ({
      "a/fleet.yaml": { helm: { repo: url, chart: "db", version } },
      "b/fleet.yaml": { helm: { chart: `${url}/files/db-${version}.tgz` } },
    });
    const report = await check(at("1.0.0"), at("2.0.0"));
    expect(lines(report)).toEqual(["a db roll certain", "b db roll certain"]);
    expect(changes(report)).toEqual(["app:1.0.0 → app:2.0.0", "app:1.0.0 → app:2.0.0"]);
  });

  it("that cannot be rendered names the edit, hides its secrets, and passes without Helm", async () => {
    const at = (version) =>
      file({ helm: { repo: "oci://registry.example.com/db", version, values: { password: `Summer-${version}-x` } } });
    const report = await check(at("1.0.0"), at("2.0.0"), { offline: true });
    expect(lines(report)).toEqual(["app app unknown possible"]);
    expect(changes(report)).toContain("1.0.0 → 2.0.0");
    expect(formatReport(report, "json")).not.toContain("Summer");

    const path = tempDirectory();
    symlinkSync(programFile("git"), join(path, "git"));
    setEnvironment({ PATH: path });
    const local = (a) => file({ helm: { chart: "chart", values: { a } } });
    const without = await check({ ...ECHO, ...local("1") }, local("2"));
    expect(without.result).toBe("pass");
    expect(failures(without)).toMatchObject([{ message: expect.stringContaining("To install it") }]);
  });
});
