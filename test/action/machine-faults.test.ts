import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { chart, installScript, programFile } from "../render/support/charts.ts";
import { git, tempDirectory, writeFiles } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { BASE, NEW_IMAGE, openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

const HAS_FULL_DEVICE = existsSync("/dev/full");
const lastError = (step) => messagesOf(step, "error").at(-1);

describe.runIf(HAS_FULL_DEVICE)("a step whose output cannot be written", () => {
  const FAULTS = [
    ["The job summary", { GITHUB_STEP_SUMMARY: "/dev/full" }],
    ["The file for the output", { RUNNER_TEMP: "/dev/null/absent" }],
    ["The step's outputs", { GITHUB_OUTPUT: "/dev/full" }],
  ] as const;

  it.each(FAULTS)("is an error everywhere else: %s", async (what, env) => {
    const pull = await openPullRequest(NEW_IMAGE);
    const step = await pull.run({ env, inputs: { "fail-on": "none" } });
    expect([step.status, step.outputs.result]).toEqual([2, "GITHUB_OUTPUT" in env ? undefined : "error"]);
    const summary = "GITHUB_STEP_SUMMARY" in env ? [] : [step.summary];
    for (const text of [lastError(step), pull.github.comments[0].body, ...summary])
      expect(text).toMatch(new RegExp(`${what}.* could not be written`));
  });

  it.each(FAULTS)("hands no part on: %s", async (what, env) => {
    const step = await (await openPullRequest(NEW_IMAGE)).run({ env, inputs: { shard: "1/1" } });
    expect([step.status, step.outputs.part]).toEqual([2, undefined]);
    expect(lastError(step)).toContain(what);
  });

  it("is an error in the merge", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const { part } = (await pull.run({ inputs: { shard: "1/1" } })).outputs;
    const step = await pull.run({ env: { GITHUB_STEP_SUMMARY: "/dev/full" }, inputs: { merge: part } });
    expect([step.status, step.outputs.result]).toEqual([2, "error"]);
  });
});

it("a step whose log is closed is an error", async () => {
  const step = await (await openPullRequest(NEW_IMAGE)).run({ onStart: (child) => child.stdout.destroy() });
  expect([step.status, step.outputs.result]).toEqual([2, "error"]);
  expect(step.summary).toContain("Standard output could not be written");
});

it("a runner that keeps no summary gets a warning", async () => {
  const step = await (await openPullRequest(NEW_IMAGE)).run({ env: { GITHUB_STEP_SUMMARY: "" } });
  expect([step.status, messagesOf(step, "warning")]).toEqual([0, [expect.stringContaining("summary")]]);
});

it("a step whose renderer is killed is an error", async () => {
  const pull = await openPullRequest({ "web/values.yaml": { tag: "2" } }, { base: { ...BASE, ...chart("web") } });
  installScript("helm", "kill -s KILL $$");
  const step = await pull.run();
  expect([step.status, step.outputs.result]).toEqual([2, "error"]);
  expect(lastError(step)).toContain("Helm was killed by SIGKILL");
});

describe("rendered files are not judged by the change's own gate", () => {
  async function weakenedGate() {
    const base = { ...BASE, ".rollcall.yaml": { failOn: ["roll"] } };
    const pull = await openPullRequest({ ".rollcall.yaml": { failOn: [] } }, { base });
    const workspace = pull.checkout();
    writeFiles(workspace, { "old.yaml": deployment(), "new.yaml": deployment("web", { image: "app:2" }) });
    return { workspace, event: pull.event({ workspace, inputs: { old: "old.yaml", new: "new.yaml" } }) };
  }

  it.each(["cat-file blob", "rev-parse --git-dir"])("when `git %s` fails", async (command) => {
    const { event } = await weakenedGate();
    installScript("git", `[ "$1 $2" = '${command}' ] && exit 128\nexec '${programFile("git")}' "$@"`);
    const step = await event.run();
    expect([step.status, step.outputs.result]).toEqual([2, "error"]);
  });

  it("when the base cannot be fetched", async () => {
    const { event, workspace } = await weakenedGate();
    git(workspace, "remote", "set-url", "origin", join(tempDirectory(), "gone"));
    expect((await event.run()).outputs.result).toBe("error");
  });
});
