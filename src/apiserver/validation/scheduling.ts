// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { checkFormat, demand, forbid } from "./checks.ts";
import { among, between, dnsLabel, labelValue, positive, qualifiedName } from "./formats.ts";
import { checkOperands } from "./metadata.ts";
import type { RuleBook, TypeRules } from "./rules.ts";
import type { Site } from "./site.ts";

const WEIGHTED: TypeRules = { required: ["weight"], formats: { weight: between(1, 100) } };

export const SCHEDULING_RULES: RuleBook = {
  Toleration: { formats: { key: qualifiedName }, check: checkToleration },
  NodeSelector: { required: ["nodeSelectorTerms"] },
  NodeSelectorRequirement: {
    required: ["key", "operator"],
    formats: { key: qualifiedName },
    check: checkNodeRequirement,
  },
  PreferredSchedulingTerm: WEIGHTED,
  WeightedPodAffinityTerm: WEIGHTED,
  PodAffinityTerm: {
    required: ["topologyKey"],
    formats: {
      topologyKey: qualifiedName,
      namespaces: dnsLabel,
      matchLabelKeys: qualifiedName,
      mismatchLabelKeys: qualifiedName,
    },
    check: checkLabelKeys,
  },
  TopologySpreadConstraint: {
    required: ["maxSkew", "topologyKey", "whenUnsatisfiable"],
    formats: { maxSkew: positive, minDomains: positive, matchLabelKeys: qualifiedName },
    check(constraint) {
      const { whenUnsatisfiable } = constraint.fields;
      if (whenUnsatisfiable !== "DoNotSchedule")
        forbid(constraint.at("minDomains"), "unless `whenUnsatisfiable` is `DoNotSchedule`", whenUnsatisfiable);
      checkLabelKeys(constraint);
    },
  },
};

function checkToleration(toleration: Site): void {
  const { operator, effect } = toleration.fields;
  if (operator === "Exists") forbid(toleration.at("value"), "with the operator `Exists`");
  else if (operator === undefined || operator === "Equal") {
    demand(toleration.at("key"), "unless the operator is `Exists`");
    checkFormat(toleration.at("value"), labelValue);
  }
  if (effect !== "NoExecute") forbid(toleration.at("tolerationSeconds"), "unless the effect is `NoExecute`", effect);
}

function checkNodeRequirement(requirement: Site): void {
  checkOperands(requirement);
  if (requirement.parent?.key !== "matchFields") return;
  checkFormat(requirement.at("key"), among("metadata.name"));
  checkFormat(requirement.at("operator"), among("In", "NotIn"));
}

function checkLabelKeys(term: Site): void {
  if (term.fields.labelSelector !== undefined) return;
  for (const field of ["matchLabelKeys", "mismatchLabelKeys"]) forbid(term.at(field), "without a `labelSelector`");
}
