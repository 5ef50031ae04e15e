// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { objectAt, stringAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import type { Fault } from "../fault.ts";
import { isLoadBalancer, needsClusterIp, needsHealthCheck } from "../service-update.ts";
import { changesAt, refuse, unless, type RequestedUpdate } from "./update.ts";

const NEW_SERVICE = "Delete the Service and create it again, or give it a new name.";

export function serviceUpdate(update: RequestedUpdate): Fault[] {
  const [old, next] = [objectAt(update.live, "spec") ?? {}, objectAt(update.stored, "spec") ?? {}];
  const both = (needs: (spec: JsonObject) => boolean) => needs(old) && needs(next);
  const balancerClass = both(isLoadBalancer) ? changesAt(update, "spec", "loadBalancerClass") : [];
  return [
    ...(both(needsClusterIp) ? addressFaults(old, next) : []),
    ...(both(needsHealthCheck) ? allocatedOnce(["healthCheckNodePort"], old, next) : []),
    ...balancerClass.map((change) => refuse(change, NEW_SERVICE)),
  ];
}

function addressFaults(old: JsonObject, next: JsonObject): Fault[] {
  const address = allocatedOnce(["clusterIP"], old, next);
  if (address.length > 0) return address;
  const hasFamily = stringAt(old, "ipFamilies", 0) !== undefined && next.clusterIP !== "None";
  return hasFamily ? allocatedOnce(["ipFamilies", 0], old, next) : [];
}

/**
 * If the old manifest let the server choose the value, the new one may just spell out that choice. The fault is then
 * not certain.
 */
function allocatedOnce(keys: (string | number)[], oldSpec: JsonObject, newSpec: JsonObject): Fault[] {
  const [old, next] = [valueAt(oldSpec, ...keys), valueAt(newSpec, ...keys)];
  if (next === undefined || next === old) return [];
  const fault = refuse(
    { type: "changed", path: ["spec", ...keys], old, new: next },
    NEW_SERVICE,
    "cannot change once set",
  );
  return [old === undefined && next !== "None" ? unless(fault, "this is the value that the server allocated") : fault];
}
