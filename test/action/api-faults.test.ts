import { describe, expect, it } from "vitest";
import { blockingId, NEW_IMAGE, NEW_SELECTOR, openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

const CREATE = /POST .*comments/;
const LIST = /GET .*comments/;

describe("GitHub's API", () => {
  it.each([
    ["a server error on reading", LIST, 502, {}],
    ["a server error on writing", CREATE, 503, {}],
    ["a server error after the comment was made", CREATE, 502, { isCarriedOut: true }],
  ])("is asked again after %s, and there is one comment", async (_, pattern, status, fault) => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.fail(pattern, status, { times: 1, ...fault });
    const step = await pull.run();
    expect(pull.github.faults[0].times).toBe(0);
    expect(messagesOf(step, "warning")).toEqual([]);
    expect(pull.github.comments).toHaveLength(1);
  });

  it.each([
    ["a secondary limit", 403, { "retry-after": "1" }, "You have exceeded a secondary rate limit"],
    ["a limit in other words", 429, { "retry-after": "1" }, "Too many requests"],
    ["the hourly limit", 403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" }, "API rate limit exceeded"],
  ])("is given the time that it asks for at %s", async (_, status, headers, message) => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.fail(LIST, status, { times: 1, headers, message });
    const { log, pauses } = await pull.run();
    expect(log).toContain(`Trying again in ${headers["retry-after"] ?? 0} s`);
    expect(pauses).toEqual(headers["retry-after"] ? [1000] : []);
    expect(pull.github.comments).toHaveLength(1);
  });

  it("is not asked again before a distant reset", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3000) };
    pull.github.fail(LIST, 429, { headers });
    const step = await pull.run();
    expect([step.status, pull.github.requests]).toEqual([0, ["GET /issues/7/comments"]]);
    expect(messagesOf(step, "warning").join()).toContain("could not be posted");
  });

  it.each([
    ["pass", NEW_IMAGE, 0],
    ["fail", NEW_SELECTOR, 1],
  ])("leaves the verdict at %s when the token cannot comment", async (result, changes, status) => {
    const pull = await openPullRequest(changes);
    pull.github.fail(CREATE, 403, { message: "Resource not accessible by integration" });
    const step = await pull.run();
    expect([step.status, step.outputs.result]).toEqual([status, result]);
    expect(messagesOf(step, "warning").join()).toContain("pull-requests: write");
    expect(pull.github.requests.filter((request) => CREATE.test(request))).toHaveLength(1);
  });

  it("leaves a pass alone when it is down", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.fail(/./, 500);
    const step = await pull.run();
    expect(step.status).toBe(0);
    expect([pull.github.requests.length, step.pauses]).toEqual([4, [500, 2000, 4500]]);
    expect(messagesOf(step, "warning").join()).toContain("could not be posted (500");
  });

  it("is asked again for the acceptances", async () => {
    const pull = await openPullRequest(NEW_SELECTOR);
    const event = pull.event({ inputs: { comment: "false" } });
    pull.github.pull.body = `rollcall-accept: ${blockingId(await event.run())} planned`;
    pull.github.fail(/pulls\/7$/, 500, { times: 1 });
    expect((await event.run()).outputs.result).toBe("pass");
  });

  it.each([
    ["pass", NEW_IMAGE],
    ["error", NEW_SELECTOR],
  ])("is not called without a token, and the result is %s", async (result, changes) => {
    const pull = await openPullRequest(changes);
    const step = await pull.run({ inputs: { "github-token": "" } });
    expect([step.outputs.result, pull.github.requests]).toEqual([result, []]);
    expect(messagesOf(step, "warning").join()).toContain("`github-token` is empty");
  });
});
