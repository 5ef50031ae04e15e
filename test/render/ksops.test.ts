import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseYaml } from "../../src/manifest/yaml.ts";
import { kustomizeRecipe } from "../../src/render/kustomize/recipe.ts";
import { RenderSession } from "../../src/render/session.ts";
import { directoryTree } from "../../src/source/disk.ts";
import { tempDirectory } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check, effects } from "../support/run.ts";

const cipher = (data) => `ENC[AES256_GCM,data:${data},iv:aXY=,tag:dGFn,type:str]`;
const encrypted = (data, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name: "keys", ...metadata },
  data: { token: cipher(data) },
  sops: { mac: cipher(`bWFj${data}`), version: "3.9.0" },
});
const generator = (fields) => ({ apiVersion: "viaduct.ai/v1", kind: "ksops", metadata: { name: "keys" }, ...fields });
const web = (image) => deployment("web", { container: { image, envFrom: [{ secretRef: { name: "keys" } }] } });
const APP = {
  "app/kustomization.yaml": { namePrefix: "shop-", resources: ["web.yaml"], generators: ["ksops.yaml"] },
  "app/ksops.yaml": generator({ files: ["./secrets/keys.enc.yaml"] }),
  "app/secrets/keys.enc.yaml": encrypted("b25l"),
  "app/web.yaml": web("app:1"),
};

describe("a kustomization with KSOPS", () => {
  it("is judged without the plugin", async () => {
    const report = await check(APP, { "app/web.yaml": web("app:2") });
    expect([effects(report), report.problems]).toEqual([["Deployment/shop-web: roll"], []]);
  });

  it("follows new ciphertext to the workload that reads it", async () => {
    const report = await check(APP, { "app/secrets/keys.enc.yaml": encrypted("dHdv") });
    expect([effects(report), report.result]).toEqual([["Deployment/shop-web: stale"], "pass"]);
  });

  it.each(["merge", "replace"])("overrides a base's Secret with `%s` as a generator does", async (behavior) => {
    const annotations = { "kustomize.config.k8s.io/behavior": behavior, own: "a" };
    const root = tempDirectory({
      ...APP,
      "app/kustomization.yaml": { resources: ["../base"], generators: ["ksops.yaml"] },
      "app/secrets/keys.enc.yaml": encrypted("b25l", { annotations }),
      "base/kustomization.yaml": {
        secretGenerator: [
          { name: "keys", literals: ["a=1", "token=2"], options: { labels: { b: "c" }, disableNameSuffixHash: true } },
        ],
      },
      // The real plugin needs a key, and prints the same but for the values.
      "plugins/viaduct.ai/v1/ksops/ksops": "#!/bin/sh\ncat secrets/keys.enc.yaml\n",
    });
    chmodSync(join(root, "plugins/viaduct.ai/v1/ksops/ksops"), 0o755);
    const env = { ...process.env, KUSTOMIZE_PLUGIN_HOME: join(root, "plugins") };
    const built = execFileSync("kustomize", ["build", "--enable-alpha-plugins", "app"], { cwd: root, env });
    const tree = directoryTree(root, (path) => path);
    const side = { name: "new", tree, session: new RenderSession({ offline: true }) };
    const { manifests } = await (await kustomizeRecipe(side, { tree, directory: "app" })).render();
    expect(manifests.map(({ object }) => object)).toEqual(parseYaml(built.toString(), ""));
  });

  const hashed = { annotations: { "kustomize.config.k8s.io/needs-hash": cipher("dHJ1ZQ==") } };
  it.each([
    ["`secretFrom`", { "app/ksops.yaml": generator({ secretFrom: [{ envs: ["a.env"] }] }) }],
    ["is no file of the revision", { "app/ksops.yaml": generator({ files: ["../../outside.yaml"] }) }],
    ["hides which object it is", { "app/secrets/keys.enc.yaml": encrypted("b25l", { name: cipher("a2V5cw==") }) }],
    ["needs-hash", { "app/secrets/keys.enc.yaml": encrypted("b25l", hashed) }],
    ["is not encrypted", { "app/secrets/keys.enc.yaml": deployment("other") }],
  ])("is not analysed, and says %s", async (cause, changes) => {
    const { problems, findings } = await check(APP, changes);
    expect(findings).toEqual([]);
    expect(problems[0]).toMatchObject({ code: "render-unsupported", message: expect.stringContaining(cause) });
  });
});
