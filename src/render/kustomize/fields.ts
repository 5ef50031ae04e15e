// Follows api/types/kustomization.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { isObject, type Json, type JsonObject } from "../../manifest/json.ts";
import type { FieldPath } from "../../manifest/path.ts";

/** What Kustomize does with a file that a field names. */
export type Use = "resource" | "component" | "patch" | "settings" | "data" | "secret";

/** Every field of a kustomization that holds a path or a URL, but for plugins and charts. Lists are entered. */
export const PATH_FIELDS: Readonly<Record<string, Use>> = {
  resources: "resource",
  bases: "resource",
  components: "component",
  crds: "settings",
  configurations: "settings",
  "openapi.path": "settings",
  "replacements.path": "settings",
  patchesStrategicMerge: "patch",
  "patches.path": "patch",
  "patchesJson6902.path": "patch",
  "configMapGenerator.files": "data",
  "configMapGenerator.envs": "data",
  "configMapGenerator.env": "data",
  "secretGenerator.files": "secret",
  "secretGenerator.envs": "secret",
  "secretGenerator.env": "secret",
};

/** The same, for the configuration of a built-in generator or transformer. */
export const PLUGIN_PATH_FIELDS: Readonly<Record<string, Use>> = {
  path: "patch",
  paths: "patch",
  "replacements.path": "settings",
  targetFilePath: "settings",
  files: "secret",
  envs: "secret",
  env: "secret",
};

export const PLUGIN_FIELDS = ["generators", "transformers", "validators"];

/** Go matches a field's name in any case, so `Resources` is read too. */
function isSameField(key: string, name: string): boolean {
  return key === name || key.normalize("NFKC").toLowerCase() === name.toLowerCase();
}

/** The kustomization with the usual spelling of each field that is read by name. */
export function withUsualKeys(kustomization: JsonObject): JsonObject {
  const names = [
    ...PLUGIN_FIELDS,
    "resources",
    "patches",
    "buildMetadata",
    "helmCharts",
    "helmGlobals",
    "helmChartInflationGenerator",
  ];
  return Object.fromEntries(
    Object.entries(kustomization).map(([key, value]) => [names.find((name) => isSameField(key, name)) ?? key, value]),
  );
}

/** A copy in which each text at a dotted field is replaced. */
export function mapField(
  root: JsonObject,
  field: string,
  replace: (text: string, path: FieldPath) => string,
): JsonObject {
  const visit = (value: Json | undefined, keys: readonly string[], path: FieldPath): Json | undefined => {
    if (Array.isArray(value)) return value.map((item, index) => visit(item, keys, [...path, index]) ?? null);
    const [name, ...rest] = keys;
    if (name === undefined) return typeof value === "string" ? replace(value, path) : value;
    if (!isObject(value) || !Object.keys(value).some((key) => isSameField(key, name))) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        isSameField(key, name) ? visit(item, rest, [...path, key]) : item,
      ]),
    );
  };
  return visit(root, field.split("."), []) as JsonObject;
}

/** Some fields take YAML where they take a path. */
export function isInline(entry: string): boolean {
  return /\n|^\s*\{/.test(entry);
}
