import { describe, expect, it } from "vitest";
import { application, chart, compare, placedEffects, statuses } from "../support/argocd.ts";
import { deployment, secret } from "../support/objects.ts";
import { check, effects, REPOSITORY_URL } from "../support/run.ts";
import { countRenders } from "./support/charts.ts";

const id = (name, cluster = "in-cluster") => `${cluster}/Application/argocd/${name}`;
const updated = deployment("web", { image: "app:2" });
const at = (name, path, source = {}) => application(name, { source: { path, ...source } });

/** A chart that makes an Application for each of its `apps`, from the chart `charts/service`. */
const appsChart = {
  ...chart("charts/service"),
  "charts/apps/Chart.yaml": { apiVersion: "v2", name: "apps", version: "1.0.0" },
  "charts/apps/values.yaml": { apps: { sample: "app:0" } },
  "charts/apps/production.yaml": { apps: { sample: null, web: "app:1", api: "app:1" } },
  "charts/apps/templates/apps.yaml": `{{- range $name, $image := .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: {{ $name }}, namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io] }
spec:
  destination: { name: in-cluster, namespace: shop }
  syncPolicy: { automated: { prune: true } }
  source:
    repoURL: ${REPOSITORY_URL}
    path: charts/service
    helm: { valuesObject: { image: "{{ $image }}" } }
{{- end }}`,
};
const newImage = { "charts/apps/production.yaml": { apps: { sample: null, web: "app:2", api: "app:1" } } };

describe("an app of apps", () => {
  const root = { "bootstrap/root.yaml": at("root", "charts/apps", { helm: { valueFiles: ["production.yaml"] } }) };

  it("made by a chart is read with its Application's values, and renders only what changed", async () => {
    const renders = countRenders("helm");
    const report = await check({ ...appsChart, ...root }, newImage);
    expect(renders()).toBe(4);
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(statuses(report)).toEqual({
      bootstrap: "unchanged",
      [id("root")]: "analysed",
      [id("web")]: "analysed",
      [id("api")]: "unchanged",
    });
  });

  it("is followed from a chart given with --values", async () => {
    const report = await check(appsChart, newImage, {
      paths: ["charts/apps"],
      values: ["charts/apps/production.yaml"],
    });
    expect(placedEffects(report)).toEqual(["in-cluster shop Deployment/web: roll"]);
  });

  it("deletes nothing when its chart breaks", async () => {
    const report = await check({ ...appsChart, ...root }, { "charts/apps/templates/bad.yaml": "{{ nope }}" });
    expect(effects(report).filter((line) => !line.endsWith("unknown"))).toEqual([]);
    expect(report.problems.filter(({ blocking }) => blocking)).toMatchObject([{ target: id("root") }]);
  });

  it("gives its children the patches of its kustomization", async () => {
    const patches = [
      { target: { kind: "Application" }, patch: "- { op: add, path: /spec/destination/namespace, value: b }" },
    ];
    const files = {
      "root.yaml": at("root", "argocd", { kustomize: { patches } }),
      "argocd/kustomization.yaml": { resources: ["web.yaml"] },
      "argocd/web.yaml": application(),
      "apps/web/web.yaml": deployment(),
    };
    expect(placedEffects(await check(files, { "apps/web/web.yaml": updated }))).toEqual([
      "in-cluster b Deployment/web: roll",
    ]);
  });

  it("may manage itself", async () => {
    const files = {
      "bootstrap/root.yaml": at("root", "argocd"),
      "argocd/root.yaml": at("root", "argocd"),
      "argocd/web.yaml": application(),
      "apps/web/web.yaml": deployment(),
    };
    const report = await check(files, { "argocd/web.yaml": null });
    expect([effects(report), report.problems]).toEqual([["Deployment/web: delete"], []]);
    expect(Object.keys(statuses(report))).toEqual(["bootstrap", id("root"), id("web")]);
  });

  it("changes nothing by being introduced above Applications that exist", async () => {
    const files = { "argocd/web.yaml": application(), "apps/web/web.yaml": deployment() };
    expect(effects(await check(files, { "root.yaml": at("root", "argocd") }))).toEqual([]);
  });

  it("is followed in two directories too", async () => {
    const files = {
      "argocd/team.yaml": application("team"),
      "argocd/other.yaml": deployment("other"),
      "apps/team/web.yaml": application(),
      "apps/web/web.yaml": deployment(),
    };
    const report = await compare(files, { "argocd/team.yaml": null });
    expect(effects(report)).toEqual(["Deployment/web: delete"]);
  });

  it("warns when two parents disagree on a child", async () => {
    const files = {
      "root.yaml": [application("a"), application("b")],
      "apps/a/web.yaml": application(),
      "apps/b/web.yaml": application(),
      "apps/web/web.yaml": deployment(),
    };
    const { problems } = await check(files, { "apps/b/web.yaml": at("web", "apps/other") });
    expect(problems).toMatchObject([{ code: "duplicate-application", severity: "warning", file: "apps/b/web.yaml" }]);
  });

  it("ends a cycle, and names it", async () => {
    const files = {
      "apps/a/b.yaml": application("b"),
      "apps/b/a.yaml": application("a"),
      "apps/b/web.yaml": deployment(),
    };
    const report = await check(files, { "apps/b/web.yaml": updated });
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(report.problems).toMatchObject([
      { code: "cycle", message: expect.stringContaining(["b", "a", "b"].map((name) => `\`${id(name)}\``).join(" → ")) },
    ]);
  });

  it("ends a chart that keeps making new Applications", async () => {
    const endless = chart("apps/a", {
      "templates/deployment.yaml": JSON.stringify(at("{{ .Release.Name }}x", "apps/a")),
    });
    const report = await check({ "other.yaml": deployment() }, { ...endless, "root.yaml": application("a") });
    expect(report.problems).toMatchObject([{ code: "tree-too-large", severity: "unanalysed", blocking: false }]);
  });
});

describe("several clusters", () => {
  const web = { "apps/web/web.yaml": deployment() };
  const change = { "apps/web/web.yaml": updated };
  const to = (name, destination) => application(name, { source: { path: "apps/web" }, spec: { destination } });
  const rolls = (...clusters) => clusters.map((cluster) => `${cluster} shop Deployment/web: roll`);
  const each = { "clusters/east/web.yaml": application(), "clusters/west/web.yaml": application() };

  it("are told apart by destination", async () => {
    const apps = [
      to("a", { name: "east", namespace: "shop" }),
      to("b", { server: "https://west.example.com/", namespace: "shop" }),
    ];
    const report = await check({ ...web, "argocd/all.yaml": apps }, change);
    expect(placedEffects(report)).toEqual(rolls("east", "https://west.example.com"));
  });

  it.each([
    [
      "a Secret",
      {
        "argocd/east.yaml": secret(
          "a",
          { name: "east", server: "https://e.example.com" },
          { labels: { "argocd.argoproj.io/secret-type": "cluster" } },
        ),
      },
    ],
    ["the configuration", { ".rollcall.yaml": { clusters: { east: { server: "https://e.example.com" } } } }],
  ])("are the same by name and by the address in %s", async (_title, known) => {
    const report = await check(
      { ...web, ...known, "argocd/web.yaml": to("web", { server: "https://e.example.com", namespace: "shop" }) },
      { ...change, "argocd/web.yaml": to("web", { name: "east", namespace: "shop" }) },
    );
    expect(placedEffects(report)).toEqual(rolls("east"));
  });

  it("each run an Argo CD when they declare the same Application", async () => {
    expect(placedEffects(await check({ ...web, ...each }, change))).toEqual(rolls("clusters/east", "clusters/west"));
  });

  it("take their names from the configuration", async () => {
    const config = { ".rollcall.yaml": { clusters: { a: { path: "clusters/east" }, b: { path: "clusters/west" } } } };
    expect(placedEffects(await check({ ...web, ...each, ...config }, change))).toEqual(rolls("a", "b"));
  });

  it("are told apart by file when their roots share a directory and a chart", async () => {
    const root = (name) => ({
      [`bootstrap/${name}.yaml`]: at(name, "charts/apps", { helm: { valueFiles: [`${name}.yaml`] } }),
    });
    const staging = { "charts/apps/staging.yaml": { apps: { web: "app:1" } } };
    const report = await check({ ...appsChart, ...staging, ...root("staging"), ...root("production") }, newImage);
    expect(placedEffects(report)).toEqual(rolls("bootstrap/production.yaml"));
  });

  it.each([
    [
      "a second one comes",
      { "clusters/west/web.yaml": application() },
      each,
      ["clusters/east shop Deployment/web: create"],
    ],
    ["one of two goes", each, { "clusters/east": null }, ["clusters/east shop Deployment/web: delete"]],
    ["one is renamed", each, { "clusters/east": null, "clusters/north/web.yaml": application() }, []],
  ])("keep their identity when %s", async (_title, files, changes, expected) => {
    expect(placedEffects(await check({ ...web, ...files }, changes))).toEqual(expected);
  });
});
