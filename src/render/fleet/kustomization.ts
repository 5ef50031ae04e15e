// Follows internal/helmdeployer/kustomize/kustomize.go of rancher/fleet v0.16.1.

import { digestOf } from "../../manifest/digest.ts";
import { listAt, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { toYaml } from "../../manifest/yaml.ts";
import { withFiles } from "../../source/derived-trees.ts";
import { childOf, isWithin, resolveInTree } from "../../source/tree.ts";
import type { Recipe } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { kustomizeRecipe } from "../kustomize/recipe.ts";
import { readStack } from "../kustomize/stack.ts";
import { combineRecipes, defineRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import type { Contents } from "./contents.ts";
import type { BundleSettings } from "./settings.ts";

/** The file in which Fleet hands a chart's output to Kustomize. A kustomization may list it, but need not. */
const CHART_OUTPUT = "fleet-manifests.yaml";

/** The directory of the bundle's kustomization. Fleet knows it by only one of its three names. */
export function kustomizationOf({ directory, tree }: Contents, settings: BundleSettings): string | undefined {
  const path = resolveInTree(directory, settings.text("kustomize", "dir")?.replace(/^\/+/, "") ?? "");
  const isFound = path !== undefined && tree.kind(childOf(path, "kustomization.yaml")) === "file";
  return isFound && isWithin(path, directory) ? path : undefined;
}

/** Builds the kustomization, with the output of the chart among its resources. */
export async function kustomized(side: Side, contents: Contents, directory: string, chart?: Recipe): Promise<Recipe> {
  const { tree } = contents;
  const listing = (files: readonly string[]) => ({
    directory,
    withoutHelm: true,
    edit: (fields: JsonObject) => ({
      ...fields,
      resources: [...files, ...listAt(fields, "resources").filter((entry) => entry !== CHART_OUTPUT)],
    }),
  });
  const own = await kustomizeRecipe(side, { tree, ...listing([]) });
  const outsideOf = ({ sourcePaths }: Recipe) => sourcePaths.find((path) => !isWithin(path, contents.directory));
  const outside = outsideOf(own);
  // Where the base already does that, a GitRepo's `bundles` must be packing a directory further up.
  const isEstablished = async () =>
    side.trees !== undefined && outsideOf(await kustomizeRecipe(side, { tree: side.trees.old, ...listing([]) }));
  if (outside !== undefined && !(await isEstablished())) {
    const message = `Its kustomization uses ${code(outside)}, which lies outside the bundle, so Fleet does not find it`;
    throw new RenderError("uncertain", message);
  }
  if (!chart) return own;
  const both = combineRecipes(side, [chart, own]);
  return defineRecipe(side, {
    ...both,
    fingerprint: digestOf("fleet-kustomize", both.fingerprint),
    async render() {
      const rendered = await chart.render();
      if (rendered.failures.length > 0) return rendered;
      const named = rendered.manifests.map((manifest, index) => [`fleet-manifests-${index}.yaml`, manifest] as const);
      const given = new Map(named.map(([name, manifest]) => [childOf(directory, name), manifest]));
      const files = [...given].map(([path, { object }]) => [path, toYaml(object)] as const);
      const request = { tree: withFiles(tree, files), ...listing(named.map(([name]) => name)) };
      const { buildStack } = await import("../kustomize/build.ts");
      const { manifests } = await buildStack(side, request, await readStack(side, request), given);
      return { ...rendered, manifests };
    },
  });
}
