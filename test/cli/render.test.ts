import { describe, expect, it } from "vitest";
import { parseYaml } from "../../src/manifest/yaml.ts";
import { listObjects } from "../../src/preflight/run.ts";
import { formatObjects } from "../../src/report/objects/stream.ts";
import { plainText } from "../../src/report/plain-text.ts";
import { rollcall } from "../support/bundle.ts";
import { tempDirectory, tempRepository, writeFiles } from "../support/files.ts";
import { configMap, deployment, secret } from "../support/objects.ts";
import { diff, REPOSITORY_URL } from "../support/run.ts";

const PASSWORD = "plum-orchard-71";
const base64 = (text) => Buffer.from(text).toString("base64");
const objectsIn = (yaml) => parseYaml(yaml, "output");

async function render(files, options = {}) {
  const request = { command: "check", directory: tempRepository(files), paths: [], repoUrls: [REPOSITORY_URL] };
  const side = await listObjects({ ...request, cacheDirectory: tempDirectory(), offline: true, ...options });
  const yaml = formatObjects(side.targets);
  return { ...side, yaml, objects: objectsIn(yaml) };
}

const chart = (template) => ({
  "shop/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "shop/templates/all.yaml": template,
});

const ELSEWHERE = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: other, namespace: argocd }
spec:
  source: { repoURL: "https://example.com/other.git", path: deploy }
  destination: { server: "https://kubernetes.default.svc", namespace: other }
`;

describe("the command", () => {
  it("prints the work tree or a revision, under a comment for each target", () => {
    const cwd = tempRepository({ "web/all.yaml": deployment(), "db/all.yaml": secret("db", { password: PASSWORD }) });
    writeFiles(cwd, { "web/all.yaml": deployment("web", { image: "app:2" }) });
    const { status, stdout, stderr } = rollcall(["render"], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout.match(/^#.*/gm)).toEqual(["# Target: db (manifests)", "# Target: web (manifests)"]);
    expect(objectsIn(stdout)).toEqual([secret("db", { password: "***" }), deployment("web", { image: "app:2" })]);
    const committed = rollcall(["render", "--head", "HEAD", "--show-secrets"], { cwd }).stdout;
    expect(objectsIn(committed)).toEqual([secret("db", { password: PASSWORD }), deployment()]);
  });

  it("prints what renders, names what does not, and fails", () => {
    const cwd = tempRepository({ "web/all.yaml": deployment(), ...chart('{{ fail "no host is set" }}') });
    const { status, stdout, stderr } = rollcall(["render"], { cwd });
    expect(status).toBe(2);
    expect(objectsIn(stdout)).toEqual([deployment()]);
    expect(stderr).toMatch(/`shop` failed: .*no host is set/);
    expect(rollcall(["render", "--target", "web"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  });
});

it("refuses a target that is not there", async () => {
  await expect(render({ "web/all.yaml": deployment() }, { target: "wev" })).rejects.toThrow(
    "No target is called `wev`. Did you mean `web`?",
  );
});

it("names a skipped target, and is incomplete only when that is the one asked for", async () => {
  const files = { "apps/other.yaml": ELSEWHERE };
  const { remarks, isComplete } = await render(files);
  const [, target] = /^`(.+?)` is skipped: /.exec(remarks.at(-1));
  expect(isComplete).toBe(true);
  expect(await render(files, { target })).toMatchObject({ isComplete: false, yaml: "" });
});

it("is incomplete under a configuration that cannot be read", async () => {
  const attempt = render({ ".rollcall.yaml": "targets: 3\n", "web/all.yaml": deployment() });
  expect(await attempt.then(({ isComplete, remarks }) => (isComplete ? "" : remarks.join()), String)).toContain(
    "targets",
  );
});

it("masks in one target what is a Secret's value in another", async () => {
  const files = {
    "web/all.yaml": deployment("web", { container: { args: [PASSWORD] } }),
    ...chart(
      '{ apiVersion: v1, kind: Secret, metadata: { name: db }, stringData: { a: {{ print "plum-" "orchard-71" }} } }',
    ),
  };
  expect((await render(files, { target: "web" })).objects).toEqual([
    deployment("web", { container: { args: ["***"] } }),
  ]);
});

it("masks with values that the API server takes", async () => {
  const [first, second] = ["v10l3t-4nch0r", "c0pp3r-l4nt3rn"];
  const encoded = (name, type, data) => ({ apiVersion: "v1", kind: "Secret", metadata: { name }, type, data });
  const { yaml, objects } = await render({
    "all.yaml": [
      encoded("db", "Opaque", { a: base64(PASSWORD), b: base64(first), c: base64(second), d: base64("73312845") }),
      encoded("pull", "kubernetes.io/dockerconfigjson", { ".dockerconfigjson": base64(`{"auths":{"a":"${first}"}}`) }),
      configMap("app", { [first]: "1", [second]: `url: ${PASSWORD}\n` }, { labels: { tenant: first } }),
      deployment("web", {
        podMetadata: { labels: { tenant: first } },
        pod: { securityContext: { fsGroup: 73312845 } },
      }),
    ],
  });
  for (const text of [PASSWORD, first, second, "73312845"]) {
    expect(yaml).not.toContain(text);
    expect(yaml).not.toContain(base64(text));
  }
  expect(objects[0].data).toEqual({ a: "Kioq", b: "Kioq", c: "Kioq", d: "Kioq" });
  expect(JSON.parse(atob(objects[1].data[".dockerconfigjson"]))).toEqual({ "***": "***" });
  expect(objects[2]).toMatchObject({ data: { "masked-1": "1", "masked-2": "url: ***\n" } });
  expect(objects[3].spec.template).toMatchObject({
    metadata: { labels: { tenant: "masked-1" } },
    spec: { securityContext: { fsGroup: 0 } },
  });
  expect((await diff("", yaml)).findings.map(({ effect }) => effect)).toEqual(["create"]);
});

it("masks an address, a path and a selector's value with ones that parse", async () => {
  const stringData = { a: "10.20.30.40", b: "/hook/x7Kq2mPz", c: "v10l3t-4nch0r" };
  const spec = (ip, cidr, path, value) => ({ externalIPs: [ip], cidr, path, matchExpressions: [{ values: [value] }] });
  const { objects } = await render({
    "all.yaml": [
      { apiVersion: "v1", kind: "Secret", metadata: { name: "db" }, stringData },
      {
        apiVersion: "example.com/v1",
        kind: "Route",
        metadata: { name: "web" },
        spec: spec(stringData.a, `${stringData.a}/32`, stringData.b, stringData.c),
      },
    ],
  });
  expect(objects[1].spec).toEqual(spec("192.0.2.0", "192.0.2.0/24", "/***", "masked-1"));
});

it("keeps a Secret valid whose value differs on every render", async () => {
  const template = "{ apiVersion: v1, kind: Secret, metadata: { name: db }, data: { a: {{ randAlpha 20 | b64enc }} } }";
  const { objects } = await render(chart(template), { showSecrets: true });
  expect(atob(objects[0].data.a)).toBe("rollcall-unknown-unstable");
});

it("keeps values exact, and writes nothing that a terminal or a runner would act on", async () => {
  const data = { a: "x\n::error::y\n", b: "\u001b[2J\u202e\u{e0001}", c: "##[group]", d: "::set-output x", e: "no" };
  const object = configMap("app", data, { annotations: { "\u202e": "$& \\" } });
  const { yaml, objects } = await render({ "all.json": JSON.stringify(object) });
  expect(objects).toEqual([object]);
  expect(plainText(yaml)).toBe(yaml);
});
