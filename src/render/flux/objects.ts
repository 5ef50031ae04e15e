// Follows internal/controller/kustomization_controller.go of fluxcd/kustomize-controller v1.9.4.

import { posix } from "node:path";
import type { Delivery } from "../../delivery/registry.ts";
import { objectAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { placeOf, type Manifest, type Place } from "../../manifest/manifest.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject } from "../../manifest/object.ts";
import { isCiphertext, placeholderFor } from "../../manifest/placeholder.ts";
import { code } from "../../manifest/messages.ts";
import { reconcilerOf } from "./reconcilers.ts";

/** What bootstrap and the Flux Operator call the namespace, the source and the root Kustomization. */
export const FLUX_SYSTEM = "flux-system";

const KUSTOMIZATION = "Kustomization.kustomize.toolkit.fluxcd.io";

/** A text that does not match this declares no Kustomization, HelmRelease, source or object of the Flux Operator. */
export const MAY_DECLARE =
  /(?:(?:kustomize|helm|source)\.toolkit\.fluxcd|source\.extensions\.fluxcd|fluxcd\.controlplane)\.io\/v\d/;

/** Stands for all keys of a ConfigMap or Secret that is copied from one which Git does not hold. */
export const UNKNOWN_KEYS = placeholderFor("keys");

export interface Reference {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

/** An object as Flux finds it in a cluster. */
export interface FluxObject extends Reference {
  readonly manifest: Manifest;
  readonly spec: JsonObject;
  /** Its file, when it is taken from there and not from a target's output. */
  readonly path?: string;
  /** The delivery of the target that declares it. */
  readonly appliedBy?: Delivery;
  /** Why its edit does not reach the cluster yet. */
  readonly heldBack?: string;
  /** Its edit reaches the cluster only if the target that declares it reconciles before it is suspended. */
  readonly isRacing?: boolean;
  /** The target that declares it does not build on one of the sides, so its patches there are not known. */
  readonly guessed?: boolean;
}

export function fluxObjectFrom(manifest: Manifest, defaultNamespace = "default"): FluxObject {
  const { object } = manifest;
  const namespace = namespaceOf(object) ?? defaultNamespace;
  return { kind: object.kind, namespace, name: nameOf(object), manifest, spec: objectAt(object, "spec") ?? {} };
}

export function isReconciler(manifest: Manifest): boolean {
  return reconcilerOf(manifest) !== undefined;
}

export function isKustomization({ object }: Manifest): boolean {
  return groupKindOf(object) === KUSTOMIZATION;
}

/** A `sourceRef`, `chartRef` or `valuesFrom` entry, which is in the namespace of its holder unless it says. */
export function referenceFrom(reference: Json | undefined, holder: Reference): Reference {
  return {
    kind: stringAt(reference, "kind") ?? "",
    namespace: stringAt(reference, "namespace") || holder.namespace,
    name: stringAt(reference, "name") ?? "",
  };
}

export function keyOfReference({ kind, namespace, name }: Reference): string {
  return `${kind}/${namespace}/${name}`;
}

export function describe({ kind, namespace, name }: Reference): string {
  return `${kind} ${code(`${namespace}/${name}`)}`;
}

export function placeInSpec({ manifest }: FluxObject, ...path: string[]): Place | undefined {
  return placeOf(manifest, ["spec", ...path]);
}

/** Flux takes every path from the root of the source, and lets none leave it. */
export function pathInSource(path = ""): string {
  return posix.resolve("/", path).slice(1);
}

export function directoryOf({ spec }: FluxObject): string {
  return pathInSource(stringAt(spec, "path"));
}

/** The keys of a ConfigMap or Secret as text. An encrypted value stays ciphertext. */
export function dataOf(object: KubeObject): Map<string, string> {
  const entriesOf = (field: string) =>
    Object.entries(objectAt(object, field) ?? {}).map(
      ([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value ?? "")] as const,
    );
  if (object.kind !== "Secret") return new Map(entriesOf("data"));
  const decoded = entriesOf("data").map(
    ([key, value]) => [key, isCiphertext(value) ? value : Buffer.from(value, "base64").toString()] as const,
  );
  return new Map([...decoded, ...entriesOf("stringData")]);
}

/** What Flux reads of an object. */
export function contentOf(declared: FluxObject | undefined): JsonObject | undefined {
  return declared && pick(declared.manifest.object, "spec", "data", "stringData");
}

export function pick(object: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(keys.filter((key) => object[key] !== undefined).map((key) => [key, object[key]]));
}
