import fc from "fast-check";
import { expect, it } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";
import { listObjects, mergeParts, runShard } from "../../src/preflight/run.ts";
import { formatReport } from "../../src/report/format.ts";
import { formatObjects } from "../../src/report/objects/stream.ts";
import { tempDirectory, tempRepository } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { checkLastCommit, diff } from "../support/run.ts";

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

/** Each place makes manifests that hold the value, such that another value gives a finding, a problem or a diff. */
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
  "a ConfigMap's file": (value) => configMap("app", { "app.ini": `[db]\nuser = app\npassword = ${value}\n` }),
  "a line beside an edited one": (value) =>
    configMap("app", {
      "app.xml": `<password>${value}</password>\n<size>${value.codePointAt(value.length - 1)}</size>\n`,
    }),
  "a Secret's value in a ConfigMap": (value) => [configMap("app", { a: `say ${value}` }), secret("app", { a: value })],
  "a password that is read as a map": (value) => secret("app", { a: { [value]: null } }),
  "a SealedSecret": (value) => resource("bitnami.com/v1alpha1", "SealedSecret", { encryptedData: { a: value } }),
  "a role's highlight": (value) => [
    secret("app", { a: `${value}.1x` }),
    {
      ...resource("rbac.authorization.k8s.io/v1", "Role"),
      rules: [{ apiGroups: [""], resources: ["pods"], verbs: ["get"], resourceNames: [`${value}.1x`] }],
    },
  ],
  "a command's list form": (value) => web({ command: ["mysqladmin", "ping", `-p${value}`] }),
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

/** The page marks the words that differ, which would split a value. */
const printed = (report) =>
  (["text", "markdown", "json", "html"] as const)
    .map((format) => formatReport(report, format, { diff: true }))
    .join()
    .replace(/<\/?mark>/g, "");

/** What `rollcall render` prints. */
async function rendered(directory, options = {}) {
  const request = { command: "check", directory, paths: [], offline: true, cacheDirectory: tempDirectory() };
  const { targets, remarks } = await listObjects({ ...request, ...options });
  return formatObjects(targets) + remarks.join();
}

/** The spellings of these values that the output shows. */
function leaks(output, values) {
  return values.flatMap((value) => [value, base64(value)]).filter((spelling) => output.includes(spelling));
}

const itemsOf = ({ findings, problems, changes }) => [...findings, ...problems, ...changes];

const VALUES = ["marmalade-old", "marmalade-new"];

it.each(Object.keys(PLACES))("no output shows a secret in %s", async (place) => {
  const [old, next] = VALUES.map(PLACES[place]);
  const report = await diff(old, next);
  expect(itemsOf(report)).not.toEqual([]);
  expect(leaks(printed(report), VALUES)).toEqual([]);
});

it("no output shows any secret in any place, whatever the other side holds", async () => {
  const value = fc.stringMatching(/^Q[a-zA-Z\d]{3}[\w!%+./=~-]{4,24}[a-z\d]$/);
  const side = fc.record({ place: fc.constantFrom(...Object.keys(PLACES)), value });
  const staysHidden = fc.asyncProperty(side, side, async (old, next) => {
    const [before, after] = [old, next].map((one) => PLACES[one.place](one.value));
    expect(leaks(printed(await diff(before, after)), [old.value, next.value])).toEqual([]);
  });
  await fc.assert(staysHidden, { seed: 1, numRuns: 100 });
});

it("neither `render` nor a part shows a secret in any place, and the parts give the same diffs", async () => {
  // Each place has its own value, so that none is masked only because another has given it away.
  const valuesOf = (side) => Object.keys(PLACES).map((_, at) => `Quince${at}x${side}`);
  const filesOf = (side) =>
    Object.fromEntries(Object.values(PLACES).map((place, at) => [`p${at}/all.yaml`, place(valuesOf(side)[at])]));
  const directory = tempRepository(filesOf("a"), filesOf("b"));
  const parts = await partsOf(directory);
  const objects = await rendered(directory);
  expect(objects).toContain("password = ***");
  expect(leaks(objects + JSON.stringify(parts), ["a", "b"].flatMap(valuesOf))).toEqual([]);
  expect((await mergeParts(parts)).changes).toEqual((await checkLastCommit(directory)).changes);
});

function partsOf(directory) {
  const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD", offline: true } as const;
  return Promise.all(["1/2", "2/2"].map(async (name) => ({ name, text: await runShard(request, name) })));
}

it("finds a Secret in any file of either side, for a report that has only a diff", async () => {
  const ignored = (name, content) => [`vendor/${name}`, content];
  const HOLDERS = [
    (value) => [["plain/secret.yaml", secret("a", { a: value })]],
    (value) => [["encoded/secret.yaml", { ...secret("b", undefined), data: { a: base64(value) } }]],
    (value) => [["broken/secret.yaml", `${toYaml(secret("c", { a: value }))}  b: "cut off\n`]],
    (value) => [["conflict/secret.yaml", toYaml(secret("d", { a: value })).replace("  a:", "<<<<<<< ours\n  a:")]],
    (value) => [["unread/secret.yaml.bak", secret("e", { a: value })]],
    (value) => [ignored("secret.yaml", secret("f", { a: value }))],
    (value) => [ignored("list.json", JSON.stringify({ kind: "SecretList", items: [{ data: { a: base64(value) } }] }))],
    (value) => [ignored("templates/secret.yaml", `{{- if .on }}\n${toYaml(secret("g", { a: value }))}{{- end }}\n`)],
    (value) => [ignored("values.yaml", { db: { password: value } })],
    (value) => [ignored(".env", `LEVEL=debug\nDB_PASSWORD=${value}\n`)],
    (value) => [ignored("a/kustomization.yaml", { secretGenerator: [{ name: "h", literals: [`a=${value}`] }] })],
    (value) => [
      ignored("b/kustomization.yaml", { secretGenerator: [{ files: ["a=word"] }] }),
      ignored("b/word", value),
    ],
    (value) => [ignored("typed.yaml", `kind: Secret\nstringData:\n  type: git\n  a: ${value}\n  b: [\n`)],
    (value) => [ignored("twice.yaml", `kind: Secret\nstringData:\n  a: ${value}\n  a: b\n`)],
    (value) => [ignored("unpadded.yaml", `kind : Secret\ndata:\n  a: ${base64(`${value}\n`).replace(/=/g, "")}\n`)],
    (value) => [ignored("wrapped.yaml", `kind: Secret\ndata:\n  a: |${base64(value).replace(/.{4}/g, "\n    $&")}\n`)],
    (value) => [ignored("a.gotmpl", `{{ if .on }}\nkind: Secret\ndata:\n  a: {{ "${value}" | b64enc }}\n{{ end }}\n`)],
    (value) => [ignored("c/kustomization.yaml", `resources: [\nsecretGenerator:\n- literals:\n  - a=${value}\n`)],
    (value) => [
      ignored("d/kustomization.yaml", "resources: [\nsecretGenerator:\n- envs: [words]\n  name: j\n"),
      ignored("d/words", `A=${value}\r\n`),
    ],
    (value) => [ignored("gone.yaml", secret("i", { a: value }))],
  ];
  const values = HOLDERS.map((_, at) => `Quince${at}x`);
  const settings = (text) => ({ "web/settings.yaml": configMap("settings", { greeting: text }) });
  const holders = Object.fromEntries(HOLDERS.flatMap((filesOf, at) => filesOf(values[at])));
  const directory = tempRepository(
    { ".rollcall.yaml": { ignore: ["vendor"] }, ...holders, ...settings("hello") },
    { "vendor/gone.yaml": null, ...settings(`hello ${values.join(" ")} Damson7x`) },
  );
  const report = await checkLastCommit(directory);
  expect(report.findings).toEqual([]);
  expect(report.changes[0].diff).toContain(`hello ${"*** ".repeat(values.length)}Damson7x`);
  const parts = await partsOf(directory);
  expect(leaks(JSON.stringify(parts), values)).toEqual([]);
  expect((await mergeParts(parts)).changes).toEqual(report.changes);
  expect(leaks(await rendered(directory, { target: "web" }), values.slice(0, -1))).toEqual([]);
});

it("refuses a Secret's key that holds its password, also through parts, and does not print it", async () => {
  const files = (a, b) => ({ "app/all.yaml": [secret("a", a), secret("b", b)] });
  const [first, second] = ["Quince1x", "Quince2x"];
  const directory = tempRepository(files({}, {}), files({ [`a:${first}`]: null }, { [`a=${second}`]: "b" }));
  const report = await checkLastCommit(directory);
  const parts = await partsOf(directory);
  expect(report.findings.map(({ effect }) => effect)).toEqual(["rejected", "rejected"]);
  expect((await mergeParts(parts)).findings).toEqual(report.findings);
  expect(leaks(printed(report) + JSON.stringify(parts), [first, second])).toEqual([]);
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
  const directory = tempRepository(old, next);
  const report = await checkLastCommit(directory, { offline: true });
  expect(itemsOf(report)).not.toEqual([]);
  expect(leaks(printed(report) + (await rendered(directory)), VALUES)).toEqual([]);
});

it("hides a password in each spelling that a chart gives it, and shows that it changed", async () => {
  const pipes = [
    "urlquery",
    "toJson",
    "quote",
    "squote",
    "html",
    "b64enc",
    "toJson | toJson",
    "b64enc | b64enc",
    "toYaml",
  ];
  const lines = pipes
    .map((pipe, at) => `    a${at} {{ .Values.auth.password | ${pipe} }}\n    b${at} stays\n`)
    .join("");
  const template = `${toYaml(configMap("app", undefined))}data:\n  file: |\n${lines}`;
  const [old, next] = ["Qa1", "Zb2"].map((piece) => chart(template, `${piece} &<${piece}>"${piece}\\é/${piece}`));
  const [{ diff: text }] = (await checkLastCommit(tempRepository(old, next))).changes;
  const marked = (mark) =>
    text
      .split("\n")
      .filter((line) => line.startsWith(mark))
      .map((line) => line.slice(1).trim());
  expect(marked("-")).toEqual(marked("+"));
  expect(marked("+").map((line) => line.replace(/["'\\]/g, ""))).toEqual(pipes.map((_, at) => `a${at} ***`));
});
