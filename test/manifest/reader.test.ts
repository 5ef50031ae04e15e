import { describe, expect, it } from "vitest";
import { diffFields } from "../../src/manifest/diff.ts";
import { decodeText } from "../../src/manifest/documents.ts";
import { formatPath } from "../../src/manifest/path.ts";
import { looksLikeManifests, ManifestReader } from "../../src/manifest/reader.ts";

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: first
      image: a
    - name: second
      image: b
`;
const read = (text) => new ManifestReader().read(text, "a.yaml");

describe("reading manifests", () => {
  it("finds the line of a named item in a later document", () => {
    const [, pod] = read(`${POD.replace("web", "other")}---\n${POD}`);
    expect(pod.origin?.lineOf?.(["spec", "containers", { key: "name", value: "second" }, "image"])).toBe(21);
  });

  it("gives the line of the nearest written ancestor", () => {
    expect(read(POD)[0].origin?.lineOf?.(["spec", "dnsPolicy"])).toBe(5);
  });

  it("lets the last of two spellings of a key win, whatever it has read before", () => {
    const withFirst = (image) => POD.replace("image: a", `image: ${image}\n      "imag\\x65": app:v1`);
    const reader = new ManifestReader();
    const images = ["app:v1", "app:v2"].map(
      (image) => reader.read(withFirst(image), "a.yaml")[0].object.spec.containers[0].image,
    );
    expect(images).toEqual(["app:v1", "app:v1"]);
  });

  it("gives the items of a typed list their type", () => {
    const [item] = read('{"apiVersion": "v1", "kind": "ConfigMapList", "items": [{"metadata": {"name": "a"}}]}');
    expect(item.object).toMatchObject({ apiVersion: "v1", kind: "ConfigMap" });
  });

  it("parses a document that it has seen only once", () => {
    const reader = new ManifestReader();
    expect(reader.read(POD, "a.yaml")[0].object).toBe(reader.read(POD, "b.yaml")[0].object);
  });

  it("leaves the configuration of tools alone", () => {
    expect(read("apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n---\non: push\n")).toEqual([]);
  });

  it("leaves alone a values file that chooses a kind", () => {
    expect(read("apiVersion: apps/v1\nkind: Deployment\nreplicas: 2\n")).toEqual([]);
  });

  it.each([
    ["one on each line", ""],
    ["indented, as jq prints them", "  "],
  ])("reads JSON objects that follow one another: %s", (_, indentation) => {
    const pod = (name) => JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name } }, null, indentation);
    expect(read(`${pod("a")}\n\n${pod("b")}\n`).map(({ object }) => object.metadata.name)).toEqual(["a", "b"]);
  });

  it("reads every document of a file whose lines end in CR", () => {
    expect(read(decodeText(Buffer.from(`${POD}---\n${POD}`.replaceAll("\n", "\r"))))).toHaveLength(2);
  });

  it.each([
    ["a long list", `a: [${"1,".repeat(1_000_001)}]`, /more values than the limit of 1000000/],
    ["many merges", `a: &a {${"k: 1,".repeat(1000)}}\nb:\n${"- <<: *a\n".repeat(1000)}`, /aliases expand/],
    ["an alias within its own anchor", "a: &a [*a]", /aliases expand/],
    ["many documents", "---\na\n".repeat(100_002), /more documents than the limit/],
    ["many large documents", `---\na: &a [${"1,".repeat(900)}]\nb: [${"*a,".repeat(900)}]\n`.repeat(7), /of 5000000/],
  ])("refuses %s", (_, text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  it.each([
    [`${"# Licence\n".repeat(500)}{"apiVersion": "v1", "kind": "Pod"}`, true],
    ['%YAML 1.1\n---\n{"apiVersion": "v1", "kind": "Pod"}', true],
    ["--- {apiVersion: v1, kind: Pod}", true],
    ["  metadata: {}\n  apiVersion: v1\n  kind: Pod", true],
    ["  target:\n    apiVersion: v1\n    kind: Pod", false],
    ["target:\n  apiVersion: v1\n  kind: Pod", false],
  ])("tells manifests from other YAML: %#", (text, expected) => {
    expect(looksLikeManifests(text)).toBe(expected);
  });

  it.each([
    ["apiVersion: v1\nkind: Pod\n", /metadata.name/],
    [`${POD}---\napiV`, /not an object/],
    [`${POD}---\napiVersion:`, /no apiVersion/],
    [`${POD}---\nkind: Pod`, /no apiVersion/],
    ["metadata: {name: a}\nspec: {}", /no apiVersion/],
    ["apiVersion: v1\nitems:\n- kind: Pod", /no kind/],
    ["apiVersion: v1\ndata: {a: b}", /no kind/],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:0\n", /LFS pointer/],
  ])("refuses %j", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

describe("comparing fields", () => {
  const changes = (old, next) => diffFields(old, next).map(({ type, path }) => `${type} ${formatPath(path)}`);

  it("matches named items by name", () => {
    const [a, b] = [
      { name: "a", value: "1" },
      { name: "b", value: "1" },
    ];
    expect(changes({ env: [a, b] }, { env: [{ ...b, value: "2" }] })).toEqual([
      "changed env[b].value",
      "removed env[a]",
    ]);
    expect(changes({ env: [a, b] }, { env: [b, a] })).toEqual(["reordered env"]);
  });

  it("takes a list of plain values as a whole", () => {
    expect(changes({ args: ["a", "b"] }, { args: ["a", "c"] })).toEqual(["changed args"]);
  });

  it("copes with keys that name methods", () => {
    expect(changes({ toString: "a" }, { toString: "b", "a.b": 1 })).toEqual(["changed toString", 'added ["a.b"]']);
  });
});
