import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isBuiltIn } from "../../src/apiserver/kinds.ts";
import { createRegistry } from "../../src/controllers/registry.ts";
import { isVersion } from "../../src/manifest/version.ts";
import { podTemplate } from "../support/operators.ts";
import { diff } from "../support/run.ts";

const registry = createRegistry();
const summaries = registry.summaries();

function objectOf(groupKind, name, spec, metadata = {}) {
  const [kind, ...group] = groupKind.split(".");
  return { apiVersion: `${group.join(".")}/v1`, kind, metadata: { name, ...metadata }, spec };
}

/** Specs of any shape, with keys that rules look for. */
const anySpec = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, -1, 3, "", "50%", "text", podTemplate()),
    fc.array(tie("value"), { maxLength: 2 }),
    tie("map"),
  ),
  map: fc.dictionary(
    fc.constantFrom(
      ..."replicas template image name size leaderWorkerTemplate workerTemplate subGroupPolicy rolloutStrategy brokerSpec global override nodeAgent labels features constructor".split(
        " ",
      ),
    ),
    tie("value"),
    { maxKeys: 4, noNullPrototype: true },
  ),
})).map;

it("gives each name and each custom kind to one controller", () => {
  const kinds = summaries.flatMap((summary) => summary.kinds).filter((kind) => !isBuiltIn(kind));
  expect(new Set(kinds).size).toBe(kinds.length);
  expect(summaries.map(({ name }) => name)).toEqual(registry.names);
});

it("knows a name in any case, and by its alias", () => {
  expect(
    ["LWS", "datadog", "k8s", "Reloader", "wave", "constructor"].map((name) => registry.canonicalName(name)),
  ).toEqual(["lws", "datadog-operator", "kubernetes", "reloader", "wave", undefined]);
});

it("lets a user's model take over a kind, or replace a controller", () => {
  const kinds = [{ kind: "Configuration.akri.sh", rules: [] }];
  expect(createRegistry([{ name: "mine", kinds }]).controllerOf("Configuration.akri.sh")?.name).toBe("mine");
  expect(createRegistry([{ name: "akri", kinds }]).assumedVersion("akri")).toBeUndefined();
});

describe.each(summaries)("$name", ({ name, kinds, versions, upgrade, sources }) => {
  const custom = kinds.filter((kind) => !isBuiltIn(kind));
  const newest = registry.assumedVersion(name);

  it("describes itself and cites a source", () => {
    expect(name).toMatch(/^[a-z][a-z\d-]*$/);
    expect(registry.canonicalName(name)).toBe(name);
    expect([versions, upgrade]).not.toContain("");
    expect(sources.length).toBeGreaterThan(0);
    expect(newest === undefined || (isVersion(newest) && versions.includes(newest))).toBe(true);
  });

  it.each(custom)("has nothing to say on an unchanged %s", async (kind) => {
    const object = objectOf(kind, "same", { replicas: 2, template: podTemplate() });
    expect(registry.controllerOf(kind)?.name).toBe(name);
    expect((await diff(object, object)).findings).toEqual([]);
  });

  it.each(newest === undefined ? [] : custom)(
    "is never sure that a %s moves pods past its newest release",
    async (kind) => {
      const [old, next] = [2, 3].map((replicas) => objectOf(kind, "edited", { replicas, template: podTemplate() }));
      const report = await diff(old, next, { controllers: [`${name}=${newest}..999.0.0`] });
      expect(report.result).toBe("pass");
      expect(report.findings.filter(({ effect, certainty }) => effect !== "none" && certainty === "certain")).toEqual(
        [],
      );
    },
  );

  it.each(custom)("judges a %s of any shape, and gives reasons", async (kind) => {
    const specs = fc.sample(anySpec, { numRuns: 40, seed: 1 });
    const side = (offset) =>
      specs.map((_, index) => objectOf(kind, `n${index}`, specs[(index + offset) % specs.length]));
    const report = await diff(side(0), side(1));
    expect(report.targets.map(({ status }) => status)).toEqual(["analysed"]);
    for (const { reasons, pods } of report.findings) {
      expect(reasons[0]?.message).toMatch(/\w/);
      for (const { code, message } of reasons)
        expect(`${code} ${message}`).toMatch(/^[a-z-]+ (?!.*(?:undefined|NaN|\[object))/);
      for (const count of Object.values(pods))
        expect(count === null || (Number.isInteger(count) && count >= 0)).toBe(true);
    }
  });
});
