import { expect, it } from "vitest";
import { messagesOf, sectionsOf } from "../../src/report/rows.ts";
import { claim, deployment, statefulSet } from "../support/objects.ts";
import { diff, findingOn } from "../support/run.ts";

const mounting = (name, claimName) =>
  deployment(name, { pod: { volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] } });
const renames = ({ findings }) =>
  findings.flatMap(({ name, renamedTo }) => (renamedTo ? `${name} > ${renamedTo.name}` : [])).sort();
const big = { resources: { requests: { storage: "9Gi" } } };
const running = (name, args) => deployment(name, { container: { args } });

it.each([
  [
    "a claim that a volume moves to",
    [mounting("web", "a"), claim("a")],
    [mounting("web", "b"), claim("b", big), claim("c")],
    ["a > b"],
  ],
  ["a claim that nothing here mounts", [claim("data")], [claim("data-v2")], ["data > data-v2"]],
  [
    "a workload with its claim",
    [mounting("web", "a"), claim("a")],
    [mounting("www", "b"), claim("b")],
    ["a > b", "web > www"],
  ],
  [
    "workloads that are alike, by their names",
    [deployment("old-api"), deployment("old-web")],
    [deployment("new-web"), deployment("new-api")],
    ["old-api > new-api", "old-web > new-web"],
  ],
  ["no claims that are only alike", [claim("cache")], [claim("uploads")], []],
  [
    "no claims of different workloads",
    [mounting("web", "data-a"), claim("data-a"), deployment("api")],
    [deployment("web"), mounting("api", "data-b"), claim("data-b")],
    [],
  ],
  ["no workloads with other images", [deployment("web")], [deployment("db", { image: "db:1" })], []],
  ["no workers with other jobs", [running("mail", ["smtp"])], [running("text", ["sms"])], []],
  ["no workload with two successors", [deployment("web")], [deployment("a"), deployment("b")], []],
])("pairs %s", async (_, old, next, expected) => {
  expect(renames(await diff(old, next))).toEqual(expected);
});

it("a renamed claim still blocks, under the id of its deletion, and says what takes its place", async () => {
  const report = await diff([claim("data")], [claim("data-v2")]);
  const finding = findingOn(report, "PersistentVolumeClaim/data");
  expect(finding).toMatchObject({ blocking: true, id: (await diff([claim("data")], "")).findings[0].id });
  expect(messagesOf([finding])[0]).toBe(
    "renamed to `data-v2`, which starts empty. Keep the old name, or copy the data over.",
  );
});

it("a renamed workload takes one row, unless the new one blocks", async () => {
  const spec = { volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim("").spec }] };
  const rowsOf = async (options) =>
    sectionsOf(await diff(statefulSet("db", { spec }), statefulSet("store", { spec }), options)).rows.map(messagesOf);
  expect(await rowsOf({})).toEqual([
    expect.arrayContaining([expect.stringContaining("renamed to `store`, whose claims start empty")]),
  ]);
  expect((await rowsOf({ failOn: "create" }))[0]).toContain("renamed from `db`");
});

it("an image keeps its name when only its digest changes, and the id that the first release gives", async () => {
  const at = (digit) =>
    deployment("web", { image: `registry.example.com/shop/storefront:1.2@sha256:${digit.repeat(64)}` });
  const { id, reasons } = findingOn(await diff(at("a"), at("b")), "Deployment/web");
  expect(reasons[0].message).toBe(
    "image of container `app` changed: `registry.example.com/shop/storefront:1.2@sha256:aaaaaaaaaaaa…` → `…/storefront:1.2@sha256:bbbbbbbbbbbb…`",
  );
  expect(id).toBe("cc50809e");
});
