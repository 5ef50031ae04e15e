import { describe, expect, it } from "vitest";
import { placeholderFor } from "../../src/manifest/placeholder.ts";
import { apply } from "../../src/apiserver/apply.ts";
import { diff, effects } from "../support/run.ts";
import { ALLOWED, FROZEN, INVALID } from "./changes.ts";
import { valid } from "./objects.ts";

describe.each(["client-side", "server-side"])("%s apply", (mode) => {
  it.each(FROZEN)("%s with %j cannot get %j, and is told the way out", async (kind, shared, edit) => {
    const { findings } = await diff(valid(kind, shared), valid(kind, { ...shared, ...edit }), { apply: mode });
    expect(findings).toMatchObject([{ effect: "rejected", certainty: "certain", blocking: true }]);
    expect(findings[0].reasons[0].code).toBe("immutable-field");
    expect(findings[0].reasons[0].message).toMatch(/\. (Keep|Delete|Give|Create|Resize) [^.]+\.$/);
  });

  it.each(ALLOWED)("%s with %j can get %j", async (kind, shared, edit) => {
    const report = await diff(valid(kind, shared), valid(kind, { ...shared, ...edit }), { apply: mode });
    expect(report.findings.filter(({ effect }) => effect === "rejected")).toEqual([]);
  });
});

describe("a new object", () => {
  it.each(INVALID)("%s with %j is invalid", async (kind, fields, reason) => {
    const { findings } = await diff("", valid(kind, fields));
    expect(findings).toMatchObject([{ effect: "rejected", blocking: true }]);
    expect(findings[0].reasons[0].message.slice(0, reason.length)).toBe(reason);
  });

  it("is checked against its schema with no step before `apply`", () => {
    const { rejections } = apply({ new: valid("Lease", { "spec.leaseDurationSeconds": "x" }), method: "create" });
    expect(rejections).toMatchObject([{ code: "wrong-type" }]);
  });

  it("of a custom kind has its labels checked", async () => {
    const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a", labels: { version: 1.5 } } };
    expect(effects(await diff("", widget))).toEqual(["Widget/a: rejected"]);
  });
});

describe("reasons", () => {
  it("name a claim template, and say how to grow it", async () => {
    const grown = valid("StatefulSet", { "spec.volumeClaimTemplates.0.spec.resources.requests.storage": "2Gi" });
    const { findings } = await diff(valid("StatefulSet"), grown);
    expect(findings[0].reasons[0].message).toBe(
      "`volumeClaimTemplates[data]` storage is immutable: `1Gi` → `2Gi`. Resize the claims, then delete the StatefulSet with `--cascade=orphan`.",
    );
  });

  it("give a selector once, however many of its labels change", async () => {
    const labels = { app: "web", a: "1", b: "2" };
    const next = valid("Deployment", { "spec.selector.matchLabels": labels, "spec.template.metadata.labels": labels });
    const { findings } = await diff(valid("Deployment"), next);
    expect(findings[0].reasons).toMatchObject([{ path: "spec.selector" }]);
  });

  it("tell a default that sticks from a fault of the manifest", () => {
    const request = { old: valid("Deployment"), method: "server-side" } as const;
    const causeOf = (strategy) =>
      apply({ ...request, new: valid("Deployment", { "spec.strategy": strategy }) }).rejections[0].cause;
    expect(causeOf({ type: "Recreate" })).toBe("conflict");
    expect(causeOf({ type: "Recreate", rollingUpdate: { maxSurge: 1 } })).toBe("invalid");
  });
});

describe("a rejection does not block", () => {
  const broken = { "spec.selector.matchLabels.app": "site" };

  it.each([
    ["a misspelt field", "Deployment", {}, { "APP.imagePullPolcy": "Always" }, "`imagePullPolicy` was meant"],
    ["a field one level too deep", "Deployment", {}, { "APP.nodeSelector": { a: "b" } }, "one level up"],
    ["a field one level too high", "Deployment", {}, { "POD.env": [] }, "belongs in `containers`"],
    ["a field of the other security context", "Deployment", {}, { "APP.securityContext.fsGroup": 1 }, "the pod's"],
    ["an address that may be the allocated one", "Service", {}, { "spec.clusterIP": "10.96.0.9" }, "unless"],
    ["a Job that may have expired", "Job", { "spec.ttlSecondsAfterFinished": 60 }, { "APP.image": "app:2" }, "unless"],
    ["a variable that some tool may fill in", "Deployment", {}, { "spec.replicas": "${COUNT}" }, "whole number"],
    ["a fault that the base has too", "Deployment", broken, { "APP.image": "app:2" }, "does not match"],
    [
      "the repair of a base that was never accepted",
      "Deployment",
      broken,
      { "spec.selector.matchLabels.app": "web" },
      "immutable",
    ],
  ])("for %s", async (_, kind, shared, edit, words) => {
    const { findings, result } = await diff(valid(kind, shared), valid(kind, { ...shared, ...edit }));
    expect([result, findings[0].effect]).toEqual(["pass", "rejected"]);
    expect(findings[0].reasons[0].message).toContain(words);
  });

  it("for a field that may be newer than the table, which counts as a change", async () => {
    const report = await diff(valid("Deployment"), valid("Deployment", { "POD.quantumIsolation": true }));
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });
});

describe("a value that only the cluster knows", () => {
  const hidden = placeholderFor("SOME_LONG_VARIABLE");

  it.each([
    ["Deployment", { "spec.replicas": hidden, "APP.imagePullPolicy": hidden, "APP.resources.limits.cpu": hidden }],
    ["Deployment", { "APP.ports": [{ name: hidden, containerPort: hidden }], "POD.hostAliases": [{ ip: hidden }] }],
    ["Deployment", { "APP.volumeMounts": [{ name: "a", mountPath: "/a" }], "POD.volumes": [{ name: hidden }] }],
    ["Deployment", { "spec.template.metadata.labels.app": hidden }],
    ["Deployment", { "POD.volumes": hidden, "APP.volumeMounts": [{ name: "a", mountPath: "/a" }] }],
    ["Deployment", { "spec.template.metadata.labels": hidden, "APP.resources": hidden }],
    ["Deployment", { "APP.resources": { requests: { "example.com/gpu": 1 }, limits: hidden } }],
    ["CronJob", { "spec.schedule": hidden }],
    ["Service", { "spec.type": hidden, "spec.externalTrafficPolicy": "Local" }],
    ["Secret", { data: { a: "ENC[AES256_GCM,data:abc]" }, stringData: undefined }],
    ["Lease", { "spec.leaseDurationSeconds": hidden }],
  ])("is not invalid in %s %j", async (kind, fields) => {
    const { findings } = await diff("", valid(kind, fields));
    expect(findings.filter(({ effect }) => effect === "rejected")).toEqual([]);
  });

  it.each([
    ["StatefulSet", { "spec.serviceName": hidden }],
    ["PersistentVolumeClaim", { "spec.accessModes": [hidden] }],
    ["Job", { "APP.image": `app:${hidden}` }],
  ])("may be the old value in %s %j", async (kind, edit) => {
    const { findings } = await diff(valid(kind), valid(kind, edit));
    expect(findings).toMatchObject([{ effect: "rejected", certainty: "likely", blocking: false }]);
  });
});
