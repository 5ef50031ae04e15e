// Follows internal/helmdeployer/render/helm.go of rancher/fleet v0.16.1.
// Follows internal/helmdeployer/postrender.go of rancher/fleet v0.16.1.

import { isClusterScoped } from "../../apiserver/kinds.ts";
import { isHook } from "../../delivery/bare.ts";
import { valueAt } from "../../manifest/json.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { groupKindOf, nameOf } from "../../manifest/object.ts";
import { valueAtPath, withValueAt } from "../../manifest/path.ts";
import { treeOf } from "../../source/derived-trees.ts";
import { childOf, isWithin, parentOf } from "../../source/tree.ts";
import type { Recipe, Rendered } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { asGuess } from "../guesses.ts";
import { helmRecipe } from "../helm/recipe.ts";
import type { ChartSource } from "../helm/request.ts";
import { alsoReading, readsOf, settingsReadsOf } from "../reads.ts";
import { combineRecipes, mapRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import { chartSourceOf } from "./chart.ts";
import { missingPath, type Contents } from "./contents.ts";
import { kustomizationOf, kustomized } from "./kustomization.ts";
import { rawFilesOf, rawRecipe } from "./raw.ts";
import type { BundleSettings } from "./settings.ts";
import type { BundleValues } from "./values.ts";

export interface BundleRelease {
  readonly name: string;
  readonly cluster: string | undefined;
  readonly contents: Contents;
  readonly settings: BundleSettings;
  readonly values: BundleValues;
}

/** A chart, a kustomization, the one and then the other, or else plain files. Throws `RenderError` or `FileError`. */
export async function releaseRecipe(side: Side, release: BundleRelease): Promise<Recipe> {
  const { contents, settings } = release;
  const source = await chartSourceOf(side, contents, settings);
  const chart = source && (await chartRecipe(side, release, source));
  const directory = kustomizationOf(contents, settings);
  const recipe =
    directory === undefined
      ? (chart ?? (await plainRecipe(side, release)))
      : await kustomized(side, contents, directory, chart);
  const namespace = settings.text("namespace");
  return namespace ? mapRecipe(side, recipe, { namespace }, (rendered) => inNamespace(rendered, namespace)) : recipe;
}

async function chartRecipe(side: Side, { name, cluster, settings, values }: BundleRelease, chart: ChartSource) {
  const recipe = await helmRecipe(side, {
    chart,
    releaseName: name,
    namespace: settings.releaseNamespace,
    capabilities: side.settings.capabilities(cluster),
    values: values.sources,
    skipTests: true,
    skipSchemaValidation: settings.isOnAtTop("helm", "skipSchemaValidation"),
    place: settings.placeOf("helm", "chart"),
    sites: {
      version: () => settings.placeOf("helm", "version"),
      values: (path) =>
        settings.layers
          .findLast(({ fields }) => valueAtPath(valueAt(fields, "helm", "values"), path) !== undefined)
          ?.placeOf(["helm", "values", ...path]),
    },
  });
  return alsoReading(recipe, readsOf(side, values.files));
}

/** Fleet wraps plain files in a chart, so those under `templates/` are Helm's templates. */
async function plainRecipe(side: Side, release: BundleRelease): Promise<Recipe> {
  const { contents, settings } = release;
  const { tree, directory } = contents;
  // Fleet would fall back on all the bundle's files, which nobody who names a kustomization means.
  const wanted = settings.text("kustomize", "dir");
  if (wanted && !/^\.?\/*$/.test(wanted)) {
    const place = settings.placeOf("kustomize", "dir");
    const { failure } = await missingPath(side, directory, `${wanted.replace(/\/+$/, "")}/kustomization.yaml`, place);
    throw new RenderError(failure.kind === "broken" ? "uncertain" : failure.kind, failure.message, { place });
  }
  const all = [...rawFilesOf(contents, settings)];
  // Fleet would apply a kustomization further down as if it was an object, and fail. So a GitRepo probably names that
  // directory itself, and it stays a target of its own.
  const built = all.filter(([name]) => /\/kustomization\.ya?ml$/.test(name)).map(([name]) => parentOf(name));
  const files = all.filter(([name]) => !built.some((top) => isWithin(name, top)));
  const templates = files.filter(([name]) => name.startsWith("templates/"));
  const isJudged = (name: string) => !side.settings.isIgnored(childOf(directory, name));
  const others = files.filter((file) => !templates.includes(file) && isJudged(file[0])).map(([, file]) => file);
  // An overlay that nothing names is known to change nothing.
  const overlays = tree.files(childOf(directory, "overlays")).map((path) => ({ tree, path }));
  const plain = alsoReading(rawRecipe(side, tree, others), settingsReadsOf(side, overlays));
  const raw = built.length > 0 ? mapRecipe(side, plain, "guess", asGuess) : plain;
  if (templates.length === 0) return raw;
  if (templates.some(([, { patches }]) => patches.length > 0))
    throw new RenderError(
      "unsupported",
      "An overlay patches a file under `templates/`, which Rollcall does not follow",
    );
  const chart = treeOf([
    ["Chart.yaml", `apiVersion: v2\nname: ${JSON.stringify(release.name)}\nversion: 0.0.0\n`],
    ...templates.map(([name, { path }]) => [name, { tree, path }] as const),
  ]);
  return combineRecipes(side, [raw, await chartRecipe(side, release, { tree: chart, path: "" })]);
}

/** `namespace` beats the one that an object names, and forbids objects that have none. */
function inNamespace(rendered: Rendered, namespace: string): Rendered {
  // Only since Helm 4 do hooks pass through here.
  const global = rendered.manifests.find(({ object }) => isClusterScoped(groupKindOf(object)) && !isHook(object));
  if (global) {
    const name = `${global.object.kind} ${code(nameOf(global.object))}`;
    const message = `Fleet refuses the cluster-scoped ${name} in a bundle that sets \`namespace\`. Use \`defaultNamespace\``;
    throw new RenderError("broken", message, { place: placeOf(global) });
  }
  const manifests = rendered.manifests.map((manifest) =>
    isClusterScoped(groupKindOf(manifest.object))
      ? manifest
      : { ...manifest, object: withValueAt(manifest.object, ["metadata", "namespace"], namespace) },
  );
  return { ...rendered, manifests };
}
