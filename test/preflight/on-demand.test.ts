import { describe, expect, it } from "vitest";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { asText, tempRepository } from "../support/files.ts";
import { claim, configMap, deployment, secret } from "../support/objects.ts";
import { check, checkLastCommit, effects, findingOn } from "../support/run.ts";

const SHOP = { namespace: "shop" };
const ONE_AT_A_TIME = { replicas: 1, strategy: { rollingUpdate: { maxUnavailable: 1, maxSurge: 0 } } };
const web = (image, parts = {}) => deployment("web", { image, metadata: SHOP, spec: ONE_AT_A_TIME, ...parts });
const NEW_IMAGE = { "app/web.yaml": web("app:2") };

const autoscaler = (namespace = "shop") => ({
  apiVersion: "autoscaling/v2",
  kind: "HorizontalPodAutoscaler",
  metadata: { name: "web", namespace },
  spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, minReplicas: 5, maxReplicas: 9 },
});

const chart = (directory, template, metadata = {}) => ({
  [`${directory}/Chart.yaml`]: { apiVersion: "v2", name: "chart", version: "1.0.0", ...metadata },
  [`${directory}/templates/all.yaml`]: asText(template),
});
const failing = (template) => `${asText(template)}{{ fail "no values" }}`;

async function renderedBy(files, changes) {
  const lines: string[] = [];
  await check(files, changes, { onTrace: (line) => lines.push(line) });
  return lines.flatMap((line) => /^Target `(.+?)` is rendered/.exec(line)?.[1] ?? []);
}

describe("an unchanged target", () => {
  const others = {
    "scaling/hpa.yaml": autoscaler(),
    "elsewhere/hpa.yaml": autoscaler("other"),
    "peer/api.yaml": deployment("api", { metadata: SHOP }),
  };

  it("is rendered only if it may hold the kind, in the namespace", async () => {
    expect(await renderedBy({ "app/web.yaml": web("app:1"), ...others }, NEW_IMAGE)).toEqual(["app", "scaling"]);
  });

  it("is not rendered for what the object's own target answers", async () => {
    const files = { "app/web.yaml": web("app:1"), "app/hpa.yaml": autoscaler(), ...others };
    expect(await renderedBy(files, NEW_IMAGE)).toEqual(["app"]);
  });

  it("is not rendered for a change in another cluster", async () => {
    const files = {
      ".rollcall.yaml": { discover: true, clusters: { a: { path: "a" }, b: { path: "b" } } },
      "a/app/config.yaml": configMap("settings", { a: "1" }),
      "b/app/web.yaml": deployment(),
      "loose/web.yaml": { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } },
    };
    expect(await renderedBy(files, { "a/app/config.yaml": configMap("settings", { a: "2" }) })).toEqual([
      "a/app",
      "loose",
    ]);
  });

  it("is found through a chain of questions", async () => {
    const reader = web("app:1", {
      metadata: { ...SHOP, annotations: { "reloader.stakater.com/auto": "true" } },
      container: { envFrom: [{ secretRef: { name: "keys" } }] },
    });
    const keys = (token) => ({ "keys/keys.yaml": secret("keys", { token }, { namespace: "shop" }) });
    const report = await check({ ...keys("a"), "app/web.yaml": reader, ...chart("scaling", autoscaler()) }, keys("b"));
    expect(findingOn(report, "Deployment/web")).toMatchObject({ effect: "roll", downtime: false });
  });

  it("is judged when an account that it needs goes", async () => {
    const account = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "web", ...SHOP } };
    const files = {
      "app/web.yaml": web("app:1", { pod: { serviceAccountName: "web" } }),
      "access/account.yaml": account,
      "access/other.yaml": { ...account, metadata: { name: "other" } },
    };
    const report = await check(files, { "access/account.yaml": null });
    expect(findingOn(report, "Deployment/web").warnings).toMatchObject([{ code: "reference-deleted" }]);
  });

  it.each([
    [
      "a kind that a template computes",
      'kind: {{ print "HorizontalPod" "Autoscaler" }}',
      "kind: HorizontalPodAutoscaler",
    ],
    ["a namespace that a template computes", 'namespace: {{ print "sh" "op" }}', "namespace: shop"],
  ])("answers with %s", async (_, computed, written) => {
    const files = {
      "app/web.yaml": web("app:1"),
      ...chart("scaling", asText(autoscaler()).replace(written, computed)),
    };
    expect(findingOn(await check(files, NEW_IMAGE), "Deployment/web").downtime).toBe(false);
  });

  it("answers with a namespace that its kustomization sets", async () => {
    const files = {
      "app/web.yaml": web("app:1"),
      "scaling/hpa.yaml": autoscaler("other"),
      "scaling/kustomization.yaml": { namespace: "shop", resources: ["hpa.yaml"] },
    };
    expect(findingOn(await check(files, NEW_IMAGE), "Deployment/web").downtime).toBe(false);
  });
});

describe("a target that cannot be rendered", () => {
  const gated = (others, changes = NEW_IMAGE) =>
    check({ "app/web.yaml": web("app:1"), ...others }, changes, { failOn: "downtime", offline: true });

  it("lowers the certainty, and is named, when it may answer", async () => {
    const report = await gated(chart("scaling", failing(autoscaler())));
    expect(report).toMatchObject({ result: "pass", problems: [{ code: "context-not-rendered" }] });
    expect(findingOn(report, "Deployment/web")).toMatchObject({
      certainty: "likely",
      warnings: expect.arrayContaining([
        expect.objectContaining({ code: "not-looked-at", message: expect.stringContaining("`scaling`") }),
      ]),
    });
  });

  it.each([
    ["another kind", failing(claim("data", {}, SHOP))],
    ["another namespace", failing(autoscaler("other"))],
  ])("changes nothing when it holds %s", async (_, template) => {
    expect(await gated(chart("scaling", template))).toMatchObject({ result: "fail", problems: [] });
  });

  it.each([
    ["shop", "pass"],
    ["other", "fail"],
  ])(
    "is named when its chart is out of reach, and from namespace %s leaves the result %s",
    async (namespace, result) => {
      const dependencies = [{ name: "redis", version: "1.0.0", repository: "https://charts.example.com" }];
      const report = await gated({
        ".rollcall.yaml": { targets: [{ path: "app" }, { path: "cache", namespace }] },
        ...chart("cache", "", { dependencies }),
      });
      expect(report).toMatchObject({ result, problems: [{ code: "context-not-rendered" }] });
    },
  );

  describe("because it lies in another repository", () => {
    const foreign = (namespace) => ({
      "argo/app.yaml": {
        apiVersion: "argoproj.io/v1alpha1",
        kind: "Application",
        metadata: { name: "other", namespace: "argocd" },
        spec: {
          source: { repoURL: "https://example.com/other", path: "." },
          destination: { server: "https://kubernetes.default.svc", namespace },
        },
      },
    });

    it("softens downtime that an autoscaler would prevent, but no roll", async () => {
      expect(findingOn(await gated(foreign("shop")), "Deployment/web").certainty).toBe("likely");
      const several = (image) => ({ "app/web.yaml": web(image, { spec: {} }) });
      const report = await check({ ...several("app:1"), ...foreign("shop") }, several("app:2"), { failOn: "roll" });
      expect(report).toMatchObject({ result: "fail", problems: [{ code: "context-not-rendered" }] });
    });

    it("is not named for another namespace", async () => {
      expect(await gated(foreign("docs"))).toMatchObject({ result: "fail", problems: [] });
    });

    it("softens nothing when the change moves it into the namespace", async () => {
      const report = await gated(foreign("docs"), { ...NEW_IMAGE, ...foreign("shop") });
      expect(findingOn(report, "Deployment/web").blocking).toBe(true);
    });
  });

  it("softens nothing when the change itself adds it", async () => {
    const report = await gated({}, { ...NEW_IMAGE, ...chart("scaling", failing(autoscaler())) });
    expect(findingOn(report, "Deployment/web")).toMatchObject({ certainty: "certain", blocking: true });
  });

  it("softens no refusal and no loss of data", async () => {
    const report = await gated(
      { "app/data.yaml": claim("data", {}, SHOP), ...chart("scaling", failing(autoscaler())) },
      {
        "app/data.yaml": null,
        "app/web.yaml": web("app:1", {
          spec: { selector: { matchLabels: { app: "web", a: "b" } } },
          podMetadata: { labels: { a: "b" } },
        }),
      },
    );
    expect(report.findings).toMatchObject([
      { effect: "rejected", blocking: true },
      { effect: "delete", blocking: true },
    ]);
  });
});

it("finds from shards a Service that no one shard's changes would have reached", async () => {
  const crowd = (prefix, tier) =>
    Array.from({ length: 60 }, (_, at) => deployment(`${prefix}-${at}`, { podMetadata: { labels: { tier } } }));
  const both = (tier) => ({ "a/all.yaml": crowd("a", tier), "b/all.yaml": crowd("b", tier) });
  const service = {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "all" },
    spec: { selector: { tier: "front" } },
  };
  const directory = tempRepository({ ...both("front"), "net/all.yaml": service }, both("back"));
  const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" } as const;
  const parts = await Promise.all(["1/2", "2/2"].map(async (name) => ({ name, text: await runShard(request, name) })));
  const merged = await mergeParts(parts);
  expect(merged).toEqual(await checkLastCommit(directory));
  expect(findingOn(merged, "Deployment/a-0").warnings).toMatchObject([{ code: "service-selector" }]);
});

it("merges shards when one cluster does not follow the version of all", async () => {
  const config = (kubernetes) => ({
    ".rollcall.yaml": {
      controllers: { kubernetes },
      clusters: { prod: { path: "prod", controllers: { kubernetes: "1.32" } }, test: { path: "test" } },
    },
  });
  const directory = tempRepository(
    { ...config("1.32"), "prod/web.yaml": deployment(), "test/web.yaml": deployment() },
    config("1.33"),
  );
  const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" } as const;
  expect(await mergeParts([{ name: "1", text: await runShard(request, "1/1") }])).toEqual(
    await checkLastCommit(directory),
  );
});

it("pairs hundreds of renamed directories that declare the same names", async () => {
  const tenants = (parent, bumped) =>
    Object.fromEntries(
      Array.from({ length: 200 }, (_, at) => [
        `${parent}/t${at}/web.yaml`,
        deployment("web", { image: `app:${at === bumped ? "new" : at}` }),
      ]),
    );
  const report = await check(tenants("tenants", -1), { tenants: null, ...tenants("customers", 7) });
  expect(report.findings).toMatchObject([{ target: "customers/t7", reasons: [{ old: "app:7", new: "app:new" }] }]);
});

describe("among many unchanged workloads in one file", () => {
  const many = Array.from({ length: 600 }, (_, at) => deployment(`other-${at}`));

  it("a secret of one of them is masked", async () => {
    const holder = deployment("db", { container: { env: [{ name: "DB_PASSWORD", value: "Xk29vq81Lm" }] } });
    const file = (args) => ({ "app/all.yaml": [...many, holder, deployment("web", { container: { args } })] });
    const report = await check(file(["a"]), file(["a", "Xk29vq81Lm"]));
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(JSON.stringify(report)).not.toContain("Xk29vq81Lm");
  });

  it("two declarations that swap places roll", async () => {
    const twice = [deployment("web"), deployment("web", { image: "app:2" })];
    const report = await check(
      { "app/all.yaml": [...many, ...twice] },
      { "app/all.yaml": [...many, ...twice.toReversed()] },
    );
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
  });
});

describe("a secret that only an unchanged target declares", () => {
  const VALUE = "Xk29vq81Lm";
  const encoded = (text) => Buffer.from(text).toString("base64");
  const HOLDERS = {
    generator: { "keys/kustomization.yaml": { secretGenerator: [{ name: "keys", literals: [`a=${VALUE}`] }] } },
    variable: { "keys/db.yaml": deployment("db", { container: { env: [{ name: "DB_PASSWORD", value: VALUE }] } }) },
    template: chart("keys", { ...secret("keys", undefined), stringData: {}, data: { a: encoded(VALUE) } }),
    values: {
      ...chart("keys", secret("keys", { a: "{{ .Values.connection }}" })),
      "keys/values.yaml": { connection: `postgres://shop:${VALUE}@db/shop` },
    },
  };
  const repositoryOf = (holder, argument) =>
    tempRepository(
      { "app/web.yaml": web("app:1"), ...HOLDERS[holder] },
      { "app/web.yaml": web("app:1", { container: { args: [argument] } }) },
    );

  it.each(
    Object.keys(HOLDERS).flatMap((holder) =>
      [VALUE, `-x${VALUE}`, encoded(VALUE)].map((argument) => [holder, argument]),
    ),
  )("is masked when a %s holds it and the change adds %s", async (holder, argument) => {
    const report = await checkLastCommit(repositoryOf(holder, argument));
    expect(effects(report)).toEqual(["Deployment/web: roll"]);
    expect(JSON.stringify(report)).not.toContain(argument);
  });

  it("is in no part, although another shard has its chart", async () => {
    const request = {
      command: "check",
      directory: repositoryOf("values", VALUE),
      paths: [],
      base: "HEAD^",
      head: "HEAD",
    } as const;
    expect(await runShard(request, "1/2")).toMatch(/"name":"web"/);
    expect(await runShard(request, "1/2")).not.toContain(VALUE);
  });
});

it("masks the trace with the run's secrets", async () => {
  const lines: string[] = [];
  const files = { "keys/keys.yaml": secret("keys", { a: "Xk29vq81Lm" }), "Xk29vq81Lm/web.yaml": deployment() };
  await check(files, { "keys/keys.yaml": secret("keys", { a: "b" }) }, { onTrace: (line) => lines.push(line) });
  expect(lines).toContainEqual(expect.stringMatching(/^Target `\*\*\*` is rendered, because it may hold/));
  expect(lines.join()).not.toContain("Xk29vq81Lm");
});
