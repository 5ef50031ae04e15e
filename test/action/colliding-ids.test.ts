import { describe, expect, it } from "vitest";
import { rollcall } from "../support/bundle.ts";
import { tempRepository } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check } from "../support/run.ts";
import { openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

// The same new image gives these two Deployments the same id. They were found by counting up from web-0.
const ID = "c3a35260";
const [FIRST, SECOND] = ["web-27960", "web-116895"];

const at = (image, ...names) =>
  Object.fromEntries(names.map((name) => [`apps/${name}.yaml`, deployment(name, { image })]));
const base = { ...at("app:1", FIRST, SECOND), ".rollcall.yaml": { failOn: ["roll"] } };
const both = at("app:2", FIRST, SECOND);
const blocked = ({ findings }) => findings.filter(({ blocking }) => blocking).map(({ name }) => name);
const acceptIdOf = async (name) => (await check(base, at("app:2", name))).findings[0].acceptId;

/** Each gives the report, and all that was said to the user. */
const WAYS = {
  async "--accept"(changes, id) {
    const args = ["check", "--base", "HEAD^", "--head", "HEAD", "--format", "json", "--accept", id];
    const { stdout, stderr } = rollcall(args, { cwd: tempRepository(base, changes) });
    return { report: JSON.parse(stdout), summary: stderr };
  },
  async "the description"(changes, id) {
    return (await openPullRequest(changes, { base, body: `rollcall-accept: ${id} planned` })).run();
  },
  async "a review"(changes, id) {
    const pull = await openPullRequest(changes, { base });
    pull.github.addReview("maintainer", `rollcall-accept: ${id} planned`);
    return pull.run();
  },
  async "the input"(changes, id) {
    return (await openPullRequest(changes, { base })).run({ inputs: { accept: id } });
  },
};

it("a row is offered with one line, and each annotation with its finding's own", async () => {
  const pull = await openPullRequest(both, { base });
  const { report, summary, commands, log } = await pull.run();
  expect(report.findings.map(({ id }) => id)).toEqual([ID, ID]);
  const acceptIds = report.findings.map(({ acceptId }) => acceptId);
  expect(new Set(acceptIds).size).toBe(2);
  for (const text of [summary, pull.github.comments[0].body])
    expect(text.match(/rollcall-accept: \w+/g)).toEqual([`rollcall-accept: ${report.findings[0].causeId}`]);
  expect(log).toContain(`To let both pass: rollcall-accept: ${report.findings[0].causeId} reason`);
  for (const acceptId of acceptIds) {
    expect(acceptId).toMatch(new RegExp(`^${ID}[0-9a-f]{24}$`));
    expect(messagesOf({ commands }, "error")).toContainEqual(expect.stringContaining(`rollcall-accept: ${acceptId} `));
  }
});

describe.each(Object.entries(WAYS))("in %s", (way, accept) => {
  it("an acceptId lets only its own finding pass", async () => {
    expect(blocked((await accept(both, await acceptIdOf(FIRST))).report)).toEqual([SECOND]);
  });

  it("a causeId lets its row pass", async () => {
    const { report, summary } = await accept(both, (await check(base, both)).findings[0].causeId);
    expect(report).toMatchObject({ result: "pass", findings: [{ blocking: false }, { blocking: false }] });
    expect(summary).not.toContain("does not count");
  });

  it("a short id lets a finding pass", async () => {
    expect((await accept(at("app:2", FIRST), ID)).report).toMatchObject({ result: "pass", findings: [{ id: ID }] });
  });

  it("a short id that two findings share lets neither pass", async () => {
    const { report, summary } = await accept(both, ID);
    expect(blocked(report)).toHaveLength(2);
    expect(summary).toContain(way === "the input" ? report.findings[0].causeId : "share this short id");
  });
});

it("a cap on pods has another acceptId when it counts another finding with the same id", async () => {
  const capped = { ...base, ".rollcall.yaml": { rules: [{ maxPodsReplaced: 1 }] } };
  const capOn = async (name) => (await check(capped, at("app:2", name))).problems[0];
  const [first, second] = [await capOn(FIRST), await capOn(SECOND)];
  expect(second).toMatchObject({ code: "too-many-pods", id: first.id });
  expect(second.acceptId).not.toBe(first.acceptId);
});
