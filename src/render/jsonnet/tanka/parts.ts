// Follows pkg/helm/jsonnet.go of grafana/tanka v0.38.0.
// Follows pkg/kustomize/jsonnet.go of grafana/tanka v0.38.0.

import { objectAt, stringAt, stringsAt, valueAt, type Json } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { childOf, parentOf, resolveInTree } from "../../../source/tree.ts";
import type { Recipe, Rendered } from "../../contract.ts";
import { RenderError, throwFailure } from "../../failure.ts";
import { runTemplates, type TemplateDialect } from "../../go-templates.ts";
import { CHART_FILE } from "../../helm/file.ts";
import { helmRecipe } from "../../helm/recipe.ts";
import { KUSTOMIZATION_FILES } from "../../kustomize/file.ts";
import { kustomizeRecipe } from "../../kustomize/recipe.ts";
import type { Side } from "../../side.ts";
import { peekText } from "../../texts.ts";
import { usesMember, type Closure } from "../closure.ts";
import { tokensOf } from "../tokens.ts";

/** A chart or kustomization that an environment may render with `helmTemplate` or `kustomizeBuild`. */
export interface EnvironmentPart {
  readonly directory: string;
  readonly native: "helmTemplate" | "kustomizeBuild";
  /** Stands for its files, and is never rendered. */
  readonly recipe: Recipe;
}

/**
 * The fingerprint must hold these before anything runs. A call's path starts at the file that gives `std.thisFile`, so
 * they are those that a string in such a file names, as `./charts/db` does, or `./charts/` in `'./charts/' + name`.
 */
export async function partsOf(side: Side, closure: Closure): Promise<EnvironmentPart[]> {
  const { tree, modules } = closure;
  if (!usesMember(closure, "native")) return [];
  const named = new Set<string>();
  for (const [path, { source }] of modules) {
    const text = source.members.has("thisFile") ? await peekText(side, { tree, path }) : undefined;
    for (const { kind, value } of tokensOf(text ?? "")) {
      const written = kind === "string" && /^[\w./-]+(?:%s)?$/.test(value) ? value.replace("%s", "") : "";
      const directory = /\w/.test(written) ? resolveInTree(parentOf(path), written) : undefined;
      if (directory === undefined || tree.kind(directory) !== "directory") continue;
      named.add(directory);
      const below = written.endsWith("/") ? tree.files(directory).map(parentOf) : [];
      for (const child of below) if (parentOf(child) === directory) named.add(child);
    }
  }
  const parts = [...named].map(async (directory): Promise<EnvironmentPart[]> => {
    const has = (name: string) => tree.kind(childOf(directory, name)) === "file";
    if (has(CHART_FILE)) {
      const recipe = await helmRecipe(side, { chart: { tree, path: directory }, releaseName: "any" });
      return [{ directory, native: "helmTemplate", recipe: { ...recipe, releases: [] } }];
    }
    if (!KUSTOMIZATION_FILES.some(has)) return [];
    return [{ directory, native: "kustomizeBuild", recipe: await kustomizeRecipe(side, { tree, directory }) }];
  });
  return (await Promise.all(parts)).flat();
}

const DEFAULT_NAME_FORMAT = '{{ print .kind "_" .metadata.name | snakecase }}';
const NAME_FORMAT: TemplateDialect = {
  functions: "",
  forHelm: (text) => text,
  explain: ({ kind, message }) =>
    kind === "missing-program"
      ? new RenderError(kind, message)
      : new RenderError("uncertain", "The `nameFormat` of a chart or kustomization could not be applied"),
};

/** Answers a call with the objects by their keys, and also returns the render that they come from. */
export async function renderCall(
  side: Side,
  { tree }: Closure,
  parts: readonly EnvironmentPart[],
  native: string,
  args: readonly Json[],
): Promise<{ value: Json; rendered: Rendered }> {
  const [path, options] = args.slice(-2);
  const caller = parentOf(stringAt(options, "calledFrom") ?? "").replace(/^\//, "");
  const directory = typeof path === "string" ? resolveInTree(caller, `./${path}`) : undefined;
  const part = parts.find((one) => one.directory === directory && one.native === native);
  if (!part) {
    const cause = "is not committed, or is not named by a string in the file that gives `std.thisFile`";
    throw new RenderError("unsupported", `What it renders with Tanka's ${code(native)} ${cause}`);
  }
  const recipe =
    native === "kustomizeBuild"
      ? await kustomizeRecipe(side, { tree, directory: part.directory })
      : await helmRecipe(side, {
          chart: { tree, path: part.directory },
          releaseName: stringAt([...args], 0) ?? "",
          namespace: stringAt(options, "namespace") || undefined,
          capabilities: {
            kubernetes: stringAt(options, "kubeVersion")?.replace(/^v/, "") || undefined,
            apiVersions: stringsAt(options, "apiVersions"),
          },
          values: [{ values: objectAt(options, "values") ?? {} }],
          includeCrds: (valueAt(options, "includeCrds") ?? valueAt(options, "includeCRDs")) !== false,
          skipTests: valueAt(options, "skipTests") === true,
          skipHooks: valueAt(options, "noHooks") === true,
          templateOnly: true,
        });
  const rendered = await recipe.render();
  if (rendered.failures[0]) throwFailure(rendered.failures[0]);
  const format = stringAt(options, "nameFormat") || DEFAULT_NAME_FORMAT;
  const objects = rendered.manifests.map(({ object }) => object);
  const jobs = objects.map(({ apiVersion, kind, metadata }) => ({
    parameters: { apiVersion, kind, metadata },
    texts: [format],
  }));
  const keys = (await runTemplates(side, jobs, NAME_FORMAT)).map((outputs) => outputs.get(format) ?? "");
  if (new Set(keys).size < keys.length)
    throw new RenderError("uncertain", `Two objects of ${code(part.directory)} get one key from \`nameFormat\``);
  return { value: Object.fromEntries(objects.map((object, index) => [keys[index] ?? "", object])), rendered };
}
