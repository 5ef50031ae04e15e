import { mkdirSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";
import { mergeParts, run, runShard } from "../../src/preflight/run.ts";
import { formatReport } from "../../src/report/format.ts";
import { headline, isAllClear } from "../../src/report/summary.ts";
import { BlobReader } from "../../src/source/git/blobs.ts";
import { checkCluster, helmRelease } from "../render/flux/support.ts";
import { chart, deploymentTemplate } from "../render/support/charts.ts";
import { application, compare, statuses } from "../support/argocd.ts";
import { commit, git, tempDirectory, tempRepository, writeFiles } from "../support/files.ts";
import { configMap, deployment } from "../support/objects.ts";
import { check, checkLastCommit, effects, unreadFiles } from "../support/run.ts";

const WEB = { "deploy/web.yaml": deployment() };
const NEWER = deployment("web", { image: "app:2" });
const helmsman = (version) => ({ apps: { proxy: { chart: "proxy", version } } });
const HELMSMAN = [{ "edge/helmsman.yaml": helmsman("1") }, { "edge/helmsman.yaml": helmsman("2") }] as const;
const LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";

function link(repository, path, target) {
  mkdirSync(dirname(join(repository, path)), { recursive: true });
  rmSync(join(repository, path), { force: true });
  symlinkSync(target, join(repository, path));
}

describe("the changed files", () => {
  const before = {
    ...WEB,
    "a/helmsman.yaml": helmsman("1"),
    "b/helmsman.yaml": helmsman("1"),
    "same/helmsman.yaml": helmsman("1"),
  };
  const changes = { "a/helmsman.yaml": helmsman("2"), "b/helmsman.yaml": null, "c/helmsman.yaml": helmsman("1") };
  const all = ["a/helmsman.yaml", "b/helmsman.yaml", "c/helmsman.yaml"];

  it("are those edited, removed and added in a commit, the work tree or a directory", async () => {
    expect(unreadFiles(await check(before, changes))).toEqual(all);
    const repository = tempRepository(before);
    writeFiles(repository, changes);
    expect(unreadFiles(await checkLastCommit(repository, { base: "HEAD", head: undefined }))).toEqual(all);
    expect(unreadFiles(await compare(before, changes))).toEqual([`new/${all[0]}`, `old/${all[1]}`, `new/${all[2]}`]);
  });

  it("lie in the paths that were named", async () => {
    expect(unreadFiles(await check(before, changes, { paths: ["deploy", "b"] }))).toEqual(["b/helmsman.yaml"]);
  });

  it("are not hidden by an `ignore` that the change adds", async () => {
    expect(unreadFiles(await check(before, { ...changes, ".rollcall.yaml": { ignore: ["a"] } }))).toEqual(all);
  });

  it("include a link that is pointed elsewhere, and not one whose file is named itself", async () => {
    const repository = tempRepository({ ...WEB, "v1/helmsman.yaml": helmsman("1"), "v2/helmsman.yaml": helmsman("2") });
    const linkTo = (version) => {
      link(repository, "current", version);
      link(repository, "edge/helmsman.yaml", `../${version}/helmsman.yaml`);
      commit(repository, {});
    };
    linkTo("v1");
    linkTo("v2");
    expect(unreadFiles(await checkLastCommit(repository))).toEqual(["current", "edge/helmsman.yaml"]);
    commit(repository, { "v2/helmsman.yaml": helmsman("3") });
    expect(unreadFiles(await checkLastCommit(repository))).toEqual(["v2/helmsman.yaml"]);
    expect(unreadFiles(await checkLastCommit(repository, { paths: ["edge"] }))).toEqual(["edge/helmsman.yaml"]);
  });

  it("are all that is read of a repository that lists its targets", async () => {
    const others = Array.from({ length: 50 }, (_, index) => [
      [`src/${index}/main.go`, `package p${index}`],
      [`src/${index}/settings.yaml`, `id: ${index}`],
    ]);
    const files = { ...WEB, ...Object.fromEntries(others.flat()), ".rollcall.yaml": { targets: [{ path: "deploy" }] } };
    const read = vi.spyOn(BlobReader.prototype, "read");
    const report = await check(files, { "src/1/main.go": "package q", "src/2/settings.yaml": "id: x" });
    const blobs = new Set(read.mock.calls.flat());
    read.mockRestore();
    expect(report.problems).toEqual([]);
    expect(blobs.size).toBeLessThan(10);
  });
});

describe("a file of a chart", () => {
  const edit = (path, files = {}, others = {}) =>
    check({ ...chart("web", { [path]: { tag: "2" }, ...files }), ...others }, { [`web/${path}`]: { tag: "3" } });
  const reading = (expression) => ({ "templates/deployment.yaml": deploymentTemplate({ annotation: expression }) });

  it.each(["values-ha.yaml", "values/ha.yaml", "env/prod.yaml", "prod.yaml"])("is unread: %s", async (path) => {
    expect(unreadFiles(await edit(path))).toEqual([`web/${path}`]);
  });

  it("is unread when `.helmignore` names it, or only a comment does", async () => {
    expect(unreadFiles(await edit("prod.yaml", { ".helmignore": "prod.yaml" }))).toEqual(["web/prod.yaml"]);
    const files = { "values.yaml": "# See prod.yaml\ntag: a\n", ...reading("{{ .Files.Get `x` }}") };
    expect(unreadFiles(await edit("prod.yaml", files))).toEqual(["web/prod.yaml"]);
  });

  it.each(["ci/full-values.yaml", "tests/values/a.yaml", "examples/values.yaml", "README.md"])(
    "is not deployed: %s",
    async (path) => expect(headline(await edit(path))).toBe("no pods restart"),
  );

  it.each([
    ["a template gets it", reading("{{ .Files.Get `conf/values.yaml` | sha256sum }}")],
    ["a template globs it", reading("{{ (.Files.Glob `conf/**.yaml`).AsConfig | sha256sum }}")],
    [
      "the values name it",
      {
        ...reading("{{ .Files.Get .Values.file | sha256sum }}"),
        "values.yaml": { tag: "1", file: "conf/values.yaml" },
      },
    ],
    ["a target names it", {}, { ".rollcall.yaml": { targets: [{ path: "web", values: ["web/conf/values.yaml"] }] } }],
    [
      "an Application names it",
      {},
      { "argo/web.yaml": application("web", { source: { path: "web", helm: { valueFiles: ["conf/values.yaml"] } } }) },
    ],
  ])("is read when %s", async (_how, files, others?) => {
    const report = await edit("conf/values.yaml", files, others);
    expect([effects(report), report.problems]).toEqual([["Deployment/web: roll"], []]);
  });

  it("is read when a HelmRelease names it, and then `values.yaml` is not", async () => {
    const release = helmRelease({}, { reconcileStrategy: "Revision", valuesFiles: ["./charts/web/prod.yaml"] });
    const report = await checkCluster(
      { ...chart("charts/web", { "prod.yaml": { tag: "1" } }), "apps/web.yaml": release },
      { "charts/web/prod.yaml": { tag: "2" }, "charts/web/values.yaml": { tag: "3" } },
    );
    expect([effects(report), unreadFiles(report)]).toEqual([["Deployment/web: roll"], ["charts/web/values.yaml"]]);
  });

  it("is unread in a `diff` of two charts, unless `--values` names it", async () => {
    const directory = tempDirectory({
      ...chart("test/old", { "prod.yaml": { tag: "2" } }, { name: "web" }),
      ...chart("test/new", { "prod.yaml": { tag: "3" } }, { name: "web" }),
    });
    const request = { command: "diff", directory, old: "test/old", new: "test/new" } as const;
    expect(unreadFiles(await run(request))).toEqual(["test/new/prod.yaml"]);
    expect(unreadFiles(await run({ ...request, values: ["prod.yaml"] }))).toEqual([]);
  });
});

describe("a file in the directory of a GitOps tool is unread", () => {
  const files = { "argo/web.yaml": application(), "apps/web/web.yaml": deployment() };

  it.each([
    ["it is no manifest", "apps/web/values.yaml", "replicaCount: 2\n"],
    ["it is marked to be skipped", "apps/web/db.yaml", `# +argocd:skip-file-rendering\n${toYaml(deployment("db"))}`],
  ])("when %s", async (_why, path, content) => {
    expect(unreadFiles(await check(files, { [path]: content }))).toEqual([path]);
  });

  it("when the source is pinned", async () => {
    const pinned = application("web", { source: { targetRevision: "v1" } });
    const repository = tempRepository({ ...files, "argo/web.yaml": pinned });
    git(repository, "tag", "v1");
    commit(repository, { "apps/web/web.yaml": NEWER });
    const [problem] = (await checkLastCommit(repository)).problems;
    expect(problem).toMatchObject({ file: "apps/web/web.yaml", message: expect.stringContaining("pinned") });
    expect(problem.unread?.read).toBeUndefined();
  });

  it("when its application is switched off", async () => {
    const report = await checkCluster(
      { "apps/kustomization.yaml": { resources: [] }, "apps/web/web.yaml": deployment() },
      { "apps/web/web.yaml": NEWER },
    );
    expect(report.problems).toMatchObject([{ file: "apps/web/web.yaml" }]);
    expect(report.problems[0].unread?.read).toBeUndefined();
  });
});

describe("the configuration that a report shows", () => {
  const listed = "targets:\n  - path: deploy\n";
  const odd = 'app/[a] `b` #c: {d,e} (f)!*é".yaml';
  const kustomized = { "app/kustomization.yaml": { resources: ["db.yaml"] }, "app/db.yaml": deployment("db") };
  const CASES = [
    ["values in a chart", chart("web", { "prod.yaml": { tag: "2" } }), { "web/prod.yaml": { tag: "3" } }],
    [
      "two values files of a chart",
      chart("web", { "prod.yaml": { tag: "2" }, "dev.yaml": { tag: "4" } }),
      { "web/prod.yaml": { tag: "3" }, "web/dev.yaml": { tag: "4", more: true } },
    ],
    ["values elsewhere", { ...chart("web"), "env/values.yaml": { tag: "2" } }, { "env/values.yaml": { tag: "3" } }],
    ["a manifest with an odd name", { ...kustomized, [odd]: deployment() }, { [odd]: NEWER }],
    ["a chart that is not listed", chart("web"), { "web/values.yaml": { tag: "3" } }, listed],
    [
      "a kustomization that is not listed",
      { ...kustomized, "app/db.yaml": deployment() },
      { "app/db.yaml": NEWER },
      listed,
    ],
  ] as const;

  const blocksOf = (report) =>
    [...formatReport(report, "markdown").matchAll(/^```yaml\n([^`]*)^```$/gm)].map(([, lines]) => lines);

  it.each(CASES)("reads or ignores %s", async (_name, own, changes, config?) => {
    const files = { "deploy/api.yaml": deployment("api"), ...own, ...(config && { ".rollcall.yaml": config }) };
    const report = await check(files, changes);
    const [reading, ignoring] = blocksOf(report);
    for (const lines of [reading, ignoring]) expect(formatReport(report, "text")).toContain(`\n${lines}`);

    const withReading = { ".rollcall.yaml": config ? reading.replace("targets:\n", config) : reading };
    for (const read of [
      await check({ ...files, ...withReading }, changes),
      await check(files, { ...changes, ...withReading }),
    ]) {
      expect([effects(read), unreadFiles(read)]).toEqual([["Deployment/web: roll"], []]);
      expect(read.result).toBe("pass");
      expect(statuses(read)).toHaveProperty("deploy");
    }
    const ignored = await check({ ...files, ".rollcall.yaml": (config ?? "") + ignoring }, changes);
    expect(ignored.problems).toEqual([]);
  });
});

describe("unread files", () => {
  const changes = { ...HELMSMAN[1], "edge/values.yaml": { a: 1 }, "helmsman.yaml": { apps: { a: { chart: "a" } } } };

  it("head each format, by directory", async () => {
    const report = await check({ ...WEB, ...HELMSMAN[0] }, { ...changes, "deploy/web.yaml": NEWER });
    expect(headline(report)).toMatch(/^3 changed files not read · 1 roll/);
    for (const format of ["markdown", "text"] as const)
      expect(formatReport(report, format)).toMatch(/2 changed files in `?edge[^]*file at the top[^]*Deployment/);
  });

  it("block only on request", async () => {
    expect((await check(...HELMSMAN)).result).toBe("pass");
    expect((await check(...HELMSMAN, { failOn: "unanalysed" })).result).toBe("fail");
  });

  it("are the same in shards", async () => {
    const directory = tempRepository({ ...WEB, ...HELMSMAN[0] }, changes);
    const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" } as const;
    const parts = await Promise.all(
      ["1/2", "2/2"].map(async (name) => ({ name, text: await runShard(request, name) })),
    );
    const merged = await mergeParts(parts);
    expect(unreadFiles(merged)).toHaveLength(3);
    expect(merged.problems).toEqual((await run(request)).problems);
  });

  it("make a repository with no target one that can be checked", async () => {
    expect(headline(await check(HELMSMAN[0], { "README.md": "Words" }))).toBe("no pods restart");
    const ignoring = { ...HELMSMAN[0], ".rollcall.yaml": { ignore: ["edge"] } };
    expect(headline(await check(ignoring, HELMSMAN[1]))).toBe("no pods restart");
    await expect(check({ "a.yaml": "a: 1" }, { "a.yaml": "a: 2" })).rejects.toThrow("Found no Kubernetes manifests");
  });
});

describe("an unchanged target that cannot be rendered", () => {
  const remote = { "argo/db.yaml": application("db", { source: { repoURL: "https://charts.test", chart: "db" } }) };
  const settings = (value) => ({
    "deploy/settings.yaml": {
      ...configMap("settings", { a: value }),
      metadata: { name: "settings", namespace: "shop" },
    },
  });

  it("withholds the all-clear when it may bear on the change", async () => {
    const report = await check({ ...remote, ...settings("1") }, settings("2"), { offline: true });
    expect([headline(report), isAllClear(report)]).toEqual([
      "no restart found · unchanged targets not rendered",
      false,
    ]);
    expect(formatReport(report, "text")).toContain("2 of 3 targets covered (1 failed)");
  });

  it("is not covered when its failure is known without rendering", async () => {
    const plugin = { "argo/web.yaml": application("web", { source: { plugin: {} } }), "apps/web/a.txt": "" };
    const report = await check(plugin, { "README.md": "Words" });
    expect(isAllClear(report)).toBe(true);
    expect(formatReport(report, "text")).toContain("1 of 2 targets covered (1 failed)");
  });
});

describe("a file that was never a manifest", () => {
  const DATA = {
    "an LFS pointer": (repository) => writeFiles(repository, { "deploy/data.json": LFS }),
    "a binary": (repository) => writeFiles(repository, { "deploy/data.json": `\0\n${toYaml(deployment("db"))}\0` }),
    "an ARM template": (repository) =>
      writeFiles(repository, {
        "deploy/arm.json": '{\n// Why\n"resources": [{"apiVersion": "2023-01-01", "kind": "a"}]}',
      }),
    "a description of an API": (repository) =>
      writeFiles(repository, { "deploy/api.json": '{"example": {"apiVersion": "v1", "kind": "Pod"},,}' }),
    "a tool's settings with a kind": (repository) =>
      writeFiles(repository, {
        "deploy/zarf.yaml": { kind: "ZarfPackageConfig", metadata: { name: "a" }, components: [] },
      }),
    "a link to nothing": (repository) => link(repository, "deploy/gone.yaml", "nowhere.yaml"),
    "a link that leaves the repository": (repository) => link(repository, "deploy/out.json", "../../out.json"),
    "a large file": (repository) => {
      writeFiles(repository, { "deploy/data.json": "[" });
      truncateSync(join(repository, "deploy/data.json"), 65 * 2 ** 20);
    },
  };

  it.each(Object.entries(DATA))("blocks and hides nothing: %s", async (_name, add) => {
    const repository = tempRepository({ ...WEB, "deploy/old.yaml": deployment("old") });
    writeFiles(repository, { "deploy/old.yaml": null });
    add(repository);
    const report = await checkLastCommit(repository, { base: "HEAD", head: undefined, failOn: "unanalysed" });
    expect([report.result, report.problems, effects(report)]).toEqual(["pass", [], ["Deployment/old: delete"]]);
  });

  it("is named when it is YAML that cannot be seen", async () => {
    const report = await check(WEB, { "deploy/crds.yaml": LFS });
    expect([report.result, unreadFiles(report)]).toEqual(["pass", ["deploy/crds.yaml"]]);
  });

  it("blocks nothing in a directory of Argo CD", async () => {
    const repository = tempRepository({ "argo/web.yaml": application("web", { source: { path: "deploy" } }), ...WEB });
    for (const name of ["an LFS pointer", "a link to nothing"]) DATA[name](repository);
    commit(repository, {});
    expect((await checkLastCommit(repository)).result).toBe("pass");
  });
});

describe("a manifest with braces", () => {
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: x\ndata:\n";
  const before = `${head}  alert: |\n    {{ define "x" }}hi{{ end }}\n  summary: "{{ $labels.pod }} is down"\n`;

  it.each([
    ["a line is out of place", before.replace("  summary", " summary"), "fail"],
    ["a block loses its indentation", before.replace("    {{ define", "  {{ define"), "fail"],
    ["a value loses its quotes", before.replace(/"(\{\{ \$.*)"/, "$1"), "fail"],
    ["it becomes a template", `${before}  {{- if .Values.more }}\n  more: x\n  {{- end }}\n`, "pass"],
  ])("blocks only as a manifest: %s", async (_name, after, result) => {
    const report = await check({ "app/a.yaml": before }, { "app/a.yaml": after });
    expect(report).toMatchObject({ result, problems: [{ code: "render-failed" }] });
  });

  it("blocks when it is new and broken, and not when it is a template", async () => {
    expect((await check(WEB, { "app/a.yaml": before.replace("  summary", " summary") })).result).toBe("fail");
    expect((await check(WEB, { "app/a.yaml": `${head}  a: {{ a }} b\n` })).result).toBe("pass");
  });
});
