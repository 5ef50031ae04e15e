// Follows pkg/chart/v2/dependency.go of helm/helm v4.2.4.

import { FileError } from "../../manifest/errors.ts";
import { isObject, objectsAt, stringAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { parseYaml } from "../../manifest/yaml.ts";

export interface Dependency {
  readonly name: string;
  readonly alias?: string;
  readonly version?: string;
  readonly repository: string;
}

/** `Chart.yaml`, `requirements.yaml` or a lock file. A version such as `1.10` stays text. Throws `FileError`. */
export function parseChartFile(text: string, file: string): JsonObject {
  const [root = {}] = parseAllowingRepeatedKeys(text, file);
  if (!isObject(root)) throw new FileError("not a YAML mapping", { file, line: 1 });
  return root;
}

function parseAllowingRepeatedKeys(text: string, file: string): Json[] {
  try {
    return parseYaml(text, file, "configuration");
  } catch {
    return parseYaml(text, file);
  }
}

export function chartVersionIn(holder: Json | undefined): string | undefined {
  const version = valueAt(holder, "version");
  return typeof version === "number" ? String(version) : stringAt(holder, "version");
}

export function dependenciesIn(chartFile: JsonObject | undefined): Dependency[] {
  return objectsAt(chartFile, "dependencies").map((entry) => ({
    name: stringAt(entry, "name") ?? "",
    alias: stringAt(entry, "alias"),
    version: chartVersionIn(entry),
    repository: stringAt(entry, "repository") ?? "",
  }));
}
