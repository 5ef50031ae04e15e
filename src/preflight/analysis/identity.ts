import { isClusterScoped } from "../../apiserver/kinds.ts";
import { cached } from "../../manifest/collections.ts";
import { stringAt } from "../../manifest/json.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import type { ComparedTarget } from "../comparison.ts";

export type Identify = (object: KubeObject, namespace: string | undefined) => ObjectId;

export const DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

/** The group kind that a CustomResourceDefinition defines. */
export function definedKind(definition: KubeObject): string {
  return `${stringAt(definition, "spec", "names", "kind")}.${stringAt(definition, "spec", "group")}`;
}

/** Gives an object its identity. Whether a custom kind has a namespace is learnt from the targets' definitions. */
export function identifier(targets: readonly ComparedTarget[]): Identify {
  const clusterScoped = new Map<string, boolean>();
  for (const side of targets.flatMap((target) => [target.old, target.new]))
    for (const { object } of side?.rendered?.manifests ?? [])
      if (object.kind === "CustomResourceDefinition")
        clusterScoped.set(definedKind(object), stringAt(object, "spec", "scope") === "Cluster");
  return (object, namespace) => {
    const groupKind = groupKindOf(object);
    const isGlobal = cached(clusterScoped, groupKind, () => isClusterScoped(groupKind));
    return {
      groupKind,
      namespace: isGlobal ? "" : (namespaceOf(object) ?? namespace ?? "default"),
      name: nameOf(object),
    };
  };
}
