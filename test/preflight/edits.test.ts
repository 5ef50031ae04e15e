import { describe, expect, it } from "vitest";
import { once } from "../../src/manifest/collections.ts";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { placeOfCause, placeText } from "../../src/report/phrases.ts";
import { chart, deploymentTemplate, packagedChart } from "../render/support/charts.ts";
import { repositoryFiles, serveFiles } from "../render/support/servers.ts";
import { tempRepository } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check, checkLastCommit, findingOn, REPOSITORY_URL } from "../support/run.ts";

/** "chart `db` 1.0.0 → 2.0.0 @ file:line" */
function causeOf(report, key = "Deployment/db") {
  const finding = findingOn(report, key);
  return `${finding.edits?.map(({ message }) => message).join(", ") ?? "-"} @ ${placeText(placeOfCause(finding))}`;
}

const withNote = { "templates/deployment.yaml": deploymentTemplate({ name: "db", annotation: "{{ .Values.note }}" }) };
const selecting = (app) => ({ "templates/deployment.yaml": deploymentTemplate({ name: "db" }).replaceAll("web", app) });
// 1.0.1 changes nothing that the pods run, 2.0.0 has a new image, and 3.0.0 a new selector.
const archives = once(() => ({
  "1.0.0": packagedChart("1.0.0", "1", withNote),
  "1.0.1": packagedChart("1.0.1", "1", withNote),
  "2.0.0": packagedChart("2.0.0", "2", withNote),
  "3.0.0": packagedChart("3.0.0", "1", selecting("other")),
}));

const helmRelease = (url, version, note) => ({
  "clusters/prod/db.yaml": `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: db, namespace: shop}
spec:
  chart:
    spec:
      chart: db
      version: ${version}
      sourceRef: {kind: HelmRepository, name: charts}
  values:
    unused: 1
    note: ${note}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts, namespace: shop}
spec: {url: "${url}"}
`,
});

const application = (url, version, note) => ({
  "apps/db.yaml": `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: db, namespace: argocd}
spec:
  source:
    repoURL: ${url}
    chart: db
    targetRevision: ${version}
    helm:
      values: |
        unused: 1
        note: ${note}
  destination: {name: in-cluster, namespace: shop}
  syncPolicy: {automated: {}}
`,
});

const kustomization = (url, version, note) => ({
  "db/kustomization.yaml": `namespace: shop
commonAnnotations: {team: shop}
resources: []
helmCharts:
  - name: db
    repo: ${url}
    releaseName: db
    version: ${version}
    skipTests: true
    valuesInline:
      unused: 1
      note: ${note}
`,
});

const umbrella = (url, version, note) => ({
  "shop/Chart.yaml": `apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies:
  - name: db
    alias: store
    repository: ${url}
    version: ${version}\n`,
  "shop/values.yaml": `${"#\n".repeat(9)}store:\n  unused: 1\n  note: ${note}\n`,
});

describe.each([
  ["a HelmRelease", helmRelease, "clusters/prod/db.yaml", "clusters/prod/db.yaml"],
  ["an Application", application, "apps/db.yaml", "apps/db.yaml"],
  ["a kustomization", kustomization, "db/kustomization.yaml", "db/kustomization.yaml"],
  ["a dependency", umbrella, "shop/Chart.yaml", "shop/values.yaml"],
])("in %s", (_, files, versionFile, valuesFile) => {
  const bump = `chart \`db\` 1.0.0 → 2.0.0`;
  it.each([
    ["a version", "2.0.0", "a", `${bump} @ ${versionFile}:8`],
    ["a value", "1.0.0", "b", `- @ ${valuesFile}:12`],
    ["a value, and not a version that changes nothing", "1.0.1", "b", `- @ ${valuesFile}:12`],
    ["a version and a value", "2.0.0", "b", `${bump}, values @ ${versionFile}:8`],
  ])("the cause is %s", async (_, version, note, cause) => {
    const { url } = await serveFiles(repositoryFiles(archives()));
    expect(causeOf(await check(files(url, "1.0.0", "a"), files(url, version, note)))).toBe(cause);
  });
});

it.each([
  ["a block", (note) => `|\n        unused: 1\n        note: ${note}`, 12],
  ["a quoted string", (note) => `"unused: 1\\nnote: ${note}\\n"`, 10],
])("points at the edited line of values in %s", async (_, text, line) => {
  const { url } = await serveFiles(repositoryFiles(archives()));
  const files = (note) => ({
    "apps/db.yaml": application(url, "1.0.0", "")["apps/db.yaml"].replace(/\|\n.*\n.*/, text(note)),
  });
  const directory = tempRepository(files("a"), files("b"));
  const report = await checkLastCommit(directory);
  expect(causeOf(report)).toBe(`- @ apps/db.yaml:${line}`);
});

it.each([
  [
    "a ConfigMap",
    (note) => ({
      "clusters/prod/values.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: db, namespace: shop}\ndata:\n  values.yaml: |\n    unused: 1\n    note: ${note}\n`,
    }),
    "clusters/prod/values.yaml:7",
  ],
  [
    "the file that a ConfigMap is generated from",
    (note) => ({
      "clusters/prod/kustomization.yaml": {
        resources: ["db.yaml"],
        configMapGenerator: [
          { name: "db", namespace: "shop", files: ["values.yaml"], options: { disableNameSuffixHash: true } },
        ],
      },
      "clusters/prod/values.yaml": `unused: 1\nnote: ${note}\n`,
    }),
    "clusters/prod/values.yaml:2",
  ],
])("a HelmRelease's value is found in %s", async (_, values, place) => {
  const { url } = await serveFiles(repositoryFiles(archives()));
  const [[file, text]] = Object.entries(helmRelease(url, "1.0.0", "a"));
  const release = { [file]: text.replace(/values:\n.*\n.*/, "valuesFrom: [{kind: ConfigMap, name: db}]") };
  expect(causeOf(await check({ ...release, ...values("a") }, values("b")))).toBe(`- @ ${place}`);
});

it("a post-renderer's patch is found at its line", async () => {
  const { url } = await serveFiles(repositoryFiles(archives()));
  const [[file, text]] = Object.entries(helmRelease(url, "1.0.0", "a"));
  const patched = (name) => ({
    [file]: text.replace(
      "---",
      `  postRenderers:
    - kustomize:
        patches:
          - target: {kind: Deployment}
            patch: |
              - op: add
                path: /spec/template/spec/hostname
                value: ${name}
---`,
    ),
  });
  expect(causeOf(await check(patched("one"), patched("two")))).toBe(`- @ ${file}:20`);
});

it("an image that an Application sets is found at its line", async () => {
  const setting = (tag) => ({
    "apps/db.yaml": `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: db, namespace: argocd}
spec:
  destination: {name: in-cluster, namespace: shop}
  syncPolicy: {automated: {}}
  source:
    repoURL: ${REPOSITORY_URL}
    path: db
    kustomize:
      images:
        - other:1
        - app:${tag}
`,
  });
  const base = {
    "db/kustomization.yaml": { resources: ["db.yaml"] },
    "db/db.yaml": deployment("db", { image: "app:1" }),
  };
  expect(causeOf(await check({ ...base, ...setting(2) }, setting(3)))).toBe("- @ apps/db.yaml:13");
});

it("what an operator's upgrade rolls is told with the chart that installs it", async () => {
  const image = "quay.io/prometheus-operator/prometheus-operator:v{{ .Chart.AppVersion }}";
  const side = (appVersion) => ({
    ...chart("stack", { "templates/deployment.yaml": deployment("operator", { image }) }, { appVersion }),
    "stack/templates/main.yaml": {
      apiVersion: "monitoring.coreos.com/v1",
      kind: "Prometheus",
      metadata: { name: "main" },
      spec: { version: "v3.0.0" },
    },
  });
  expect(causeOf(await check(side("0.92.0"), side("0.93.0")), "Prometheus/main")).toBe(
    "`appVersion` of chart `stack` 0.92.0 → 0.93.0 @ stack/Chart.yaml:4",
  );
});

it("a version is not blamed for a value that only it accepts", async () => {
  const schema = { "values.schema.json": JSON.stringify({ properties: { note: { const: "a" } } }) };
  const strict = packagedChart("1.0.0", "1", { ...withNote, ...schema });
  const { url } = await serveFiles(repositoryFiles({ ...archives(), "1.0.0": strict }));
  const report = await check(helmRelease(url, "1.0.0", "a"), helmRelease(url, "1.0.1", "b"));
  expect(causeOf(report)).toBe("- @ clusters/prod/db.yaml:12");
});

it("the comment says the edit first, and a merge of shards says the same", async () => {
  const { url } = await serveFiles(repositoryFiles(archives()));
  const directory = tempRepository(helmRelease(url, "1.0.0", "a"), helmRelease(url, "2.0.0", "a"));
  const report = await checkLastCommit(directory);
  expect(renderMarkdown(report)).toContain(
    "| chart `db` 1.0.0 → 2.0.0 <sub>`clusters/prod/db.yaml:8`</sub><br>image of container `app` changed: `app:1` → `app:2` |",
  );
  const request = {
    command: "check",
    directory,
    paths: [],
    base: "HEAD^",
    head: "HEAD",
    cacheDirectory: `${directory}/.git/cache`,
  };
  const parts = [{ name: "1/1", text: await runShard(request, "1/1") }];
  expect((await mergeParts(parts)).findings).toEqual(report.findings);
});

it.each([
  ["HelmRelease/db", helmRelease, "clusters/prod/db.yaml:8"],
  ["Application/db", application, "apps/db.yaml:8"],
])("%s names its versions when the chart cannot be fetched", async (key, files, place) => {
  const at = (version) => files("https://charts.example.com", version, "a");
  const report = await check(at("1.0.0"), at("2.0.0"), { offline: true });
  expect(causeOf(report, key)).toBe(`chart \`db\` 1.0.0 → 2.0.0 @ ${place}`);
});

it("advice on someone else's chart asks for no edit to it, and is no part of the id", async () => {
  const { url } = await serveFiles(repositoryFiles(archives()));
  const remote = findingOn(
    await check(helmRelease(url, "1.0.0", "a"), helmRelease(url, "3.0.0", "a")),
    "Deployment/db",
  );
  expect(remote.reasons[0].message).toMatch(
    /Delete the Deployment before upgrading, or keep the old selector through the chart's values or `postRenderers`\.$/,
  );
  // This is the id that the first release gives.
  expect(remote.id).toBe("3dacae3c");
  const own = findingOn(await check(chart("db", selecting("web")), chart("db", selecting("other"))), "Deployment/db");
  expect(own.reasons[0].message).toMatch(/Keep the old selector, or delete the Deployment and create it again\.$/);
});

describe("in a chart of the repository", () => {
  const web = (files, metadata) => chart("web", files, metadata);
  const template = (annotation) => ({ "templates/deployment.yaml": deploymentTemplate({ annotation }) });
  const next = { version: "1.1.0" };
  const MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {note: {{ .Values.note }} }}";

  it.each([
    ["a value, beside a version", web(), web({ "values.yaml": { tag: "2" } }, next), "- @ web/values.yaml:1"],
    ["a template, beside a version", web(), web(template("new"), next), "- @ web/templates/deployment.yaml"],
    [
      "a version that reaches the pods",
      web(template("{{ .Chart.Version }}")),
      web(template("{{ .Chart.Version }}"), next),
      "chart `web` 1.0.0 → 1.1.0 @ web/Chart.yaml:3",
    ],
    [
      "an appVersion",
      web(template("{{ .Chart.AppVersion }}"), { appVersion: "7" }),
      web(template("{{ .Chart.AppVersion }}"), { appVersion: "8" }),
      "`appVersion` of chart `web` 7 → 8 @ web/Chart.yaml:4",
    ],
    [
      "the one of two values that is seen in the field",
      web({ "values.yaml": "other: x\ntag: 1\n" }),
      web({ "values.yaml": "other: y\ntag: 2\n" }),
      "- @ web/values.yaml:2",
    ],
    [
      "the value that is seen nowhere else",
      web({
        ...template("{{ if .Values.quiet }}q{{ else }}v{{ end }}"),
        "values.yaml": "tag: 1\nnote: a\nquiet: true\n",
        "templates/map.yaml": MAP,
      }),
      { "web/values.yaml": "tag: 1\nnote: b\nquiet: false\n" },
      "- @ web/values.yaml:3",
    ],
    [
      "a switch, beside a version",
      web({ ...template("{{ if .Values.quiet }}q{{ else }}v{{ end }}"), "values.yaml": "tag: 1\nquiet: true\n" }),
      web(
        { ...template("{{ if .Values.quiet }}q{{ else }}v{{ end }}"), "values.yaml": "tag: 1\nquiet: false\n" },
        next,
      ),
      "- @ web/values.yaml:2",
    ],
    [
      "a file that a template reads",
      web({ ...template("{{ (.Files.Get `tags/web` | fromYaml).tag }}"), "tags/web": "by: ci\ntag: v7\n" }),
      { "web/tags/web": "by: ci\ntag: v8\n" },
      "- @ web/tags/web:2",
    ],
  ])("the cause is %s", async (_, old, changes, cause) => {
    expect(causeOf(await check(old, changes), "Deployment/web")).toBe(cause);
  });

  it("a dependency is the cause only for its own workloads", async () => {
    const side = (version, tag) => ({
      ...web({ "values.yaml": { tag } }, { dependencies: [{ name: "db", version, repository: "file://../db" }] }),
      ...chart(
        "db",
        { "values.yaml": { tag: version }, "templates/deployment.yaml": deploymentTemplate({ name: "db" }) },
        { version },
      ),
    });
    const report = await check(side("1.0.0", "1"), side("2.0.0", "2"));
    expect(causeOf(report)).toBe("chart `db` 1.0.0 → 2.0.0 @ web/Chart.yaml:6");
    expect(causeOf(report, "Deployment/web")).toBe("- @ web/values.yaml:1");
  });

  it("a packaged dependency is known by its own version", async () => {
    const packaged = (version) => ({ [`web/charts/db-${version}.tgz`]: archives()[version] });
    const old = { ...web({}, { dependencies: [{ name: "db", version: "*" }] }), ...packaged("1.0.0") };
    const report = await check(old, { "web/charts/db-1.0.0.tgz": null, ...packaged("2.0.0") });
    expect(causeOf(report)).toBe("chart `db` 1.0.0 → 2.0.0 @ web/Chart.yaml:4");
  });

  it("a value of an Application that a chart makes is found in that chart's values", async () => {
    const apps = (tag) =>
      chart("apps", {
        "values.yaml": `team: shop\ntag: ${tag}\n`,
        "templates/deployment.yaml": null,
        "templates/web.yaml": `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, namespace: argocd}
spec:
  source: {repoURL: "${REPOSITORY_URL}", path: web, helm: {valuesObject: {tag: {{ .Values.tag }} }}}
  destination: {name: in-cluster, namespace: shop}
  syncPolicy: {automated: {}}
`,
      });
    const report = await check({ ...web(), ...apps(1) }, apps(2), { paths: ["apps"] });
    expect(causeOf(report, "Deployment/web")).toBe("- @ apps/values.yaml:2");
  });
});
