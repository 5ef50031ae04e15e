import { stringAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { widenedBinding, widenedRole } from "./rbac.ts";
import type { ObjectVersions } from "./unified-diff.ts";

const RULES = new Map<string, (sides: ObjectVersions) => string[]>([
  ["Role.rbac.authorization.k8s.io", widenedRole],
  ["ClusterRole.rbac.authorization.k8s.io", widenedRole],
  ["RoleBinding.rbac.authorization.k8s.io", widenedBinding],
  ["ClusterRoleBinding.rbac.authorization.k8s.io", widenedBinding],
  ["Service", serviceType],
]);

/** What moves no pod and yet changes who can reach or do something. A reviewer sees it without opening a diff. */
export function highlightsOf(groupKind: string, sides: ObjectVersions): string[] {
  // Cilium, Calico and Antrea end the names of their own kinds in the same way.
  if (/^\w*NetworkPolicy\./.test(groupKind))
    return sides.new ? [] : ["its rules on traffic are gone from the manifests"];
  return RULES.get(groupKind)?.(sides) ?? [];
}

function serviceType({ old, new: next }: ObjectVersions): string[] {
  const [before, after] = [old, next].map((service) =>
    service ? stringAt(service, "spec", "type") || "ClusterIP" : undefined,
  );
  if (before && after) return before === after ? [] : [`type ${code(before)} → ${code(after)}`];
  const type = before || after;
  return type === "LoadBalancer" || type === "NodePort" ? [`type ${code(type)}`] : [];
}
