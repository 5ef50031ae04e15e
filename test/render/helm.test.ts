import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git, tempRepository } from "../support/files.ts";
import { check, checkLastCommit, effects, findingOn } from "../support/run.ts";
import { changes, chart, countRenders, deploymentTemplate, failures, packagedChart } from "./support/charts.ts";

const TEMPLATE = "web/templates/deployment.yaml";
const NEW_TAG = { "web/values.yaml": { tag: "2" } };
const annotated = (annotation, files = {}) =>
  chart("web", { "templates/deployment.yaml": deploymentTemplate({ annotation }), ...files });

describe.each([
  ["helm", "4"],
  ["helm3", "3"],
])("%s", (program, major) => {
  it("renders each side once, and names its version and the edited value", async () => {
    const renders = countRenders("helm", program);
    const report = await check({ ...chart("web"), ...chart("idle") }, NEW_TAG);
    expect(findingOn(report, "Deployment/web")).toMatchObject({
      effect: "roll",
      reasons: [{ new: "app:2", file: "web/values.yaml", line: 1 }],
    });
    expect(report.tools.helm).toMatch(new RegExp(`^${major}\\.\\d+\\.\\d+$`));
    expect(renders()).toBe(2);
  });

  it.each([
    {
      fault: "a template",
      change: { [TEMPLATE]: "a: b\nc: {{ .Values.no.such }}\n" },
      file: TEMPLATE,
      line: 2,
      says: "nil pointer",
    },
    {
      fault: "a values file",
      change: { "web/values.yaml": "a: b\n\tc: d\n" },
      file: "web/values.yaml",
      line: 2,
      says: "tab",
    },
  ])("blocks on a fault in $fault, with its line", async ({ change, file, line, says }) => {
    countRenders("helm", program);
    const report = await check(chart("web"), change);
    expect(failures(report)).toMatchObject([{ file, line, blocking: true, message: expect.stringContaining(says) }]);
    expect(effects(report)).toEqual([]);
  });
});

describe("a chart's settings", () => {
  it("come from the configuration", async () => {
    const target = {
      path: "web",
      releaseName: "shop",
      namespace: "sales",
      values: ["a.yaml", "b.yaml"],
      set: { note: "set" },
    };
    const files = {
      ...annotated("{{ .Release.Namespace }} {{ .Values.note }}"),
      "a.yaml": { tag: "a" },
      "b.yaml": { tag: "b" },
    };
    const report = await check(
      { ...files, ".rollcall.yaml": { targets: [target] } },
      {
        "b.yaml": Buffer.from("\uFEFFtag: c\r\n", "utf16le"),
        ".rollcall.yaml": { targets: [{ ...target, set: { note: "other" } }] },
      },
    );
    expect(report.findings).toMatchObject([{ name: "shop", namespace: "sales" }]);
    expect(changes(report).sort()).toEqual(["app:b → app:c", "sales set → sales other"]);
  });

  it("come from --values on each side and from --set", async () => {
    const files = { ...annotated("{{ .Values.a }}{{ .Values.b }}"), "prod.yaml": { a: "x" } };
    const report = await check(
      files,
      { "prod.yaml": { a: "z" } },
      { paths: ["web"], values: ["prod.yaml"], set: ["b=!"] },
    );
    expect(changes(report)).toEqual(["x! → z!"]);
  });

  it.each([
    ["{{ .Capabilities.KubeVersion.Minor }}", { controllers: ["kubernetes=1.33.0..1.34.0"] }, "33 → 34"],
    ["{{ .Capabilities.APIVersions.Has `a.io/v1` }}", { apiVersions: "b.io/v1..a.io/v1" }, "false → true"],
  ])("include each side's own %s", async (annotation, options, change) => {
    expect(changes(await check(annotated(annotation), {}, options))).toEqual([change]);
  });

  it("are never taken for options", async () => {
    const config = (releaseName) => ({ ".rollcall.yaml": { targets: [{ path: "web", releaseName }] } });
    const report = await check({ ...chart("web"), ...config("web") }, config("--help"));
    expect(failures(report)).toMatchObject([{ message: expect.stringContaining("release name") }]);
  });
});

describe("a chart's inputs", () => {
  it("include a file that it reads, but not one that it ignores", async () => {
    const files = annotated("{{ .Files.Get `note.txt` }}", {
      "note.txt": "a",
      "NOTES.md": "a",
      ".helmignore": "*.md\n",
    });
    expect(changes(await check(files, { "web/note.txt": "b" }))).toEqual(["a → b"]);
    expect((await check(files, { "web/NOTES.md": "b" })).targets).toMatchObject([{ status: "unchanged" }]);
  });

  it("include dependencies at any depth, which are built in a scratch copy", async () => {
    const repository = tempRepository(
      {
        ...chart("web", {}, { dependencies: [{ name: "middle", version: "1.x", repository: "file://../middle" }] }),
        ...chart(
          "middle",
          { "templates/deployment.yaml": null },
          { dependencies: [{ name: "db", alias: "store", version: "1.0.0", repository: "file://../db" }] },
        ),
        ...chart("db", { "templates/deployment.yaml": deploymentTemplate({ name: "{{ .Chart.Name }}" }) }),
      },
      { "db/values.yaml": { tag: "2" } },
    );
    const report = await checkLastCommit(repository, { head: undefined });
    expect(report.findings).toMatchObject([
      { target: "web", name: "store", reasons: [{ file: "db/templates/deployment.yaml" }] },
    ]);
    expect(git(repository, "status", "--porcelain", "--ignored")).toBe("");
  });

  it("include a subchart behind a link", async () => {
    const repository = tempRepository();
    mkdirSync(join(repository, "web/charts"), { recursive: true });
    symlinkSync("../../db", join(repository, "web/charts/db"));
    commit(repository, {
      ...chart("web"),
      ...chart("db", { "templates/deployment.yaml": deploymentTemplate({ name: "db" }) }),
    });
    commit(repository, { "db/values.yaml": { tag: "2" } });
    expect(effects(await checkLastCommit(repository, { paths: ["web"] }))).toEqual(["Deployment/db: roll"]);
  });

  it("include a vendored archive, which needs no download", async () => {
    const dependencies = [{ name: "db", version: "^1", repository: "https://charts.example.com" }];
    const files = chart("web", { "charts/db-1.0.0.tgz": packagedChart("1.0.0") }, { dependencies });
    const bump = { "web/charts/db-1.0.0.tgz": null, "web/charts/db-1.1.0.tgz": packagedChart("1.1.0") };
    expect(changes(await check(files, bump, { offline: true }))).toEqual(["app:1.0.0 → app:1.1.0"]);
  });

  it.each([
    ["file://../../outside", "within this revision"],
    ["file://.", "depends on itself"],
  ])("do not include a dependency at %s", async (repository, says) => {
    const report = await check(chart("web"), chart("web", {}, { dependencies: [{ name: "db", repository }] }));
    expect(failures(report)).toMatchObject([{ file: "web/Chart.yaml", message: expect.stringContaining(says) }]);
  });
});

describe("a failure that may not happen in the cluster does not block", () => {
  it.each([
    ["lookup", { [TEMPLATE]: '{{ required "no secret" (lookup "v1" "Secret" "a" "b").data }}' }],
    [
      "an API that may be served",
      { [TEMPLATE]: '{{ if not (.Capabilities.APIVersions.Has "a.io/v1") }}{{ fail "no API" }}{{ end }}' },
    ],
    [
      "a submodule",
      {
        ".gitmodules": "[submodule]\n\tpath = db\n",
        ...chart("web", {}, { dependencies: [{ name: "db", repository: "file://../db" }] }),
      },
    ],
    ["a Kubernetes version", chart("web", {}, { kubeVersion: "<1.10" })],
  ])("when it rests on %s", async (_cause, change) => {
    expect(failures(await check(chart("web"), change))).toMatchObject([{ blocking: false }]);
  });
});

describe("secrets in values", () => {
  it.each([
    [
      "an error",
      { [TEMPLATE]: "{{ fail (print .Values.db.password ` ` .Values.licence ` ` (b64enc .Values.licence)) }}" },
    ],
    ["an error that dumps them", { [TEMPLATE]: "{{ fail (toJson .Values) }}" }],
    ["an error about a type", { [TEMPLATE]: "{{ .Values.licence }}" }],
    ["a field with an innocent name", { [TEMPLATE]: deploymentTemplate({ annotation: "{{ .Values.db.password }}" }) }],
  ])("stay out of %s", async (_where, change) => {
    const values = { tag: "1", db: { password: "planted-one" }, licence: "planted-two" };
    const report = await check(chart("web", { "values.yaml": values }), change);
    expect(report.findings.length + failures(report).length).toBe(1);
    expect(JSON.stringify(report)).not.toMatch(/plante|cGxhbnRl/);
  });
});

describe("a chart whose output varies", () => {
  const unstable = (report) => report.problems.filter(({ code }) => code === "unstable-render");
  const harmless = { "web/values.yaml": { tag: "1", unused: true } };

  it.each([
    "{{ randAlphaNum 12 }}",
    "{{ now | unixEpoch }}",
    "{{ dateInZone `2006-01-02` (now) `UTC` }}",
    "{{ $.Release.Revision }}",
    "{{ tpl (.Files.Get `id.txt`) . }}",
  ])("by %s rolls on every deploy, and the change is not blamed", async (annotation) => {
    const report = await check(
      annotated(annotation, annotation.includes("tpl") ? { "id.txt": "{{ uuidv4 }}" } : {}),
      harmless,
    );
    expect(effects(report)).toEqual([]);
    expect(unstable(report)).toMatchObject([
      {
        blocking: false,
        file: TEMPLATE,
        message: expect.stringMatching(/`web` rolls on every deploy.*annotations\.note/),
      },
    ]);
  });

  it("still shows what the change does, in the same bytes on every run", async () => {
    const secret = `apiVersion: v1
kind: Secret
metadata: { name: "key-{{ randAlpha 8 | lower }}" }
data:
  key: {{ (lookup "v1" "Secret" "a" "b").data | default (genPrivateKey "ecdsa" | b64enc) }}
`;
    const repository = tempRepository(annotated("{{ randAlphaNum 12 }}", { "templates/secret.yaml": secret }), NEW_TAG);
    const report = await checkLastCommit(repository);
    expect(changes(report)).toEqual(["app:1 → app:2"]);
    expect(unstable(report).map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/`key-\*` changes on every deploy, unless `lookup`/),
    );
    expect(await checkLastCommit(repository)).toEqual(report);
  });

  it("shows an edit to the stable lines of a file", async () => {
    const config = (level) =>
      `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\ndata:\n  app: |\n    id={{ uuidv4 }}\n    level=${level}\n`;
    const reader = `${deploymentTemplate()}          envFrom: [{ configMapRef: { name: web } }]\n`;
    const files = chart("web", { "templates/deployment.yaml": reader, "templates/config.yaml": config("info") });
    expect(effects(await check(files, { "web/templates/config.yaml": config("debug") }))).toEqual([
      "Deployment/web: stale",
    ]);
  });

  it("rolls for a new key of a Secret whose checksum also covers a random one", async () => {
    const secret =
      "apiVersion: v1\nkind: Secret\nmetadata: { name: web }\nstringData: { a: '{{ uuidv4 }}', b: '{{ .Values.b }}' }\n";
    const annotation = "{{ include `web/templates/secret.yaml` . | sha256sum }}";
    const reader = `${deploymentTemplate({ annotation })}          envFrom: [{ secretRef: { name: web } }]\n`;
    const files = chart("web", { "templates/deployment.yaml": reader, "templates/secret.yaml": secret });
    expect(
      findingOn(await check(files, { "web/values.yaml": { tag: "1", b: "set" } }), "Deployment/web"),
    ).toMatchObject({
      effect: "roll",
      certainty: "likely",
      reasons: [{ message: expect.stringContaining("key `b` of Secret `web`") }],
    });
  });

  it("is the change's doing when the change brings the random value in", async () => {
    expect(effects(await check(chart("web"), annotated("{{ randAlphaNum 12 }}")))).toEqual(["Deployment/web: roll"]);
  });

  it("may have the clock in a value that it runs with tpl", async () => {
    const report = await check(annotated("{{ tpl .Values.stamp . }}"), {
      "web/values.yaml": { tag: "1", stamp: "{{ now | unixEpoch }}" },
    });
    expect(unstable(report)).toHaveLength(1);
  });

  it("is not one that passes on another program's template", async () => {
    const files = annotated("{{ .Values.rule }} {{ `{{ now }}` }}", {
      "values.yaml": { tag: "1", rule: "{{ now() }} a" },
    });
    const report = await check(files, { "web/values.yaml": { tag: "1", rule: "{{ now() }} b" } });
    expect(changes(report)).toEqual(["{{ now() }} a {{ now }} → {{ now() }} b {{ now }}"]);
    expect(unstable(report)).toEqual([]);
  });

  it("is not one that only talks of such functions", async () => {
    const renders = countRenders("helm");
    await check(annotated("now {{/* randAlpha */}}{{ print `lookup` .Values.now }}"), NEW_TAG);
    expect(renders()).toBe(2);
  });
});
