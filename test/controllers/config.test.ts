import { describe, expect, it } from "vitest";
import { configMap, deployment, secret, workload } from "../support/objects.ts";
import { check, diff, effects, findingOn } from "../support/run.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const settings = (a, metadata = {}) => configMap("settings", { a, b: "same" }, metadata);

const env = (key, ref = "configMapKeyRef") => ({
  env: [{ name: "X", valueFrom: { [ref]: { name: "settings", key } } }],
});
const ENV_FROM = { envFrom: [{ configMapRef: { name: "settings" } }] };
const SECRET_ENV_FROM = { envFrom: [{ secretRef: { name: "settings" } }] };
const inInit = (container) => ({ pod: { initContainers: [{ name: "init", image: "init:1", ...container }] } });
const only = (key) => ({ items: [{ key, path: `conf/${key}.txt` }] });
const volume = (more = {}) => ({ configMap: { name: "settings", ...more } });
const projected = (more = {}) => ({ projected: { sources: [volume(more)] } });
const unmounted = (source) => ({ pod: { volumes: [{ name: "v", ...source }] } });
const mounted = (source, mount = {}) => ({
  ...unmounted(source),
  container: { volumeMounts: [{ name: "v", mountPath: "/v", ...mount }] },
});
const annotated = (annotations, parts = mounted(volume())) => ({ ...parts, metadata: { annotations } });

/** The effects of editing key `a`, beside objects that stay as they are. */
async function afterEdit(objects, config = settings) {
  return effects(await diff([config("1"), objects].flat(), [config("2"), objects].flat()));
}
const onWeb = (effect) => (effect === "none" ? [] : [`Deployment/web: ${effect}`]);

describe("an edited ConfigMap key", () => {
  it.each([
    ["read by env", { container: env("a") }, "stale"],
    ["beside the one that env reads", { container: env("b") }, "none"],
    ["read by envFrom", { container: ENV_FROM }, "stale"],
    ["that env overrides", { container: { ...ENV_FROM, env: [{ name: "a", value: "x" }] } }, "none"],
    ["read by an init container", inInit(env("a")), "stale"],
    ["in a mounted file", mounted(volume()), "none"],
    ["in a projected file", mounted(projected()), "none"],
    ["in an unmounted volume", unmounted(volume()), "none"],
    ["under subPath", mounted(volume(), { subPath: "a" }), "stale"],
    ["beside the one under subPath", mounted(volume(), { subPath: "b" }), "none"],
    ["that items puts under subPath", mounted(volume(only("a")), { subPath: "conf/a.txt" }), "stale"],
    ["that items puts in a subPath directory", mounted(projected(only("a")), { subPath: "conf" }), "stale"],
    ["that items leaves out", mounted(volume(only("b")), { subPath: "conf" }), "none"],
    ["under subPathExpr", mounted(volume(), { subPathExpr: "$(FILE)" }), "stale"],
    ["with the name of a Secret that is read", { container: SECRET_ENV_FROM }, "none"],
    ["in another namespace", { container: ENV_FROM, metadata: { namespace: "other" } }, "none"],
    ["that no running pod reads", { container: ENV_FROM, spec: { replicas: 0 } }, "none"],
  ])("%s", async (_, parts, effect) => {
    expect(await afterEdit(deployment("web", parts))).toEqual(onWeb(effect));
  });

  it.each([
    [{ container: ENV_FROM }, "key `a` of ConfigMap `settings` changed, but pods read it only at start"],
    [mounted(volume()), "key `a` of ConfigMap `settings` changed; the mounted file refreshes"],
  ])("is named, with its line", async (parts, message) => {
    const web = deployment("web", parts);
    const { reasons } = findingOn(await diff([settings("1"), web], [settings("2"), web]), "Deployment/web");
    expect(reasons).toMatchObject([{ message: expect.stringContaining(message), file: "new.yaml", line: 6 }]);
  });

  it("is picked up by a roll that has another cause", async () => {
    const web = (image) => deployment("web", { image, container: ENV_FROM });
    expect(effects(await diff([settings("1"), web("app:1")], [settings("2"), web("app:2")]))).toEqual(onWeb("roll"));
  });

  it("only likely reaches a workload of another target", async () => {
    const files = { "config/map.yaml": settings("1"), "web/web.yaml": deployment("web", { container: ENV_FROM }) };
    const report = await check(files, { "config/map.yaml": settings("2") });
    expect(findingOn(report, "Deployment/web")).toMatchObject({ effect: "stale", certainty: "likely" });
  });
});

describe("a Secret", () => {
  const web = deployment("web", { container: SECRET_ENV_FROM });
  const encoded = (value) => ({ ...secret("settings", undefined), data: { a: value } });
  const sealed = (a) => ({
    apiVersion: "bitnami.com/v1alpha1",
    kind: "SealedSecret",
    metadata: { name: "settings" },
    spec: { encryptedData: { a } },
  });

  it.each([
    ["with a new value", secret("settings", { a: "one" }), secret("settings", { a: "two" }), "certain"],
    ["with new ciphertext", encoded("ENC[AES256_GCM,data:YQ==]"), encoded("ENC[AES256_GCM,data:Yg==]"), "possible"],
    ["that is sealed anew", sealed("AgA1"), sealed("AgA2"), "possible"],
  ])("%s leaves its readers stale", async (_, old, next, certainty) => {
    expect(findingOn(await diff([old, web], [next, web]), "Deployment/web")).toMatchObject({
      effect: "stale",
      certainty,
    });
  });

  it("whose value moves from stringData to data is the same", async () => {
    expect(effects(await diff([secret("settings", { a: "one" }), web], [encoded(base64("one")), web]))).toEqual([]);
  });
});

describe("Reloader", () => {
  const AUTO = "reloader.stakater.com/auto";
  const RELOAD = "configmap.reloader.stakater.com/reload";
  const SEARCH = "reloader.stakater.com/search";
  const EXCLUDE = "configmaps.exclude.reloader.stakater.com/reload";
  const auto = annotated({ [AUTO]: "true" });
  const onPods = (annotations, parts = mounted(volume())) => ({ ...parts, podMetadata: { annotations } });
  const reloader = (...args) =>
    deployment("reloader", { image: "mirror.example/stakater/reloader:v1.4.21", container: { args } });

  it.each([
    ["auto", auto, "roll"],
    ["auto spelt T", annotated({ [AUTO]: "T" }), "roll"],
    ["auto spelt yes", annotated({ [AUTO]: "yes" }), "none"],
    ["auto, for a key that the pods do not read", annotated({ [AUTO]: "true" }, { container: env("b") }), "roll"],
    ["auto, read by an init container", annotated({ [AUTO]: "true" }, inInit(ENV_FROM)), "roll"],
    ["auto, projected", annotated({ [AUTO]: "true" }, mounted(projected())), "roll"],
    ["auto, unmounted", annotated({ [AUTO]: "true" }, unmounted(volume())), "none"],
    ["auto for ConfigMaps", annotated({ [`configmap.${AUTO}`]: "true" }), "roll"],
    ["auto for Secrets", annotated({ [`secret.${AUTO}`]: "true" }), "none"],
    ["auto off, but on for ConfigMaps", annotated({ [AUTO]: "false", [`configmap.${AUTO}`]: "true" }), "roll"],
    ["auto off, but a name", annotated({ [AUTO]: "false", [RELOAD]: "settings" }), "roll"],
    ["a name with no reference", annotated({ [RELOAD]: "other, settings" }, {}), "roll"],
    ["a pattern", annotated({ [RELOAD]: "set.*" }, {}), "roll"],
    ["a prefix", annotated({ [RELOAD]: "set" }, {}), "none"],
    ["an ungrouped alternative", annotated({ [RELOAD]: "set|other" }, {}), "roll"],
    ["search with no match", annotated({ [SEARCH]: "true" }), "none"],
    ["an exclusion", annotated({ [RELOAD]: "settings", [EXCLUDE]: "other, settings" }), "none"],
    ["an exclusion that is a pattern", annotated({ [AUTO]: "true", [EXCLUDE]: "set.*" }), "roll"],
    ["auto on the pods", onPods({ [AUTO]: "true" }), "roll"],
    ["an exclusion on the pods", onPods({ [AUTO]: "true", [EXCLUDE]: "settings" }), "roll"],
    ["auto on the pods, off on the workload", annotated({ [AUTO]: "false" }, onPods({ [AUTO]: "true" })), "none"],
    ["auto on the pods, a Secret's key above", annotated({ [`secret.${AUTO}`]: "t" }, onPods({ [AUTO]: "t" })), "roll"],
    ["the Recreate strategy", { ...auto, spec: { strategy: { type: "Recreate" } } }, "recreate"],
    ["a paused Deployment", { ...auto, spec: { paused: true } }, "deferred"],
  ])("with %s", async (_, parts, effect) => {
    expect(await afterEdit(deployment("web", parts))).toEqual(onWeb(effect));
  });

  it.each([
    ["match", "true", annotated({ [SEARCH]: "true" }), "roll"],
    ["match", "True", annotated({ [SEARCH]: "true" }), "none"],
    ["match", "true", annotated({ [SEARCH]: "true" }, {}), "none"],
    ["ignore", "true", annotated({ [RELOAD]: "settings" }), "none"],
    ["ignore", "true", annotated({ [AUTO]: "true" }, { container: ENV_FROM }), "stale"],
  ])("with %s: %s on the ConfigMap (%#)", async (key, value, parts, effect) => {
    const marked = (a) => settings(a, { annotations: { [`reloader.stakater.com/${key}`]: value } });
    expect(await afterEdit(deployment("web", parts), marked)).toEqual(onWeb(effect));
  });

  it.each([
    ["--auto-reload-all", mounted(volume()), "roll"],
    ["--auto-reload-all", annotated({ [AUTO]: "false" }), "none"],
    ["--auto-annotation=example.com/auto", annotated({ "example.com/auto": "true" }), "roll"],
    ["--auto-annotation=example.com/auto", auto, "none"],
    ["--namespaces=shop", auto, "none"],
    ["--namespaces-to-ignore=default", auto, "none"],
    ["--namespace-selector=kubernetes.io/metadata.name in (default)", auto, "roll"],
    [`--namespace-selector="kubernetes.io/metadata.name in (default,shop)"`, auto, "roll"],
    ["--namespace-selector=kubernetes.io/metadata.name:*,kubernetes.io/metadata.name:default", auto, "roll"],
    ["--namespace-selector=kubernetes.io/metadata.name=*", auto, "roll"],
    ["--resource-label-selector=reload=yes", auto, "none"],
    ["--resources-to-ignore=configMaps", auto, "none"],
    ["--resources-to-ignore=secrets", auto, "roll"],
    ["--webhook-url=https://example.com", auto, "none"],
  ])("run with %s (%#)", async (flag, parts, effect) => {
    expect(await afterEdit([deployment("web", parts), reloader(flag)])).toEqual(onWeb(effect));
  });

  const values = { reloader: { autoReloadAll: true } };
  it.each([
    ["helm.toolkit.fluxcd.io/v2", "HelmRelease", { chart: { spec: { chart: "reloader" } }, values }],
    ["argoproj.io/v1alpha1", "Application", { source: { chart: "reloader", helm: { valuesObject: values } } }],
  ])("takes its flags from the values of a %s %s", async (apiVersion, kind, spec) => {
    const release = { apiVersion, kind, metadata: { name: "reloader" }, spec };
    const side = (a) => [settings(a), deployment("web", mounted(volume())), release];
    const report = await diff(side("1"), side("2"), { offline: true });
    expect(findingOn(report, "Deployment/web")).toMatchObject({ effect: "roll", certainty: "likely" });
  });

  it("acts on a new ConfigMap only when told to", async () => {
    const created = async (...objects) => effects(await diff(objects, [...objects, settings("1")]));
    expect(await created(deployment("web", auto))).toEqual([]);
    expect(await created(deployment("web", auto), reloader("--reload-on-create=true"))).toEqual(onWeb("roll"));
  });

  it("restarts nothing by being asked for, or for a label", async () => {
    const old = [settings("1"), deployment("web", mounted(volume()))];
    expect(effects(await diff(old, [settings("1", { labels: { a: "b" } }), deployment("web", auto)]))).toEqual([]);
  });

  it("leaves the outcome to each kind's strategy", async () => {
    const template = { spec: { restartPolicy: "Never", containers: [{ name: "app", image: "app:1", ...ENV_FROM }] } };
    const batch = (kind, spec) => ({ apiVersion: "batch/v1", kind, metadata: { name: "web", ...auto.metadata }, spec });
    const jobs = [
      batch("Job", { template }),
      batch("CronJob", { schedule: "@daily", jobTemplate: { spec: { template } } }),
    ];
    const held = workload("StatefulSet", "web", { ...auto, spec: { updateStrategy: { type: "OnDelete" } } });
    expect(await afterEdit([...jobs, held, workload("DaemonSet", "web", auto)])).toEqual([
      "CronJob/web: create",
      "DaemonSet/web: roll",
      "Job/web: recreate",
      "StatefulSet/web: deferred",
    ]);
    expect(await afterEdit([...jobs, reloader("--ignored-workload-types=jobs,cronjobs")])).toEqual([]);
  });

  it("warns of a pattern that would crash it", async () => {
    const report = await diff(deployment(), deployment("web", annotated({ [RELOAD]: "settings(" }, {})));
    expect(findingOn(report, "Deployment/web").warnings).toMatchObject([{ code: "reloader-pattern-invalid" }]);
  });
});

describe("Wave", () => {
  const ON = { "wave.pusher.com/update-on-config-change": "true" };
  const extra = (list) => annotated({ ...ON, "wave.pusher.com/extra-configmaps": list }, {});

  it.each([
    ["envFrom", annotated(ON, { container: ENV_FROM }), "roll"],
    ["env of that key", annotated(ON, { container: env("a") }), "roll"],
    ["env of another key", annotated(ON, { container: env("b") }), "none"],
    ["an unmounted volume with other items", annotated(ON, unmounted(volume(only("b")))), "roll"],
    ["a projected source", annotated(ON, mounted(projected())), "roll"],
    ["a projected source with other items", annotated(ON, mounted(projected(only("b")))), "none"],
    ["an init container's env", annotated(ON, inInit(ENV_FROM)), "stale"],
    ["an extra", extra("other,settings"), "roll"],
    ["an extra with its namespace", extra("default/settings"), "roll"],
    ["an extra after a space", extra("other, settings"), "none"],
    ["its annotation on the pods", { ...mounted(volume()), podMetadata: { annotations: ON } }, "none"],
    ["its annotation spelt True", annotated({ "wave.pusher.com/update-on-config-change": "True" }), "none"],
  ])("with %s", async (_, parts, effect) => {
    expect(await afterEdit(deployment("web", parts))).toEqual(onWeb(effect));
  });

  it("rolls once on opting in, and not on opting out", async () => {
    const [off, on] = [deployment(), deployment("web", annotated(ON, {}))];
    expect(effects(await diff(off, on))).toEqual(onWeb("roll"));
    expect(effects(await diff(on, off))).toEqual([]);
  });

  it.each([
    [true, "roll"],
    [false, "none"],
  ])("when an object with optional: %s goes", async (optional, effect) => {
    const web = deployment("web", annotated(ON, mounted(volume({ optional }))));
    expect(effects(await diff([settings("1"), web], web))).toEqual(onWeb(effect));
  });
});

describe("the cause of a roll", () => {
  const judged = async (old, next) => findingOn(await diff(old, next), "Deployment/web");
  const summed = (digit) =>
    deployment("web", { ...mounted(volume()), podMetadata: { annotations: { "checksum/config": digit.repeat(64) } } });
  const generated = (name, a) => [configMap(name, { a }), deployment("web", mounted(volume({ name })))];
  const labelled = (labels, parts = {}) => deployment("web", { podMetadata: { labels }, ...parts });
  const withEnv = (...names) =>
    deployment("web", { container: { env: names.map((name) => ({ name, value: name === "URL" ? "$(A)" : "1" })) } });
  const withArgs = (...args) => deployment("web", { container: { args } });
  const chart = (version) => ({ "helm.sh/chart": `web-${version}` });
  const version = (value) => ({ "app.kubernetes.io/version": value });
  const fieldRef = { fieldPath: "metadata.labels['app.kubernetes.io/version']" };
  const readsVersion = { container: { env: [{ name: "VERSION", valueFrom: { fieldRef } }] } };

  it.each([
    ["a checksum", [settings("1"), summed("a")], [settings("2"), summed("b")]],
    ["a generated name", generated("settings-5f2gk8c4dt", "1"), generated("settings-7b6m9hcf25", "2")],
    ["a numbered name", generated("settings-v1", "1"), generated("settings-v2", "2")],
  ])("is the key behind %s", async (_, old, next) => {
    expect(await judged(old, next)).toMatchObject({
      effect: "roll",
      avoidable: false,
      reasons: [{ code: "config-changed", message: "key `a` of ConfigMap `settings` changed" }],
    });
  });

  it("is the checksum itself when no configuration explains it", async () => {
    expect((await judged(summed("a"), summed("b"))).reasons[0].message).toContain("`checksum/config` changed");
  });

  it.each([
    ["a chart label", labelled(chart("1.0")), labelled(chart("1.1")), "Keep version labels off"],
    ["a version label", labelled(version("v1")), labelled(version("v2")), "Keep version labels off"],
    ["the order of env", withEnv("A", "B"), withEnv("B", "A"), "Keep the old order"],
    [
      "a checksum over labels",
      [settings("1", { labels: chart("1.0") }), summed("a")],
      [settings("1", { labels: chart("1.1") }), summed("b")],
      "Hash only its `data`",
    ],
    ["a new name for the same data", generated("settings-v1", "1"), generated("settings-v2", "1"), "Keep the old name"],
  ])("is avoidable when it is %s", async (_, old, next, advice) => {
    const finding = await judged(old, next);
    expect(finding).toMatchObject({ effect: "roll", avoidable: true });
    expect(finding.reasons[0].message).toContain(advice);
  });

  it.each([
    ["a label and an image", labelled(chart("1.0")), labelled(chart("1.1"), { image: "app:2" })],
    ["a label that the pods read", labelled(version("v1"), readsVersion), labelled(version("v2"), readsVersion)],
    ["the order of variables that refer to each other", withEnv("A", "URL"), withEnv("URL", "A")],
    ["the order of arguments", withArgs("a", "b"), withArgs("b", "a")],
    [
      "a label, while configuration waits for a restart",
      [settings("1"), labelled(chart("1.0"), { container: ENV_FROM })],
      [settings("2"), labelled(chart("1.1"), { container: ENV_FROM })],
    ],
  ])("is not avoidable when it is %s", async (_, old, next) => {
    expect(await judged(old, next)).toMatchObject({ effect: "roll", avoidable: false });
  });
});
