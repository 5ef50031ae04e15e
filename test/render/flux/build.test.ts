import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { isKubeObject } from "../../../src/manifest/object.ts";
import { parseYaml } from "../../../src/manifest/yaml.ts";
import { planRun } from "../../../src/preflight/plan.ts";
import { revisionsFromGit } from "../../../src/preflight/revisions/from-git.ts";
import { Trace } from "../../../src/preflight/trace.ts";
import { tempRepository } from "../../support/files.ts";
import { configMap, deployment } from "../../support/objects.ts";
import { REPOSITORY_URL } from "../../support/run.ts";
import { APPS, apps, bootstrap } from "./support.ts";

async function ours(directory) {
  const request = { command: "check", directory, paths: [], base: "HEAD", branch: "main", repoUrls: [REPOSITORY_URL] };
  const revisions = await revisionsFromGit(request);
  try {
    const { targets } = await planRun(revisions, request, new Trace(undefined));
    return await targets.find(({ id }) => id === "prod/Kustomization/flux-system/apps").new.recipe.render();
  } finally {
    revisions.close();
  }
}

/** Without the labels by which Flux marks what it owns. They never reach a pod. */
function theirs(directory) {
  const args = [
    "build",
    "kustomization",
    "apps",
    "--dry-run",
    "--path",
    "apps",
    "--kustomization-file",
    join(directory, APPS),
  ];
  return parseYaml(execFileSync("flux", args, { cwd: directory, encoding: "utf8", stdio: "pipe" }), "flux")
    .filter(isKubeObject)
    .map((object) => {
      const { labels, ...metadata } = object.metadata;
      const own = Object.entries(labels).filter(([key]) => !key.startsWith("kustomize.toolkit.fluxcd.io/name"));
      return { ...object, metadata: own.length > 0 ? { ...metadata, labels: Object.fromEntries(own) } : metadata };
    });
}

const byName = (objects) =>
  Object.fromEntries(objects.map((object) => [`${object.kind}/${object.metadata.name}`, object]));
const WEB = { "apps/web.yaml": deployment() };
const replicas = (value) => JSON.stringify([{ op: "replace", path: "/spec/replicas", value }]);

it.each([
  [
    "a generated kustomization",
    {},
    {
      ...WEB,
      "apps/deep/down/a.yml": configMap("a", { on: "yes" }),
      "apps/.hidden/b.yaml": configMap("b", {}),
      "apps/c.json": JSON.stringify(configMap("c", {})),
      "apps/empty.yaml": "# nothing\n",
      "apps/list.yaml": { apiVersion: "v1", kind: "List", items: [configMap("listed", {})] },
      "apps/own/kustomization.yaml": { namePrefix: "own-", resources: ["d.yaml"] },
      "apps/own/d.yaml": configMap("d", {}),
      "apps/own/unlisted.yaml": configMap("unlisted", {}),
    },
  ],
  [
    "a namespace, prefix and suffix that replace the file's",
    { namePrefix: "flux-", nameSuffix: "-x" },
    { ...WEB, "apps/kustomization.yaml": { namespace: "other", namePrefix: "own-", resources: ["web.yaml"] } },
  ],
  [
    "patches after the file's",
    {
      patches: [
        { patch: replicas(7), target: { kind: "Deployment" } },
        { patch: JSON.stringify(deployment("web", { image: "app:9" })) },
      ],
    },
    {
      ...WEB,
      "apps/kustomization.yaml": {
        resources: ["web.yaml"],
        patches: [{ patch: replicas(5), target: { name: "web" } }],
      },
    },
  ],
  [
    "images",
    { images: [{ name: "app", newName: "mirror/app", newTag: "3" }] },
    { ...WEB, "apps/kustomization.yaml": { resources: ["web.yaml"], images: [{ name: "app", newTag: "2" }] } },
  ],
  [
    "components, and files outside the path",
    { components: ["../extra", "../absent"], ignoreMissingComponents: true },
    {
      "shared/web.yaml": deployment(),
      "apps/kustomization.yaml": { resources: ["../shared/web.yaml"] },
      "extra/kustomization.yaml": {
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        configMapGenerator: [{ name: "extra", literals: ["a=b"] }],
      },
    },
  ],
  ["common metadata", { commonMetadata: { labels: { team: "shop" }, annotations: { note: "a" } } }, WEB],
  [
    "substitution, which changes types and keys but no generated name",
    { postBuild: { substitute: { N: "2", FLAG: "yes", NAME: "web", TEXT: "a b" } } },
    {
      "apps/kustomization.yaml": {
        resources: ["all.yaml"],
        configMapGenerator: [{ name: "made", literals: ["a=${TEXT}"] }],
      },
      "apps/all.yaml": [
        deployment("${NAME}", { spec: { replicas: "${N}", paused: "${FLAG}" } }),
        configMap("script", {
          "${NAME}.sh": "echo $${HOME} $PWD\necho ${UNSET} ${UNSET:=fallback}\n",
          quoted: "a: ${N}",
        }),
        configMap("left", { a: "${N}" }, { annotations: { "kustomize.toolkit.fluxcd.io/substitute": "disabled" } }),
      ],
    },
  ],
  [
    "no substitution without a variable",
    { postBuild: { substitute: {} } },
    { "apps/a.yaml": configMap("a", { a: "${U:=d} $$" }) },
  ],
])("builds what `flux build kustomization` builds: %s", async (_, spec, files) => {
  const directory = tempRepository({ ...bootstrap(), ...apps(spec), ...files });
  const { manifests, failures } = await ours(directory);
  expect(failures).toEqual([]);
  expect(manifests).not.toEqual([]);
  expect(byName(manifests.map(({ object }) => object))).toEqual(byName(theirs(directory)));
});

it.each([
  ["a stray values file", {}, { ...WEB, "apps/values.yaml": { replicas: 1 } }],
  [
    "an expression that Flux cannot parse",
    { postBuild: { substitute: { A: "b" } } },
    { "apps/a.yaml": configMap("a", { a: "${A[0]}" }) },
  ],
  ["a variable with a dot in its name", { postBuild: { substitute: { "a.b": "c" } } }, WEB],
  ["a missing component", { components: ["../absent"] }, WEB],
])("fails where `flux build kustomization` fails: %s", async (_, spec, files) => {
  const directory = tempRepository({ ...bootstrap(), ...apps(spec), ...files });
  expect(() => theirs(directory)).toThrow(/Command failed/);
  expect((await ours(directory)).failures).toMatchObject([{ kind: "broken" }]);
});
