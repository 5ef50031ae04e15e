import { expect, it } from "vitest";
import { normalize } from "../../src/apiserver/apply.ts";
import { compare } from "../../scripts/conformance/flux/compare.ts";
import { deployment } from "../support/objects.ts";

const [old, next] = ["app:1", "app:2"].map((image) => deployment("web", { image, metadata: { namespace: "shop" } }));
const ROLL = { kind: "Deployment", namespace: "shop", name: "web", effect: "roll", reasons: [] };
const SEEN = { key: "Deployment/shop/web", action: "drifted", live: normalize(old), stored: normalize(next) };

it.each([
  ["the right answer", {}, []],
  ["a missed roll", { findings: [] }, ["effect"]],
  ["a false block", { result: "fail" }, ["gate"]],
  ["another build", { built: old }, ["build", "stored spec"]],
  ["a missed refusal", { seen: { stored: undefined, action: undefined, refusal: "no" } }, ["effect"]],
  ["a missed prune", { seen: { stored: undefined, action: "deleted" } }, ["effect"]],
])(
  "the comparison with flux faults %s in %j",
  (_, { findings = [ROLL], result = "pass", built = next, seen }, wrong) => {
    const checks = compare(
      { built: [next], objects: [{ ...SEEN, ...seen }] },
      { report: { result, findings }, kubernetes: "1.34.3", built: { old: [old], new: [built] } },
    );
    expect(checks.filter(({ faults }) => faults.length > 0).map(({ question }) => question)).toEqual(wrong);
  },
);
