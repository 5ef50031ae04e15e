// Follows pkg/registry/core/service/strategy.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/registry/core/service/storage/storage.go of kubernetes/kubernetes v1.34.3.

import { jsonEqual, objectAt, objectsAt, stringAt, type JsonObject } from "../manifest/json.ts";
import type { KubeObject } from "../manifest/object.ts";
import { isExternallyAccessible } from "./defaults.ts";

type Needs = (spec: JsonObject) => boolean;

export const needsClusterIp: Needs = (spec) => spec.type !== "ExternalName";
export const needsNodePorts: Needs = (spec) => spec.type === "NodePort" || spec.type === "LoadBalancer";
export const isLoadBalancer: Needs = (spec) => spec.type === "LoadBalancer";
export const needsHealthCheck: Needs = (spec) => isLoadBalancer(spec) && spec.externalTrafficPolicy === "Local";

/** Fields that only some types of Service have, and whether the server keeps one that an update leaves out. */
const TYPE_DEPENDENT: readonly (readonly [field: string, needs: Needs, isKept: boolean])[] = [
  ["clusterIP", needsClusterIp, true],
  ["clusterIPs", needsClusterIp, true],
  ["ipFamilies", needsClusterIp, false],
  ["ipFamilyPolicy", needsClusterIp, false],
  ["internalTrafficPolicy", needsClusterIp, false],
  ["healthCheckNodePort", needsHealthCheck, true],
  ["allocateLoadBalancerNodePorts", isLoadBalancer, false],
  ["loadBalancerClass", isLoadBalancer, false],
  ["externalTrafficPolicy", isExternallyAccessible, false],
];

/** The server keeps what it allocated to a Service, and clears untouched fields that the new type has no use for. */
export function carryOverService(live: KubeObject, updated: KubeObject): KubeObject {
  const old = objectAt(live, "spec") ?? {};
  const spec = { ...objectAt(updated, "spec") };
  for (const [field, needs, isKept] of TYPE_DEPENDENT) {
    if (!needs(old) || old[field] === undefined) continue;
    if (!needs(spec) && jsonEqual(old[field], spec[field])) delete spec[field];
    else if (needs(spec) && isKept) spec[field] ??= old[field];
  }
  if (needsNodePorts(old) && Array.isArray(spec.ports)) spec.ports = carryOverNodePorts(old, spec);
  return { ...updated, spec };
}

function carryOverNodePorts(old: JsonObject, spec: JsonObject): JsonObject[] {
  const ports = objectsAt(spec, "ports");
  const allocated = new Map(objectsAt(old, "ports").map((port) => [stringAt(port, "name"), port.nodePort]));
  if (needsNodePorts(spec)) {
    const taken = new Set(ports.map((port) => port.nodePort));
    return ports.map((port) => {
      const nodePort = allocated.get(stringAt(port, "name"));
      return port.nodePort === undefined && !taken.has(nodePort) ? { ...port, nodePort } : port;
    });
  }
  const had = new Set(allocated.values());
  if (!ports.every(({ nodePort }) => nodePort === undefined || had.has(nodePort))) return ports;
  return ports.map(({ nodePort: _released, ...port }) => port);
}
