import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { discover } from "../../src/render/discover.ts";
import { guardTemplate } from "../../src/render/helmfile/guard.ts";
import { tempDirectory } from "../support/files.ts";
import { chart, setEnvironment } from "./support/charts.ts";
import { serveFiles } from "./support/servers.ts";
import { sideWith } from "./support/sides.ts";

const OUTSIDE = "text-from-outside";

describe("the guard of templates", () => {
  it.each([
    ['{{ "a" | readFile | trim }}', '{{ "a" | list  | include "rollcall.readFile" | mustFromJson | trim }}'],
    ['{{- if (isFile "}}") -}}', '{{- if (list "}}" | include "rollcall.isFile" | mustFromJson ) -}}'],
    ["exec {{/* exec \" */}} {{ .exec $exec `exec` '\"' }}", "exec {{/* exec \" */}} {{ .exec $exec `exec` '\"' }}"],
  ])("rewrites only the calls in %s", (source, text) => {
    expect(guardTemplate(source).text).toBe(text);
  });

  it.each([
    "{{ '\"' }}{{ getHostByName \"localhost\" }}{{ '\"' }}",
    '{{ "\\\\" }}{{ getHostByName "localhost" }}',
    '{{- /* ` */ -}}{{ getHostByName "localhost" }}{{/* ` */}}',
    '{{ print `"` (getHostByName\n"localhost") }}',
  ])("is not misled by the quotes in %s", (source) => {
    expect(guardTemplate(source).text).not.toMatch(/(?<!\.)getHostByName/);
  });

  it.each(["{{ aLaterFunction 1 }}", '{{ genCA "a" 1 }}', '{{ "open }}', "{{ 1 /* */ }}"])("refuses %s", (source) => {
    expect(() => guardTemplate(source)).toThrow(/does not run|not closed/);
  });
});

describe("a helmfile", () => {
  it("runs no command, reads nothing outside the revision, and connects to nothing", async () => {
    const outside = tempDirectory({ "values.yaml": `tag: ${OUTSIDE}`, "a.hcl": "values { a = 1 }" });
    const [file, marker] = [join(outside, "values.yaml"), join(outside, "ran")];
    const script = join(tempDirectory({ "run.sh": `#!/bin/sh\n: > '${marker}'\necho v3.19.0\n` }), "run.sh");
    chmodSync(script, 0o755);
    const server = await serveFiles({ "values.yaml": `tag: ${OUTSIDE}` });
    const url = `${server.url}/values.yaml`;
    const climbing = `${"../".repeat(20)}${file.slice(1)}`;
    setEnvironment({ OWN_SECRET: OUTSIDE });

    const hooks = [{ events: ["prepare", "cleanup"], command: script }];
    const expressions = {
      exec: `exec "${script}" (list)`,
      "env-exec": `envExec (dict) "${script}" (list)`,
      env: 'print (env "OWN_SECRET") (env "PATH") (expandenv "$HOME")',
      "required-env": 'requiredEnv "OWN_SECRET"',
      dns: 'getHostByName "localhost"',
      secret: `fetchSecretValue "ref+file://${file}"`,
      secrets: `(dict "a" "ref+file://${file}" | expandSecretRefs).a`,
      computed: `tpl (print "{{ fetchSecret" "Value \\"ref+file://${file}\\" }}") .`,
      helper: 'include "helper" .',
    };
    const refusedExpressions = {
      "read-file": `readFile "${file}"`,
      "read-above": `readFile "${climbing}"`,
      "read-directory": `readDir "${outside}"`,
      "is-file": `isFile "${file}"`,
      "is-directory": `isDir "${"../".repeat(20)}"`,
    };
    const all = { ...expressions, ...refusedExpressions };
    const withPlaceholder = {
      ...Object.fromEntries(Object.keys(expressions).map((name) => [name, { values: [`${name}.yaml.gotmpl`] }])),
      reference: { values: [{ tag: `ref+file://${file}` }] },
      "reference-in-file": { values: ["reference.yaml"] },
      "reference-in-set": { set: [{ name: "tag", value: `ref+exec://${script}` }] },
      expression: { setTemplate: [{ name: "tag", value: '{{ getHostByName "localhost" }}' }] },
      "values-template": { valuesTemplate: [{ tag: `{{ fetchSecretValue "ref+file://${file}" }}` }] },
      "plain-secrets": { secrets: ["secrets.yaml"] },
    };
    const refused = {
      ...Object.fromEntries(Object.keys(refusedExpressions).map((name) => [name, { values: [`${name}.yaml.gotmpl`] }])),
      absolute: { values: [file] },
      above: { values: [climbing] },
      remote: { values: [url] },
      "set-file": { set: [{ name: "tag", file }] },
      "git-chart": { chart: `git::${server.url}/charts.git@web?ref=main` },
      "outside-chart": { chart: outside },
      "oci-chart": { chart: `oci://${server.host}/web`, version: "1.0.0", plainHttp: true },
      patched: {
        hooks,
        postRenderer: script,
        jsonPatches: [url],
        transformers: [file],
        dependencies: [{ chart: url }],
      },
    };
    const nested = {
      "remote-base": { bases: [url] },
      "outside-base": { bases: [file] },
      "remote-helmfile": { helmfiles: [url] },
      "outside-values": { values: [file] },
      "remote-values": { environments: { default: { values: [url] } } },
      "outside-lock": { lockFilePath: file },
      hcl: { values: ["a.hcl"] },
    };
    const releases = Object.entries({ ...withPlaceholder, ...refused }).map(([name, fields]) => ({
      name,
      chart: "./web",
      ...fields,
    }));
    const files = {
      ...chart("web"),
      "helmfile.yaml": [
        { environments: { default: { secrets: ["secrets.yaml", url] } } },
        {
          helmBinary: script,
          kustomizeBinary: script,
          hooks,
          repositories: [{ name: "own", url: server.url, password: `ref+file://${file}` }],
          helmfiles: ["nested/*.yaml*"],
          releases,
        },
      ],
      ...Object.fromEntries(Object.entries(all).map(([name, call]) => [`${name}.yaml.gotmpl`, `tag: {{ ${call} }}`])),
      ...Object.fromEntries(Object.entries(nested).map(([name, content]) => [`nested/${name}.yaml`, content])),
      "nested/a.hcl": `values { a = file("${file}") }`,
      "nested/computed.yaml.gotmpl": `{{ print "ho" "oks" }}: ${JSON.stringify(hooks)}\nreleases: []\n`,
      "_helpers.tpl": '{{ define "helper" }}{{ getHostByName "localhost" }}{{ end }}',
      "reference.yaml": { tag: `ref+httpjson://${server.host}/values.yaml?insecure=true#/tag` },
      "secrets.yaml": { tag: OUTSIDE },
    };

    const { targets } = await discover(sideWith(files, { session: { offline: true } }));
    const render = (name) => targets.find(({ id }) => id === `helmfile:helmfile${name}`).recipe.render();
    for (const name of Object.keys(withPlaceholder)) {
      const { manifests, failures } = await render(`/${name}`);
      expect(JSON.stringify([name, manifests, failures])).toContain('"image":"app:rollcall-unknown-');
    }
    for (const name of Object.keys(refused))
      expect([name, ...(await render(`/${name}`)).failures]).toMatchObject([
        name,
        { kind: expect.not.stringMatching("broken") },
      ]);
    const { failures } = await render("");
    expect(failures.map(({ kind, place }) => `${place.file} ${kind}`).sort()).toEqual(
      Object.keys(nested)
        .map((name) => `nested/${name}.yaml unsupported`)
        .sort(),
    );
    expect(existsSync(marker)).toBe(false);
    expect(server.requests).toEqual([]);
  });
});
