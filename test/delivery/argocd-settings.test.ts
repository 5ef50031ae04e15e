import { describe, expect, it } from "vitest";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { application, compare, IN_CLUSTER, reasonCodes } from "../support/argocd.ts";
import { tempRepository } from "../support/files.ts";
import { claim, configMap, deployment, secret } from "../support/objects.ts";
import { check, checkLastCommit, findingOn, REPOSITORY_URL } from "../support/run.ts";

const EVERYTHING = { sourceRepos: ["*"], destinations: [{ server: "*", namespace: "*" }] };
const project = (spec = {}, name = "team", labels = {}) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "AppProject",
  metadata: { name, namespace: "argocd", labels },
  spec: { ...EVERYTHING, ...spec },
});
const config = (data) => configMap("argocd-cm", data, { namespace: "argocd" });
const inTeam = application("web", { spec: { project: "team" } });
const updated = deployment("web", { image: "app:2" });
const NO_CLAIMS = { namespaceResourceBlacklist: [{ group: "", kind: "Persistent*" }] };

/** `["Kind/name effect certainty blocking"]`, sorted, and then the problems. */
function lines({ findings, problems }) {
  const line = (words, blocking) => [...words, ...(blocking ? ["blocking"] : [])].join(" ");
  return [
    ...findings
      .filter(({ effect }) => effect !== "none")
      .map(({ kind, name, effect, certainty, blocking }) => line([`${kind}/${name}`, effect, certainty], blocking))
      .sort(),
    ...problems.filter(({ severity }) => severity !== "note").map(({ code, blocking }) => line([code], blocking)),
  ];
}

describe("an AppProject", () => {
  const files = (spec) => ({
    "argocd/web.yaml": inTeam,
    "projects/team.yaml": project(spec),
    "apps/web/all.yaml": [deployment(), claim("data")],
  });
  const refused = ["Application/web rejected certain blocking"];
  const doubted = ["Application/web rejected likely"];
  const to = (...destinations) => ({ destinations });
  const window = (schedule, duration) => ({
    syncWindows: [{ kind: "deny", schedule, duration, applications: ["w*"] }],
  });

  it.each([
    [NO_CLAIMS, ["PersistentVolumeClaim/data rejected certain blocking"]],
    [
      { namespaceResourceWhitelist: [{ group: "apps", kind: "*" }] },
      ["PersistentVolumeClaim/data rejected certain blocking"],
    ],
    [to({ server: IN_CLUSTER, namespace: "sh{op,ed}" }), []],
    [to({ name: "in-cluster", namespace: "!kube-system" }), []],
    [to({ server: "https://other.example.com", namespace: "*" }), refused],
    [to({ server: "*", namespace: "*" }, { server: "*", namespace: "!shop" }), refused],
    [to({ server: "*", namespace: "*" }, { server: `!${IN_CLUSTER}`, namespace: "*" }), refused],
    [to({ name: "*", namespace: "!sh*" }, { name: "*", namespace: "shop" }), []],
    [to({ name: "*", namespace: "!sh*" }), refused],
    [to({ server: `${IN_CLUSTER}/`, namespace: "shop" }), []],
    [{ sourceRepos: ["!https://example.org/**"] }, []],
    [{ sourceRepos: ["https://github.com/Example/*"] }, []],
    [{ sourceRepos: ["https://**"] }, []],
    [{ sourceRepos: ["https://github.com/*"] }, doubted],
    [{ sourceRepos: ["*", `!${REPOSITORY_URL}.git`] }, doubted],
    [window("* * * * *", "1h"), ["Application/web deferred certain"]],
    [window("0 22 * * *", "8h"), []],
  ])("that alone changes to %j", async (spec, expected) => {
    expect(lines(await compare(files({}), { "projects/team.yaml": project(spec) }))).toEqual(expected);
  });

  it.each([
    [
      "allows a destination again",
      to(),
      project(),
      ["Application/web unknown possible", "Deployment/web create likely"],
    ],
    ["leaves Git", {}, null, doubted],
  ])("that %s", async (_title, spec, next, expected) => {
    expect(lines(await compare(files(spec), { "projects/team.yaml": next }))).toEqual(expected);
  });

  it("does not block for what the base breaks too", async () => {
    const report = await compare(files(NO_CLAIMS), { "apps/web/all.yaml": [updated, claim("data")] });
    expect(lines(report)).toEqual(["Deployment/web roll likely", "PersistentVolumeClaim/data rejected certain"]);
  });

  it("keeps a forbidden claim from being pruned", async () => {
    const report = await compare(files(NO_CLAIMS), { "apps/web/all.yaml": deployment() });
    expect(lines(report)).toEqual(["PersistentVolumeClaim/data orphan certain"]);
  });

  it("does not hide a pruned claim when the base seems to have no destination", async () => {
    const report = await compare(files(to()), { "apps/web/all.yaml": deployment() });
    expect(lines(report)).toEqual(["Application/web rejected certain", "PersistentVolumeClaim/data delete likely"]);
  });

  it.each([
    [undefined, ["Tenant/a rejected likely"]],
    ["Namespaced", ["Tenant/a rejected certain blocking"]],
    ["Cluster", ["Tenant/a unknown possible"]],
  ])("refuses a custom kind whose scope is %s", async (scope, expected) => {
    const lists = {
      clusterResourceWhitelist: [{ group: "*", kind: "*" }],
      namespaceResourceWhitelist: ["", "apps"].map((group) => ({ group, kind: "*" })),
    };
    const definition = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "tenants.example.com" },
      spec: { group: "example.com", scope, names: { kind: "Tenant" }, versions: [{ name: "v1", served: true }] },
    };
    const report = await compare(
      { ...files(lists), ...(scope && { "argocd/crds.yaml": application("crds"), "apps/crds/all.yaml": definition }) },
      { "apps/web/tenant.yaml": { apiVersion: "example.com/v1", kind: "Tenant", metadata: { name: "a" } } },
    );
    expect(lines(report)).toEqual(expected);
  });

  it.each([
    [[], ["Deployment/web roll certain", "PersistentVolumeClaim/data delete certain blocking"]],
    [["other-*"], ["PersistentVolumeClaim/data orphan certain"]],
  ])("with the sourceNamespaces %j, and an Application in another namespace", async (sourceNamespaces, expected) => {
    const report = await compare(
      {
        ...files({ ...NO_CLAIMS, sourceNamespaces }),
        "argocd/web.yaml": application("web", { spec: { project: "team" }, metadata: { namespace: "other-cd" } }),
        "projects/cm.yaml": config({ "resource.exclusions": "[{apiGroups: [apps]}]" }),
      },
      { "apps/web/all.yaml": updated },
    );
    expect(lines(report)).toEqual(expected);
  });

  it("inherits from a global project, and allows a repository that is scoped to it", async () => {
    const labels = { "argocd.argoproj.io/secret-type": "repository" };
    const report = await compare(files({}), {
      "projects/team.yaml": [
        project({ sourceRepos: [] }, "team", { tier: "a" }),
        project({ ...NO_CLAIMS, sourceRepos: [] }, "global"),
        config({ globalProjects: "[{projectName: global, labelSelector: {matchLabels: {tier: a}}}]" }),
        secret("platform", { project: "team", url: REPOSITORY_URL }, { labels }),
      ],
    });
    expect(lines(report)).toEqual(["PersistentVolumeClaim/data rejected certain blocking"]);
  });

  it("holds only for the Argo CD that it is applied to", async () => {
    const sites = { "east/web.yaml": [inTeam, project()], "west/web.yaml": [inTeam, project()] };
    const report = await compare(
      { ...sites, "apps/web/all.yaml": claim("data") },
      { "west/web.yaml": [inTeam, project(NO_CLAIMS)] },
    );
    expect(report.findings.map(({ cluster, effect }) => [cluster, effect])).toEqual([["west", "rejected"]]);
  });
});

describe("argocd-cm", () => {
  const EXCLUDED = { "resource.exclusions": "[{kinds: [PersistentVolumeClaim]}]" };
  const values = { configs: { cm: EXCLUDED } };
  const release = (helm) =>
    application("argo", {
      spec: { destination: { server: IN_CLUSTER, namespace: "argocd" } },
      source: {
        repoURL: "https://charts.example.com",
        chart: "argo-cd",
        path: undefined,
        targetRevision: "9.0.0",
        helm,
      },
    });
  const remote = { resources: ["https://example.com/argo-cd/install.yaml"] };
  const dependencies = [{ name: "argo-cd", alias: "cd", version: "9.0.0", repository: "https://charts.example.com" }];
  const parameter = { name: String.raw`configs.cm.resource\.exclusions`, value: EXCLUDED["resource.exclusions"] };

  it.each([
    ["a chart's values", { "argo/app.yaml": release({ valuesObject: values }) }],
    ["a chart's parameter", { "argo/app.yaml": release({ parameters: [parameter] }) }],
    [
      "the values of a dependency",
      {
        "argo/Chart.yaml": { apiVersion: "v2", name: "argo", version: "1.0.0", dependencies },
        "argo/values.yaml": { cd: values },
      },
    ],
    [
      "a patch of a remote base",
      { "argo/kustomization.yaml": { ...remote, patches: [{ path: "cm.yaml" }] }, "argo/cm.yaml": config(EXCLUDED) },
    ],
    [
      "a JSON patch, over its base's patch",
      {
        "argo/a/kustomization.yaml": {
          resources: ["../b"],
          patches: [{ target: { kind: "ConfigMap", name: "argocd-cm" }, path: "cm.yaml" }],
        },
        "argo/a/cm.yaml": `[{op: replace, path: /data/resource.exclusions, value: "${parameter.value}"}]`,
        "argo/b/kustomization.yaml": { ...remote, patchesStrategicMerge: ["cm.yaml"] },
        "argo/b/cm.yaml": config({ "resource.exclusions": "[]" }),
      },
    ],
    [
      "a generator's file",
      {
        "argo/kustomization.yaml": {
          ...remote,
          configMapGenerator: [{ name: "argocd-cm", behavior: "merge", files: ["resource.exclusions"] }],
        },
        "argo/resource.exclusions": parameter.value,
      },
    ],
    [
      "two declarations that differ in another entry",
      { "a/cm.yaml": config({ ...EXCLUDED, url: "a" }), "b/cm.yaml": config({ ...EXCLUDED, url: "b" }) },
    ],
    [
      "the operator's resource",
      {
        "argo/cd.yaml": {
          apiVersion: "argoproj.io/v1beta1",
          kind: "ArgoCD",
          metadata: { name: "cd" },
          spec: { resourceExclusions: EXCLUDED["resource.exclusions"] },
        },
      },
    ],
  ])("is read offline from %s", async (_title, files) => {
    const report = await check(
      { ...files, "argocd/web.yaml": application(), "apps/web/all.yaml": [deployment(), claim("data")] },
      { "apps/web/all.yaml": updated },
      { offline: true },
    );
    expect(lines(report)).toEqual(["Deployment/web roll certain"]);
  });

  const image = "jqPathExpressions: ['.spec.template.spec.containers[].image']";

  it.each([
    [{ "resource.customizations.ignoreDifferences.all": image }, ["Deployment/web deferred certain"]],
    [
      { "resource.customizations": `apps/Deploy*: {ignoreDifferences: "${image}"}` },
      ["Deployment/web deferred certain"],
    ],
    [{ "resource.customizations.ignoreDifferences.Deployment": image }, ["Deployment/web roll certain"]],
    [{ "resource.inclusions": "[{apiGroups: ['']}]" }, []],
    [{ "resource.exclusions": "[{apiGroups: [apps], clusters: ['https://other*']}]" }, ["Deployment/web roll certain"]],
    [{ "resource.exclusions": "{ not: [yaml" }, ["Deployment/web roll certain"]],
  ])("with %j, and a new image", async (data, expected) => {
    const files = { "argocd/all.yaml": [application(), config(data)], "apps/web/all.yaml": deployment() };
    expect(lines(await compare(files, { "apps/web/all.yaml": updated }))).toEqual(expected);
  });

  it("needs no build option for a directory of transformers", async () => {
    const fieldSpecs = [{ path: "spec/template/metadata/labels", create: true }];
    const report = await compare(
      {
        "argocd/all.yaml": [application(), config({})],
        "apps/web/kustomization.yaml": { resources: ["web.yaml"] },
        "apps/web/web.yaml": deployment(),
      },
      {
        "apps/web/kustomization.yaml": { resources: ["web.yaml"], transformers: ["../labels"] },
        "apps/labels/kustomization.yaml": { resources: ["team.yaml"] },
        "apps/labels/team.yaml": {
          apiVersion: "builtin",
          kind: "LabelTransformer",
          metadata: { name: "team" },
          labels: { team: "a" },
          fieldSpecs,
        },
      },
    );
    expect(lines(report)).toEqual(["Deployment/web roll certain"]);
  });

  it("undoes an autoscaler's count when it alone stops ignoring that", async () => {
    const scaler = {
      apiVersion: "autoscaling/v2",
      kind: "HorizontalPodAutoscaler",
      metadata: { name: "web" },
      spec: {
        scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
        minReplicas: 5,
        maxReplicas: 9,
      },
    };
    const report = await compare(
      {
        "argocd/web.yaml": application(),
        "argocd/cm.yaml": config({ "resource.customizations.ignoreDifferences.all": "jsonPointers: [/spec/replicas]" }),
        "apps/web/all.yaml": [{ ...updated, spec: { ...updated.spec, replicas: 1 } }, scaler],
      },
      { "argocd/cm.yaml": config({}) },
    );
    expect(findingOn(report, "Deployment/web").warnings).toMatchObject([{ code: "replicas-reset" }]);
  });

  const NO_WORKLOADS = { "resource.exclusions": "[{apiGroups: [apps]}]" };
  const UNRESTRICTED = { "kustomize.buildOptions": "--load-restrictor LoadRestrictionsNone" };

  it.each([
    [UNRESTRICTED, { ...UNRESTRICTED, ...NO_WORKLOADS }, ["Deployment/web orphan certain"]],
    [NO_WORKLOADS, {}, ["Deployment/web create likely"]],
    [UNRESTRICTED, {}, ["Application/web unknown possible", "render-failed blocking"]],
    [{}, { url: "https://cd.example.com" }, []],
  ])("that alone changes from %j to %j", async (old, next, expected) => {
    const files = {
      "argocd/web.yaml": application(),
      "argocd/cm.yaml": config(old),
      "apps/web/kustomization.yaml": { resources: ["../shared/web.yaml"] },
      "apps/shared/web.yaml": deployment(),
    };
    expect(lines(await compare(files, { "argocd/cm.yaml": config(next) }))).toEqual(expected);
  });
});

describe("an Application that changes with its files", () => {
  const root = { "root.yaml": application("root", { source: { path: "argocd" } }) };
  const files = {
    "argocd/web.yaml": application(),
    "apps/web/web.yaml": deployment(),
    "apps/web/data.yaml": claim("data"),
  };
  const nested = {
    "argocd/web.yaml": application("web", { source: { directory: { recurse: true } } }),
    "apps/web/data.yaml": null,
    "apps/web/storage/data.yaml": claim("data"),
  };

  it("may first prune what it does not yet find", async () => {
    const finding = findingOn(await compare({ ...root, ...files }, nested), "PersistentVolumeClaim/data");
    expect(finding).toMatchObject({ effect: "recreate", certainty: "possible", dataLoss: true, blocking: false });
    expect(reasonCodes(finding)).toContain("race");
  });

  it("is only warned of when someone applies it by hand", async () => {
    const finding = findingOn(await compare(files, nested), "PersistentVolumeClaim/data");
    expect(finding).toMatchObject({
      effect: "none",
      alternative: { effect: "recreate" },
      warnings: [{ code: "race" }],
    });
  });

  it("does nothing in between when its whole directory moves", async () => {
    const moved = {
      "argocd/web.yaml": application("web", { source: { path: "apps/shop" } }),
      "apps/shop/all.yaml": [deployment(), claim("data")],
    };
    const report = await check(
      { ...root, ...files },
      { ...moved, "apps/web/web.yaml": null, "apps/web/data.yaml": null },
    );
    expect(report.findings).toEqual([]);
  });

  it("may prune a child Application, with all that it owns, as it stops pruning", async () => {
    const team = (prune) => application("team", { spec: { syncPolicy: { automated: { prune } } } });
    const report = await compare(
      {
        ...root,
        "argocd/team.yaml": team(true),
        "apps/team/web.yaml": application(),
        "apps/team/notes.yaml": configMap("notes", {}),
        "apps/web/all.yaml": claim("data"),
      },
      { "argocd/team.yaml": team(false), "apps/team/web.yaml": null },
    );
    expect(lines(report)).toEqual(["PersistentVolumeClaim/data delete possible"]);
  });

  it("may prune before it goes, when it is renamed without the finalizer", async () => {
    const named = (name) => application(name, { source: { path: "apps/web" }, metadata: { finalizers: [] } });
    const report = await compare(
      { ...root, ...files, "argocd/web.yaml": named("web") },
      { "argocd/web.yaml": named("shop"), "apps/web/data.yaml": null },
    );
    expect(lines(report)).toEqual(["PersistentVolumeClaim/data delete possible"]);
  });

  it("gives the same report from shards, and when everything is rendered", async () => {
    const other = application("db", { spec: { project: "team" } });
    const directory = tempRepository(
      { ...root, ...files, "argocd/db.yaml": other, "projects/team.yaml": project(), "apps/db/all.yaml": claim("db") },
      {
        ...nested,
        "projects/team.yaml": project(NO_CLAIMS),
        "apps/web/key.yaml": secret("key", { password: "hunter2-hunter2" }),
      },
    );
    const request = {
      command: "check",
      directory,
      paths: [],
      base: "HEAD^",
      head: "HEAD",
      branch: "main",
      repoUrls: [REPOSITORY_URL],
    } as const;
    const parts = await Promise.all(
      ["1/2", "2/2"].map(async (name) => ({ name, text: await runShard(request, name) })),
    );
    const plain = await checkLastCommit(directory);
    expect(lines(plain)).toEqual([
      "PersistentVolumeClaim/data recreate possible",
      "PersistentVolumeClaim/db rejected certain blocking",
    ]);
    expect((await mergeParts(parts)).findings).toEqual(plain.findings);
    expect((await checkLastCommit(directory, { renderAll: true })).findings).toEqual(plain.findings);
    expect(JSON.stringify(parts)).not.toContain("hunter2");
  });
});
