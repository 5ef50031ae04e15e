import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { chart, deploymentTemplate, installScript, programFile, setEnvironment } from "../render/support/charts.ts";
import { BUNDLE, rollcall } from "../support/bundle.ts";
import { tempDirectory, tempRepository } from "../support/files.ts";
import { configMap, deployment } from "../support/objects.ts";

const CHECK = ["check", "--base", "HEAD^", "--head", "HEAD", "--offline", "--format", "json", "--fail-on", "none"];
const NEW_TAG = { "web/values.yaml": { tag: "2" } };
const chartBump = (files = {}) => tempRepository(chart("web", files), NEW_TAG);
const plainBump = () => tempRepository({ "a.yaml": deployment() }, { "a.yaml": deployment("web", { image: "app:2" }) });
const checkIn = (cwd, ...args) => rollcall([...CHECK, ...args], { cwd });

/** A ConfigMap changes, and only an unchanged chart reads it. */
function settingsChange(more = {}) {
  const reader = deployment("web", { container: { envFrom: [{ configMapRef: { name: "settings" } }] } });
  const settings = (value) => ({ "config/a.yaml": configMap("settings", { a: value }) });
  const base = { ...chart("web", { "templates/deployment.yaml": reader }), ...settings("1") };
  return tempRepository(base, { ...settings("2"), ...more });
}

/** Runs the CLI as `"$@"` of a shell script. */
function inShell(script, args, cwd) {
  return spawnSync("sh", ["-c", script, "sh", process.execPath, join(BUNDLE, "cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/** Puts `script` before the real program, which it can name as `$real`. */
function wrap(name, script) {
  installScript(name, `real='${programFile(name)}'\n${script}\nexec "$real" "$@"`);
}

/** A PATH with git and nothing else. */
function onlyGit() {
  const directory = tempDirectory();
  symlinkSync(programFile("git"), join(directory, "git"));
  setEnvironment({ PATH: directory });
  return directory;
}

/** The message of a run that has the status 2 and a report of `error`. Any other run gives an object, which matches no text. */
function faultOf({ status, stdout, stderr }) {
  const { result, findings } = JSON.parse(stdout);
  const isFault = status === 2 && result === "error" && findings.length === 0 && !stderr.includes("bug in Rollcall");
  return isFault ? stderr : { status, result, stderr };
}

describe("a renderer that is killed", () => {
  it.each(["KILL", "TERM", "SEGV"])("by SIG%s is an error", (signal) => {
    const repository = chartBump();
    wrap("helm", `[ $1 = version ] || kill -s ${signal} $$`);
    expect(faultOf(checkIn(repository))).toMatch(`Helm was killed by SIG${signal}`);
  });

  // Helm handles SIGTERM only while it renders, so the wrapper waits until it has used some CPU time.
  it.runIf(process.platform === "linux").each([
    ["KILL", "killed by SIGKILL"],
    ["QUIT", "killed by SIGQUIT"],
    ["TERM", "interrupted by a signal"],
  ])(
    "by SIG%s behind a wrapper is an error, though the real Helm may end with a status of its own",
    (signal, message) => {
      const slow = "{{ range until 9000 }}{{ range until 5000 }}{{ end }}{{ end }}";
      const repository = chartBump({ "templates/slow.yaml": slow });
      const isBusy = `[ "$(cut -d ' ' -f 14 /proc/$!/stat)" -ge 30 ]`;
      wrap(
        "helm",
        `[ $1 = version ] || { "$real" "$@" & until ${isBusy} || [ ! -e /proc/$! ]; do sleep 0.02; done; kill -s ${signal} $!; wait $!; exit; }`,
      );
      expect(faultOf(checkIn(repository))).toMatch(message);
    },
  );

  it.each([
    ["old", "1"],
    ["new", "2"],
  ])("on the %s side alone is an error", (_side, tag) => {
    const repository = chartBump();
    wrap("helm", `for last; do :; done; grep -qs '${tag}' "$last/values.yaml" && kill -s KILL $$`);
    expect(faultOf(checkIn(repository))).toMatch("Helm was killed");
  });

  it("in the second render of a chart that varies is an error", () => {
    const repository = tempRepository(
      { "a.yaml": deployment("a") },
      chart("web", { "templates/deployment.yaml": deploymentTemplate({ annotation: "{{ now }}" }) }),
    );
    wrap("helm", `[ $1 = version ] || mkdir "$0.first" 2>/dev/null || ! mkdir "$0.second" || kill -s KILL $$`);
    expect(faultOf(checkIn(repository))).toMatch("Helm was killed");
  });

  it("for an unchanged target is an error", () => {
    const repository = settingsChange();
    wrap("helm", "[ $1 = version ] || kill -s KILL $$");
    expect(faultOf(checkIn(repository))).toMatch("Helm was killed");
  });

  it("while a Flux tree is discovered is an error", () => {
    const root = {
      apiVersion: "kustomize.toolkit.fluxcd.io/v1",
      kind: "Kustomization",
      metadata: { name: "flux-system", namespace: "flux-system" },
      spec: { path: "./cluster", prune: true, sourceRef: { kind: "GitRepository", name: "flux-system" } },
    };
    const files = { "cluster/sync.yaml": root, "cluster/kustomization.yaml": { resources: ["sync.yaml", "a.yaml"] } };
    const repository = tempRepository(
      { ...files, "cluster/a.yaml": deployment() },
      { "cluster/a.yaml": deployment("b") },
    );
    wrap("kustomize", "[ $1 = version ] || kill -s KILL $$");
    expect(faultOf(checkIn(repository))).toMatch("Kustomize was killed");
  });

  it("in a shard leaves no part, so the merge is an error too", () => {
    const repository = chartBump();
    wrap("helm", "[ $1 = version ] || kill -s KILL $$");
    const shard = checkIn(repository, "--shard", "1/1");
    expect(shard).toMatchObject({ status: 2, stdout: "" });
    expect(faultOf(rollcall(["merge", tempDirectory({ "1.json": shard.stdout }), "--format", "json"]))).toMatch(
      "not a whole part",
    );
  });
});

describe("a renderer that cannot run", () => {
  it.each([
    ["is not executable", "#!/bin/sh\n", 0o644, "helm is not executable"],
    ["is for another machine", "\u007fELF\u0002\u0001\u0001\0\0\0", 0o755, "not built for this machine"],
    ["is an empty file", "", 0o755, "does not even tell its version"],
    ["lacks its interpreter", "#!/absent/sh\n", 0o755, "Helm could not be run"],
    ["is a wrapper of nothing", '#!/bin/sh\nexec /absent/helm "$@"\n', 0o755, "status 127"],
    ["is a shim with no version", "#!/bin/sh\necho No version is set >&2; exit 1\n", 0o755, "No version is set"],
  ])("since it %s is an error, for an unchanged target too", (_why, content, mode, message) => {
    const repositories = [chartBump(), settingsChange()];
    const file = join(onlyGit(), "helm");
    writeFileSync(file, content);
    chmodSync(file, mode);
    for (const repository of repositories) expect(faultOf(checkIn(repository))).toMatch(message);
  });

  it.each([
    ["exit 1", "it ended with no message"],
    ["echo 'Error: open Chart.yaml: permission denied' >&2; exit 1", "permission denied"],
  ])("and ends with `%s` is an error, though it tells its version", (ending, message) => {
    const repository = chartBump();
    wrap("helm", `[ $1 = version ] || { ${ending}; }`);
    expect(faultOf(checkIn(repository))).toMatch(`Helm failed for a fault of this machine: ${message}`);
  });

  it.runIf(process.platform === "linux")("since it may open no more files is an error", () => {
    const repository = chartBump();
    wrap("helm", '[ $1 = version ] || exec prlimit --nofile=4 "$real" "$@"');
    expect(faultOf(checkIn(repository))).toMatch("Helm failed for a fault of this machine");
  });

  it("since Rollcall may open no more files is an error at every limit", () => {
    const repository = chartBump();
    const runs = [22, 26, 30, 34, 38, 42, 200].map((limit) => inShell(`ulimit -n ${limit}; "$@"`, CHECK, repository));
    const [failed, passed] = [runs.filter(({ status }) => status !== 0), runs.filter(({ status }) => status === 0)];
    expect([failed.length > 0, passed.length > 0]).toEqual([true, true]);
    for (const run of failed) expect(faultOf(run)).toMatch(/too many open files/);
    for (const { stdout } of passed) expect(JSON.parse(stdout)).toMatchObject({ findings: [{ effect: "roll" }] });
  });
});

describe("a missing program that only an unchanged target needs", () => {
  it("gives no all-clear", () => {
    const repository = settingsChange();
    onlyGit();
    expect(faultOf(checkIn(repository))).toMatch("Helm is needed");
  });

  it("is no error when there is no all-clear to give, or nothing asks for that target", () => {
    const repositories = [
      settingsChange({ "config/b.yaml": deployment("b") }),
      tempRepository(chart("web"), { "README.md": "Words" }),
    ];
    onlyGit();
    expect(repositories.map((repository) => checkIn(repository, "--render-all").status)).toEqual([0, 0]);
  });
});

describe("what the change itself causes stays its fault", () => {
  const problemsOf = (template) => {
    const repository = tempRepository(chart("web"), { "web/templates/more.yaml": template });
    const { status, stdout } = rollcall(CHECK.slice(0, -2), { cwd: repository });
    return { status, problems: JSON.parse(stdout).problems };
  };

  // Linux lets one mapping of reserved space pass the limit, and Go may then go on or crash. So this asks for more than
  // the machine has, and the wrapper checks the limit.
  it.runIf(process.platform === "linux")("a chart that needs too much memory", () => {
    wrap("helm", `[ "$(ulimit -d)" = ${900 * 1024} ] || exit 3`);
    expect(problemsOf('{{ repeat 500000000000 "x" | len }}')).toMatchObject({
      status: 1,
      problems: [{ code: "render-failed", message: expect.stringContaining("more memory than the limit") }],
    });
  });

  it.each(["no space left on device", "open: permission denied"])("a chart that fails with `%s`", (words) => {
    expect(problemsOf(`{{ fail "${words}" }}`)).toMatchObject({ status: 1 });
  });
});

describe("scratch files", () => {
  it("that have no directory are an error", () => {
    const repository = chartBump();
    setEnvironment({ TMPDIR: "/dev/null/absent" });
    expect(faultOf(checkIn(repository))).toMatch("Scratch files could not be written in /dev/null/absent");
  });

  it("that cannot be written are an error", () => {
    const repository = chartBump({ "files/large.txt": "x".repeat(100_000) });
    expect(faultOf(inShell('ulimit -f 8; "$@"', CHECK, repository))).toMatch(
      /Scratch files could not be written.*EFBIG/,
    );
  });
});

describe("git", () => {
  it.each([
    ["cat-file", "kill -s KILL $$", "git was killed by SIGKILL"],
    ["cat-file", '"$real" "$@" | head -c 60; exit 128', "git cat-file failed"],
    ["cat-file", "exit 0", "git cat-file failed"],
    ["ls-tree", "kill -s TERM $$", "git was killed by SIGTERM"],
    ["config", "kill -s KILL $$", "git was killed by SIGKILL"],
    ["config", "echo fatal: bad config >&2; exit 128", "git config failed: bad config"],
  ])("whose %s ends with `%s` is an error", (command, ending, message) => {
    const repository = plainBump();
    const input = ending.includes("head") ? "read -r id; echo $id | " : "";
    wrap("git", `[ $1 = ${command} ] && { ${input}${ending}; }`);
    expect(faultOf(checkIn(repository))).toMatch(message);
  });
});

describe("standard output", () => {
  const commands = () => {
    const cwd = plainBump();
    const part = tempDirectory({ "1.json": checkIn(cwd, "--shard", "1/1").stdout });
    return { cwd, all: [CHECK, [...CHECK, "--shard", "1/1"], ["merge", part], ["targets"], ["--help"]] };
  };

  it.runIf(existsSync("/dev/full"))("that is full is an error for every command", () => {
    const { cwd, all } = commands();
    for (const args of all)
      expect(inShell('"$@" > /dev/full', args, cwd)).toMatchObject({
        status: 2,
        stderr: "rollcall: Standard output could not be written: no space left on device (ENOSPC).\n",
      });
  });

  it("that takes only the start of the report is an error", () => {
    const file = join(tempDirectory(), "report.json");
    expect(inShell(`ulimit -f 1; "$@" > '${file}'`, CHECK, plainBump())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("EFBIG"),
    });
  });

  it("that is closed is an error", async () => {
    const child = spawn(process.execPath, [join(BUNDLE, "cli.js"), ...CHECK], { cwd: plainBump() });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("EPIPE") });
  });

  it("gets all of a report that is larger than a pipe", () => {
    const many = (image) => ({ "a.yaml": Array.from({ length: 250 }, (_, n) => deployment(`w${n}`, { image })) });
    const { stdout } = inShell('"$@" | cat', CHECK, tempRepository(many("app:1"), many("app:2")));
    expect([JSON.parse(stdout).findings.length, stdout.length > 2 ** 17]).toEqual([250, true]);
  });
});
