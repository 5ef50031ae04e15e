import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { chart } from "../render/support/charts.ts";
import { tempRepository } from "../support/files.ts";
import { check, checkLastCommit, findingOn } from "../support/run.ts";

const file = (name) => `include (print $.Template.BasePath "/${name}.yaml") .`;
const labels = `labels: {helm.sh/chart: "web-{{ .Chart.Version }}"}`;

/** The pods mount the ConfigMap and the Secret. Only `hash` says which of them their checksum is of. */
const web = (hash, values = {}, metadata = {}) =>
  chart(
    "web",
    {
      "values.yaml": { config: { level: "info" }, password: "first-Zq81x", verb: "get", nonce: "a", ...values },
      "templates/_helpers.tpl": `{{ define "web.hash" }}{{ sha256sum (toYaml (omit (include (print .top.Template.BasePath .path) .top | fromYaml) "metadata")) }}{{ end }}`,
      "templates/config.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web, ${labels}}\ndata:\n  app.ini: |\n    level = {{ .Values.config.level }}\n`,
      "templates/secret.yaml": `apiVersion: v1\nkind: Secret\nmetadata: {name: web}\ndata: {password: {{ b64enc .Values.password }} }\n`,
      "templates/rbac.yaml": `apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: web, ${labels}}\n---
apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: web}
rules: [{apiGroups: [""], resources: [pods], verbs: [{{ .Values.verb }}]}]\n`,
      "templates/deployment.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations:
        checksum/config: {{ ${hash} }}
    spec:
      containers:
        - {name: app, image: "app:1", volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]}
      volumes: [{name: a, configMap: {name: web}}, {name: b, secret: {secretName: web}}]
`,
    },
    metadata,
  );

const BOTH = { config: { level: "debug" }, password: "second-Kp27w" };
const CONFIG = "key `app.ini` of ConfigMap `web` changed";
const SECRET = "key `password` of Secret `web` changed";
const messages = (report) => findingOn(report, "Deployment/web").reasons.map(({ message }) => message);

it.each([
  ["the ConfigMap's template", `${file("config")} | sha256sum`, [CONFIG]],
  ["the Secret's template, cut short", `${file("secret")} | sha256sum | trunc 12 | quote`, [SECRET]],
  ["two templates", `print (${file("config")}) (${file("secret")}) | sha256sum`, [CONFIG, SECRET]],
  ["data, in a helper", `include "web.hash" (dict "top" $ "path" "/secret.yaml")`, [SECRET]],
  ["other hashes", `list (${file("config")} | sha1sum) | toYaml | sha256sum`, [CONFIG]],
  ["the values behind a file", "toJson .Values.config | sha256sum", [CONFIG]],
  ["the value behind a Secret", ".Values.password | sha256sum", [SECRET]],
  ["a Role", `${file("rbac")} | sha256sum`, ["a checksum covers Role `web`, whose `rules[0].verbs` changed"]],
  [
    "a value that is in no object",
    ".Values.nonce | sha256sum",
    ["pod annotation `checksum/config` changed (value hidden)"],
  ],
])("a checksum of %s is traced, though all of them change", async (_, hash, expected) => {
  expect(messages(await check(web(hash), web(hash, { ...BOTH, verb: "list", nonce: "b" })))).toEqual(expected);
});

it("a roll for labels alone is avoidable, and keeps the id that the first release gives it", async () => {
  const hash = `${file("rbac")} | sha256sum`;
  const finding = findingOn(await check(web(hash), web(hash, {}, { version: "1.0.1" })), "Deployment/web");
  expect(finding).toMatchObject({ id: "de6d70e3", avoidable: true, reasons: [{ code: "checksum-over-metadata" }] });
  expect(finding.reasons[0].message).toContain("the labels of ServiceAccount `web`");
});

it("a roll is not called avoidable when the hash has more in it than objects", async () => {
  const hash = `print (${file("rbac")}) "---\\n" .Values.nonce | sha256sum`;
  const report = await check(web(hash), web(hash, { nonce: "b" }, { version: "1.0.1" }));
  expect(findingOn(report, "Deployment/web").avoidable).toBe(false);
});

it("a merge of shards has the same trace, and its part neither the secret nor its hash", async () => {
  const hash = ".Values.password | sha256sum";
  const directory = tempRepository(web(hash), web(hash, BOTH));
  const text = await runShard({ command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" }, "1/1");
  const merged = await mergeParts([{ name: "part", text }]);
  expect(messages(merged)).toEqual([SECRET]);
  expect(merged.findings).toEqual((await checkLastCommit(directory)).findings);
  const forms = [BOTH.password, btoa(BOTH.password), createHash("sha256").update(BOTH.password).digest("hex")];
  expect(forms.filter((form) => (text + JSON.stringify(merged)).includes(form.slice(0, 12)))).toEqual([]);
});
