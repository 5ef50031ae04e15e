import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { discover } from "../../src/render/discover.ts";
import { directoryTree } from "../../src/source/disk.ts";
import { application, applicationSet } from "../support/argocd.ts";
import { tempDirectory } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { REPOSITORY_URL } from "../support/run.ts";
import { apps, bootstrap, gitRepository, source } from "./flux/support.ts";
import { chart } from "./support/charts.ts";
import { idsOf, sideWith, targetIn } from "./support/sides.ts";

const FLUX_APPS = "prod/Kustomization/flux-system/apps";
const ARGO_WEB = "in-cluster/Application/argocd/web";
const chartFiles = (directory) => Object.keys(chart(directory));
const inputsOf = (discovery, id) => targetIn(discovery, id).recipe.inputs.toSorted();

describe("a recipe's inputs", () => {
  it.each([
    {
      are: "a kustomization's bases, patches, generated files and charts",
      files: {
        "prod/kustomization.yaml": {
          resources: ["../base"],
          patches: [{ path: "patch.yaml" }],
          configMapGenerator: [{ name: "c", envs: ["c.env"] }],
          helmCharts: [{ name: "db", valuesFile: "db.yaml" }],
        },
        "prod/patch.yaml": deployment(),
        "prod/c.env": "A=1\n",
        "prod/db.yaml": {},
        "prod/unlisted.yaml": deployment("unlisted"),
        ...chart("prod/charts/db"),
        "base/kustomization.yaml": { resources: ["web.yaml"] },
        "base/web.yaml": deployment(),
      },
      id: "prod",
      inputs: [
        ...["kustomization.yaml", "patch.yaml", "c.env", "db.yaml"].map((file) => `prod/${file}`),
        ...chartFiles("prod/charts/db"),
        "base/kustomization.yaml",
        "base/web.yaml",
      ],
    },
    {
      are: "a chart's dependencies and its .helmignore, but not what that names",
      files: {
        ...chart("web", { ".helmignore": "*.md\n", "a.md": "" }, { dependencies: [{ repository: "file://../db" }] }),
        ...chart("db"),
      },
      id: "web",
      inputs: [...chartFiles("web"), "web/.helmignore", ...chartFiles("db")],
    },
    {
      are: "the repository's paths for a Flux source that is mapped to a directory",
      files: {
        ...bootstrap(),
        ...apps({ sourceRef: { kind: "OCIRepository", name: "packed" } }),
        "deploy/.sourceignore": "old.yaml\n",
        "deploy/apps/web.yaml": deployment(),
        "deploy/apps/old.yaml": deployment("old"),
      },
      settings: { sources: [{ name: "packed", path: "deploy" }] },
      id: FLUX_APPS,
      inputs: ["deploy/.sourceignore", "deploy/apps/web.yaml"],
    },
    {
      are: "the file of a Flux source that was applied by hand",
      files: {
        ...bootstrap(),
        ...apps({ sourceRef: { kind: "GitRepository", name: "own" } }),
        "by-hand/source.yaml": gitRepository("own"),
        "apps/web.yaml": deployment(),
      },
      id: FLUX_APPS,
      inputs: ["apps/web.yaml", "by-hand/source.yaml"],
    },
    {
      are: "both files that an ArtifactGenerator merges",
      files: {
        ...bootstrap(),
        ...apps({ path: "./", sourceRef: { kind: "ExternalArtifact", name: "merged" } }),
        "clusters/prod/generator.yaml": {
          ...source("ArtifactGenerator", "generator", {
            sources: [{ alias: "repo", kind: "GitRepository", name: "flux-system" }],
            artifacts: [
              {
                name: "merged",
                copy: ["a", "b"].map((from) => ({
                  from: `@repo/${from}/web.yaml`,
                  to: "@artifact/",
                  strategy: "Merge",
                })),
              },
            ],
          }),
          apiVersion: "source.extensions.fluxcd.io/v1beta1",
        },
        "a/web.yaml": deployment(),
        "b/web.yaml": { spec: { replicas: 3 } },
      },
      id: FLUX_APPS,
      inputs: ["a/web.yaml", "b/web.yaml"],
    },
    {
      are: "an Application's override file",
      files: {
        "root.yaml": application("web"),
        "apps/web/.argocd-source.yaml": { kustomize: { namePrefix: "x-" } },
        "apps/web/kustomization.yaml": { resources: [] },
      },
      id: ARGO_WEB,
      inputs: ["apps/web/.argocd-source.yaml", "apps/web/kustomization.yaml"],
    },
    {
      are: "the files that an ApplicationSet takes its rows from",
      files: {
        "set.yaml": applicationSet([{ git: { repoURL: REPOSITORY_URL, files: [{ path: "rows/*.json" }] } }]),
        "rows/web.json": '{"name":"web"}',
        "apps/web/a.yaml": deployment(),
      },
      id: "in-cluster/ApplicationSet/argocd/apps",
      inputs: ["rows/web.json"],
    },
  ])("are $are", async ({ files, settings, id, inputs }) => {
    expect(inputsOf(await discover(sideWith(files, { settings })), id)).toEqual(inputs.toSorted());
  });

  it("are paths in the tree and not the names in a report, and follow links", async () => {
    const root = tempDirectory({
      "app/kustomization.yaml": { resources: ["lib/a.yaml"] },
      "shared/a.yaml": deployment(),
    });
    symlinkSync("../shared", join(root, "app/lib"));
    const discovery = await discover(sideWith({}, { tree: directoryTree(root, (path) => `new/${path}`) }));
    expect(targetIn(discovery, "app").path).toBe("new/app");
    expect(inputsOf(discovery, "app")).toEqual([
      "app/kustomization.yaml",
      "app/lib",
      "app/lib/a.yaml",
      "shared/a.yaml",
    ]);
  });

  it("leave out what Flux reads at a pin, although it owns that directory", async () => {
    const files = {
      ...bootstrap(),
      ...apps({ sourceRef: { kind: "GitRepository", name: "release" } }),
      "clusters/prod/release.yaml": gitRepository("release", { ref: { semver: "1.x" } }),
      "apps/web.yaml": deployment(),
    };
    const discovery = await discover(sideWith(files, { pins: { "v1.0.0": files } }));
    expect(targetIn(discovery, FLUX_APPS).recipe).toMatchObject({ inputs: [], sourcePaths: ["apps/web.yaml"] });
    expect(idsOf(discovery)).not.toContain("apps");
  });

  it("hold the values of an Application, but not its pinned chart", async () => {
    const sources = [
      { repoURL: REPOSITORY_URL, targetRevision: "v1", path: "web", helm: { valueFiles: ["$now/values/web.yaml"] } },
      { repoURL: REPOSITORY_URL, targetRevision: "main", ref: "now" },
    ];
    const files = { "root.yaml": application("web", { spec: { sources } }), ...chart("web"), "values/web.yaml": {} };
    const discovery = await discover(sideWith(files, { pins: { v1: files } }));
    expect(inputsOf(discovery, ARGO_WEB)).toEqual(["values/web.yaml"]);
    expect(idsOf(discovery)).not.toContain("web");
  });
});
