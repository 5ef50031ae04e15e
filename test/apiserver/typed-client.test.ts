import { expect, it } from "vitest";
import { apply } from "../../src/apiserver/apply.ts";
import { deployment } from "../support/objects.ts";

const web = (container = {}) => deployment("web", { container });
const role = (rule) => ({
  apiVersion: "rbac.authorization.k8s.io/v1",
  kind: "Role",
  metadata: { name: "reader" },
  rules: [{ apiGroups: [""], resources: ["pods"], verbs: ["get"], ...rule }],
});

it.each([
  ["drops a misspelt field", web(), web({ imagePullPolcy: "Always" }), "1.34", "same", ["dropped"]],
  ["drops what may be newer", web(), web({ owner: "shop" }), "1.34", "same", ["may be newer"]],
  ["doubts its removal too", web({ owner: "shop" }), web(), "1.34", "same", ["may be newer"]],
  ["keeps it for a later release", web(), web({ owner: "shop" }), "1.36", "changed", ["may be newer"]],
  ["is quiet about one that stays", web({ owner: "a" }), web({ owner: "a", tty: true }), "1.34", "changed", []],
  ["sends a field that only the server lacks", web(), web({ restartPolicyRules: [{}] }), "1.30", "refused", []],
  ["sends what does not fit its type", web(), web({ tty: "yes" }), "1.34", "refused", []],
  ["leaves a Role alone", role({}), role({ resourceName: ["a"] }), "1.34", "refused", []],
])("Flux %s", (_, old, next, release, outcome, notes) => {
  const request = { old, new: next, kubernetes: { old: release, new: release } };
  const { live, stored, rejections, ignored } = apply({ ...request, method: "server-side", sentAsGoType: true });
  const isSame = JSON.stringify(live) === JSON.stringify(stored);
  expect(rejections.length > 0 ? "refused" : isSame ? "same" : "changed").toBe(outcome);
  expect(ignored.map(({ mayBeNewer }) => (mayBeNewer ? "may be newer" : "dropped"))).toEqual(notes);
});
