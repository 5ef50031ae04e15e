import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import nodeModule from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { rollcall } from "../support/bundle.ts";
import { asText, tempDirectory, tempRepository, writeFiles } from "../support/files.ts";
import { configMap, deployment, statefulSet } from "../support/objects.ts";

const ROLL = { "old.yaml": deployment(), "new.yaml": deployment("web", { image: "app:2" }) };
const REFUSED = { "old.yaml": statefulSet("db"), "new.yaml": statefulSet("db", { spec: { serviceName: "other" } }) };
const diffOf = (files, args: string[] = [], options = {}) =>
  rollcall(["diff", "old.yaml", "new.yaml", ...args], { cwd: tempDirectory(files), ...options });

describe("rollcall diff", () => {
  it("says what rolls and why, without colour in a pipe", () => {
    const { status, stdout, stderr } = diffOf(ROLL);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/roll[^]*web[^]*app:1.* → .*app:2[^]*new\.yaml:\d+/);
    expect(stdout).not.toContain("\u001b");
  });

  it("writes a page also when it cannot do its job", () => {
    expect(diffOf({}, ["--format", "html"])).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^<!doctype html>[^]*could not do its job[^]*old\.yaml/),
    });
  });

  it("colours on request", () => {
    expect(diffOf(ROLL, [], { env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[");
  });

  it("exits with 1 when the gate fails, and with 0 once that is accepted", () => {
    const failed = diffOf(REFUSED, ["--format", "json"]);
    const [{ id }] = JSON.parse(failed.stdout).findings;
    const accepted = diffOf(REFUSED, ["--format", "markdown", "--accept", `${id} planned for Friday`]);
    expect([failed.status, accepted.status]).toEqual([1, 0]);
    expect(accepted.stdout).toContain("planned for Friday");
  });

  it("warns of an id that matches nothing", () => {
    expect(diffOf(REFUSED, ["--accept", "00000000"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("matches nothing"),
    });
  });

  it("reads a side from standard input", () => {
    const { stdout } = rollcall(["diff", "-", "new.yaml", "--format", "json"], {
      cwd: tempDirectory(ROLL),
      input: asText(deployment()),
    });
    expect(JSON.parse(stdout).findings).toMatchObject([{ effect: "roll" }]);
  });

  it("takes an empty file for a side with no objects", () => {
    expect(JSON.parse(diffOf({ ...ROLL, "old.yaml": "" }, ["--format", "json"]).stdout).findings).toMatchObject([
      { effect: "create" },
    ]);
  });
});

describe("when it cannot do its job", () => {
  it.each([
    [["--formt", "json"], "Did you mean --format?"],
    [["--apply", "both"], "client-side, server-side"],
    [["--controller", "lsw=0.2.0"], "No controller is called `lsw`"],
    [["--controller", "lws=new"], "NAME=OLD..NEW"],
    [["--config", "absent.yaml"], "absent.yaml: no such file"],
    [["--config", "old.yaml/a"], "old.yaml/a: no such file"],
    [["--shard", "4/3"], "--shard takes I/N"],
  ])("%j exits with 2 and no stack trace", (args, message) => {
    const { status, stderr } = diffOf(ROLL, args);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("still prints JSON for a script", () => {
    const { status, stdout } = diffOf({ "old.yaml": deployment() }, ["--format", "json"]);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({
      status: 2,
      result: "error",
      problems: [{ message: expect.stringContaining("new.yaml") }],
    });
  });

  it("prints JSON for a bad flag too", () => {
    const { status, stdout } = diffOf(ROLL, ["--aply", "--format", "json"]);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 2, result: "error" });
  });

  it("says how to install a missing program", () => {
    const chart = (side) => ({
      [`${side}/Chart.yaml`]: "apiVersion: v2\nname: a\nversion: 1.0.0",
      [`${side}/templates/a.yaml`]: ROLL[`${side}.yaml`],
    });
    const cwd = tempDirectory({ ...chart("old"), ...chart("new") });
    expect(rollcall(["diff", "old", "new"], { cwd, env: { PATH: cwd } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("helm.sh/docs/intro/install"),
    });
  });
});

describe("compiled code", () => {
  it("is kept only where Node can do that, and damage to it changes nothing", () => {
    const home = tempDirectory();
    const env = { HOME: home, XDG_CACHE_HOME: home, TMPDIR: home };
    const first = diffOf(ROLL, [], { env });
    const kept = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(kept.length > 0).toBe("enableCompileCache" in nodeModule);
    for (const file of kept.map(({ parentPath, name }) => join(parentPath, name))) {
      const bytes = readFileSync(file);
      writeFileSync(file, bytes.fill(0, bytes.length >> 1, Math.min(bytes.length, (bytes.length >> 1) + 512)));
    }
    expect(diffOf(ROLL, [], { env })).toEqual({ ...first, status: 0 });
  });
});

describe("other commands", () => {
  it("--help gives examples, and --version the package's version", () => {
    expect(rollcall(["check", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
    expect(rollcall(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  });

  it("controllers lists each model with its versions", () => {
    expect(rollcall(["controllers"]).stdout).toMatch(/^lws\n +versions +0\.1\.0/m);
  });

  it("targets follows the work tree's configuration, and says what fails", () => {
    const repository = tempRepository({
      "a/web.yaml": deployment(),
      "b/web.yaml": deployment(),
      "c/kustomization.yaml": "resources: [absent.yaml]",
    });
    writeFiles(repository, { ".rollcall.yaml": { ignore: ["b"] } });
    expect(rollcall(["targets", "-C", repository]).stdout).toMatch(
      /^a \(manifests\)\nc \(kustomize\) failed: .*absent\.yaml.*\n$/,
    );
  });
});

describe("shards", () => {
  const reader = deployment("web", { container: { envFrom: [{ configMapRef: { name: "settings" } }] } });
  const settings = (value) => ({ "config/a.yaml": configMap("settings", { a: value }) });
  const checkIn = (cwd, ...args) => rollcall(["check", "--base", "HEAD^", "--format", "json", ...args], { cwd });

  function shardedRun() {
    const repository = tempRepository({ "apps/web.yaml": reader, ...settings("1") }, settings("2"));
    const parts = tempDirectory(
      Object.fromEntries(
        [1, 2].map((index) => [`part-${index}/part.json`, checkIn(repository, "--shard", `${index}/2`).stdout]),
      ),
    );
    return { repository, parts };
  }

  it("merge into the report of a single run, with a cause that crosses them", () => {
    const { repository, parts } = shardedRun();
    const { stdout } = rollcall(["merge", parts, "--format", "json"]);
    expect(JSON.parse(stdout).findings).toMatchObject([{ name: "web", effect: "stale" }]);
    expect(stdout).toBe(checkIn(repository).stdout);
  });

  it("take more to fail on when they are merged", () => {
    const parts = tempDirectory({ "1.json": diffOf(ROLL, ["--shard", "1/1"]).stdout });
    expect(["delete", "roll"].map((effect) => rollcall(["merge", parts, "--fail-on", effect]).status)).toEqual([0, 1]);
  });

  it.each([
    ["is missing", () => null, "shard 2/2 is missing"],
    ["is cut off", (text) => text.slice(0, 100), "cut off"],
    ["is a report", () => "{}", "not a part"],
    [
      "is from another run",
      (_text, repository) => checkIn(repository, "--shard", "2/2", "--fail-on", "none").stdout,
      "different runs",
    ],
  ])("are an error when a part %s", (_name, replace, message) => {
    const { repository, parts } = shardedRun();
    writeFiles(parts, {
      "part-2/part.json": replace(readFileSync(join(parts, "part-2/part.json"), "utf8"), repository),
    });
    expect(rollcall(["merge", parts])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
