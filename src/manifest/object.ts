import { isObject, stringAt, type Json, type JsonObject } from "./json.ts";

/** Only these fields are checked on reading. Everything else may hold any type, so read it with `json.ts`. */
export interface KubeObject extends JsonObject {
  apiVersion: string;
  kind: string;
  metadata: JsonObject;
}

/** What makes two declarations the same object within a cluster. */
export interface ObjectId {
  /** `Deployment.apps`, `ConfigMap`: as kubectl spells it. */
  readonly groupKind: string;
  /** Empty for a cluster-scoped object. */
  readonly namespace: string;
  readonly name: string;
}

export function isKubeObject(value: Json | undefined): value is KubeObject {
  return (
    isObject(value) &&
    typeof value.apiVersion === "string" &&
    typeof value.kind === "string" &&
    isObject(value.metadata)
  );
}

export function groupOf({ apiVersion }: { apiVersion: string }): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

/** The group `extensions` served these kinds too, but the server stored each object under the group given here. */
const MOVED_FROM_EXTENSIONS = new Map([
  ["DaemonSet", "apps"],
  ["Deployment", "apps"],
  ["ReplicaSet", "apps"],
  ["Ingress", "networking.k8s.io"],
  ["NetworkPolicy", "networking.k8s.io"],
  ["PodSecurityPolicy", "policy"],
]);

export function groupKindOf(object: { apiVersion: string; kind: string }): string {
  const written = groupOf(object);
  const group = written === "extensions" ? (MOVED_FROM_EXTENSIONS.get(object.kind) ?? written) : written;
  return group ? `${object.kind}.${group}` : object.kind;
}

export function nameOf({ metadata }: KubeObject): string {
  const name = metadata.name ?? metadata.generateName ?? "";
  return typeof name === "string" ? name : JSON.stringify(name);
}

export function namespaceOf(object: KubeObject): string | undefined {
  return stringAt(object.metadata, "namespace") || undefined;
}

export function labelOf(object: JsonObject | undefined, key: string): string | undefined {
  return stringAt(object, "metadata", "labels", key);
}

export function annotationOf(object: JsonObject | undefined, key: string): string | undefined {
  return stringAt(object, "metadata", "annotations", key);
}

export function keyOf({ groupKind, namespace, name }: ObjectId): string {
  return `${groupKind}/${namespace}/${name}`;
}
