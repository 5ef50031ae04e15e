// Follows api/internal/builtins/HelmChartInflationGenerator.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { resolveInTree } from "../../source/tree.ts";
import { isChart } from "../helm/file.ts";
import { chartVersionIn } from "../helm/metadata.ts";
import type { ChartSource, HelmRequest, ValuesSource } from "../helm/request.ts";
import type { Kustomization } from "./file.ts";
import type { References } from "./references.ts";

export interface InflatedChart {
  readonly request: HelmRequest;
  /** The file, as a path in the tree, from which Kustomize will read the chart's objects. */
  readonly mount: string;
}

/**
 * A kustomization's `helmCharts`, as requests for the Helm renderer. `--enable-helm` would pass the repository's text
 * to Helm as options, and download past the cache and the network policy.
 */
export function chartsOf({ fields, placeOf }: Kustomization, references: References): InflatedChart[] {
  const home = stringAt(fields, "helmGlobals", "chartHome") || "charts";
  return objectsAt(fields, "helmCharts").flatMap((entry, index) => {
    const place = placeOf(["helmCharts", index]);
    const chart = sourceOf(entry, home, references);
    if (!chart) {
      references.fail(
        "broken",
        `The chart ${code(stringAt(entry, "name") ?? "")} is not in ${code(home)}, and has no \`repo\``,
        place,
      );
      return [];
    }
    const file = (reference: string): ValuesSource[] => {
      if (references.isRemote(reference)) references.fail("unsupported", "Values from a URL are not supported", place);
      const path = references.locate(reference, code(reference), () => place);
      if (path === undefined) return [];
      references.sources.push(path);
      return [{ tree: references.tree, path }];
    };
    const request: HelmRequest = {
      chart,
      releaseName: stringAt(entry, "releaseName") || stringAt(entry, "nameTemplate") || "release-name",
      namespace: stringAt(entry, "namespace") || undefined,
      capabilities: { kubernetes: stringAt(entry, "kubeVersion"), apiVersions: stringsAt(entry, "apiVersions") },
      values: [...mainValues(entry, file), ...stringsAt(entry, "additionalValuesFiles").flatMap(file)],
      includeCrds: entry.includeCRDs === true,
      skipHooks: entry.skipHooks === true,
      skipTests: entry.skipTests === true,
      templateOnly: true,
      place,
      sites: {
        version: () => placeOf(["helmCharts", index, "version"]),
        values: (path) => placeOf(["helmCharts", index, "valuesInline", ...path]),
      },
    };
    return [{ request, mount: references.mountFor(`chart ${index}`) }];
  });
}

function sourceOf(entry: JsonObject, home: string, { tree, directory }: References): ChartSource | undefined {
  const [name = "", repository, version] = [stringAt(entry, "name"), stringAt(entry, "repo"), chartVersionIn(entry)];
  const path = resolveInTree(
    directory,
    repository && version ? `${home}/${name}-${version}/${name}` : `${home}/${name}`,
  );
  if (path !== undefined && isChart(tree, path)) return { tree, path };
  return repository
    ? { repository, name, version: version || (entry.devel === true ? ">=0.0.0-0" : undefined) }
    : undefined;
}

/** `valuesMerge` says whether the file or the inline values win. */
function mainValues(entry: JsonObject, file: (reference: string) => ValuesSource[]): ValuesSource[] {
  const [valuesFile, values] = [stringAt(entry, "valuesFile"), objectAt(entry, "valuesInline")];
  const written = valuesFile ? file(valuesFile) : [];
  if (!values) return written;
  if (entry.valuesMerge === "replace") return [{ values }];
  if (entry.valuesMerge !== "merge") return [...written, { values }];
  return [{ values }, ...(valuesFile ? written : [{ inChart: "values.yaml", optional: true }])];
}
