import { describe, expect, it } from "vitest";
import { commit, git } from "../support/files.ts";
import { effects } from "../support/run.ts";
import { NEW_IMAGE, NEW_SELECTOR, openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

/** Gives the pull request a new base, which starts at `from` and makes `changes`. GitHub keeps the merge into `main`. */
function retarget(pull, from, changes) {
  git(pull.origin, "switch", "--quiet", "--create", "release", from);
  pull.github.pull.base = { ref: "release", sha: commit(pull.origin, changes) };
}

describe("a pull request that is retargeted", () => {
  it.each(["pull_request", "pull_request_target"])("brings what its old base had, under %s", async (name) => {
    const pull = await openPullRequest({}, { meanwhile: NEW_SELECTOR });
    git(pull.origin, "branch", "--force", "feature", pull.tip);
    pull.push({ "README.md": "Words" });
    retarget(pull, pull.start, {});
    const { status, report } = await pull.run({ name });
    expect([status, effects(report)]).toEqual([1, ["Deployment/web: rejected"]]);
  });

  it("is judged by the rules of a new base that is ahead of the old one, and links to a commit that GitHub has", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    retarget(pull, pull.tip, { ".rollcall.yaml": { failOn: ["roll"] } });
    const { outputs, report, summary } = await pull.run();
    expect([outputs.result, effects(report)]).toEqual(["fail", ["Deployment/web: roll"]]);
    expect(summary).toContain(`/blob/${pull.head}/`);
  });

  it("is judged from where it left a new base that it conflicts with", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    retarget(pull, pull.start, { "apps/web.yaml": null });
    expect((await pull.run()).log).toContain(`Comparing ${pull.start} with ${pull.head}`);
  });

  it("is an error on a re-run of the old event, which leaves the comment alone", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const event = pull.event({ env: { GITHUB_RUN_ATTEMPT: "2" } });
    expect((await event.run()).outputs.result).toBe("pass");
    retarget(pull, pull.start, {});
    const step = await event.run();
    expect([step.status, step.outputs.result]).toEqual([1, "error"]);
    expect(step.summary).toContain("base is now `release`");
    expect(pull.github.comments[0].body).toContain("1 roll");
  });
});

describe("a pull request that keeps its base", () => {
  it("keeps GitHub's merge when the base has moved on, without fetching all history", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    git(pull.origin, "switch", "--quiet", "main");
    for (let count = 0; count < 60; count++) pull.tip = commit(pull.origin, {});
    pull.push({});
    pull.github.pull.base.sha = pull.tip;
    git(pull.origin, "switch", "--quiet", "main");
    for (let count = 0; count < 3; count++) commit(pull.origin, {});
    const workspace = pull.checkout();
    expect((await pull.run({ workspace })).log).toContain(`Comparing ${pull.tip} with ${pull.merge}`);
    expect(git(workspace, "rev-parse", "--is-shallow-repository")).toBe("true");
  });

  it.each([
    [403, "pass", "warning"],
    [500, "error", "error"],
  ])("on a re-run, with a %i for its base, is %s", async (status, result, level) => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.fail(/pulls\/7$/, status);
    const step = await pull.run({ env: { GITHUB_RUN_ATTEMPT: "2" }, inputs: { comment: "false" } });
    expect(step.outputs.result).toBe(result);
    expect(messagesOf(step, level).join()).toContain("whether the base is still `main`");
  });
});
