import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/preflight/config/validate.ts";
import { openPullRequest } from "../action/support/pull-request.ts";
import { asText, commit, tempDirectory, tempRepository } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check, checkLastCommit, effects, unreadFiles } from "../support/run.ts";
import { setEnvironment } from "./support/charts.ts";

const ALLOWED = { allowCommands: true };
const web = (image, spec = {}) => deployment("web", { container: { image }, spec });
const config = (command, rest = {}) => ({
  ".rollcall.yaml": {
    commands: { make: { run: "cat web.in", inputs: ["*.in"], ...command } },
    targets: [{ path: "app", command: "make" }],
    ...rest,
  },
});
const BEFORE = { "app/web.in": web("app:1") };
const AFTER = { "app/web.in": web("app:2") };
const messages = (report) => report.problems.map(({ code, message }) => `${code}: ${message}`);

/** A command that leaves a file behind when it runs. */
function watched() {
  const trace = join(tempDirectory(), "ran");
  return { run: `touch '${trace}'; cat web.in`, hasRun: () => existsSync(trace) };
}

describe("a declared command", () => {
  it("renders both sides, and what it prints can block", async () => {
    const refused = web("app:1", { selector: { matchExpressions: [{ key: "app", operator: "Exists" }] } });
    const report = await check({ ...config({}), ...BEFORE }, { "app/web.in": refused }, ALLOWED);
    expect(effects(report)).toEqual(["Deployment/web: rejected"]);
    expect(report).toMatchObject({ result: "fail", problems: [] });
  });

  it.each([
    ["without the opt-in", {}, "--allow-commands"],
    ["for an untrusted change", { ...ALLOWED, untrusted: true }, "untrusted"],
  ])("does not run %s, and its target is named", async (_, options, hint) => {
    const { run, hasRun } = watched();
    const report = await check({ ...config({ run }), ...BEFORE }, AFTER, options);
    expect(hasRun()).toBe(false);
    expect(report.result).toBe("pass");
    expect(messages(report)).toEqual([expect.stringMatching(new RegExp(`^render-unsupported: .*${hint}`))]);
  });

  it("runs in the Action when the input allows it, but not for a fork", async () => {
    const { run, hasRun } = watched();
    const [base, inputs] = [{ ...config({ run }), ...BEFORE }, { "allow-commands": "true" }];
    await (await openPullRequest(AFTER, { base, from: "stranger/platform" })).run({ inputs });
    expect(hasRun()).toBe(false);
    const { report } = await (await openPullRequest(AFTER, { base })).run({ inputs });
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });

  it("is the base's, whatever the change makes of it", async () => {
    const { run, hasRun } = watched();
    const edited = await check({ ...config({}), ...BEFORE }, { ...config({ run }), ...AFTER }, ALLOWED);
    expect(effects(edited)).toEqual(["Deployment/web: roll"]);
    const added = await check({ "web.yaml": web("app:1") }, { ...config({ run }), ...AFTER }, ALLOWED);
    expect(messages(added)).toContainEqual(expect.stringContaining("is not in the base's configuration"));
    expect(hasRun()).toBe(false);
  });

  it("is not run when none of its inputs changes", async () => {
    const { run, hasRun } = watched();
    const report = await check(
      { ...config({ run }), ...BEFORE },
      { "app/other.cue": 'import "k8s.io/api/apps/v1"\n' },
      ALLOWED,
    );
    expect(hasRun()).toBe(false);
    expect(unreadFiles(report)).toEqual(["app/other.cue"]);
  });

  it("sees its inputs, its target's settings and the named variables, and nothing else", async () => {
    setEnvironment({ GIVEN: "1", WITHHELD: "2" });
    const seen = 'find .. -type f | sort; echo "$ROLLCALL_FILE $ROLLCALL_CLUSTER $ROLLCALL_NAMESPACE $GIVEN$WITHHELD"';
    const output = join(tempDirectory(), "seen");
    const command = {
      run: `(${seen}) > '${output}'; cat "$ROLLCALL_FILE"`,
      inputs: ["/lib/", "../shared/*.txt", "!/lib/**/*_test.*", "../../outside"],
      env: ["GIVEN"],
    };
    const targets = [{ path: "app/web.in", command: "make", cluster: "prod", namespace: "shop" }];
    const others = ["lib/a.txt", "lib/deep/a_test.txt", "shared/b.txt", "shared/b.md", "app/c.txt", "real/d.txt"];
    const directory = tempRepository(Object.fromEntries(others.map((path) => [path, "text"])));
    symlinkSync("../real", join(directory, "lib/linked"));
    commit(directory, config(command, { targets }));
    commit(directory, AFTER);
    expect(effects(await checkLastCommit(directory, ALLOWED))).toEqual(["Deployment/web: create"]);
    expect(readFileSync(output, "utf8")).toBe(
      "../app/web.in\n../lib/a.txt\n../lib/linked/d.txt\n../shared/b.txt\nweb.in prod shop 1\n",
    );
  });

  it("keeps its templates from being judged as manifests", async () => {
    const command = { run: "sed s/TAG/1/ parts/web.yaml", inputs: ["parts"] };
    const files = { ...config(command, { discover: true }), "app/parts/web.yaml": web("app:TAG") };
    const report = await check(files, { "app/parts/web.yaml": web("new:TAG") }, ALLOWED);
    expect(report.findings).toMatchObject([{ target: "app", effect: "roll" }]);
  });

  it.each([
    ["a tool that is missing", "no-such-tool --print all", "no-such-tool: command not found"],
    ["a failure inside a pipe", "cat absent | cat", "absent: No such file"],
    ["no output", "true", "printed no object"],
    ["other output", "echo Done", "something else than manifests"],
    ["a run past the limit", "sleep 60", "ran past the limit"],
  ])("names %s, and takes nothing for deleted", async (_, script, cause) => {
    const files = { ...config({ run: "./make.sh", inputs: ["."] }), ...BEFORE, "app/make.sh": "cat web.in" };
    const changes = { "app/make.sh": `#!/usr/bin/env bash\nset -o pipefail\n${script}` };
    const renderTimeout = script.startsWith("sleep") ? "1" : undefined;
    const report = await check(files, changes, { ...ALLOWED, renderTimeout });
    expect(report).toMatchObject({ result: "pass", findings: [] });
    expect(messages(report)).toEqual([expect.stringContaining(cause)]);
  });

  it("prints no value of its inputs in an error, and no variable anywhere", async () => {
    setEnvironment({ PULL: "Winter-2931" });
    const settings = 'a: "Autumn-8812"\nb = Spring-4410\nc:\n  - Summer-7765\nd Summer-1093\n';
    const run = 'if [ -e bad.in ]; then cat bad.in >&2; echo "$PULL" >&2; exit 3; fi; sed "s/WORD/$PULL/" web.in';
    const files = { ...config({ run, env: ["PULL"] }), ...BEFORE };
    const failed = await check(files, { "app/bad.in": settings }, ALLOWED);
    const printed = await check(files, { "app/web.in": asText(web("app:1")).replace("app:1", "WORD") }, ALLOWED);
    expect([messages(failed), effects(printed)]).toEqual([
      [expect.stringContaining("failed")],
      ["Deployment/web: roll"],
    ]);
    expect(JSON.stringify([failed, printed])).not.toMatch(/(Winter|Autumn|Spring|Summer)-\d/);
  });

  it.each([
    ["targets: [{ path: a, command: mak }]\ncommands: { make: { run: a, inputs: [a] } }", "Did you mean `make`?"],
    ["targets: [{ path: a, command: make, type: helm }]", "cannot have the type `helm`"],
    ["commands: { make: { run: a } }", "`commands.make.inputs` is required"],
    ["commands: { make: { run: a, inputs: [a], env: [A=1] } }", "without a value"],
  ])("is refused when written as %s", (text, cause) => {
    expect(() => parseConfig(text, "c.yaml")).toThrow(cause);
  });
});
