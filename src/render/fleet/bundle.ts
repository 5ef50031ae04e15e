// Follows pkg/apis/fleet.cattle.io/v1alpha1/fleetyaml.go of rancher/fleet v0.16.1.
// Follows internal/bundlereader/read.go of rancher/fleet v0.16.1.

import { FileError } from "../../manifest/errors.ts";
import { isObject, listAt, stringAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { formatPath, type FieldPath } from "../../manifest/path.ts";
import { isWithin, childOf, type FileTree } from "../../source/tree.ts";
import type { Failure } from "../contract.ts";
import { ancestorsOf } from "../discovery/markers.ts";
import { failureOf } from "../failure.ts";
import { isChart } from "../helm/file.ts";
import { readKustomization as readMapping } from "../kustomize/file.ts";
import type { Side } from "../side.ts";
import { peekText } from "../texts.ts";
import { bundleFileIn } from "./file.ts";
import { overridesFor } from "./git-repos.ts";

/** The top of a `fleet.yaml`, or one of its customisations. */
export interface Options {
  readonly fields: JsonObject;
  placeOf(path: FieldPath): Place | undefined;
}

export interface Customisation extends Options {
  readonly name: string;
}

export interface Bundle extends Options {
  readonly directory: string;
  /** Absent when the change removes it and leaves the manifests. */
  readonly file?: string;
  readonly customisations: readonly Customisation[];
  /** What a GitRepo in the same revision sets, which beats the file. */
  readonly overrides?: JsonObject;
  /** Why the file cannot be read. It then has no fields. */
  readonly failure?: Failure;
}

/** One of these shows that a file is Fleet's. */
const OWN_KEYS = `helm kustomize yaml namespace defaultNamespace targetCustomizations overrideTargets dependsOn diff
  keepResources correctDrift rolloutStrategy imageScans namespaceLabels namespaceAnnotations deleteNamespace
  deleteCRDResources targetCustomizationMode downstreamResources forceSyncGeneration paused`.split(/\s+/);
/** Files of other tools that have the name use these too. */
const COMMON_KEYS = ["name", "labels", "targets", "ignore", "serviceAccount"];

/** The bundle in a directory. Undefined when it has no `fleet.yaml`, or one that belongs to something else. */
export async function readBundle(
  side: Side,
  tree: FileTree,
  directory: string,
  wasBundle = false,
): Promise<Bundle | undefined> {
  const file = bundleFileIn(tree, directory);
  if (file === undefined || isChartTemplate(tree, file)) return undefined;
  try {
    const { fields, placeOf } = await readMapping(side, { tree, path: file });
    if (wasBundle ? isManifest(fields) : !isFleets(fields)) return undefined;
    const top = { fields, placeOf };
    checkTypes(top, { ...TYPES, ...TOP_TYPES });
    const overrides = await overridesFor(side, tree, directory);
    return { ...top, directory, file, customisations: customisationsOf(top), overrides };
  } catch (error) {
    const failure = failureOf(error);
    const text = (await peekText(side, { tree, path: file })) ?? "";
    const keys = text.match(/^\w+(?=:)/gm) ?? [];
    const seemsOne =
      keys.some((key) => OWN_KEYS.includes(key)) && isFleets(Object.fromEntries(keys.map((key) => [key, null])));
    return wasBundle || seemsOne ? { ...plainBundle(tree, directory), file, failure } : undefined;
  }
}

/** A directory that Fleet deploys with no settings. */
export function plainBundle(tree: FileTree, directory: string): Bundle {
  const place = { file: tree.display(bundleFileIn(tree, directory) ?? directory) || "." };
  return { directory, fields: {}, customisations: [], placeOf: () => place };
}

function isChartTemplate(tree: FileTree, file: string): boolean {
  return ancestorsOf(file).some((above) => isWithin(file, childOf(above, "templates")) && isChart(tree, above));
}

/** Fleet passes over keys that it does not know, but so many tools have a `fleet.yaml` that most must be its own. */
function isFleets(fields: JsonObject): boolean {
  const keys = Object.keys(fields);
  const known = keys.filter((key) => OWN_KEYS.includes(key) || COMMON_KEYS.includes(key));
  if (isManifest(fields)) return false;
  if (known.some((key) => OWN_KEYS.includes(key))) return known.length * 2 >= keys.length;
  const selects = (target: Json) => isObject(target) && Object.keys(target).some((key) => key.startsWith("cluster"));
  return known.length === keys.length && (!("targets" in fields) || listAt(fields, "targets").some(selects));
}

function isManifest(fields: JsonObject): boolean {
  return "kind" in fields && "metadata" in fields;
}

function customisationsOf(top: Options): Customisation[] {
  const entries = ["targets", "targetCustomizations"].flatMap((key) =>
    listAt(top.fields, key).map((entry, index) => ({
      fields: isObject(entry) ? entry : {},
      placeOf: (path: FieldPath) => top.placeOf([key, index, ...path]),
    })),
  );
  return entries.map((entry, index) => {
    checkTypes(entry, TYPES);
    return { ...entry, name: stringAt(entry.fields, "name") || `target${String(index).padStart(3, "0")}` };
  });
}

type Shape = "mapping" | "list";
const TYPES: Record<string, Shape> = {
  helm: "mapping",
  "helm.values": "mapping",
  "helm.valuesFiles": "list",
  "helm.valuesFrom": "list",
  kustomize: "mapping",
  yaml: "mapping",
  "yaml.overlays": "list",
  clusterSelector: "mapping",
};
const TOP_TYPES: Record<string, Shape> = { targets: "list", targetCustomizations: "list", overrideTargets: "list" };

/** A field of the wrong shape fails in Fleet. Here it would count as absent, and the objects that it gives as deleted. */
function checkTypes(options: Options, types: Record<string, Shape>): void {
  for (const [field, shape] of Object.entries(types)) {
    const path = field.split(".");
    const value = valueAt(options.fields, ...path) ?? null;
    if (value === null || (shape === "list" ? Array.isArray(value) : isObject(value))) continue;
    throw new FileError(`${code(formatPath(path))} is not a ${shape}`, options.placeOf(path) ?? { file: "" });
  }
}
