import { expect, it } from "vitest";
import { configMap, deployment } from "../support/objects.ts";
import { diff, effects } from "../support/run.ts";

const RELOAD = "configmap.reloader.stakater.com/reload";
const renamed = deployment("reloader", {
  image: "stakater/reloader:v1.4.21",
  container: { args: ["--configmap-annotation", "example.com/watch"] },
});

it.each([
  ["the workload", [deployment("web", { metadata: { annotations: { [RELOAD]: "other, a.*" } } })]],
  ["its template", [deployment("web", { podMetadata: { annotations: { [RELOAD]: "a.*" } } })]],
  ["a renamed annotation", [deployment("web", { metadata: { annotations: { "example.com/watch": "a.*" } } }), renamed]],
])("follows a pattern in %s", async (_place, objects) => {
  const report = await diff([...objects, configMap("app", { a: "1" })], [...objects, configMap("app", { a: "2" })]);
  expect(effects(report)).toEqual(["Deployment/web: roll"]);
});
