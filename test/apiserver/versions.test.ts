import { describe, expect, it } from "vitest";
import { apply } from "../../src/apiserver/apply.ts";
import { diff, effects } from "../support/run.ts";
import { valid } from "./objects.ts";

const on = (versions) => ({ controllers: [`kubernetes=${versions}`] });

describe("API versions", () => {
  const beta = valid("CronJob", { apiVersion: "batch/v1beta1" });

  it("a move to another version is an update that changes nothing", async () => {
    expect(effects(await diff(beta, valid("CronJob"), on("1.24")))).toEqual([]);
  });

  it("an upgrade refuses an untouched object of a removed version", async () => {
    const { findings } = await diff(beta, beta, on("1.24..1.25"));
    expect(findings).toMatchObject([{ effect: "rejected", blocking: true }]);
    expect(findings[0].reasons[0].message).toContain("Move it to `batch/v1`");
  });

  it.each([
    ["1.24", "create", false],
    ["1.25", "rejected", true],
    [undefined, "rejected", false],
  ])("on Kubernetes %s a new beta CronJob is %s", async (version, effect, blocking) => {
    expect((await diff("", beta, version ? on(version) : {})).findings).toMatchObject([{ effect, blocking }]);
  });
});

describe("a mistyped type", () => {
  it.each([
    { apiVersion: "v1" },
    { apiVersion: "APPS/V1" },
    { apiVersion: "apps/v2" },
    { kind: "deployment" },
    { kind: "Deploymnet" },
  ])("%j is refused", async (edit) => {
    const { findings } = await diff(valid("Deployment"), valid("Deployment", edit));
    expect(findings[0]).toMatchObject({ effect: "rejected", blocking: true, reasons: [{ code: "unknown-kind" }] });
  });

  it.each([
    ["v1", "Node"],
    ["v1", "Route"],
    ["serving.knative.dev/v1", "Service"],
  ])("is not %s %s", (apiVersion, kind) => {
    expect(apply({ new: { apiVersion, kind, metadata: { name: "a" } }, method: "create" }).rejections).toEqual([]);
  });
});

describe("releases", () => {
  it.each([
    ["StatefulSet", { "POD.volumes": [{ name: "A B" }] }, "1.33", ["StatefulSet/web: roll"]],
    ["StatefulSet", { "POD.volumes": [{ name: "A B" }] }, "1.34", ["StatefulSet/web: rejected"]],
    ["StatefulSet", { "spec.revisionHistoryLimit": 3 }, "1.32", ["StatefulSet/web: rejected"]],
    ["StatefulSet", { "spec.revisionHistoryLimit": 3 }, "1.33", []],
    ["Deployment", { "POD.hostUsers": false }, "1.32", []],
    ["Deployment", { "POD.hostUsers": false }, "1.34", ["Deployment/web: roll"]],
    ["Deployment", { "POD.resources": { limits: { cpu: 1 } } }, "1.30", ["Deployment/web: rejected"]],
    ["Deployment", { "APP.env": [{ name: "1A" }] }, "1.30", ["Deployment/web: rejected"]],
  ])("%s with %j on %s", async (kind, edit, version, expected) => {
    expect(effects(await diff(valid(kind), valid(kind, edit), on(version)))).toEqual(expected);
  });
});

describe("custom resources", () => {
  const text = { type: "string" };
  const fixed = { ...text, "x-kubernetes-validations": [{ rule: "self == oldSelf" }] };
  const widget = (spec, version = "v1") => ({
    apiVersion: `example.com/${version}`,
    kind: "Widget",
    metadata: { name: "a" },
    spec,
  });

  function definition(properties, versions = [{ name: "v1", storage: true }] as object[], scope = "Namespaced") {
    const schema = { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } };
    return {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "widgets.example.com" },
      spec: {
        group: "example.com",
        scope,
        names: { kind: "Widget", plural: "widgets" },
        versions: versions.map((version) => ({ served: true, schema, ...version })),
      },
    };
  }

  function applyWidget(old, next, oldProperties, newProperties = oldProperties) {
    const definitions = { old: definition(oldProperties), new: definition(newProperties) };
    return apply({ old: widget(old), new: widget(next), method: "client-side", definition: definitions });
  }

  it("get their definition's defaults, in lists too", () => {
    const items = { type: "object", properties: { size: { default: "small" } } };
    const { live, stored } = applyWidget(
      { parts: [{}] },
      { parts: [{ size: "small" }] },
      { parts: { type: "array", items } },
    );
    expect([live.spec, stored.spec]).toEqual([{ parts: [{ size: "small" }] }, { parts: [{ size: "small" }] }]);
  });

  it("keep a default that was stored, and get one that is new", () => {
    const { stored } = applyWidget(
      {},
      {},
      { size: { default: "small" } },
      { size: { default: "large" }, colour: { default: "red" } },
    );
    expect(stored.spec).toEqual({ size: "small", colour: "red" });
  });

  it.each([
    [{ zone: "a" }, { zone: "b" }, ["Widget/a: rejected"]],
    [{}, { zone: "b" }, ["Widget/a: unknown"]],
    [{ zone: "a", size: "a" }, { zone: "a", size: "b" }, ["Widget/a: unknown"]],
  ])("follow `self == oldSelf` from %j to %j", async (old, next, expected) => {
    const crd = definition({ zone: fixed, size: text });
    expect(effects(await diff([crd, widget(old)], [crd, widget(next)]))).toEqual(expected);
  });

  it("are refused once their version is no longer served", async () => {
    const v2 = { name: "v2", storage: true };
    const [old, next] = [definition({}, [{ name: "v1" }, v2]), definition({}, [{ name: "v1", served: false }, v2])];
    expect(effects(await diff([old, widget({})], [next, widget({})]))).toEqual(["Widget/a: rejected"]);
    expect(effects(await diff([old, widget({})], [next, widget({}, "v2")]))).toEqual([]);
  });

  it.each([
    ["its scope", definition({}, undefined, "Cluster")],
    ["the version that it stores", definition({}, [{ name: "v2", storage: true }])],
  ])("have a definition that keeps %s", async (_, next) => {
    expect(effects(await diff(definition({}), next))).toEqual([
      "CustomResourceDefinition/widgets.example.com: rejected",
    ]);
  });
});
