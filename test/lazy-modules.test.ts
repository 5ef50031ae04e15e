import { expect, it } from "vitest";
import { rollcall } from "./support/bundle.ts";
import { tempDirectory } from "./support/files.ts";
import { configMap, deployment } from "./support/objects.ts";

function reloaded(names) {
  const web = deployment("web", { metadata: { annotations: { "configmap.reloader.stakater.com/reload": names } } });
  return { "old.yaml": [web, configMap("app", { a: "1" })], "new.yaml": [web, configMap("app", { a: "2" })] };
}

const LEASE = {
  apiVersion: "coordination.k8s.io/v1",
  kind: "Lease",
  metadata: { name: "leader" },
  spec: { leaseDurationSeconds: "x" },
};

it.each([
  ["nothing more for plain names", reloaded("other, app"), "roll", []],
  ["re2js for a pattern", reloaded("a.*"), "roll", ["re2js"]],
  ["the schemas for a kind that needs them", { "old.yaml": "", "new.yaml": LEASE }, "rejected", ["kubernetes-models"]],
])("the bundle loads %s", (_name, files, effect, packages) => {
  const { stdout, stderr } = rollcall(["diff", "old.yaml", "new.yaml", "--format", "json"], {
    cwd: tempDirectory(files),
    env: { NODE_DEBUG: "module" },
  });
  expect(JSON.parse(stdout).findings).toMatchObject([{ effect }]);
  expect([...stderr.matchAll(/ load ".*\/packages\/(.*)\.js" for /g)].map(([, name]) => name)).toEqual(packages);
});
