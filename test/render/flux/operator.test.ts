import { describe, expect, it } from "vitest";
import { templateText } from "../../../src/render/flux/operator/template-text.ts";
import { evaluate } from "../../../src/render/flux/operator/templates.ts";
import { configMap, deployment } from "../../support/objects.ts";
import { check, effects, REPOSITORY_URL } from "../../support/run.ts";
import { sideWith } from "../support/sides.ts";
import { bootstrap, kustomization, problemCodes } from "./support.ts";

const PREFIX = "fluxcd.controlplane.io/";
const SET = "clusters/prod/set.yaml";
const PROVIDER = "clusters/prod/provider.yaml";

const own = (kind, name, spec, metadata = {}) => ({
  apiVersion: `${PREFIX}v1`,
  kind,
  metadata: { name, namespace: "flux-system", ...metadata },
  spec,
});
const inShop = (object, metadata = {}) => ({
  ...object,
  metadata: { ...object.metadata, namespace: "shop", ...metadata },
});
const claim = (name, metadata = {}) => ({
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  metadata: { name, namespace: "shop", ...metadata },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
});
const set = (spec, metadata = {}) =>
  own("ResourceSet", "tenants", { resources: [claim("<< inputs.name >>")], ...spec }, metadata);
const provider = (name, spec = {}, metadata = {}) =>
  own(
    "ResourceSetInputProvider",
    name,
    { type: "Static", defaultValues: { name }, ...spec },
    { labels: { role: "tenant" }, ...metadata },
  );
const checkProd = (files, changes) => check({ ...bootstrap(), ...files }, changes, { offline: true });
const BOTH = [{ name: "red" }, { name: "blue" }];
const BY_LABEL = [{ selector: { matchLabels: { role: "tenant" } } }];
const BLUE = "PersistentVolumeClaim/blue";

describe("a ResourceSet's templates", () => {
  const run = async (template, inputs = {}) => (await evaluate(sideWith({}), [template], [inputs]))(template, 0);

  it("give what the operator gives", async () => {
    const inputs = { n: 1000000, list: [{ n: 2 }], map: { a: "b" }, title: "Fix: A & B_c!", long: "word-".repeat(20) };
    const cases = {
      "{{ kept }} {<< inputs.n >>}": "{{ kept }} {1000000}",
      "<< range $item := inputs.list >><< eq $item.n 2 >> << .n >><< end >>": "true 2",
      "<< (first inputs.list).n >>": "2",
      "a <<- inputs.map | toYaml ->> z": "aa: b\nz",
      '<< get inputs "absent" | default ">>" >>': ">>",
      "<< slugify inputs.title >>": "fix-a-and-b_c",
      "<< inputs.long | slugify | len >>": "59",
      '<< (split "/" "x/y")._1 >>': "y",
    };
    const outputOf = await evaluate(sideWith({}), Object.keys(cases), [inputs]);
    expect(Object.fromEntries(Object.keys(cases).map((text) => [text, outputOf(text, 0)]))).toEqual(cases);
  });

  it.each([
    'lookup "v1" "Secret" "" ""',
    'getHostByName "localhost"',
    'tpl "x" .',
    'env "HOME"',
    'include "x" .',
    "randInt 1 9",
  ])("never run %s", (action) =>
    expect(run(`<< ${action} >>`)).rejects.toMatchObject({ failure: { kind: "unsupported" } }),
  );

  it("fail on a key that an input lacks, even with a default", () =>
    expect(run('<< inputs.map.tag | default "1" >>', { map: {} })).rejects.toMatchObject({
      failure: { kind: "broken", message: expect.stringContaining("`tag`") },
    }));

  it("are written as Go writes them", () => {
    const resource = { b: [{ count: "<< inputs.n >>", text: "<< a >>: b" }], a: { script: "x\n<< y >>\n" } };
    expect(templateText(resource)).toBe(
      `"a":\n  "script": |\n    x\n    << y >>\n"b":\n- "count": << inputs.n >>\n  "text": '<< a >>: b'\n`,
    );
  });
});

describe("a ResourceSet", () => {
  const spared = [claim("<< inputs.name >>", { annotations: { [`${PREFIX}prune`]: "disabled" } })];
  const off = { annotations: { [`${PREFIX}reconcile`]: "disabled" } };

  it.each([
    ["prunes what an input made", {}, {}, "delete", "fail"],
    ["leaves what is marked", { resources: spared }, {}, "orphan", "pass"],
    ["prunes nothing while it is switched off", {}, off, "orphan", "pass"],
    ["does not block beside unseen inputs", { inputsFrom: [{ name: "absent" }] }, {}, "delete", "pass"],
  ])("%s", async (_title, spec, metadata, effect, result) => {
    const sideOf = (inputs) => ({ [SET]: set({ inputs, ...spec }, metadata) });
    const report = await checkProd(sideOf(BOTH), sideOf(BOTH.slice(0, 1)));
    expect([effects(report), report.result]).toEqual([[`${BLUE}: ${effect}`], result]);
  });

  it.each([
    ["is pruned", {}, [`${BLUE}: delete`]],
    ["stays in the cluster", { annotations: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } }, []],
  ])("follows a static provider that leaves Git and %s", async (_title, metadata, expected) => {
    const files = { [SET]: set({ inputsFrom: BY_LABEL }), [PROVIDER]: provider("blue", {}, metadata) };
    expect(effects(await checkProd(files, { [PROVIDER]: null }))).toEqual(expected);
  });

  it("permutes providers, and follows the Kustomizations that it makes", async () => {
    const images = [{ name: "app", newTag: "v<< inputs.web_tag.tag >>" }];
    const spec = {
      inputs: [{ name: "red" }],
      inputsFrom: BY_LABEL,
      inputStrategy: { name: "Permute" },
      resources: [kustomization("apps", { targetNamespace: "<< inputs.tenants.name >>", images })],
    };
    const at = (tag) => ({ [PROVIDER]: provider("web-tag", { defaultValues: { tag } }) });
    const report = await checkProd({ [SET]: set(spec), "apps/web.yaml": deployment("web"), ...at(1) }, at(2));
    expect(report.findings).toMatchObject([{ name: "web", namespace: "red", effect: "roll", certainty: "certain" }]);
  });

  it("names a live provider, and is quiet about when to reconcile", async () => {
    const live = (spec, metadata = {}) =>
      provider("reviews", { type: "GitHubPullRequest", url: REPOSITORY_URL, ...spec }, metadata);
    const files = { [SET]: set({ inputsFrom: BY_LABEL }), [PROVIDER]: live({}) };
    const edited = await checkProd(files, { [PROVIDER]: live({ filter: { labels: ["preview"] } }) });
    expect([effects(edited), edited.result]).toEqual([["ResourceSet/tenants: unknown"], "pass"]);
    expect(edited.problems[0].message).toContain("flux-system/reviews");
    const often = { annotations: { [`${PREFIX}reconcileEvery`]: "1m" } };
    const dependsOn = [{ apiVersion: "v1", kind: "Namespace", name: "shop" }];
    const quiet = await checkProd(files, {
      [SET]: set({ inputsFrom: BY_LABEL, dependsOn }, often),
      [PROVIDER]: live({}, often),
    });
    expect([quiet.findings, problemCodes(quiet)]).toEqual([[], []]);
  });

  it("rolls a workload whose checksum covers a copied ConfigMap", async () => {
    const web = inShop(deployment("web"));
    web.spec.template.metadata.annotations = { [`${PREFIX}checksumFrom`]: "ConfigMap/shop/copy" };
    const copy = inShop(configMap("copy", {}), { annotations: { [`${PREFIX}copyFrom`]: "shop/original" } });
    const at = (level) => ({ "clusters/prod/original.yaml": inShop(configMap("original", { level })) });
    const report = await checkProd({ [SET]: set({ resources: [web, copy] }), ...at("a") }, at("b"));
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });

  it("takes a copy of what Git does not hold for unknown, and not for empty", async () => {
    const metadata = { name: "copy", namespace: "flux-system", annotations: { [`${PREFIX}copyFrom`]: "vault/hidden" } };
    const apps = kustomization("apps", { postBuild: { substituteFrom: [{ kind: "Secret", name: "copy" }] } });
    const at = (fields) => ({
      [SET]: set({ resources: [{ apiVersion: "v1", kind: "Secret", metadata, ...fields }, apps] }),
    });
    const web = (image) => ({ "apps/web.yaml": inShop(deployment("web", { image })) });
    const report = await checkProd(
      { ...at({}), ...web("app:1") },
      { ...at({ type: "kubernetes.io/tls" }), ...web("app:${TAG}") },
    );
    expect(report.result).toBe("pass");
    expect(problemCodes(report)).toContain("unknown-value");
  });

  it("hides what would go into a Secret when it cannot be evaluated", async () => {
    const at = (word) => {
      const head = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n";
      const resourcesTemplate = `${head}  a: << inputs.word >>\n  b: written-${word.toUpperCase()}\n  c: << now >>\n`;
      return { [SET]: set({ resources: [], resourcesTemplate, inputs: [{ word }] }) };
    };
    const report = await checkProd(at("zebraquilt91"), at("mangofrost77"));
    expect(effects(report)).toEqual(["ResourceSet/tenants: unknown"]);
    expect(JSON.stringify(report)).not.toMatch(/zebraquilt|mangofrost/i);
  });

  it("hides an input that is a part of a Secret's value, also when the set's output stays", async () => {
    const head = "<< $key := inputs.word >>\napiVersion: v1\nkind: Secret\nmetadata: {name: s}\n";
    const resourcesTemplate = `${head}stringData:\n  a: x;<< $key >>;\n`;
    const at = (zone) => ({
      [SET]: set({ resources: [], resourcesTemplate, inputs: [{ word: "zebraquilt91", zone }] }),
    });
    const { changes } = await checkProd(at("a"), at("b"));
    expect(changes[0].diff).toContain("word: ***");
  });

  it("deletes what it owns when it is renamed", async () => {
    const named = (name) => ({ [SET]: set({ resources: [claim("blue")] }, { name }) });
    const report = await checkProd(named("old"), named("new"));
    expect([effects(report), report.result]).toEqual([[`${BLUE}: recreate`], "fail"]);
  });

  it("does not block on a branch that a hidden variable decides", async () => {
    const resourcesTemplate = `<< if ne inputs.tier "free" >>\n${JSON.stringify(claim("blue"))}\n<< end >>`;
    const at = (tier) => ({ "apps/set.yaml": set({ resources: [], resourcesTemplate, inputs: [{ tier }] }) });
    const apps = kustomization("apps", { postBuild: { substituteFrom: [{ kind: "Secret", name: "hidden" }] } });
    const report = await checkProd({ "clusters/prod/apps.yaml": apps, ...at("${TIER}") }, at("free"));
    expect([effects(report), report.result]).toEqual([[`${BLUE}: delete`], "pass"]);
  });
});

describe("a FluxInstance", () => {
  const sync = { kind: "GitRepository", url: REPOSITORY_URL, ref: "refs/heads/main", path: "clusters/prod" };
  const instance = (spec) => ({ "setup/flux.yaml": own("FluxInstance", "flux", { sync, ...spec }) });

  it("patches its root", async () => {
    const patches = [
      { target: { kind: "Deployment" }, patch: "- {op: remove, path: /spec/absent}" },
      { target: { kind: "Kustomization" }, patch: "- {op: replace, path: /spec/prune, value: false}" },
    ];
    const files = { ...instance({ kustomize: { patches } }), [SET]: claim("blue"), [PROVIDER]: claim("red") };
    expect(effects(await check(files, { [SET]: null }))).toEqual([`${BLUE}: orphan`]);
  });

  it("cannot stop its root from pruning in the change that brings the patch", async () => {
    const at = (patches) => ({ [SET]: own("FluxInstance", "flux", { sync, kustomize: { patches } }) });
    const patch = { target: { kind: "Kustomization" }, patch: "- {op: replace, path: /spec/prune, value: false}" };
    const report = await check({ ...at([]), [PROVIDER]: claim("blue") }, { ...at([patch]), [PROVIDER]: null });
    expect(effects(report)).toContain(`${BLUE}: delete`);
  });

  it.each([
    ["2.9.x", "fail"],
    ["2.x", "pass"],
  ])("at version %s gives %s for a variable that nothing sets", async (version, result) => {
    const at = (level) => ({ "apps/settings.yaml": inShop(configMap("settings", { level })) });
    const apps = kustomization("apps", { postBuild: { substitute: { A: "a" } } });
    const files = { ...instance({ distribution: { version } }), [SET]: apps, ...at("a") };
    expect((await check(files, at("x${B}"))).result).toBe(result);
  });
});
