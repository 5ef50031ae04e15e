import { describe, expect, it } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";
import { plainCommandOf } from "../../src/render/argocd/plugins/commands.ts";
import { pluginsDefinedIn } from "../../src/render/argocd/plugins/definitions.ts";
import { configMap, deployment } from "../support/objects.ts";
import { check, effects, REPOSITORY_URL, unreadFiles } from "../support/run.ts";
import { CHART } from "./flux/support.ts";
import { sideWith } from "./support/sides.ts";

const shell = (script) => ({ command: ["/bin/sh", "-c"], args: [script] });
const definition = (spec, name = "build") => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "ConfigManagementPlugin",
  metadata: { name },
  spec,
});
const application = (path, plugin) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name: "web", namespace: "argocd" },
  spec: {
    destination: { server: "https://kubernetes.default.svc", namespace: "shop" },
    syncPolicy: { automated: { prune: true } },
    source: { repoURL: REPOSITORY_URL, path, plugin },
  },
});

describe("a plugin's command", () => {
  const variables = new Map([
    ["NAME", "web"],
    ["FLAGS", "-f a.yaml --set b=c"],
  ]);

  it.each([
    [{ generate: { command: ["kustomize", "build"] } }, { renderer: "kustomize", path: "." }],
    [{ generate: shell("set -eu\n# Build it.\nkustomize build \\\n --enable-helm prod\n") }, { path: "prod" }],
    [
      {
        init: shell("helm repo add a https://example.com && helm dep build"),
        generate: shell('helm template "${NAME}-x" . $FLAGS'),
      },
      { renderer: "helm", releaseName: "web-x", flags: { values: ["a.yaml"], set: ["b=c"] } },
    ],
  ])("is plain in %j", (spec, expected) => {
    expect(plainCommandOf(spec, variables)).toMatchObject(expected);
  });

  it.each([
    "kustomize build | envsubst",
    "kustomize build > all.yaml",
    "kustomize build; cat more.yaml",
    "cd prod && kustomize build",
    "kustomize build --enable-exec",
    "kustomize build $(pwd)",
    'kustomize build "$(pwd)"',
    "kustomize build $UNKNOWN",
    "kustomize build https://example.com/base",
    "./kustomize build",
    "A=b kustomize build",
    "helm template . --post-renderer ./edit",
    "helm template . -f /etc/values.yaml",
    "helm template . -f *.yaml",
  ])("is not guessed in %s", (script) => {
    expect(plainCommandOf({ generate: shell(script) }, variables)).toBeUndefined();
  });

  it("is not guessed after an init that edits files", () => {
    const spec = { init: shell("kustomize edit set image a:1"), generate: shell("kustomize build") };
    expect(plainCommandOf(spec, variables)).toBeUndefined();
  });
});

it("finds a definition wherever Argo CD takes one", async () => {
  const generate = shell("kustomize build");
  const side = sideWith({
    "map.yaml": toYaml(configMap("plugins", { "plugin.yaml": toYaml(definition({ generate, version: "v1" }, "a")) })),
    "values.yaml": toYaml({ "argo-cd": { configs: { cmp: { plugins: { b: { generate } } } } } }),
    "operator.yaml": toYaml({ kind: "ArgoCD", spec: { configManagementPlugins: toYaml([{ name: "c", generate }]) } }),
  });
  expect((await pluginsDefinedIn(side)).map(({ name }) => name).sort()).toEqual(["a-v1", "b", "c"]);
});

describe("an Application with a plugin", () => {
  const defining = (spec) => configMap("plugins", { "plugin.yaml": toYaml(definition(spec)) });
  const WEB = { "web/kustomization.yaml": { resources: ["web.yaml"] }, "web/web.yaml": deployment("web") };
  const NEW_IMAGE = { "web/web.yaml": deployment("web", { image: "app:2" }) };
  const [ROLL, UNKNOWN] = [["Deployment/web: roll"], ["Application/web: unknown"]];
  const plain = { generate: shell("kustomize build") };

  it.each([
    ["that is discovered", {}, { "argocd/a.yaml": defining({ ...plain, discover: { fileName: "./kustom*" } }) }, ROLL],
    ["that is mapped", { name: "build" }, { ".rollcall.yaml": { plugins: { build: "kustomize" } } }, ROLL],
    [
      "whose definitions differ",
      { name: "build" },
      { "argocd/a.yaml": defining(plain), "other/b.yaml": defining({ generate: shell("kustomize build | tr a b") }) },
      UNKNOWN,
    ],
  ])("%s", async (_title, plugin, files, expected) => {
    const report = await check({ ...WEB, "argocd/web.yaml": application("web", plugin), ...files }, NEW_IMAGE);
    expect(effects(report)).toEqual(expected);
  });

  const MAPPING = { ".rollcall.yaml": { plugins: { build: "kustomize" } } };
  const BUILT = { ...WEB, "argocd/web.yaml": application("web", { name: "build" }) };
  const running = (script) => ({ "argocd/a.yaml": defining({ generate: shell(script) }) });

  it.each([[{}], [MAPPING]])("is unknown when a definition that is not plain is edited, given %j", async (config) => {
    const report = await check({ ...BUILT, ...config, ...running("./build a") }, running("./build b"));
    expect(effects(report)).toEqual(UNKNOWN);
  });

  it("is not mapped by the change's own configuration", async () => {
    const report = await check(BUILT, { ...MAPPING, "web/build.sh": "true" }, { failOn: "unanalysed" });
    expect([effects(report), report.result]).toEqual([UNKNOWN, "fail"]);
  });

  it("names what its build leaves out, and does not take that for a target", async () => {
    const at = (name) => ({ "web/extra/a.yaml": deployment(name) });
    const report = await check({ ...BUILT, ...running("kustomize build"), ...at("a") }, at("b"));
    expect([effects(report), unreadFiles(report)]).toEqual([[], ["web/extra/a.yaml"]]);
  });

  it("is not certain of a move out of the namespace that the plugin's pod decides", async () => {
    const claim =
      "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: a, namespace: {{ .Release.Namespace }} }\n";
    const chart = { "web/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "web/templates/a.yaml": claim };
    const files = { ...chart, "argocd/web.yaml": BUILT["argocd/web.yaml"], ...running("helm template web .") };
    const report = await check(files, running("helm template web . -n shop"));
    expect(report.findings.filter(({ effect }) => effect === "delete")).toMatchObject([{ certainty: "likely" }]);
  });

  it("passes its env to Helm", async () => {
    const generate = shell("helm template $ARGOCD_APP_NAME . -n $ARGOCD_APP_NAMESPACE --set image.tag=$ARGOCD_ENV_TAG");
    const at = (value) => ({
      "argocd/web.yaml": application("charts/web", { name: "build", env: [{ name: "TAG", value }] }),
    });
    const report = await check({ ...CHART, "argocd/a.yaml": defining({ generate }), ...at("1") }, at("2"));
    expect(report.findings).toMatchObject([{ name: "web", namespace: "shop", effect: "roll" }]);
  });

  it("is unknown when the env of a mapped plugin changes", async () => {
    const at = (value) => ({ "argocd/web.yaml": application("web", { name: "build", env: [{ name: "TAG", value }] }) });
    const report = await check({ ...WEB, ".rollcall.yaml": { plugins: { build: "kustomize" } }, ...at("1") }, at("2"));
    expect(effects(report)).toEqual(UNKNOWN);
  });
});
