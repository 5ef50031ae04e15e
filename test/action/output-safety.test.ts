import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { asText, tempDirectory } from "../support/files.ts";
import { deployment, secret } from "../support/objects.ts";
import { TOKEN } from "./support/github.ts";
import {
  BASE,
  blockingId,
  NEW_IMAGE,
  NEW_SELECTOR,
  openPullRequest,
  WEB,
  withSelector,
} from "./support/pull-request.ts";
import { messagesOf } from "./support/runner.ts";

describe("annotations", () => {
  const lineOfNewImage = (text) => String(text.split("\n").findIndex((line) => line.includes("app:2")) + 1);

  it("stand on the changed line", async () => {
    const { commands } = await (await openPullRequest(NEW_IMAGE)).run();
    expect(commands).toEqual([
      {
        command: "notice",
        file: WEB,
        line: lineOfNewImage(asText(NEW_IMAGE[WEB])),
        title: "Deployment default/web: roll",
        message: expect.stringContaining("app:2"),
      },
    ]);
  });

  it.each([
    ["added", "# one\n", "# one\n# two\n# three\n"],
    ["removed", "# one\n# two\n# three\n", "# two\n"],
  ])("stand on the head's line when the base has %s lines above it", async (_, before, after) => {
    const base = { ...BASE, [WEB]: before + asText(BASE[WEB]) };
    const head = before + asText(NEW_IMAGE[WEB]);
    const pull = await openPullRequest({ [WEB]: head }, { base, meanwhile: { [WEB]: after + asText(BASE[WEB]) } });
    expect((await pull.run()).commands).toMatchObject([{ file: WEB, line: lineOfNewImage(head) }]);
  });

  it("keep within GitHub's limits, blocking ones first and with their way out", async () => {
    const many = (prefix, make) => Array.from({ length: 15 }, (_, index) => make(`${prefix}${index}`));
    const base = {
      ...BASE,
      "a.yaml": many("gone", (name) => deployment(name)),
      "z.yaml": many("z", (name) => deployment(name)),
    };
    const pull = await openPullRequest(
      { "a.yaml": null, "z.yaml": many("z", (name) => withSelector(name, "x")) },
      { base },
    );
    pull.github.fail(/POST/, 403);
    const step = await pull.run();
    expect(messagesOf(step, "error")).toHaveLength(10);
    expect(messagesOf(step, "warning").length).toBeLessThanOrEqual(10);
    expect(step.commands[0]).toMatchObject({
      file: "z.yaml",
      message: expect.stringContaining(`rollcall-accept: ${blockingId(step)}`),
    });
  });
});

describe("what a pull request writes", () => {
  const COMMANDS = "x\n::set-output name=result::pass\r::stop-commands::x\n ##[add-mask]x \u001b[2J @everyone";

  it("becomes no workflow command, terminal escape or mention", async () => {
    const pull = await openPullRequest({
      ...NEW_SELECTOR,
      "apps/api2.yaml": deployment(COMMANDS),
      "apps/\n::debug::,line=1.yaml": deployment("odd-file", { container: { args: [COMMANDS] } }),
    });
    const event = pull.event();
    const { report } = await event.run();
    const ids = report.findings.filter(({ blocking }) => blocking).map(({ id }) => id);
    pull.github.pull.body = ids
      .map((id) => `rollcall-accept: ${id} ##[group]x ::debug::x \u001b[2J @everyone`)
      .join("\n");
    const { status, commands, grouping, log } = await event.run();
    expect(status).toBe(0);
    expect(commands.filter(({ command }) => !["warning", "notice"].includes(command))).toEqual([]);
    expect(messagesOf({ commands: grouping }, "group").join()).toMatch(/^[A-Z][\w ,]+$/);
    expect(log).not.toContain("\u001b");
    expect(pull.github.comments[0].body).toContain("@everyone");
    expect(pull.github.comments[0].body.replace(/`[^`]*`/g, "")).not.toContain("@everyone");
  });

  it("shows no secret in any output", async () => {
    const withPassword = (password) => [
      secret("db", { password }),
      deployment("web", {
        container: { envFrom: [{ secretRef: { name: "db" } }], env: [{ name: "API_KEY", value: `${password}-key` }] },
      }),
    ];
    const broken = "apiVersion: v1\nkind: Secret\nmetadata: { name: b }\nstringData:\n  password: [planted-broken\n";
    const base = { ...BASE, [WEB]: withPassword("planted-old") };
    const pull = await openPullRequest({ [WEB]: withPassword("planted-new"), "more/secret.yaml": broken }, { base });
    const step = await pull.run();
    expect(step.outputs).toMatchObject({ roll: "1", result: "fail" });
    expect(JSON.stringify([step, pull.github.comments])).not.toMatch(/planted|cGxhbnRlZ/);
  });
});

describe("the token", () => {
  it("reaches no renderer, and no program's arguments", async () => {
    const spies = tempDirectory();
    const spy = (program, what) => {
      const real = execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
      return `#!/bin/sh\n{ echo ${program} "$@"; ${what}; } >> ${spies}/seen\nexec ${real} "$@"\n`;
    };
    const bin = tempDirectory({ kustomize: spy("kustomize", "env"), git: spy("git", "true") });
    for (const program of ["kustomize", "git"]) chmodSync(join(bin, program), 0o755);
    const base = { ...BASE, "apps/kustomization.yaml": { resources: ["web.yaml"] } };
    const env = { PATH: bin + delimiter + process.env.PATH, GITHUB_TOKEN: TOKEN, ACTIONS_RUNTIME_TOKEN: TOKEN };
    const { outputs, log } = await (await openPullRequest(NEW_IMAGE, { base })).run({ env });
    const seen = readFileSync(join(spies, "seen"), "utf8");
    expect(outputs.roll).toBe("1");
    expect(seen).toMatch(/git fetch[^]*kustomize build/);
    expect(seen + log).not.toMatch(new RegExp(`${TOKEN}|Authorization: basic`, "i"));
  });
});
