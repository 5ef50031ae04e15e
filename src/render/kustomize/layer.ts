// Follows api/types/kustomization.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { listAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { FileTree } from "../../source/tree.ts";
import { failureOf, RenderError } from "../failure.ts";
import { defineCache } from "../cache.ts";
import type { Side } from "../side.ts";
import { submoduleTest } from "../submodules.ts";
import { chartsOf, type InflatedChart } from "./charts.ts";
import { PATH_FIELDS, PLUGIN_FIELDS, withUsualKeys } from "./fields.ts";
import { kustomizationFileIn, readKustomization, type Kustomization } from "./file.ts";
import { checkPlugins } from "./plugins.ts";
import { References } from "./references.ts";
import type { KustomizeRequest } from "./request.ts";

/** One kustomization, without those that it builds on. What is wrong with it is in `references.failures`. */
export interface Layer {
  /** Absent when it is generated. */
  readonly file?: string;
  /** Absent when it cannot be read. */
  readonly declared?: Kustomization;
  /** What Kustomize is given in its place. */
  readonly checked: JsonObject;
  readonly references: References;
  readonly charts: readonly InflatedChart[];
}

const layers = defineCache<Promise<Layer>>();

export function layerAt(side: Side, tree: FileTree, directory: string): Promise<Layer> {
  return layers(side.session, [tree, directory], () => readLayer(side, { tree, directory }));
}

export async function readLayer(side: Side, request: KustomizeRequest): Promise<Layer> {
  const { tree, directory, generated, edit } = request;
  const references = new References(tree, directory, await submoduleTest(side, tree));
  const file = kustomizationFileIn(tree, directory);
  try {
    const written =
      file === undefined
        ? standIn(generated, tree.display(directory))
        : await readKustomization(side, { tree, path: file });
    const fields = withUsualKeys(written.fields);
    const declared = { ...written, fields: edit ? edit(fields) : fields };
    const charts = chartsOf(declared, references);
    return { file, declared, charts, references, checked: await check(side, declared, references, charts) };
  } catch (error) {
    references.failures.push(failureOf(error));
    return { file, checked: {}, references, charts: [] };
  }
}

function standIn(fields: JsonObject | undefined, shown: string): Kustomization {
  if (!fields) throw new RenderError("broken", "There is no kustomization file", { place: { file: shown || "." } });
  return { fields, placeOf: () => undefined };
}

async function check(
  side: Side,
  { fields, placeOf }: Kustomization,
  references: References,
  charts: readonly InflatedChart[],
) {
  const { helmCharts: _charts, helmGlobals: _globals, helmChartInflationGenerator, ...rest } = fields;
  if (helmChartInflationGenerator)
    references.fail("unsupported", "`helmChartInflationGenerator` is not supported: use `helmCharts`", placeOf([]));
  if (Object.keys(fields).every((key) => key === "apiVersion" || key === "kind"))
    references.fail("broken", "The kustomization is empty", placeOf([]));
  const checked = { ...references.rewrite(rest, PATH_FIELDS, placeOf) };
  for (const field of PLUGIN_FIELDS.filter((name) => Array.isArray(fields[name]))) {
    const entries: Json[] = [];
    for (const [index, entry] of listAt(fields, field).entries()) {
      const place = placeOf([field, index]);
      const kept = typeof entry === "string" ? await checkPlugins(side, references, field, entry, place) : entry;
      if (kept !== undefined) entries.push(kept);
    }
    checked[field] = entries;
  }
  const patches = references.encrypted.flatMap(({ isPatch, reference }) => (isPatch ? { path: reference } : []));
  if (patches.length > 0) checked.patches = [...patches, ...listAt(checked, "patches")];
  const resources = references.encrypted.flatMap(({ isPatch, reference }) => (isPatch ? [] : reference));
  const encrypted = references.rewrite({ resources }, PATH_FIELDS, () => placeOf(["generators"]));
  const generated = [...listAt(encrypted, "resources"), ...charts.map(({ mount }) => references.referenceTo(mount))];
  if (generated.length > 0) checked.resources = [...listAt(checked, "resources"), ...generated];
  return checked;
}
