// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.
// Follows util/app/discovery/discovery.go of argoproj/argo-cd v3.5.1.

import { isObject, objectAt, stringAt, type JsonObject } from "../../../manifest/json.ts";
import { code, listOf } from "../../../manifest/messages.ts";
import { parseYaml } from "../../../manifest/yaml.ts";
import { childOf, parentOf } from "../../../source/tree.ts";
import { typeAt } from "../../discovery/markers.ts";
import { RenderError } from "../../failure.ts";
import { kustomizationFileIn } from "../../kustomize/file.ts";
import { alsoReading, settingsReadsOf } from "../../reads.ts";
import type { Side } from "../../side.ts";
import { submoduleTest } from "../../submodules.ts";
import { textOf, type TreeFile } from "../../texts.ts";
import { isUnset, mergePatch } from "../merge.ts";
import { builtInRecipe, candidateSpecs } from "../plugins/plugin.ts";
import { checkOut, elsewhere, isOciUrl, pathIn, requirePathIn, rootOf } from "./checkout.ts";
import { buildVariables, type Application, type LocalSource, type SourcePlan } from "./context.ts";
import { directoryRecipe, filesIn } from "./directory.ts";
import { planLocalChart, planRemoteChart } from "./helm.ts";
import { planKustomizeSource } from "./kustomize.ts";
import { describePlugin, pluginRecipe, unrenderable } from "./unrenderable.ts";

const PLANNERS = {
  helm: planLocalChart,
  kustomize: planKustomizeSource,
  directory: async (local) => ({ recipe: await directoryRecipe(local) }),
} satisfies Record<string, (local: LocalSource) => Promise<SourcePlan>>;

type SourceType = keyof typeof PLANNERS | "plugin";

export async function planSource(application: Application, source: JsonObject): Promise<SourcePlan> {
  const { side } = application;
  const [url, path] = [stringAt(source, "repoURL") ?? "", stringAt(source, "path") ?? ""];
  const root = source.chart ? undefined : rootOf(side, url, path);
  const refuse = (error: unknown) => ({ recipe: unrenderable(application, source, error) });
  if (root === undefined) {
    const isChart =
      source.chart || (isOciUrl(url) && pathIn("", "", path) === "" && !source.kustomize && !source.directory);
    if (isChart && source.plugin) return refuse(new RenderError("unsupported", describePlugin(source)));
    if (isChart) return planRemoteChart(application, source);
    return { ...refuse(new RenderError("unsupported", elsewhere(url))), skipped: elsewhere(url) };
  }
  const directory = pathIn(root, root, path);
  const shown = directory === undefined ? undefined : side.tree.display(directory) || ".";
  const withOverrides = async (local: LocalSource) => {
    const planned = await planLocalSource(local);
    return { ...planned, recipe: alsoReading(planned.recipe, settingsReadsOf(side, local.overrideFiles)) };
  };
  const plan = await locate(application, source).then(withOverrides).catch(refuse);
  return {
    ...plan,
    path: shown,
    treePath: directory,
    owns: directory === undefined ? [] : ownedFiles(side, directory, source),
  };
}

/**
 * The files of the side's own tree, even when the source is pinned. If it reads `apps/web` at `v1`, today's
 * `apps/web` waits for the next release, and must not be rendered as a bare target.
 */
function ownedFiles({ tree, trees }: Side, directory: string, source: JsonObject): readonly string[] {
  const isDeep = objectAt(source, "directory")?.recurse === true || (source.plugin !== undefined && directory !== "");
  const own = filesIn(tree, directory, isDeep);
  if (isDeep || directory === "" || !trees || kustomizationFileIn(tree, directory)) return own;
  // Someone who adds `web/jobs/` to the Application at `web` expects that to deploy it. Nothing else will.
  const isAdded = (file: string) => !trees.old.kind(parentOf(file)) && trees.old.kind(directory) === "directory";
  const isPlain = (file: string) => typeAt(tree, parentOf(file)) === "manifests";
  return own.length > 0 ? [...own, ...tree.files(directory).filter((file) => isAdded(file) && isPlain(file))] : own;
}

async function locate(application: Application, source: JsonObject): Promise<LocalSource> {
  const { side, declared, delivery } = application;
  const path = stringAt(source, "path") ?? "";
  const revision = stringAt(source, "targetRevision");
  const { tree, root, commit } = await checkOut(side, stringAt(source, "repoURL") ?? "", revision, path);
  const directory = requirePathIn(root, root, path);
  if (tree.kind(directory) !== "directory") {
    if ((await submoduleTest(side, tree))(directory))
      throw new RenderError("unsupported", `Its path ${code(path)} lies in a submodule, which Rollcall does not read`);
    throw new RenderError("broken", `Its path ${code(path)} is not a directory of the repository`);
  }
  let overridden = source;
  const overrideFiles: TreeFile[] = [];
  for (const suffix of ["", `-${delivery.name}`, `-${declared.namespace}_${delivery.name}`]) {
    const file = childOf(directory, `.argocd-source${suffix}.yaml`);
    if (tree.kind(file) !== "file") continue;
    overrideFiles.push({ tree, path: file });
    const [patch] = parseYaml(await textOf(side, { tree, path: file }), tree.display(file));
    if (isObject(patch)) overridden = mergePatch(overridden, patch);
  }
  const expand = buildVariables(application, source, commit);
  return { application, source: overridden, tree, root, directory, expand, overrideFiles };
}

async function planLocalSource(local: LocalSource): Promise<SourcePlan> {
  const type = statedType(local.source) ?? detectedType(local);
  if (type !== "plugin") return PLANNERS[type](local);
  const recipe = await builtInRecipe(local);
  if (recipe) return { recipe };
  // Most plugins wrap Helm or Kustomize, and so read what those would.
  const detected = detectedType(local);
  const wrapped = detected === "plugin" ? undefined : await PLANNERS[detected](local);
  return { recipe: pluginRecipe(local, wrapped?.recipe, await candidateSpecs(local)) };
}

function statedType(source: JsonObject): SourceType | undefined {
  const types = (["helm", "kustomize", "directory", "plugin"] as const).filter((type) =>
    type === "plugin" ? isObject(source.plugin) : !isUnset(source[type]),
  );
  if (types.length < 2) return types[0];
  throw new RenderError(
    "broken",
    `Its source has ${listOf(types.map(code))} settings, and Argo CD takes only one kind`,
  );
}

function detectedType({ tree, directory }: LocalSource): SourceType {
  const has = (name: string) => tree.kind(childOf(directory, name)) === "file";
  if (kustomizationFileIn(tree, directory)) return "kustomize";
  if (has("Chart.yaml")) return "helm";
  return has("helmfile.yaml") || has("helmfile.yaml.gotmpl") ? "plugin" : "directory";
}
