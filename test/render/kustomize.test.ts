import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseYaml } from "../../src/manifest/yaml.ts";
import { kustomizeRecipe } from "../../src/render/kustomize/recipe.ts";
import { formOf, gitAddressOf } from "../../src/render/kustomize/remote-address.ts";
import { RenderSession } from "../../src/render/session.ts";
import { directoryTree } from "../../src/source/disk.ts";
import { asText, commit, git, tempDirectory, tempRepository } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { check, checkLastCommit, effects, findingOn } from "../support/run.ts";
import { changes, chart, countRenders, deploymentTemplate, failures } from "./support/charts.ts";
import { serveFiles } from "./support/servers.ts";

const BASE = { "base/kustomization.yaml": { resources: ["web.yaml"] }, "base/web.yaml": deployment() };
const overlay = (fields, directory = "prod") => ({
  [`${directory}/kustomization.yaml`]: { resources: ["../base"], ...fields },
});
const imagePatch = (image) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: { template: { spec: { containers: [{ name: "app", image }] } } },
});
const builtIn = (kind, fields) => ({ apiVersion: "builtin", kind, metadata: { name: kind.toLowerCase() }, ...fields });

describe("a build gives what Kustomize itself gives", () => {
  const namespaced = `${deploymentTemplate({ annotation: "{{ .Release.Namespace }} {{ .Values.a }} {{ .Values.b }}" })}`;
  const inflated = (entry) => ({
    ...chart("base/charts/web", { "templates/deployment.yaml": namespaced, "values.yaml": { tag: "1", a: "chart" } }),
    "base/values.yaml": { a: "file", b: "file" },
    "base/kustomization.yaml": { helmCharts: [{ name: "web", valuesInline: { a: "inline" }, ...entry }] },
    ...overlay({ namespace: "shop", namePrefix: "p-" }),
  });

  it.each([
    [
      "generators",
      {
        ...BASE,
        "shared/app.env": "A=1\n",
        "prod/logo": Buffer.from([0xff, 0xfe, 0]),
        ...overlay({ configMapGenerator: [{ name: "c", envs: ["../shared/app.env"], files: ["logo", "key=logo"] }] }),
      },
    ],
    [
      "inline and older patches",
      {
        ...BASE,
        "prod/ops.json": '[{"op":"add","path":"/spec/paused","value":true}]',
        ...overlay({
          patchesStrategicMerge: [asText(imagePatch("app:2"))],
          patchesJson6902: [{ path: "ops.json", target: { kind: "Deployment", name: "web", version: "v1" } }],
        }),
      },
    ],
    [
      "built-in plugins",
      {
        ...BASE,
        "prod/patch.yaml": imagePatch("app:2"),
        "plugins/kustomization.yaml": { resources: ["patch.yaml"] },
        "plugins/patch.yaml": builtIn("PatchTransformer", { path: "patch.yaml" }),
        ...overlay({
          transformers: ["../plugins"],
          generators: [asText(builtIn("ConfigMapGenerator", { literals: ["a=b"] }))],
        }),
      },
    ],
    ["origins that it asks for", { ...BASE, ...overlay({ buildMetadata: ["originAnnotations"] }) }],
    ["a chart", inflated({ releaseName: "shop", valuesFile: "values.yaml" })],
    ["a chart with a namespace", inflated({ namespace: "own", additionalValuesFiles: ["values.yaml"] })],
    ["a chart whose file wins", inflated({ valuesMerge: "merge" })],
    ["a chart whose file is replaced", inflated({ valuesMerge: "replace", valuesFile: "values.yaml" })],
  ])("for %s", async (_feature, files) => {
    const root = tempDirectory(files);
    const tree = directoryTree(root, (path) => path);
    const side = { name: "new", tree, session: new RenderSession({ offline: true }) };
    const recipe = await kustomizeRecipe(side, { tree, directory: "prod" });
    const { manifests, failures } = await recipe.render();
    const flags = ["--enable-helm", "--load-restrictor=LoadRestrictionsNone"];
    const expected = parseYaml(
      execFileSync("kustomize", ["build", ...flags, "prod"], { cwd: root, encoding: "utf8", stdio: "pipe" }),
      "",
    );
    expect(failures).toEqual([]);
    expect(manifests.map(({ object }) => object)).toEqual(expected);
  });
});

describe("a kustomization", () => {
  it("is rendered only when one of its inputs changes", async () => {
    const renders = countRenders("kustomize");
    const files = {
      ...BASE,
      ...overlay({ patches: [{ path: "../patch.yaml" }] }),
      ...overlay({}, "test"),
      "patch.yaml": imagePatch("app:2"),
    };
    const report = await check(files, { "patch.yaml": imagePatch("app:3"), "test/README.md": "Hello" });
    expect(report.targets).toMatchObject([
      { id: "prod", status: "analysed" },
      { id: "test", status: "unchanged" },
    ]);
    expect(report.tools.kustomize).toMatch(/^5\./);
    expect(renders()).toBe(2);
  });

  it.each([
    { by: "its base", change: { "base/web.yaml": deployment("web", { image: "app:2" }) }, file: "base/web.yaml" },
    {
      by: "an image",
      change: overlay({ namePrefix: "p-", images: [{ name: "app", newTag: "2" }] }),
      file: "prod/kustomization.yaml",
    },
    {
      by: "a patch",
      change: { ...overlay({ namePrefix: "p-", patches: [{ path: "p.yaml" }] }), "prod/p.yaml": imagePatch("app:2") },
      file: "prod/p.yaml",
    },
  ])("points at the line of a field that is set by $by", async ({ change, file }) => {
    const [reason] = findingOn(
      await check({ ...BASE, ...overlay({ namePrefix: "p-" }) }, change),
      "Deployment/p-web",
    ).reasons;
    expect(reason.file).toBe(file);
    expect(asText(change[file]).split("\n")[reason.line - 1]).toMatch(/(image|newTag): .*2/);
  });

  it("resolves paths from where a linked base really is", async () => {
    const repository = tempRepository({
      "deep/base/kustomization.yaml": { resources: ["../web.yaml"] },
      "deep/web.yaml": deployment(),
      "prod/kustomization.yaml": { resources: ["base"] },
    });
    symlinkSync("../deep/base", join(repository, "prod/base"));
    commit(repository, {});
    commit(repository, { "deep/web.yaml": deployment("web", { image: "app:2" }) });
    expect((await checkLastCommit(repository)).findings).toMatchObject([{ target: "prod", effect: "roll" }]);
  });

  it.each([
    [
      "a missing file",
      overlay({ resources: ["../base", "gone.yaml"] }),
      { line: 3, message: /`gone.yaml` does not exist/ },
    ],
    ["nothing in it", { "prod/kustomization.yaml": "" }, { message: /is empty/ }],
    ["an unknown field", overlay({ imagez: [] }), { message: /unknown field "imagez"/ }],
    [
      "an object twice",
      { ...overlay({ resources: ["../base", "web.yaml"] }), "prod/web.yaml": deployment() },
      { message: /already registered/ },
    ],
    ["a patch for nothing", overlay({ patches: [{ patch: asText(deployment("db")) }] }), { message: /db/ }],
  ])("with %s blocks, and deletes nothing", async (_fault, change, { message, ...place }) => {
    const report = await check({ ...BASE, ...overlay({}) }, change);
    expect(failures(report)).toMatchObject([
      { file: "prod/kustomization.yaml", ...place, blocking: true, message: expect.stringMatching(message) },
    ]);
    expect(failures(report)[0].message).not.toContain("rollcall-");
    expect(effects(report)).toEqual([]);
  });

  it.each([
    ["a literal", overlay({ secretGenerator: [{ name: "s", literals: ["a=planted one", "planted two"] }] })],
    ["a literal under files", overlay({ secretGenerator: [{ name: "s", files: ["a=planted one"] }] })],
    ["a broken inline patch", overlay({ patches: [{ patch: "kind: Secret\nstringData: {a: planted one" }] })],
    [
      "a Secret with no name",
      { ...overlay({ resources: ["s.yaml"] }), "prod/s.yaml": secret("", { a: "planted one" }) },
    ],
    ["a Secret's patch", overlay({ patches: [{ patch: asText(secret("s", { a: "planted one" })) }] })],
  ])("fails without quoting %s", async (_what, change) => {
    const report = await check({ ...BASE, ...overlay({}) }, change);
    expect(failures(report)).toHaveLength(1);
    expect(JSON.stringify(report)).not.toContain("plante");
  });
});

describe("remote resources", () => {
  it.each([
    ["a base in a submodule", { resources: ["../vendor/base"] }, "submodule"],
    ["a patch at a Git address", { patches: [{ path: "git@localhost:a/b.yaml" }] }, "not an HTTP address"],
  ])("include %s, which is named and does not block", async (_what, fields, says) => {
    const report = await check(
      { ...BASE, ...overlay({}), ".gitmodules": "[submodule]\n\tpath = vendor\n" },
      overlay(fields),
    );
    expect(failures(report)).toMatchObject([{ blocking: false, message: expect.stringContaining(says) }]);
  });

  it("are fetched from Git at each side's ref", async () => {
    const remote = tempRepository({ ...BASE, ...overlay({}) });
    git(remote, "tag", "v1");
    const pin = commit(remote, { "base/web.yaml": deployment("web", { image: "app:2" }) });
    const at = (ref) => overlay({ resources: [`file://${remote}//prod?ref=${ref}`] });
    const report = await check(at("v1"), at(pin));
    expect(report.findings).toMatchObject([
      { effect: "roll", reasons: [{ new: "app:2", file: "prod/kustomization.yaml" }] },
    ]);
    expect(failures(await check(at("v1"), at("absent")))).toMatchObject([{ code: "download-failed", blocking: false }]);
  });

  it("are downloaded once for both sides, and not at all offline", async () => {
    const server = await serveFiles({ "web.yaml": asText([deployment(), configMap("c", {})]) });
    const resources = [`${server.url}/web.yaml`];
    const sides = [overlay({ resources }), overlay({ resources, images: [{ name: "app", newTag: "2" }] })];
    expect(failures(await check(...sides, { offline: true }))).toMatchObject([
      { code: "download-failed", blocking: false },
    ]);
    expect(server.paths()).toEqual([]);
    expect(changes(await check(...sides))).toEqual(["app:1 → app:2"]);
    expect(server.paths()).toEqual(["/web.yaml"]);
  });

  it.each([
    ["github.com/org/repo/deploy/base?ref=v1", "https://github.com/org/repo", "deploy/base", "v1"],
    ["https://git.example.com/a/b/c//base?version=v1&timeout=90", "https://git.example.com/a/b/c", "base", "v1"],
    ["git::https://git.example.com/a/b/c.git/base", "https://git.example.com/a/b/c.git", "base", undefined],
    ["git@git.example.com:org/repo.git//base?ref=main", "git@git.example.com:org/repo.git", "base", "main"],
    ["ssh://git@git.example.com:2222/org/repo", "ssh://git@git.example.com:2222/org/repo", "", undefined],
    [
      "https://git.example.com/org/project/_git/repo/base",
      "https://git.example.com/org/project/_git/repo",
      "base",
      undefined,
    ],
  ])("may be spelled %s", (reference, url, directory, ref) => {
    expect(formOf(reference)).toBe("git");
    expect(gitAddressOf(reference)).toEqual({ url, directory, ref });
  });
});
