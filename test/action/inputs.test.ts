import { copyFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { rollcall } from "../support/bundle.ts";
import { tempDirectory, writeFiles } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { effects } from "../support/run.ts";
import { BASE, blockingId, NEW_IMAGE, NEW_SELECTOR, openPullRequest, WEB } from "./support/pull-request.ts";
import { ACTION, messagesOf } from "./support/runner.ts";

describe("the inputs", () => {
  it("cover the flags of the CLI", () => {
    const flags = rollcall(["check", "--help"]).stdout.match(/(?<=^ {2}(?:-\w, )?--)[\w-]+/gm);
    const renamed = { controller: "controllers", directory: "working-directory" };
    const wanted = flags
      .filter((flag) => !["format", "help", "no-diff"].includes(flag))
      .map((flag) => renamed[flag] ?? flag);
    expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(wanted));
  });

  it("reach the renderer and the gate", async () => {
    const image = `{{ .Values.name }}:{{ .Values.tag }}-{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has "x.io/v1" }}`;
    const base = {
      ...BASE,
      "my chart/Chart.yaml": { apiVersion: "v2", name: "shop", version: "1.0.0" },
      "my chart/templates/shop.yaml": JSON.stringify(deployment("shop", { image: "IMAGE" })).replace("IMAGE", image),
      "production.yaml": { tag: "a" },
      "gate.yaml": { rules: [{ match: { name: "shop" }, acceptable: false }] },
    };
    const pull = await openPullRequest({ ...NEW_IMAGE, "production.yaml": { tag: "b" } }, { base });
    const inputs = {
      paths: "my chart\n",
      config: "gate.yaml",
      values: "production.yaml",
      set: "name=shop\nunused=1",
      controllers: "kubernetes=1.33..1.34",
      "api-versions": "y.io/v1..x.io/v1,y.io/v1",
      "fail-on": "downtime, roll",
      apply: "server-side",
      offline: "true",
      "render-all": "True",
      "render-timeout": "60",
    };
    const { report } = await pull.run({ inputs });
    expect(report.findings).toMatchObject([
      {
        name: "shop",
        blocking: true,
        gate: { acceptable: false },
        reasons: [{ old: "shop:a-33-false", new: "shop:b-34-true" }],
      },
    ]);
  });

  it.each([
    [{ apply: "serverside" }, "Did you mean `server-side`?"],
    [{ offline: "yes" }, "`offline` takes `true` or `false`"],
    [{ "fail-on": "rol" }, "Did you mean `roll`?"],
    [{ mirror: "oci://r.test=.\nhttps://r.test=nowhere" }, "`nowhere` is no directory"],
    [{ old: "a" }, "go together"],
    [{ old: "a", new: "b", paths: "apps" }, "`paths` does not go with"],
    [{ merge: "parts", old: "a.yaml" }, "Give it to the shards"],
    [{ base: "--no-such-branch" }, "is not a branch, tag or commit"],
    [{ "working-directory": "nowhere" }, "does not exist"],
  ])("%j are an error that says %j", async (inputs, message) => {
    const step = await (await openPullRequest(NEW_IMAGE)).run({ inputs });
    expect([step.status, step.outputs.result]).toEqual([1, "error"]);
    expect(messagesOf(step, "error").at(-1)).toContain(message);
    expect(step.log).not.toMatch(/^\s+at /m);
  });
});

describe("two rendered directories", () => {
  const rendered = { "out/old/all.yaml": BASE[WEB], "out/new/all.yaml": NEW_IMAGE[WEB] };
  const inputs = { old: "out/old", new: "out/new" };

  it("need no checkout, and are not linked to as if they were in the repository", async () => {
    const pull = await openPullRequest({});
    const { report, commands } = await pull.run({ workspace: tempDirectory(rendered), inputs });
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(pull.github.comments[0].body).not.toContain("/blob/");
    expect(commands).toEqual([{ command: "notice", title: expect.any(String), message: expect.any(String) }]);
  });

  it.each([
    ["drops a rule", { failOn: ["roll"] }, null, "fail"],
    ["adds the first rule", undefined, { failOn: ["roll"] }, "pass"],
  ])("are judged by the base's configuration when the change %s", async (_, before, after, result) => {
    const base = before ? { ...BASE, ".rollcall.yaml": before } : BASE;
    const pull = await openPullRequest({ ".rollcall.yaml": after }, { base });
    const workspace = pull.checkout();
    writeFiles(workspace, rendered);
    const { report } = await pull.run({ workspace, inputs });
    expect(report.result).toBe(result);
    expect(report.problems.map(({ code }) => code)).toContain("config-changed");
  });
});

describe("shards", () => {
  const PASSWORD = "planted-9f8e7d6c";
  const reader = deployment("reader", { container: { envFrom: [{ configMapRef: { name: "settings" } }] } });
  const base = { ...BASE, "reader/all.yaml": reader, "settings/all.yaml": configMap("settings", { level: "1" }) };
  const changes = {
    ...NEW_SELECTOR,
    "settings/all.yaml": [configMap("settings", { level: "2" }), secret("db", { password: PASSWORD })],
  };

  it("merge into the report of a single run, with one comment; a missing part is an error", async () => {
    const pull = await openPullRequest(changes, { base });
    const event = pull.event();
    const single = await event.run({ inputs: { comment: "false" } });
    const workspace = tempDirectory({ "parts/.keep": "" });
    const merge = () => pull.run({ workspace, inputs: { merge: "parts" } });
    const renderShard = async (shard) => {
      const { status, outputs, summary } = await event.run({ inputs: { shard } });
      expect([status, summary]).toEqual([0, expect.stringContaining(shard)]);
      expect(readFileSync(outputs.part, "utf8")).not.toContain(PASSWORD);
      copyFileSync(outputs.part, join(workspace, "parts", basename(outputs.part)));
    };

    await renderShard("1/3");
    await renderShard("3/3");
    expect(pull.github.comments).toEqual([]);
    expect((await merge()).outputs.result).toBe("error");
    expect(pull.github.comments[0].body).toMatch(/2\/3.* is missing/);

    await renderShard("2/3");
    const merged = await merge();
    expect(effects(merged.report)).toEqual(["Deployment/reader: stale", "Deployment/web: rejected"]);
    expect([merged.status, merged.report, merged.summary]).toEqual([1, single.report, single.summary]);

    pull.github.pull.body = `rollcall-accept: ${blockingId(merged)} planned`;
    expect((await merge()).status).toBe(0);
    expect(pull.github.comments).toHaveLength(1);
  });

  it("leave the comment to the merge when they fail", async () => {
    const pull = await openPullRequest(NEW_IMAGE);
    const { status, summary } = await pull.run({ inputs: { shard: "4/3" } });
    expect([status, pull.github.comments]).toEqual([1, []]);
    expect(summary).toContain("Error");
  });
});
