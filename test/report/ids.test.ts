import { expect, it } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";
import { mergeParts, run, runShard } from "../../src/preflight/run.ts";
import { tempRepository } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { check, diff, findingOn } from "../support/run.ts";

const idOf = async (old, next) => findingOn(await diff(old, next), "Deployment/web").id;
const web = (parts) => deployment("web", parts);
const reader = web({ container: { envFrom: [{ configMapRef: { name: "app" } }, { secretRef: { name: "app" } }] } });
const withPassword = (value) => web({ container: { env: [{ name: "DB_PASSWORD", value }] } });

it("an id survives moving the object, and other changes beside it", async () => {
  const files = { "apps/web.yaml": web(), "apps/api.yaml": deployment("api") };
  const next = web({ image: "app:2" });
  const alone = await check(files, { "apps/web.yaml": next });
  const moved = await check(files, {
    "apps/web.yaml": null,
    "apps/renamed.yaml": `# Moved\n\n${toYaml({ spec: next.spec, ...next })}`,
    "apps/api.yaml": deployment("api", { image: "app:2" }),
  });
  expect(findingOn(moved, "Deployment/web").id).toBe(findingOn(alone, "Deployment/web").id);
  expect(findingOn(moved, "Deployment/api").id).not.toBe(findingOn(alone, "Deployment/web").id);
});

it.each([
  ["an image", (value) => web({ image: `app:${value}` })],
  ["a count", (value) => web({ spec: { replicas: value } })],
  ["the end of a long value", (value) => web({ container: { args: [`${"long ".repeat(200)}${value}`] } })],
  ["a refused selector", (value) => web({ spec: { selector: { matchLabels: { app: `v${value}` } } } })],
  ["a ConfigMap's value", (value) => [reader, configMap("app", { level: `v${value}` })]],
])("an id changes with %s", async (_, make) => {
  expect(await idOf(make(1), make(2))).toBe(await idOf(make(1), make(2)));
  expect(await idOf(make(1), make(2))).not.toBe(await idOf(make(1), make(4)));
});

it.each([
  ["a Secret's value", (value) => [reader, secret("app", { a: value })]],
  ["a password in a variable", withPassword],
  ["a password in a ConfigMap", (value) => [reader, configMap("app", { DB_PASSWORD: value })]],
  ["a password in a ConfigMap's file", (value) => [reader, configMap("app", { "a.yaml": `password: ${value}\n` })]],
  ["a checksum", (value) => web({ podMetadata: { annotations: { "checksum/secret": value.repeat(16) } } })],
])("an id does not depend on %s", async (_, make) => {
  expect(await idOf(make("aaa1"), make("bbb2"))).toBe(await idOf(make("ccc3"), make("ddd4")));
});

it("an id that rests on a ConfigMap's value is the same when shards are merged", async () => {
  const side = (level) => ({
    "apps/all.yaml": [reader, configMap("app", { "a.yaml": `level: ${level}\ntoken: abc123\n` })],
  });
  const directory = tempRepository(side("info"), side("debug"));
  const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" };
  const parts = await Promise.all(["1/2", "2/2"].map(async (name) => ({ name, text: await runShard(request, name) })));
  expect(findingOn(await mergeParts(parts), "Deployment/web")).toEqual(findingOn(await run(request), "Deployment/web"));
});

it("a problem keeps its id when its line moves", async () => {
  const broken = async (padding) => (await diff(web(), `${padding}${toYaml(web())}\tbroken: true\n`)).problems[0];
  const [first, second] = [await broken(""), await broken("# One\n# Two\n")];
  expect(second).toMatchObject({ id: first.id, line: first.line + 2 });
});

const withVariable = (name, value) => web({ container: { env: [{ name, value }] } });

// These ids are from the released build, which masked each of these changes differently.
it.each([
  ["936cd683", (n) => withVariable("MAX_TOKEN_LEN", `${n}000`)],
  [
    "b8cd1710",
    (n) => [
      web({ image: `ghcr.io/acme/web:1.${n}.0` }),
      secret("s", { "values.yaml": `image: ghcr.io/acme/web:1.${n}.0` }),
    ],
  ],
  ["bd1ddf67", (n) => withVariable("SETTINGS", `user: app\npassword: app\nsize: ${n}\n`)],
  ["9064f88d", (n) => ({ ...configMap("c", { a: `<password>quince</password><size>${n}</size>` }), immutable: true })],
])("the id %s outlasts a change in what is masked", async (id, objects) => {
  expect((await diff(objects(1), objects(2))).findings.map((finding) => finding.id)).toEqual([id]);
});
