import { describe, expect, it } from "vitest";
import { run } from "../../src/preflight/run.ts";
import { commit, git, tempDirectory, tempRepository } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check, checkLastCommit, effects, REPOSITORY_URL } from "../support/run.ts";
import { changes, failures, installScript, programFile } from "./support/charts.ts";

const BASE = { "base/kustomization.yaml": { resources: ["web.yaml"] }, "base/web.yaml": deployment() };
const NEW_IMAGE = { "base/web.yaml": deployment("web", { image: "app:2" }) };
const OFFLINE = { offline: true };
const using = (suffix, directory = "prod") => ({
  [`${directory}/kustomization.yaml`]: { resources: [REPOSITORY_URL + suffix], namePrefix: `${directory}-` },
});

describe("a remote base in this same repository", () => {
  it.each(["//base", "/base", ".git//base?ref=main", "//base?ref=HEAD"])(
    "at `%s` is each side's own, so a change to it reaches the overlay",
    async (suffix) => {
      const report = await check({ ...BASE, ...using(suffix) }, NEW_IMAGE, OFFLINE);
      expect(report).toMatchObject({
        findings: [{ name: "prod-web", effect: "roll", reasons: [{ new: "app:2", file: "base/web.yaml" }] }],
        targets: [{ id: "prod" }],
        problems: [],
      });
    },
  );

  it("may be a single file", async () => {
    const overlay = { resources: ["git@github.com:example/platform.git//base/web.yaml"], namePrefix: "prod-" };
    const report = await check({ ...BASE, "prod/kustomization.yaml": overlay }, NEW_IMAGE, OFFLINE);
    expect(effects(report)).toContain("Deployment/prod-web: roll");
  });

  it("that is not pinned blocks when the change removes it", async () => {
    const report = await check({ ...BASE, ...using("//base") }, { base: null }, OFFLINE);
    expect(failures(report)).toMatchObject([{ target: "prod", blocking: true }]);
  });

  it("that is not pinned is out of reach of a change to another branch", async () => {
    const repository = tempRepository({ ...BASE, ...using("//base") });
    git(repository, "switch", "--quiet", "--create", "release");
    commit(repository, NEW_IMAGE);
    const report = await checkLastCommit(repository, { ...OFFLINE, branch: "release" });
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });

  it("that is pinned stays at its ref until the pin moves", async () => {
    const repository = tempRepository({ ...BASE, ...using("//base?ref=v1") });
    git(repository, "tag", "v1");
    const pin = commit(repository, NEW_IMAGE);
    expect(effects(await checkLastCommit(repository, OFFLINE))).toEqual(["Deployment/web: roll"]);
    commit(repository, using(`//base?ref=${pin}`));
    expect((await checkLastCommit(repository, OFFLINE)).findings).toMatchObject([
      { name: "prod-web", effect: "roll", reasons: [{ new: "app:2", file: "prod/kustomization.yaml" }] },
    ]);
    commit(repository, using("//base?ref=absent"));
    expect(failures(await checkLastCommit(repository, OFFLINE))).toMatchObject([{ code: "download-failed" }]);
  });

  it("that is pinned may itself have one that follows the change", async () => {
    const repository = tempRepository({ ...BASE, ...using("//base", "middle") });
    git(repository, "tag", "v1");
    commit(repository, { middle: null, ...using("//middle?ref=v1") });
    commit(repository, NEW_IMAGE);
    expect(effects(await checkLastCommit(repository, OFFLINE))).toContain("Deployment/prod-middle-web: roll");
  });

  it("that includes itself is a failure", async () => {
    const resources = [`${REPOSITORY_URL}//prod`, `${REPOSITORY_URL}//prod?ref=main`];
    const report = await check(BASE, { "prod/kustomization.yaml": { resources } }, OFFLINE);
    expect(failures(report)).toMatchObject([{ blocking: true, message: expect.stringContaining("includes itself") }]);
  });

  it("is fetched for `diff`, whose sides are no revisions", async () => {
    const url = `file://${tempRepository(BASE)}`;
    const side = (fields) => ({ resources: [`${url}//base`], ...fields });
    const directory = tempDirectory({
      "old/kustomization.yaml": side({}),
      "new/kustomization.yaml": side({ images: [{ name: "app", newTag: "2" }] }),
    });
    const report = await run({ command: "diff", directory, old: "old", new: "new", repoUrls: [url] });
    expect(changes(report)).toEqual(["app:1 → app:2"]);
  });
});

it("a git that is killed while it fetches another repository is no failed download", async () => {
  const resources = [`file://${tempRepository(BASE)}//base`];
  const repository = tempRepository(BASE, { "prod/kustomization.yaml": { resources } });
  installScript("git", `[ "$3" = fetch ] && kill -s KILL $$\nexec '${programFile("git")}' "$@"`);
  await expect(checkLastCommit(repository)).rejects.toThrow("git was killed");
});
