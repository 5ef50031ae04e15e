import { describe, expect, it } from "vitest";
import { configMap, deployment } from "../support/objects.ts";
import { BOT } from "./support/github.ts";
import { BASE, NEW_IMAGE, NEW_SELECTOR, openPullRequest, WEB, withSelector } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

const writesTo = ({ requests }) => requests.filter((request) => !request.startsWith("GET"));

describe("the comment", () => {
  it("is not posted when there is nothing to say, though the summary is", async () => {
    const pull = await openPullRequest({ "README.md": "Words" });
    const { status, summary, outputs } = await pull.run();
    expect([status, pull.github.comments]).toEqual([0, []]);
    expect(summary).toContain("no pods restart");
    expect(outputs).toMatchObject({ "all-clear": "true", unanalysed: "0" });
  });

  it("is posted with a diff for any object that changes, unless the diff is off", async () => {
    const pull = await openPullRequest({ [WEB.replace("web", "settings")]: configMap("settings", { mode: "fast" }) });
    const { summary } = await pull.run({ inputs: { diff: "false" } });
    expect(pull.github.comments).toEqual([]);
    expect([summary.includes("settings"), summary.includes("mode: fast")]).toEqual([true, false]);

    const { outputs } = await pull.run();
    expect(outputs["all-clear"]).toBe("true");
    expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining("+  mode: fast") }]);
  });

  it("is posted for a file that no target reads", async () => {
    const pull = await openPullRequest({ "edge/helmsman.yaml": "apps: { proxy: { chart: proxy } }\n" });
    const { status, outputs } = await pull.run();
    expect(status).toBe(0);
    expect(outputs).toMatchObject({ "all-clear": "false", unanalysed: "1" });
    expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining("1 changed file not read") }]);
  });

  it("is corrected when the change is taken back, and when a run cannot do its job", async () => {
    const pull = await openPullRequest(NEW_SELECTOR);
    await pull.run();
    pull.push({ [WEB]: BASE[WEB] });
    await pull.run();
    expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining("no pods restart") }]);

    const { status, outputs, summary } = await pull.run({ inputs: { paths: "missing" } });
    expect([status, outputs.result]).toEqual([1, "error"]);
    expect(summary).toContain("no such file or directory");
    expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining("no such file or directory") }]);
  });

  it("is found on a later page, behind copies by other authors", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const { github } = pull;
    await pull.run();
    const { body } = github.comments.pop();
    github.addComment("stranger", body);
    github.addComment("stranger", body.replace(BOT, "stranger"));
    github.addComment("other-app[bot]", body);
    github.addComment(BOT, `Another workflow quotes:\n${body}`);
    for (let count = 0; count < 220; count++) github.addComment("reader", "Bump");
    const { id } = github.addComment(BOT, body);

    pull.push(NEW_SELECTOR);
    await pull.run();
    expect(writesTo(github).slice(1)).toEqual([`PATCH /issues/comments/${id}`]);
  });

  it.each(["a-person", "own-app[bot]"])("is edited in place with the token of %s", async (login) => {
    const pull = await openPullRequest(NEW_IMAGE);
    pull.github.login = login;
    await pull.run();
    pull.push(NEW_SELECTOR);
    await pull.run();
    expect(pull.github.comments).toMatchObject([{ user: { login }, body: expect.stringContaining("1 rejected") }]);
  });

  it("is one for each key, and is not rewritten with the same text", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const event = pull.event();
    for (const key of ["prod --> eu", "prod", "prod --> eu"]) await event.run({ inputs: { "comment-key": key } });
    expect(writesTo(pull.github)).toEqual(["POST /issues/7/comments", "POST /issues/7/comments"]);
    expect(pull.github.comments[0].body).toMatch(/^<!--[^>]*-->\n/);
  });

  it.each([
    ["by the pull request's head", false],
    ["by the runs' order, when the head cannot be read", true],
  ])("is not overwritten by a slow run for an old commit, told %s", async (_, isHidden) => {
    const pull = await openPullRequest(NEW_IMAGE);
    const slow = pull.event();
    if (isHidden) pull.github.fail(/GET \/pulls\/7$/, 404);
    pull.push({ [WEB]: deployment("web", { image: "app:3" }) });
    await pull.run({ env: { GITHUB_RUN_ID: isHidden ? "101" : "100" } });
    expect((await slow.run()).status).toBe(0);
    expect(pull.github.comments).toMatchObject([{ body: expect.stringContaining("app:3") }]);
  });

  it("fits for 5,000 workloads, and still shows what blocks", async () => {
    const fleet = (tag) =>
      Array.from({ length: 5000 }, (_, index) => deployment(`w${index}`, { image: `app-${index}:${tag}` }));
    const base = { ...BASE, "fleet/all.yaml": fleet(1) };
    const pull = await openPullRequest({ "fleet/all.yaml": fleet(2), [WEB]: withSelector("web", "front") }, { base });
    const step = await pull.run();
    const [{ body }] = pull.github.comments;
    expect(step.outputs).toMatchObject({ result: "fail", roll: "5000", rejected: "1" });
    expect(body).toContain(`rollcall-accept: ${step.report.findings[0].id}`);
    expect(body).toMatch(/Left out to fit.*actions\/runs\/100/);
    expect(Buffer.byteLength(step.summary)).toBeLessThan(2 ** 20);
    expect(step.commands[0]).toMatchObject({ command: "error", file: WEB });
    expect(messagesOf(step, "notice")).toHaveLength(10);
  });

  it("names the file and the cause when a change cannot render", async () => {
    const base = {
      ...BASE,
      "shop/kustomization.yaml": { resources: ["cart.yaml"] },
      "shop/cart.yaml": deployment("cart"),
    };
    const pull = await openPullRequest({ "shop/kustomization.yaml": { resources: ["basket.yaml"] } }, { base });
    const { outputs, commands } = await pull.run();
    expect(outputs).toMatchObject({ result: "fail", delete: "0" });
    expect(pull.github.comments[0].body).toMatch(/Not analysed.*basket\.yaml.*rollcall-accept/);
    expect(commands[0]).toMatchObject({ command: "error", file: "shop/kustomization.yaml" });
  });
});
