import { describe, expect, it } from "vitest";
import { application, chart, compare, placedEffects, statuses } from "../support/argocd.ts";
import { commit, git, tempRepository } from "../support/files.ts";
import { claim, configMap, deployment } from "../support/objects.ts";
import { check, checkLastCommit, effects, findingOn, REPOSITORY_URL } from "../support/run.ts";
import { changes, packagedChart } from "./support/charts.ts";
import { repositoryFiles, serveFiles } from "./support/servers.ts";

const WEB = "in-cluster/Application/argocd/web";
const updated = (name = "web") => deployment(name, { image: "app:2" });

/** The report when the Application's source gains these settings. */
function withSource(files, source) {
  return compare({ ...files, "web.yaml": application() }, { "web.yaml": application("web", { source }) });
}

function newImage(report) {
  return findingOn(report, "Deployment/web").reasons.find(({ path }) => path?.endsWith(".image"))?.new;
}

describe("a directory source", () => {
  const paths = { top: "top.yaml", deep: "sub/deep.yml", json: "sub/data.json", text: "notes.txt" };
  const objects = (make) =>
    Object.fromEntries(Object.entries(paths).map(([name, path]) => [`apps/web/${path}`, JSON.stringify(make(name))]));

  it.each([
    [undefined, ["top"]],
    [{ recurse: true }, ["deep", "json", "top"]],
    [{ recurse: true, include: "*.yml" }, ["deep"]],
    [{ recurse: true, include: "{top.yaml,sub/*}", exclude: "*.json" }, ["deep", "top"]],
  ])("with %j reads %j", async (directory, names) => {
    const files = { ...objects(deployment), "argocd/web.yaml": application("web", { source: { directory } }) };
    const report = await check(files, objects(updated), { paths: ["argocd"] });
    expect(placedEffects(report)).toEqual(names.map((name) => `in-cluster shop Deployment/${name}: roll`));
  });

  it("is not rendered again as a bare directory, and keeps its lines", async () => {
    const files = { "argocd/web.yaml": application(), "apps/web/web.yaml": deployment() };
    const report = await check(files, { "apps/web/web.yaml": updated() });
    expect(statuses(report)).toEqual({ argocd: "unchanged", [WEB]: "analysed" });
    expect(findingOn(report, "Deployment/web").reasons[0]).toMatchObject({ file: "apps/web/web.yaml", line: 17 });
  });

  it("leaves out a marked file and other YAML", async () => {
    const marked = `# +argocd:skip-file-rendering\n${JSON.stringify(deployment("other"))}`;
    const files = { "argocd/web.yaml": application(), "apps/web/web.yaml": deployment() };
    const report = await check(files, { "apps/web/other.yaml": marked, "apps/web/values.yaml": "a: [" });
    expect([effects(report), report.result]).toEqual([[], "pass"]);
  });

  it("only fills in a missing namespace, and applies the last of two declarations", async () => {
    const files = { "argocd/web.yaml": application(), "apps/web/a.yaml": deployment() };
    const own = deployment("own", { metadata: { namespace: "store" } });
    const report = await check(files, { "apps/web/b.yaml": [updated(), own] });
    expect(placedEffects(report)).toEqual([
      "in-cluster shop Deployment/web: roll",
      "in-cluster store Deployment/own: create",
    ]);
    expect(report.result).toBe("pass");
  });

  it.each([
    [{ path: "apps/wbe" }, "`apps/wbe` is not a directory"],
    [{ path: "../web" }, "outside the repository"],
    [{ helm: { releaseName: "a" }, directory: { recurse: true } }, "`helm` and `directory`"],
  ])("blocks on %j, and deletes nothing", async (source, message) => {
    const report = await withSource({ "apps/web/all.yaml": [deployment(), claim("data")] }, source);
    const problem = { blocking: true, file: "new/web.yaml", message: expect.stringContaining(message) };
    expect(report.problems).toContainEqual(expect.objectContaining(problem));
    expect(effects(report).filter((line) => !line.startsWith("Application/"))).toEqual([]);
  });
});

describe("a Helm source", () => {
  const files = {
    ...chart("apps/web", { "a.yaml": "image: app:a", "b.yaml": "image: app:b", "tag.txt": "app:file" }),
    "envs/web.yaml": "image: app:env",
  };
  const parameter = (value, more = {}) => ({ name: "image", value, ...more });

  it.each([
    [{ valueFiles: ["b.yaml", "a.yaml", "b.yaml"] }, "app:a"],
    [{ valueFiles: ["b.yaml", "?.yaml"] }, "app:a"],
    [{ valueFiles: ["../../envs/$ARGOCD_APP_NAME.yaml", "no.yaml"], ignoreMissingValueFiles: true }, "app:env"],
    [{ valueFiles: ["secrets+age-import:///keys/key.txt?a.yaml"] }, "app:a"],
    [{ valueFiles: ["/envs/**/*.yaml"] }, "app:env"],
    [{ valueFiles: ["a.yaml"], values: "image: app:text" }, "app:text"],
    [{ valueFiles: ["a.yaml"], values: "image: app:text", valuesObject: { other: 1 } }, "app:a"],
    [{ valuesObject: { image: "app:object" }, parameters: [parameter("app:1"), parameter("a,b$$$NO")] }, "a,b$"],
    [{ parameters: [parameter("12", { forceString: true }), parameter("app:1")] }, "12"],
    [{ parameters: [parameter("app:1")], fileParameters: [{ name: "image", path: "tag.txt" }] }, "app:file"],
    [{ values: "image: app:{{ .Release.Namespace }}" }, "app:shop"],
    [
      {
        values: "image: '{{ .Release.Namespace }}:{{ .Capabilities.KubeVersion }}'",
        namespace: "a",
        kubeVersion: "1.30.1",
      },
      "a:v1.30.1",
    ],
  ])("with %j gives the image %s", async (helm, image) => {
    expect(newImage(await withSource(files, { helm }))).toBe(image);
  });

  it("names the release after the Application, unless it is told otherwise", async () => {
    const report = await withSource(files, { helm: { releaseName: "store" } });
    expect(effects(report)).toEqual(["Deployment/store: create", "Deployment/web: delete"]);
  });

  it("blocks on a values file that does not exist", async () => {
    const report = await withSource(files, { helm: { valueFiles: ["no.yaml"] } });
    expect(report.problems).toMatchObject([{ blocking: true, message: expect.stringContaining("apps/web/no.yaml") }]);
  });

  it("lets .argocd-source files beat the Application", async () => {
    const helm = (value) => ({ helm: { parameters: [parameter(value)] } });
    const report = await check(
      { ...files, "web.yaml": application("web", { source: helm("app:1") }) },
      {
        "apps/web/.argocd-source.yaml": helm("app:2"),
        "apps/web/.argocd-source-web.yaml": { ...helm("app:3"), path: "x" },
      },
    );
    expect(newImage(report)).toBe("app:3");
  });

  it("rolls on any commit when the revision reaches the pods", async () => {
    const source = { helm: { parameters: [parameter("app:${ARGOCD_APP_REVISION_SHORT}")] } };
    const directory = tempRepository(
      { ...files, "web.yaml": application("web", { source }) },
      { "README.md": "Hello" },
    );
    expect(newImage(await checkLastCommit(directory))).toBe(`app:${git(directory, "rev-parse", "HEAD").slice(0, 7)}`);
  });

  it.each([
    [false, ["CustomResourceDefinition/a.b.c: orphan"]],
    [true, []],
  ])("with skipCrds %s tells of a CRD that leaves crds/", async (skipCrds, expected) => {
    const crd = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "a.b.c" },
    };
    const app = application("web", { source: { helm: { skipCrds } } });
    const report = await check({ ...files, "web.yaml": app, "apps/web/crds/a.yaml": crd }, { "apps/web/crds": null });
    expect(effects(report)).toEqual(expected);
  });

  it("tells of a generated secret, which Argo CD makes anew since lookup finds nothing", async () => {
    const generated = `{{- $live := lookup "v1" "Secret" .Release.Namespace "key" }}
apiVersion: v1
kind: Secret
metadata: { name: key }
data:
  key: {{ if $live }}{{ $live.data.key }}{{ else }}{{ randAlphaNum 32 | b64enc }}{{ end }}
`;
    const report = await withSource(
      { ...files, "apps/web/templates/key.yaml": generated },
      { helm: { valueFiles: ["a.yaml"] } },
    );
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(report.problems).toMatchObject([
      { blocking: false, message: expect.stringContaining("`key` changes on every deploy:") },
    ]);
  });
});

describe("a Kustomize source", () => {
  const files = {
    "apps/web/kustomization.yaml": {
      resources: ["../../base"],
      commonAnnotations: { team: "a" },
      images: [{ name: "app", newName: "mirror/app", newTag: "1" }],
    },
    "apps/web/Chart.yaml": "name: unused",
    "base/kustomization.yaml": { resources: ["web.yaml"] },
    "base/web.yaml": deployment(),
    "large/kustomization.yaml": {
      apiVersion: "kustomize.config.k8s.io/v1alpha1",
      kind: "Component",
      replicas: [{ name: "web", count: 9 }],
    },
  };
  const labels = { commonLabels: { tier: "front" } };
  const patch = { target: { kind: "Deployment" }, patch: "- { op: replace, path: /spec/replicas, value: 1 }" };

  it.each([
    ["app:2", "app:2"],
    ["app=*:$ARGOCD_APP_NAMESPACE", "mirror/app:shop"],
    ["app=host:5000/app:*", "host:5000/app:1"],
    ["app=other@sha256:12ab", "other@sha256:12ab"],
  ])("sets the image %s", async (image, expected) => {
    expect(newImage(await withSource(files, { kustomize: { images: [image] } }))).toBe(expected);
  });

  it.each([
    [labels, ["Deployment/web: rejected"]],
    [{ ...labels, labelWithoutSelector: true }, []],
    [{ ...labels, labelWithoutSelector: true, labelIncludeTemplates: true }, ["Deployment/web: roll"]],
    [{ commonAnnotations: { team: "b" }, forceCommonAnnotations: true }, ["Deployment/web: roll"]],
    [{ replicas: [{ name: "web", count: "5" }] }, ["Deployment/web: scale"]],
    [{ patches: [patch] }, ["Deployment/web: scale"]],
    [{ components: ["../../large", "../../no"], ignoreMissingComponents: true }, ["Deployment/web: scale"]],
    [{ namePrefix: "a-", nameSuffix: "-z" }, ["Deployment/a-web-z: create", "Deployment/web: delete"]],
    [{ namespace: "shop" }, []],
  ])("with %j", async (kustomize, expected) => {
    const report = await withSource(files, { kustomize });
    expect([effects(report), statuses(report)[WEB]]).toEqual([expected, "analysed"]);
  });

  it("blocks on an annotation that the file sets too", async () => {
    const report = await withSource(files, { kustomize: { commonAnnotations: { team: "b" } } });
    expect(report.problems).toMatchObject([
      { blocking: true, message: expect.stringContaining("forceCommonAnnotations") },
    ]);
  });

  it("follows a change to its base, once", async () => {
    const report = await check(
      { ...files, "web.yaml": application() },
      { "base/web.yaml": deployment("web", { spec: { replicas: 4 } }) },
    );
    expect(placedEffects(report)).toEqual(["in-cluster shop Deployment/web: scale"]);
  });
});

describe("several sources", () => {
  const here = { repoURL: REPOSITORY_URL };
  const values = { helm: { valueFiles: ["$values/envs/web.yaml"] } };
  const app = (...sources) => application("web", { spec: { sources } });

  it("take values from the root of a ref, and the last of two objects", async () => {
    const files = {
      ...chart("charts/service", { "templates/settings.yaml": configMap("settings", { a: "1" }) }),
      "envs/web.yaml": "image: app:1",
      "extra/settings.yaml": configMap("settings", { a: "2" }),
      "web.yaml": app({ ...here, path: "charts/service", ...values }, { ...here, ref: "values", path: "extra" }),
    };
    const report = await check(files, { "envs/web.yaml": "image: app:2" });
    expect([effects(report), newImage(report), report.result]).toEqual([["Deployment/web: roll"], "app:2", "pass"]);
  });

  it("show the changed values of a chart that is out of reach", async () => {
    const remote = { repoURL: "https://charts.example.com", chart: "service", targetRevision: "1.0.0", ...values };
    const files = { "envs/web.yaml": "image: app:1\nreplicas: 2", "web.yaml": app(remote, { ...here, ref: "values" }) };
    const report = await check(files, { "envs/web.yaml": "image: app:2\nreplicas: 2" }, { offline: true });
    expect([effects(report), report.result]).toEqual([["Application/web: unknown"], "pass"]);
    expect(findingOn(report, "Application/web").reasons).toContainEqual(
      expect.objectContaining({ old: "app:1", new: "app:2" }),
    );
  });

  it("are not unknown for a chart out of reach when only another source changes", async () => {
    const remote = { repoURL: "https://charts.example.com", chart: "service", targetRevision: "1.0.0" };
    const files = { "extra/web.yaml": deployment(), "web.yaml": app(remote, { ...here, path: "extra" }) };
    expect(effects(await check(files, { "extra/web.yaml": updated() }, { offline: true }))).toEqual([
      "Deployment/web: roll",
    ]);
  });

  it("notice a changed chart whose values lie in another repository", async () => {
    const lender = { repoURL: "https://example.com/other.git", ref: "values" };
    const files = {
      ...chart("charts/service"),
      "web.yaml": app({ ...here, path: "charts/service", ...values }, lender),
    };
    expect(effects(await check(files, { "charts/service/values.yaml": "image: app:2" }))).toEqual([
      "Application/web: unknown",
    ]);
  });
});

describe("a remote chart", () => {
  it("is pulled at each version, with values from the chart and from a ref", async () => {
    const archive = (version) => packagedChart(version, version, { "large.yaml": "unused: true" });
    const server = await serveFiles(repositoryFiles({ "1.0.0": archive("1.0.0"), "1.1.0": archive("1.1.0") }));
    const app = (targetRevision) => {
      const helm = { valueFiles: ["large.yaml", "$values/db.yaml"] };
      const sources = [
        { repoURL: server.url, chart: "db", targetRevision, helm },
        { repoURL: REPOSITORY_URL, ref: "values" },
      ];
      return { "argocd/db.yaml": application("db", { spec: { sources } }) };
    };
    const directory = tempRepository({ ...app("1.0.0"), "db.yaml": "{}" }, app("1.*"));
    expect(changes(await checkLastCommit(directory))).toEqual(["app:1.0.0 → app:1.1.0"]);
    commit(directory, { "db.yaml": "tag: own" });
    expect(changes(await checkLastCommit(directory))).toEqual(["app:1.1.0 → app:own"]);
  });

  it.each([
    ["example.com/charts", "oci://example.com/charts"],
    ["oci://example.com/charts/db", "oci://example.com/charts/db"],
  ])("at %s is looked for in a registry", async (repoURL, address) => {
    const app = (targetRevision) => ({
      "db.yaml": application("db", { source: { repoURL, chart: "db", targetRevision } }),
    });
    const { problems } = await check(app("1.0.0"), app("1.1.0"), { offline: true });
    expect(problems).toMatchObject([{ code: "download-failed", message: expect.stringContaining(`${address}\``) }]);
  });
});

describe("this repository", () => {
  const change = (source, options = {}, more = {}) =>
    check(
      { "argocd/web.yaml": application("web", { source }), "apps/web/web.yaml": deployment(), ...more },
      { "apps/web/web.yaml": updated() },
      options,
    );

  it.each([
    [{ repoURL: "git@github.com:Example/platform.git", targetRevision: "main", path: "./apps/web/" }, {}],
    [{ repoURL: "git@github.com/example/platform", targetRevision: "" }, {}],
    [{ targetRevision: "refs/heads/release" }, { branch: "release" }],
    [{}, { repoUrls: [] }],
  ])("is meant by %j with %j", async (source, options) => {
    expect(placedEffects(await change(source, options))).toEqual(["in-cluster shop Deployment/web: roll"]);
  });

  it("is meant by a URL that the configuration maps", async () => {
    const config = { ".rollcall.yaml": { sources: [{ url: "oci://example.com/apps", path: "apps" }] } };
    const report = await change({ repoURL: "oci://example.com/apps", targetRevision: "v3", path: "web" }, {}, config);
    expect(placedEffects(report)).toEqual(["in-cluster shop Deployment/web: roll"]);
  });

  it("is meant by a hydrator's dry source", async () => {
    const sourceHydrator = {
      drySource: { repoURL: REPOSITORY_URL, path: "apps/web", targetRevision: "HEAD" },
      syncSource: { targetBranch: "environments/live", path: "web" },
    };
    const app = application("web", { source: { path: "unused" }, spec: { sourceHydrator } });
    expect(placedEffects(await change({}, {}, { "argocd/web.yaml": app }))).toEqual([
      "in-cluster shop Deployment/web: roll",
    ]);
  });

  it("is not meant by another URL, whose path owns nothing here", async () => {
    const report = await change({ repoURL: "https://github.com/example/other" });
    expect(statuses(report)).toMatchObject({ [WEB]: "skipped", "apps/web": "analysed" });
  });
});

describe("a pinned source", () => {
  const pinned = (targetRevision) => ({ "argocd/web.yaml": application("web", { source: { targetRevision } }) });

  it("changes with its pin, and not with its files", async () => {
    const directory = tempRepository({ ...pinned("v1.0.0"), "apps/web/web.yaml": deployment() });
    git(directory, "tag", "v1.0.0");
    commit(directory, { "apps/web/web.yaml": updated() });
    git(directory, "tag", "v1.1.0");
    expect(effects(await checkLastCommit(directory))).toEqual([]);
    commit(directory, { ...pinned("1.x"), "apps/web/web.yaml": deployment("web", { image: "app:3" }) });
    expect(newImage(await checkLastCommit(directory))).toBe("app:2");
    commit(directory, pinned("v9"));
    const report = await checkLastCommit(directory);
    expect([effects(report), report.result]).toEqual([["Application/web: unknown"], "pass"]);
  });
});

describe("what cannot be rendered", () => {
  const remote = (targetRevision, values = "a: 1\nb: 1") => ({
    "argocd/web.yaml": application("web", {
      source: {
        repoURL: "https://charts.example.com",
        chart: "service",
        path: undefined,
        targetRevision,
        helm: { values },
      },
    }),
  });
  const plugin = { "argocd/web.yaml": application("web", { source: { plugin: { name: "vault" } } }) };
  const overlay = {
    "apps/web/kustomization.yaml": { resources: ["../../base"] },
    "base/kustomization.yaml": { resources: ["web.yaml"] },
    "base/web.yaml": deployment(),
  };
  const plain = { "argocd/web.yaml": application() };

  it.each([
    ["a chart's version", remote("1.0.0"), remote("1.1.0"), '"new":"1.1.0"'],
    ["a chart's values", remote("1.0.0"), remote("1.0.0", "a: 1\nb: 22"), '"new":22'],
    ["a plugin's base", { ...plugin, ...overlay }, { "base/web.yaml": updated() }, "plugin `vault`"],
    ["a helmfile", { ...plain, "apps/web/helmfile.yaml": "a: 1" }, { "apps/web/helmfile.yaml": "a: 2" }, "plugin"],
  ])("is unknown when %s changes", async (_title, files, edits, text) => {
    const report = await check(files, edits, { offline: true });
    expect([effects(report), report.result]).toEqual([["Application/web: unknown"], "pass"]);
    expect(JSON.stringify(report)).toContain(text);
  });

  it("keeps the secrets among its changed values", async () => {
    const values = (password) => `database:\n  password: ${password}\nurl: postgres://app:${password}@db/shop`;
    const report = await check(remote("1.0.0", values("first-pass-1")), remote("1.0.0", values("other-pass-2")), {
      offline: true,
    });
    expect(effects(report)).toEqual(["Application/web: unknown"]);
    expect(JSON.stringify(report)).not.toMatch(/first-pass|other-pass/);
  });

  it("is not reported while it stays the same", async () => {
    const report = await check(
      { ...remote("1.0.0"), "other/a.yaml": deployment() },
      { "other/a.yaml": updated() },
      { offline: true },
    );
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });

  it("is deleted with its Application", async () => {
    const report = await check(
      { ...remote("1.0.0"), "argocd/a.yaml": configMap("a", {}) },
      { "argocd/web.yaml": null },
      { offline: true },
    );
    expect(effects(report)).toEqual(["Application/web: delete"]);
  });
});
