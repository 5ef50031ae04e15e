import fc from "fast-check";
import { expect, it } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";
import { listObjects } from "../../src/preflight/run.ts";
import { formatReport } from "../../src/report/format.ts";
import { formatObjects } from "../../src/report/objects/stream.ts";
import { tempRepository } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { check, diff } from "../support/run.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const web = (container, parts = {}) => deployment("web", { container, ...parts });
const withEnv = (name, value) => web({ env: [{ name, value }] });
const reader = web({ envFrom: [{ configMapRef: { name: "app" } }, { secretRef: { name: "app" } }] });
const resource = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name: "app" }, spec });
const exported = (object) => ({
  ...object,
  metadata: {
    ...object.metadata,
    annotations: { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(object) },
  },
});

/** Each place makes manifests that hold the value, such that another value gives a finding or a problem. */
const PLACES = {
  "a Secret's stringData": (value) => [reader, secret("app", { a: value })],
  "a Secret's data": (value) => [reader, { ...secret("app", undefined), data: { a: base64(value) } }],
  "an immutable Secret": (value) => ({ ...secret("app", { a: value }), immutable: true }),
  "a Secret that is not base64": (value) => [reader, { ...secret("app", undefined), data: { a: `${value}!` } }],
  "a Secret of the wrong shape": (value) => [reader, secret("app", { a: [value] })],
  "a Secret's last-applied copy": (value) => [reader, exported(secret("app", { a: value }))],
  "a Secret declared twice": (value) => [secret("app", { a: value }), secret("app", { a: `${value}2` })],
  "a copy of a Secret's value": (value) => [withEnv("GREETING", `say ${value}`), secret("app", { a: value })],
  "a base64 copy of it": (value) => [withEnv("GREETING", base64(value)), secret("app", { a: value })],
  "a ConfigMap": (value) => [reader, configMap("app", { PASSWORD: value })],
  "an immutable ConfigMap": (value) => ({ ...configMap("app", { PASSWORD: value }), immutable: true }),
  "a variable": (value) => withEnv("DB_PASSWORD", value),
  "a variable declared twice": (value) => web({ env: ["a", value].map((one) => ({ name: "TOKEN", value: one })) }),
  "a URL": (value) => withEnv("DATABASE_URL", `postgres://app:${value}@db/shop`),
  "an argument": (value) => web({ args: [`--api-key=${value}`] }),
  "the argument after a flag": (value) => web({ args: ["--password", value] }),
  "a script": (value) => web({ command: ["sh", "-c", `set -e\nPGPASSWORD='${value}' psql`] }),
  "a probe's header": (value) =>
    web({
      readinessProbe: { httpGet: { port: 80, httpHeaders: [{ name: "Authorization", value: `Bearer ${value}` }] } },
    }),
  "a pod annotation": (value) => web({}, { podMetadata: { annotations: { "example.com/api-token": value } } }),
  "a refused Job": (value) => {
    const { spec } = withEnv("API_KEY", value).spec.template;
    return resource("batch/v1", "Job", { template: { spec: { ...spec, restartPolicy: "Never" } } });
  },
  "an operator's resource": (value) =>
    resource("datadoghq.com/v2alpha1", "DatadogAgent", { global: { credentials: { apiKey: value } } }),
  "a resource with no model": (value) =>
    resource("example.com/v1", "Widget", { template: withEnv("SECRET", value).spec.template }),
  "a file that does not parse": (value) => `${toYaml(secret("app", {})).replace(" {}", "")}  a: "${value}\n`,
  "an alias that does not exist": (value) => `${toYaml(secret("app", {})).replace(" {}", "")}  a: *${value}\n`,
};

/** The spellings of these values that some format shows. */
function leaks(report, values) {
  const formats = ["text", "markdown", "json", "html"].map((format) => formatReport(report, format));
  // The page marks the words that differ, which would split a value.
  return spellingsIn(formats.join().replace(/<\/?mark>/g, ""), values);
}

function spellingsIn(output, values) {
  return values.flatMap((value) => [value, base64(value)]).filter((spelling) => output.includes(spelling));
}

const VALUES = ["marmalade-old", "marmalade-new"];

it.each(Object.keys(PLACES))("no output shows a secret in %s", async (place) => {
  const [old, next] = VALUES.map(PLACES[place]);
  const report = await diff(old, next);
  expect([...report.findings, ...report.problems]).not.toEqual([]);
  expect(leaks(report, VALUES)).toEqual([]);
});

it.each(Object.keys(PLACES))("`render` shows no secret in %s", async (place) => {
  const directory = tempRepository({ "app.yaml": PLACES[place](VALUES[0]), "web.yaml": deployment("other") });
  const { targets, remarks } = await listObjects({ command: "check", directory, paths: [] });
  expect(targets.flatMap(({ objects }) => objects).length + remarks.length).toBeGreaterThan(1);
  expect(spellingsIn(formatObjects(targets) + remarks.join(), VALUES)).toEqual([]);
});

it("no output shows any secret in any place, whatever the other side holds", async () => {
  const value = fc.stringMatching(/^Q[a-zA-Z\d]{3}[\w!%+./=~-]{4,24}[a-z\d]$/);
  const side = fc.record({ place: fc.constantFrom(...Object.keys(PLACES)), value });
  const staysHidden = fc.asyncProperty(side, side, async (old, next) => {
    const [before, after] = [old, next].map((one) => PLACES[one.place](one.value));
    expect(leaks(await diff(before, after), [old.value, next.value])).toEqual([]);
  });
  await fc.assert(staysHidden, { seed: 1, numRuns: 100 });
});

const chart = (template, value) => ({
  "app/Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0" },
  "app/values.yaml": { auth: { password: value } },
  "app/templates/app.yaml": template,
});
const kustomization = (more, value) => ({
  "app/kustomization.yaml": { resources: ["web.yaml", "secret.yaml"], ...more },
  "app/web.yaml": reader,
  "app/secret.yaml": secret("app", { a: value }),
});
const remoteRelease = (value) => ({
  "app/release.yaml": resource("argoproj.io/v1alpha1", "Application", {
    destination: { server: "https://kubernetes.default.svc", namespace: "app" },
    source: {
      repoURL: `https://reader:${value}@charts.example.com`,
      chart: "app",
      targetRevision: "1.0.0",
      helm: { values: `auth:\n  password: ${value}\n`, parameters: [{ name: "apiKey", value }] },
    },
  }),
});

it.each([
  ["a chart that prints it", (value) => chart(toYaml(withEnv("GREETING", "{{ .Values.auth.password }}")), value)],
  ["a chart that fails with it", (value) => chart("{{ fail .Values.auth.password }}", value)],
  ["a chart that fails with it in base64", (value) => chart("{{ fail (b64enc .Values.auth.password) }}", value)],
  ["a chart that loops over it", (value) => chart("{{ range .Values.auth.password }}{{ end }}", value)],
  ["a generator's bad literal", (value) => kustomization({ secretGenerator: [{ name: "x", literals: [value] }] }, "a")],
  [
    "a generator's repeated key",
    (value) => kustomization({ secretGenerator: [{ name: "x", literals: ["a=1", `a=${value}`] }] }, "a"),
  ],
  ["a patch that is not one", (value) => kustomization({ patches: [{ patch: `stringData: {a: ${value}}` }] }, "a")],
  ["a Secret with no name", (value) => ({ ...kustomization({}), "app/secret.yaml": secret("", { a: value }) })],
  ["the values of a chart that is out of reach", remoteRelease],
])("no output shows a secret in %s", async (_, files) => {
  const [old, next] = VALUES.map(files);
  const report = await check(old, next, { offline: true });
  expect([...report.findings, ...report.problems]).not.toEqual([]);
  expect(leaks(report, VALUES)).toEqual([]);
});
