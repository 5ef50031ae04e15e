import { beforeEach, describe, expect, it } from "vitest";
import { blockingId, NEW_IMAGE, NEW_SELECTOR, openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

const PAGE = "<html>Please sign in to the proxy</html>";
const WITHOUT_COMMENT = { inputs: { comment: "false" } };

describe("a reply that is not whole", () => {
  let line;
  beforeEach(async () => {
    line ??= `rollcall-accept: ${blockingId(await (await openPullRequest(NEW_SELECTOR)).run())} planned`;
  });

  it.each([
    ["is cut off", '{"permission":"re', { isCutOff: true }],
    ["is no JSON", PAGE, {}],
    ["lacks the field", "{}", {}],
    ["is a proxy's 404", PAGE, { status: 404 }],
  ])("and %s does not let a read-only member accept", async (_, text, options) => {
    const pull = await openPullRequest(NEW_SELECTOR, { author: "reader", body: line });
    pull.github.garble(/permission/, text, options);
    const step = await pull.run(WITHOUT_COMMENT);
    expect([step.status, step.outputs.result]).toEqual([1, "error"]);
    expect(messagesOf(step, "error").at(-1)).toContain("the reply is cut off, or is not what GitHub sends");
  });

  it("does not let a fork's description pass for a branch's", async () => {
    const pull = await openPullRequest(NEW_SELECTOR, { from: "author/platform", body: line });
    const { head, ...rest } = pull.github.pull;
    pull.github.garble(/pulls\/7$/, JSON.stringify({ ...rest, head: { sha: head.sha } }));
    expect((await pull.run(WITHOUT_COMMENT)).outputs.result).toBe("error");
  });

  it.each([
    ["is cut off", '[{"user":', { isCutOff: true }],
    ["has another shape", '{"total_count":0,"items":[]}', {}],
    ["is a conflict", '{"message":"Conflict"}', { status: 409 }],
  ])("and %s is no empty list of reviews, and is asked for again", async (_, text, options) => {
    const pull = await openPullRequest(NEW_SELECTOR);
    pull.github.addReview("maintainer", line);
    pull.github.garble(/reviews/, text, { ...options, times: 1 });
    expect((await pull.run(WITHOUT_COMMENT)).outputs.result).toBe("pass");
  });

  it("is no empty list of a pushed commit's pull requests", async () => {
    const pull = await openPullRequest(NEW_SELECTOR);
    pull.github.garble(/commits/, "");
    const payload = { ref: "refs/heads/main", before: pull.tip, after: pull.merge };
    expect((await pull.run({ name: "push", payload })).outputs.result).toBe("error");
  });

  it.each([
    ["the comments", /GET .*comments/],
    ["the token's user", /GET \/user/],
  ])("about %s leads to no second comment", async (_, pattern) => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.login = "maintainer";
    await pull.run();
    pull.github.garble(pattern, "");
    const step = await pull.run();
    expect([step.status, pull.github.comments.length]).toEqual([0, 1]);
    expect(messagesOf(step, "warning").join()).toContain("could not be posted (the reply is cut off");
  });

  it("to a new comment is not taken for that comment", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.garble(/^POST/, PAGE, { times: 1 });
    await pull.run();
    expect(pull.github.comments).toHaveLength(1);
  });

  it("to an edit is not taken for success", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    await pull.run();
    pull.push(NEW_SELECTOR);
    pull.github.garble(/^PATCH/, PAGE, { times: 1 });
    await pull.run();
    expect(pull.github.comments[0].body).toContain("1 rejected");
  });
});
