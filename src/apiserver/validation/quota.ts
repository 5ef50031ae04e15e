// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { objectsAt, stringAt, stringsAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { isWholeQuantity } from "../quantity.ts";
import { checkFormat, checkKeys } from "./checks.ts";
import { among, amount, isQualifiedName, text } from "./formats.ts";
import { checkOperands } from "./metadata.ts";
import type { RuleBook } from "./rules.ts";
import type { Site } from "./site.ts";

const COUNTED =
  /^(pods|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|resourcequotas|secrets|configmaps|persistentvolumeclaims)$/;
const MEASURED = /^((requests\.|limits\.)?(cpu|memory|ephemeral-storage)|requests\.storage|(requests\.)?hugepages-.+)$/;
const OF_PODS = /^(pods|(requests\.|limits\.)?(cpu|memory))$/;

/** Most scopes can limit only the resources in `OF_PODS`. These scopes have a list of their own. */
const LIMITED_BY = new Map([
  ["BestEffort", /^pods$/],
  ["VolumeAttributesClass", /^(persistentvolumeclaims|requests\.storage)$/],
]);

const quotaName = text(
  "a resource that a quota can limit",
  "Use one such as `requests.cpu` or `count/jobs.batch`.",
  (name) => (name.includes("/") ? isQualifiedName(name) : COUNTED.test(name) || MEASURED.test(name)),
);

export const QUOTA_RULES: RuleBook = {
  ResourceQuotaSpec: { formats: { hard: amount }, check: checkQuota },
  ScopedResourceSelectorRequirement: {
    required: ["scopeName", "operator"],
    check(requirement) {
      checkOperands(requirement);
      const isClass = stringAt(requirement.value, "scopeName")?.endsWith("Class");
      if (!isClass) checkFormat(requirement.at("operator"), among("Exists"));
    },
  },
};

function checkQuota(spec: Site): void {
  const hard = spec.at("hard");
  checkKeys(hard, quotaName);
  const listed = stringsAt(spec.value, "scopes");
  const selected = objectsAt(spec.value, "scopeSelector", "matchExpressions").map(
    (it) => stringAt(it, "scopeName") ?? "",
  );
  for (const limit of hard.children()) {
    const name = String(limit.key);
    if (COUNTED.test(name) && !isWholeQuantity(limit.value)) limit.refuse("must be a whole number", "Round it.");
    const scope = [...listed, ...selected].find((it) => !(LIMITED_BY.get(it) ?? OF_PODS).test(name));
    if (scope && !name.includes("/"))
      limit.refuse(`cannot be limited in the scope ${code(scope)}`, "Move it to another quota.", scope);
  }
  for (const scopes of [listed, selected])
    if (scopes.some((scope) => scopes.includes(`Not${scope}`)))
      spec.refuse("has two scopes that exclude each other", "Remove one.");
}
