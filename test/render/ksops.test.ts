import { describe, expect, it } from "vitest";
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
