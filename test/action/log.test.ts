import { describe, expect, it, onTestFinished, vi } from "vitest";
import { debug, inStep } from "../../src/action/log.ts";
import { deployment } from "../support/objects.ts";
import { NEW_IMAGE, NEW_SELECTOR, openPullRequest } from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

const outsideGroups = (log) => log.replace(/^::group::[^]*?^::endgroup::$/gm, "");

/** The lines that are written from now until the test ends. */
function captureLog(env = {}) {
  const lines: string[] = [];
  const spy = vi.spyOn(process.stdout, "write").mockImplementation((text) => lines.push(String(text).trimEnd()) > 0);
  for (const [name, value] of Object.entries({ RUNNER_DEBUG: "", ROLLCALL_DEBUG: "", ...env })) vi.stubEnv(name, value);
  onTestFinished(() => {
    spy.mockRestore();
    vi.unstubAllEnvs();
  });
  return lines;
}

describe("groups", () => {
  it("hold each step, and leave the report and the verdict outside", async () => {
    const { grouping, log } = await (await openPullRequest(NEW_SELECTOR)).run();
    expect(grouping.map(({ command }) => command).join(" ")).toMatch(/^(?:group endgroup ?)+$/);
    expect(messagesOf({ commands: grouping }, "group")).toEqual(
      expect.arrayContaining([
        "Find the two sides",
        "Discover the targets",
        "Read the acceptances",
        "Publish the report",
      ]),
    );
    expect(outsideGroups(log)).toMatch(/rejected[^]*^::error title=Rollcall::The gate failed/m);
    expect(outsideGroups(log)).not.toContain("Comparing");
  });

  it("are closed before the error of a step that fails", async () => {
    const { grouping, log } = await (await openPullRequest(NEW_IMAGE)).run({ inputs: { base: "absent" } });
    expect(grouping.map(({ command }) => command).join(" ")).toMatch(/^(?:group endgroup ?)+$/);
    expect(outsideGroups(log)).toMatch(/^::error title=Rollcall::Rollcall could not do its job.*absent/m);
  });

  it("do not nest", async () => {
    const lines = captureLog();
    expect(await inStep("Outer", () => inStep("Inner", async () => 1))).toBe(1);
    await inStep("Next", async () => {});
    expect(lines).toEqual(["::group::Outer", "Inner", "::endgroup::", "::group::Next", "::endgroup::"]);
  });
});

describe("the trace", () => {
  const ODD = "odd\n::stop-commands::x\r::endgroup::\n ##[add-mask]x \u001b[2J";

  it.each([
    ["RUNNER_DEBUG", "::debug::", ["debug", "notice"]],
    ["ROLLCALL_DEBUG", "debug: ", ["notice"]],
  ])("is written under %s, and no name in it becomes a command", async (name, prefix, expected) => {
    const event = (await openPullRequest({ [`${ODD}/new.yaml`]: deployment("new") })).event();
    const { commands, grouping, log } = await event.run({ env: { [name]: "1" } });
    expect(log).toMatch(new RegExp(`^${prefix}.*odd.*stop-commands.* is a candidate for a manifests target`, "m"));
    expect([...new Set(commands.map(({ command }) => command))]).toEqual(expected);
    expect(grouping.map(({ command }) => command).join(" ")).toMatch(/^(?:group endgroup ?)+$/);
    expect(log).not.toContain("\u001b");
    expect((await event.run()).log).not.toContain("is a candidate for a manifests target");
  });
});

describe("a debug line", () => {
  it.each([
    [{}, []],
    [{ RUNNER_DEBUG: "1" }, ["::debug::a ::endgroup:: ## [error]b"]],
    [{ RUNNER_DEBUG: "1", ROLLCALL_DEBUG: "1" }, ["::debug::a ::endgroup:: ## [error]b"]],
    [{ ROLLCALL_DEBUG: "1" }, ["debug: a ::endgroup:: ## [error]b"]],
  ])("with %j is written as %j", (env, expected) => {
    const lines = captureLog(env);
    debug("a\r\n::endgroup::\n##[error]\u001b[2Jb");
    expect(lines).toEqual(expected);
  });

  it("says where an error was thrown", async () => {
    const event = (await openPullRequest(NEW_IMAGE)).event({ inputs: { base: "absent" } });
    expect((await event.run({ env: { ROLLCALL_DEBUG: "1" } })).log).toMatch(/^debug: at .*action\.js/m);
  });
});
