import { isClusterScoped } from "../../apiserver/kinds.ts";
import type { DeliveryBase } from "../../delivery/contract.ts";
import { cached } from "../../manifest/collections.ts";
import { stringAt } from "../../manifest/json.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import { mayShareCluster, type ComparedTarget } from "../comparison.ts";

export type Identify = (object: KubeObject, delivery?: DeliveryBase) => ObjectId;

export const DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

/** The group kind that a CustomResourceDefinition defines. */
export function definedKind(definition: KubeObject): string {
  return `${stringAt(definition, "spec", "names", "kind")}.${stringAt(definition, "spec", "group")}`;
}

/** Gives an object its identity. Whether a custom kind has a namespace is learnt from the definitions in its cluster. */
export function identifier(targets: readonly ComparedTarget[]): Identify {
  const scopes = new Map<string, Map<string | undefined, boolean>>();
  for (const side of targets.flatMap((target) => [target.old, target.new]))
    for (const { object } of side?.rendered?.manifests ?? []) {
      if (object.kind !== "CustomResourceDefinition") continue;
      const byCluster = cached(scopes, definedKind(object), () => new Map<string | undefined, boolean>());
      byCluster.set(side?.delivery.cluster, stringAt(object, "spec", "scope") === "Cluster");
    }
  return (object, { cluster, namespace } = {}) => {
    const groupKind = groupKindOf(object);
    const defined = [...(scopes.get(groupKind) ?? [])].findLast(([other]) => mayShareCluster(cluster, other));
    const isGlobal = defined?.[1] ?? isClusterScoped(groupKind);
    return {
      groupKind,
      namespace: isGlobal ? "" : (namespaceOf(object) ?? namespace ?? "default"),
      name: nameOf(object),
    };
  };
}
