import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run } from "../../src/preflight/run.ts";
import { commit, git, tempDirectory, tempRepository, writeFiles } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { checkLastCommit, effects } from "../support/run.ts";

const WEB = { "apps/web.yaml": deployment("web") };
const BUMPED = { "apps/web.yaml": deployment("web", { image: "app:2" }) };
const checkIn = (directory, options = {}) => run({ command: "check", directory, paths: [], ...options });

function cloneOf(origin, ...flags) {
  const directory = join(tempDirectory(), "clone");
  git(origin, "clone", "--quiet", ...flags, `file://${origin}`, directory);
  return directory;
}

describe("which revisions are compared", () => {
  it("compares the work tree, with its untracked files, against the default branch", async () => {
    const repository = tempRepository({ ...WEB, ".gitignore": "scratch/\n" });
    writeFiles(repository, { ...BUMPED, "apps/api.yaml": deployment("api"), "scratch/a.yaml": deployment("ignored") });
    expect(effects(await checkIn(repository))).toEqual(["Deployment/api: create", "Deployment/web: roll"]);
  });

  it("starts from the merge base, so that others' changes are not blamed on this one", async () => {
    const repository = tempRepository({ ...WEB, "apps/api.yaml": deployment("api") });
    git(repository, "branch", "feature");
    commit(repository, { "apps/api.yaml": deployment("api", { image: "app:9" }) });
    git(repository, "checkout", "--quiet", "feature");
    commit(repository, BUMPED);
    expect(effects(await checkIn(repository))).toEqual(["Deployment/web: roll"]);
  });

  it("takes paths from the directory that it runs in", async () => {
    const repository = tempRepository(
      { ...WEB, "other/api.yaml": deployment("api") },
      { ...BUMPED, "other/api.yaml": null },
    );
    expect(effects(await checkLastCommit(join(repository, "apps"), { paths: ["."] }))).toEqual([
      "Deployment/web: roll",
    ]);
  });

  it("leaves the files, index and refs as they are", async () => {
    const repository = tempRepository(WEB);
    writeFiles(repository, BUMPED);
    const state = () => [
      readFileSync(join(repository, ".git/index"), "hex"),
      git(repository, "show-ref"),
      git(repository, "ls-files", "--others"),
    ];
    const before = state();
    await checkIn(repository);
    expect(state()).toEqual(before);
  });

  it.each([
    [{ base: "nope" }, /`nope` is not a commit/],
    [{ base: "--output=x" }, /is not a commit/],
    [{ paths: ["nowhere"] }, /nowhere: no such file/],
  ])("explains %j", async (options, message) => {
    await expect(checkIn(tempRepository(WEB), options)).rejects.toThrow(message);
  });

  it("says so when there is nothing to check", async () => {
    await expect(checkIn(tempRepository({ "README.md": "Hello" }))).rejects.toThrow(/Found no Kubernetes manifests/);
  });
});

describe("kinds of clone", () => {
  const partialCloneOf = (origin) => {
    git(origin, "config", "uploadpack.allowFilter", "true");
    git(origin, "config", "uploadpack.allowAnySHA1InWant", "true");
    return cloneOf(origin, "--bare", "--filter=blob:none");
  };

  it("does not fall back on the default gate when it lacks the base's configuration", async () => {
    const origin = tempRepository({ ...WEB, ".rollcall.yaml": { failOn: ["roll"] } }, { ".rollcall.yaml": null });
    await expect(checkLastCommit(partialCloneOf(origin), { offline: true })).rejects.toThrow(
      ".rollcall.yaml: this clone does not hold",
    );
  });

  it("reads a bare clone", async () => {
    expect(effects(await checkLastCommit(cloneOf(tempRepository(WEB, BUMPED), "--bare")))).toEqual([
      "Deployment/web: roll",
    ]);
  });

  it("does not take a clone with nothing checked out for one that deletes everything", async () => {
    const clone = cloneOf(tempRepository(WEB, BUMPED), "--no-checkout");
    await expect(checkLastCommit(clone, { head: undefined })).rejects.toThrow("Nothing is checked out");
  });

  it("says that a clone is too shallow", async () => {
    await expect(checkLastCommit(cloneOf(tempRepository(WEB, BUMPED), "--depth=1"))).rejects.toThrow("--unshallow");
  });

  it("refuses a directory as the configuration", async () => {
    await expect(checkLastCommit(tempRepository(WEB, BUMPED), { config: "apps" })).rejects.toThrow("not a file");
  });

  it("fetches what a partial clone lacks", async () => {
    expect(effects(await checkLastCommit(partialCloneOf(tempRepository(WEB, BUMPED))))).toEqual([
      "Deployment/web: roll",
    ]);
  });

  it("offline, says what a partial clone lacks and does not block", async () => {
    const report = await checkLastCommit(partialCloneOf(tempRepository(WEB, BUMPED)), { offline: true });
    expect(report).toMatchObject({
      result: "pass",
      findings: [],
      problems: [{ severity: "unanalysed", file: "apps/web.yaml" }],
    });
  });

  it("names a submodule that moved", async () => {
    const repository = tempRepository(WEB);
    git(repository, "update-index", "--add", "--cacheinfo", `160000,${git(repository, "rev-parse", "HEAD")},vendor`);
    git(repository, "commit", "--quiet", "--message", "Add a submodule");
    expect((await checkLastCommit(repository)).problems).toMatchObject([{ code: "submodule-changed", file: "vendor" }]);
  });
});

describe("symbolic links", () => {
  it("are followed inside the revision", async () => {
    const repository = tempRepository({ "store/web.txt": deployment("web"), "apps/api.yaml": deployment("api") });
    symlinkSync("../store/web.txt", join(repository, "apps/web.yaml"));
    commit(repository, {});
    commit(repository, { "store/web.txt": deployment("web", { image: "app:2" }) });
    expect(effects(await checkLastCommit(repository))).toEqual(["Deployment/web: roll"]);
  });

  it("are not followed out of it", async () => {
    const outside = tempDirectory({ "private.yaml": deployment("private") });
    const repository = tempRepository(WEB);
    symlinkSync(join(outside, "private.yaml"), join(repository, "apps/link.yaml"));
    const report = await checkIn(repository);
    expect(report.findings).toEqual([]);
    expect(report.problems).toMatchObject([
      { file: "apps/link.yaml", message: expect.stringContaining("outside the revision") },
    ]);
  });
});
