import { describe, expect, it } from "vitest";
import { discover } from "../../src/render/discover.ts";
import { application } from "../support/argocd.ts";
import { deployment } from "../support/objects.ts";
import { check, REPOSITORY_URL } from "../support/run.ts";
import { apps, bootstrap } from "./flux/support.ts";
import { chart } from "./support/charts.ts";
import { sideWith } from "./support/sides.ts";

async function traceOf(files, settings = {}) {
  const lines = [];
  await discover(sideWith(files, { settings, session: { trace: (line) => lines.push(line) } }));
  return lines;
}

const onNewSide = (...clauses) => expect.arrayContaining(clauses.map((clause) => `On the new side, ${clause}.`));

describe("the trace", () => {
  it("says why a directory is a target, or is not", async () => {
    const files = {
      "prod/kustomization.yaml": { resources: ["../base"] },
      "prod/unlisted.yaml": deployment(),
      "base/kustomization.yaml": { resources: [] },
      ...chart("common", {}, { type: "library" }),
      "plain/a.yaml": deployment(),
      "old/a.yaml": deployment(),
    };
    expect(await traceOf(files, { isIgnored: (path) => path.startsWith("old/") })).toEqual(
      onNewSide(
        "`prod` is a candidate for a kustomize target, since it has `prod/kustomization.yaml`",
        "the kustomization in `base` is not a target, since the kustomization in `prod` uses it",
        "the chart in `common` is not a target, since it is a library chart",
        "`prod/unlisted.yaml` is not read as a plain manifest, since it belongs to the kustomization in `prod`",
        "`plain` is a candidate for a manifests target, since it holds plain manifests",
        "`old/a.yaml` is not searched, since the configuration's `ignore` matches it",
        "no file seems to use Flux",
      ),
    );
  });

  it("says what Flux owns, and how its cluster got its name, each once", async () => {
    const lines = await traceOf({ ...bootstrap(), ...apps(), "apps/web.yaml": deployment() });
    expect(lines).toEqual(
      onNewSide(
        "`clusters/prod` is a Flux root, since the Kustomization in `clusters/prod/flux-system/gotk-sync.yaml` points Flux at it",
        "the Flux root `clusters/prod` is named `prod` and goes to the cluster `prod`, since its directory is so named",
        "`apps` is not rendered on its own, since `prod/Kustomization/flux-system/apps` renders it",
        `the source \`${REPOSITORY_URL}\` is a URL of this repository (\`${REPOSITORY_URL}\`)`,
      ),
    );
    expect(new Set(lines).size).toBe(lines.length);
  });

  it("says why Argo CD's roots are taken for two clusters, and shows no credentials", async () => {
    const web = application("web", { source: { repoURL: "https://robot:hunter2@example.com/other" } });
    const lines = await traceOf({ "east/web.yaml": web, "west/web.yaml": web });
    expect(lines).toEqual(
      onNewSide(
        "Application `web` in `east` is an Argo CD root, since no other Application declares it",
        "`east/web.yaml` is applied to the Argo CD that runs in the cluster `east`, since another target leads to an Application of the same name",
        `the source \`https://example.com/other\` is none of this repository's URLs (\`${REPOSITORY_URL}\`)`,
      ),
    );
    expect(lines.join("\n")).not.toContain("hunter2");
  });

  it("tells an Application that a root deploys from one that is switched off", async () => {
    const root = (directory = {}) => ({ "root.yaml": application("root", { source: { path: "argocd", directory } }) });
    const lines = [];
    const files = { ...root(), "argocd/web.yaml": application("web"), "argocd/db.yaml": application("db") };
    await check(files, root({ exclude: "db.yaml" }), { onTrace: (line) => lines.push(line) });
    expect(lines).toEqual(
      onNewSide(
        "Application `web` in `argocd` is not an Argo CD root, since the tree of Application `root` deploys `argocd/web.yaml`",
        "Application `db` in `argocd` is not an Argo CD root, since an Application deployed `argocd/db.yaml` on the old side and none does now, so it is switched off",
      ),
    );
  });

  it("reaches the caller of a run, for both sides", async () => {
    const lines = [];
    await check(
      { "a/web.yaml": deployment() },
      { "b/db.yaml": deployment("db") },
      { onTrace: (line) => lines.push(line) },
    );
    const sidesOf = (id) =>
      lines.flatMap((line) => new RegExp(`^On the (\\w+) side, \`${id}\` is a`).exec(line)?.[1] ?? []);
    expect([sidesOf("a"), sidesOf("b")]).toEqual([["old", "new"], ["new"]]);
  });
});
