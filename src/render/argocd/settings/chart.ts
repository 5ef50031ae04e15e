import { objectAt, objectsAt, type JsonObject } from "../../../manifest/json.ts";
import { isKubeObject, type KubeObject } from "../../../manifest/object.ts";
import { withValueAt } from "../../../manifest/path.ts";
import { childOf } from "../../../source/tree.ts";
import { localChart } from "../../helm/local-chart.ts";
import { isRemote, type HelmRequest } from "../../helm/request.ts";
import type { Side } from "../../side.ts";
import { valuesMerger } from "../sources/merged-values.ts";
import { configWith } from "./written.ts";

const CHART = "argo-cd";

/**
 * The `argocd-cm` and the further objects that a release of Argo CD's own chart makes, and nothing for another chart.
 * They are read from its values, so the answer is the same when the chart is out of reach.
 */
export async function objectsOfArgoChart(side: Side, request: HelmRequest): Promise<KubeObject[] | undefined> {
  const { chart, values = [], set = [], setString = [] } = request;
  const within = await pathToValues(side, request);
  if (!within) return undefined;
  const defaults = isRemote(chart) ? [] : [{ tree: chart.tree, path: childOf(chart.path, "values.yaml") }];
  const merged = [...set, ...setString].reduce(withSetting, (await valuesMerger(side, [...defaults, ...values]))());
  const own = objectAt(merged, ...within);
  const extra = objectsAt(own, "extraObjects").filter(isKubeObject);
  // Before its version 5.7, the chart had these entries in `server.config`.
  const {
    create,
    annotations: _annotations,
    ...entries
  } = { ...objectAt(own, "server", "config"), ...objectAt(own, "configs", "cm") };
  if (create === false || create === "false") return extra;
  const data = Object.entries(entries).flatMap(([key, value]) => (typeof value === "string" ? [[key, value]] : []));
  return [configWith(Object.fromEntries(data)), ...extra];
}

/** Where the chart's values are among those of the release: at the top, or under its name as a dependency. */
async function pathToValues(side: Side, { chart }: HelmRequest): Promise<string[] | undefined> {
  if (isRemote(chart)) return (chart.name || chart.repository).split("/").at(-1) === CHART ? [] : undefined;
  const { name, dependencies } = await localChart(side, chart);
  const dependency = dependencies.find((one) => one.name === CHART);
  if (dependency) return [dependency.alias || CHART];
  return name === CHART ? [] : undefined;
}

/** Applies a `--set` such as `configs.cm.kustomize\.buildOptions=--enable-helm`. */
function withSetting(values: JsonObject, setting: string): JsonObject {
  const [key = "", ...rest] = setting.split("=");
  if (!/(?:^|\.)(?:configs\.cm|server\.config)\./.test(key)) return values;
  const path = key.split(/(?<!\\)\./).map((segment) => segment.replaceAll("\\.", "."));
  return withValueAt(values, path, rest.join("=").replaceAll("\\,", ","));
}
