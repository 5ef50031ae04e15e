import { lastSegment } from "../../manifest/image.ts";
import { objectAt, objectsAt, stringAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { groupKindOf, labelOf, type KubeObject } from "../../manifest/object.ts";
import { parseYaml } from "../../manifest/yaml.ts";

/** A chart that an object asks for, or that it was rendered from. */
export interface ChartUse {
  readonly name: string;
  /** As written, so possibly a range. */
  readonly version: string;
  /** A value that the object sets inline. */
  readonly valueAt?: (path: readonly string[]) => Json | undefined;
}

/** The charts that a GitOps object installs. They tell a version even where they cannot be downloaded. */
export function chartsDeclaredBy(object: KubeObject): ChartUse[] {
  const { spec } = object;
  switch (groupKindOf(object)) {
    case "HelmRelease.helm.toolkit.fluxcd.io":
      return fluxChart(objectAt(spec, "chart", "spec"), (path) => valueAt(spec, "values", ...path));
    case "HelmChart.source.toolkit.fluxcd.io":
      return fluxChart(spec);
    case "OCIRepository.source.toolkit.fluxcd.io":
      return use(stringAt(spec, "url"), valueAt(spec, "ref", "semver") ?? valueAt(spec, "ref", "tag"));
    case "Application.argoproj.io":
      return [objectAt(spec, "source") ?? {}, ...objectsAt(spec, "sources")].flatMap(argoChart);
    default:
      return [];
  }
}

/** From the label that most charts put on what they render: `helm.sh/chart: lws-v0.7.0`. */
export function chartThatRendered(object: KubeObject): ChartUse | undefined {
  const label = labelOf(object, "helm.sh/chart") ?? labelOf(object, "chart");
  const [, name, version] = /^(.+?)-(v?\d+\.\d+\.\d+[^_]*)/.exec(label ?? "") ?? [];
  return name && version ? { name, version } : undefined;
}

/** Flux ignores `version` for a chart that lies in Git or in a bucket. */
function fluxChart(spec: Json | undefined, values?: ChartUse["valueAt"]): ChartUse[] {
  if ((stringAt(spec, "sourceRef", "kind") ?? "HelmRepository") !== "HelmRepository") return [];
  return use(stringAt(spec, "chart"), valueAt(spec, "version") ?? "*", values);
}

function argoChart(source: JsonObject): ChartUse[] {
  const url = stringAt(source, "repoURL");
  const chart = stringAt(source, "chart") ?? (url?.startsWith("oci://") ? url : undefined);
  return use(chart, source.targetRevision, (path) => argoValue(source.helm, path));
}

function argoValue(helm: Json | undefined, path: readonly string[]): Json | undefined {
  const parameter = objectsAt(helm, "parameters").findLast(({ name }) => name === path.join("."));
  return parameter?.value ?? valueAt(valueAt(helm, "valuesObject") ?? parseValues(stringAt(helm, "values")), ...path);
}

/** Broken values are reported where the Application is rendered. */
function parseValues(text: string | undefined): Json | undefined {
  try {
    return text === undefined ? undefined : parseYaml(text, "values")[0];
  } catch {
    return undefined;
  }
}

function use(chart: string | undefined, version: Json | undefined, values?: ChartUse["valueAt"]): ChartUse[] {
  if (chart === undefined || (typeof version !== "string" && typeof version !== "number")) return [];
  return [{ name: lastSegment(chart), version: String(version).trim(), valueAt: values }];
}
