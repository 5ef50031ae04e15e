import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { DELIVERY_RULES, isBare, isGitOpsKind, isOwnerKind, rulesOf } from "../../src/delivery/registry.ts";
import { deployment } from "../support/objects.ts";

/** What a tool's delivery needs beyond its `tool`, to apply and prune. A tool that needs nothing has no entry. */
const SETTINGS = {
  flux: { name: "apps", prune: true },
  "flux-helm": { name: "apps" },
  "flux-operator": { name: "apps" },
  fleet: { bundle: "apps" },
  argocd: { kind: "Application", name: "apps", automated: true, prune: true, options: [], ignored: [] },
};

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const TOOLS = DELIVERY_RULES.flatMap(({ tools }) => tools);
const id = { groupKind: "Deployment.apps", namespace: "default", name: "web" };
const [before, after] = frozen([deployment(), deployment("web", { image: "app:2" })]);

it("has in its registry all the rules that a file in src/delivery exports", async () => {
  const files = readdirSync("src/delivery", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const modules = await Promise.all(files.map((file) => import(resolve("src/delivery", file))));
  const exported = modules.flatMap((module) => Object.values(module)).filter((value) => "handle" in Object(value));
  expect(new Set(exported)).toEqual(new Set(DELIVERY_RULES));
});

it("gives each tool and each owner kind to one set of rules", () => {
  const claimed = [...TOOLS, ...DELIVERY_RULES.flatMap(({ ownerKinds }) => ownerKinds)];
  expect(claimed).toEqual([...new Set(claimed)]);
});

it.each([
  ["HelmRelease.helm.toolkit.fluxcd.io", true, true],
  ["ApplicationSet.argoproj.io", true, true],
  ["GitRepository.source.toolkit.fluxcd.io", false, true],
  ["ArtifactGenerator.source.extensions.fluxcd.io", false, true],
  ["Rollout.argoproj.io", false, false],
  ["Deployment.apps", false, false],
])("knows what %s is to the tools", (groupKind, isOwner, isGitOps) => {
  expect([isOwnerKind(groupKind), isGitOpsKind(groupKind)]).toEqual([isOwner, isGitOps]);
});

// The inputs are frozen, so a tool that changes one throws.
describe.each(TOOLS)("the tool %s", (tool) => {
  const delivery = frozen({ tool, ...SETTINGS[tool] });
  const rules = rulesOf(delivery);
  const leaving = { object: before, oldDelivery: delivery, delivery, emptiesTarget: false, moved: false };

  it("names its owners by kind and group, and has none if it is bare", () => {
    expect(isBare(delivery) && rules.ownerKinds.length > 0).toBe(false);
    expect(rules.ownerKinds.filter((kind) => !/^[A-Z]\w*(\.[a-z\d-]+)+$/.test(kind))).toEqual([]);
  });

  it.each([
    ["a new object", {}],
    ["an edit", { before, oldDelivery: delivery }],
    ["an object that another tool delivered", { before }],
  ])("applies %s as it is written", (_name, past) => {
    const declaration = frozen({ id, after, delivery, targetChanged: true, ...past });
    const { withheld, refusal, hook, force, sent } = rules.handle(declaration);
    expect({ withheld, refusal, hook, force, sent }).toEqual({});
    expect(rules.startsSync?.(declaration)).not.toBe(false);
  });

  it("deletes what leaves a target that prunes, and says why", () => {
    expect(rules.remove(frozen(leaving))).toEqual({
      effect: "delete",
      certainty: "certain",
      reason: { code: expect.stringMatching(/^[a-z-]+$/), message: expect.stringMatching(/\w/) },
    });
  });

  it("says what becomes of the objects of a target that goes", () => {
    const { effect, reason } = rules.remove(frozen({ ...leaving, delivery: undefined }));
    expect(["delete", "orphan"]).toContain(effect);
    expect(reason.message).not.toMatch(/undefined|^$/);
  });

  it("never calls an object an orphan when another target declares it", () => {
    for (const next of [delivery, undefined])
      expect(rules.remove(frozen({ ...leaving, delivery: next, moved: true })).effect).not.toBe("orphan");
  });
});
