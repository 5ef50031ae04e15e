// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { objectsAt, stringAt, valueAt } from "../../manifest/json.ts";
import { compareQuantities, isWholeQuantity } from "../quantity.ts";
import { checkFormat, checkKeys, demand, forbid } from "./checks.ts";
import { amount, isQualifiedName, text } from "./formats.ts";
import type { RuleBook } from "./rules.ts";
import type { Site } from "./site.ts";

const resourceName = text(
  "a resource's name",
  "Use `cpu`, `memory`, `ephemeral-storage`, `hugepages-SIZE` or a name with a domain.",
  (name) => /^(cpu|memory|ephemeral-storage)$/.test(name) || (/^hugepages-|\//.test(name) && isQualifiedName(name)),
);

const exposedResource = text("a request or limit", "Use one such as `limits.memory`.", (name) =>
  /^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.*)$/.test(name),
);

export const RESOURCE_RULES: RuleBook = {
  ResourceRequirements: { check: checkRequirements },
  ResourceClaim: { required: ["name"] },
  ResourceFieldSelector: { required: ["resource"], formats: { resource: exposedResource }, check: checkExposure },
};

function checkRequirements(requirements: Site): void {
  const [limits, requests] = [requirements.at("limits"), requirements.at("requests")];
  if (!limits.isSet && !requests.isSet) return;
  checkAmounts(limits);
  checkAmounts(requests);
  for (const request of requests.children()) checkAgainstLimit(request, limits.at(request.key ?? ""));
  const amounts = [...limits.children(), ...requests.children()];
  if (amounts.some(isHugePages) && !amounts.some(({ key }) => key === "cpu" || key === "memory"))
    requirements.refuse("asks for huge pages without `cpu` or `memory`", "Request one of them too.");
}

export function checkAmounts(amounts: Site): void {
  checkKeys(amounts, resourceName);
  for (const entry of amounts.children()) {
    checkFormat(entry, amount);
    if (isExtended(entry) && !isWholeQuantity(entry.value)) entry.refuse("must be a whole number", "Round it.");
  }
}

function checkAgainstLimit(request: Site, limit: Site): void {
  const order = compareQuantities(request.value, limit.value) ?? 0;
  const isExclusive = isExtended(request) || isHugePages(request);
  if (isExclusive && !limit.isSet) demand(limit, "for a resource that cannot be overcommitted");
  else if (isExclusive && order !== 0) request.refuse("must equal its limit", "Give both the same amount.");
  else if (order > 0) request.refuse("is above its limit", "Lower the request or raise the limit.");
}

function isExtended({ key }: Site): boolean {
  return typeof key === "string" && key.includes("/") && !key.includes("kubernetes.io/");
}

function isHugePages({ key }: Site): boolean {
  return typeof key === "string" && key.startsWith("hugepages-");
}

function checkExposure(selector: Site): void {
  if (selector.parent?.key !== "valueFrom") demand(selector.at("containerName"), "in a volume");
  const divisor = selector.at("divisor");
  const units = stringAt(selector.value, "resource")?.endsWith(".cpu") ? /^(0|1m?)$/ : /^(0|1([kMGTPE]|[KMGTPE]i)?)$/;
  if (!units.test(stringAt(divisor.value) ?? ""))
    divisor.refuse("must be one unit", "Use one such as `1m` for CPU or `1Mi` for memory.");
}

export function checkClaimUse(container: Site, spec: Site): void {
  const uses = container.at("resources", "claims").children();
  const names = uses.length > 0 ? objectsAt(spec.value, "resourceClaims").map(({ name = null }) => name) : [];
  for (const use of uses)
    if (use.fields.name && !names.includes(use.fields.name))
      use.refuse("is not among the pod's `resourceClaims`", "Add it there, or remove it.", [use.fields.name, ...names]);
}

/** What the pod as a whole is given must cover each of its containers. */
export function checkPodResources(spec: Site, containers: readonly Site[]): void {
  const resources = spec.at("resources");
  if (!resources.isSet) return;
  forbid(resources.at("claims"), "for a whole pod");
  for (const side of ["requests", "limits"])
    for (const total of resources.at(side).children()) {
      const shares = containers.map(({ value }) => valueAt(value, "resources", side, total.key ?? ""));
      if (total.key !== "cpu" && total.key !== "memory" && !isHugePages(total))
        total.refuseKey("cannot be set for a whole pod", "Set it on a container.");
      else if (shares.some((share) => compareQuantities(share, total.value) === 1))
        total.refuse("is below what one of the containers has", "Raise it.");
    }
}
