import type { Notice, Target } from "../../render/contract.ts";
import { isWithin, resolveInTree } from "../../source/tree.ts";
import type { Config } from "../config/schema.ts";
import type { Revisions } from "../revisions/revisions.ts";
import { Layout } from "./layout.ts";
import { pathsNamedIn } from "./referrers.ts";
import { appliesManifests, TERRAFORM_FILE } from "./terraform.ts";

const NOTICE: Notice = {
  code: "apply-assumed",
  message:
    "Terraform names these manifests and does not apply them, so they may be used only to set up a cluster. List them in `targets` if kubectl applies them.",
};

/**
 * The ids of the directories of manifests that Terraform only passes on, as into the inline manifests of Talos or into
 * cloud-init. An edit of those may never reach the API server as an update, so no refusal of it is certain.
 */
export async function passedOnTargets(
  targets: readonly Target[],
  revisions: Revisions,
  config: Config,
): Promise<Set<string>> {
  const ids = new Set<string>();
  // What the user names to `diff`, or lists, is taken to be applied.
  if (revisions.singleTarget !== undefined) return ids;
  const listed = (config.targets ?? []).flatMap(({ path }) => resolveInTree("", path) ?? []);
  const layout = new Layout(revisions.old.tree, "");
  const isPassedOn = async (path: string) => {
    if (listed.some((target) => isWithin(path, target))) return false;
    const above = layout.above(path).flatMap((directory) => layout.filesIn(directory, TERRAFORM_FILE));
    const naming = (await layout.openNearest(above)).filter((file) => pathsNamedIn(file).includes(path));
    return naming.length > 0 && !(await Promise.all(naming.map(appliesManifests))).includes(true);
  };
  for (const { id, type, recipe } of targets) {
    let areAll = type === "manifests" && recipe.inputs.length > 0;
    for (const path of recipe.inputs) areAll &&= await isPassedOn(path);
    if (areAll) ids.add(id);
  }
  return ids;
}

export function asPassedOn(target: Target): Target {
  const render = async () => {
    const rendered = await target.recipe.render();
    return { ...rendered, guessed: true, notices: [...rendered.notices, NOTICE] };
  };
  return { ...target, recipe: { ...target.recipe, render } };
}
