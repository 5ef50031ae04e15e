import { readFileSync, chmodSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { replayHistory } from "../../src/preflight/history.ts";
import { entryOf } from "../../src/report/history.ts";
import { rollcall } from "../support/bundle.ts";
import { commit, git, tempDirectory, tempRepository } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { checkLastCommit } from "../support/run.ts";

const web = (image, spec = {}) => ({ "apps/web.yaml": deployment("web", { container: { image }, spec }) });
const OTHER_SELECTOR = { selector: { matchExpressions: [{ key: "app", operator: "Exists" }] } };
const chart = (tag) => ({
  "shop/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "shop/values.yaml": `tag: "${tag}"\n`,
  "shop/templates/web.yaml": deployment("web", { container: { image: "app:{{ .Values.tag }}" } }),
});
const replay = (directory, options = {}) =>
  replayHistory({
    command: "check",
    directory,
    paths: [],
    count: 20,
    offline: true,
    cacheDirectory: tempDirectory(),
    ...options,
  });

describe("rollcall history", () => {
  it("prints a line for each commit, newest first, and the totals", () => {
    const directory = tempRepository(web("app:1"));
    commit(directory, web("app:2"), "Bump web");
    commit(
      directory,
      { "edge/helmsman.yaml": "apps: { proxy: { chart: proxy } }\n" },
      "Use postgres://app:Summer77@db",
    );
    const blocked = commit(directory, web("app:2", OTHER_SELECTOR), "\u001b[31mAdd a tier ##[error]x").slice(0, 8);
    const { status, stdout } = rollcall(["history"], { cwd: directory });
    expect(status).toBe(0);
    expect(stdout.split("\n").map((line) => line.replace(/^[\da-f]{8} +/, "").replace(/ {2,}/, " | "))).toEqual([
      "Add a tier ## [error]x | 1 rejected · blocks: Deployment default/web",
      "Use postgres://app:***@db | 1 changed file not read",
      expect.stringMatching(/^Bump web \| 1 roll/),
      "",
      "3 commits: 2 answered, 1 not seen, 1 would have blocked.",
      `To see why, with the same paths and flags: rollcall check --base ${blocked}~ --head ${blocked}`,
      "",
    ]);
  });

  it("takes a merge for all that it brought in, and obeys the count and the gate", async () => {
    const directory = tempRepository(web("app:1"), web("app:2"));
    git(directory, "checkout", "--quiet", "-b", "topic");
    commit(directory, web("app:3"));
    commit(directory, { "README.md": "Words" });
    git(directory, "checkout", "--quiet", "main");
    git(directory, "merge", "--quiet", "--no-ff", "--message", "Merge the topic", "topic");
    const { commits, totals } = await replay(directory, { count: 1, failOn: "roll" });
    expect(commits).toMatchObject([{ subject: "Merge the topic", result: "fail", blocking: [{ effect: "roll" }] }]);
    expect(totals).toEqual({ commits: 1, answered: 1, notSeen: 0, wouldHaveBlocked: 1 });
  });

  it("renders each revision of a chart once, and says what check says", async () => {
    const directory = tempRepository(chart(1), chart(2), chart(3), chart(1));
    const tools = tempDirectory({
      helm: `#!/bin/sh\necho "$1" >> "$0.calls"\nexec ${resolve(".tools/bin/helm")} "$@"\n`,
    });
    chmodSync(join(tools, "helm"), 0o755);
    const env = { PATH: tools + delimiter + process.env.PATH };
    const { stdout } = rollcall(["history", "--format", "json", "--fail-on", "roll"], { cwd: directory, env });
    expect(readFileSync(join(tools, "helm.calls"), "utf8").match(/template/g)).toHaveLength(3);
    const { commits } = JSON.parse(stdout);
    expect(commits).toHaveLength(3);
    for (const entry of commits) {
      const report = await checkLastCommit(directory, { base: entry.parent, head: entry.commit, failOn: "roll" });
      expect(entry).toEqual(entryOf(entry, report));
    }
  });

  it("goes on past commits from before a path, but refuses one that the newest lacks", async () => {
    const directory = tempRepository({ "README.md": "1" }, { "README.md": "2" }, web("app:1"));
    const { commits } = await replay(directory, { paths: ["apps"] });
    expect(commits.map(({ verdict, answered }) => [verdict, answered])).toEqual([
      ["1 created", true],
      ["could not finish", false],
    ]);
    await expect(replay(directory, { paths: ["aps"] })).rejects.toThrow("aps: no such file or directory");
  });

  it("says that a clone is shallow", async () => {
    const origin = tempRepository(web("app:1"), web("app:2"), web("app:3"));
    const cloneOf = (depth) => {
      const directory = tempDirectory();
      git(directory, "clone", "--quiet", `--depth=${depth}`, `file://${origin}`, ".");
      return directory;
    };
    expect(await replay(cloneOf(2))).toMatchObject({ totals: { commits: 1 }, shallow: true });
    await expect(replay(cloneOf(1))).rejects.toThrow("git fetch --unshallow");
  });
});
