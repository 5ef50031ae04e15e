import type { Sided } from "../../apiserver/contract.ts";
import { isBare } from "../../delivery/registry.ts";
import type { Rendered, Target } from "../../render/contract.ts";
import { asGuess, asUncertain } from "../../render/guesses.ts";
import { nameOfRoot } from "../../render/helmfile/roots.ts";
import { isWithin, parentOf, resolveInTree } from "../../source/tree.ts";
import type { Config } from "../config/schema.ts";
import type { Revisions } from "../revisions/revisions.ts";
import { rootsOf } from "./changed-files.ts";
import { Layout } from "./layout.ts";
import { liesInQuietDirectory } from "./quiet.ts";
import { pathsNamedIn } from "./referrers.ts";
import { appliesManifests, TERRAFORM_FILE } from "./terraform.ts";

const PASSED_ON =
  "Terraform names these manifests and does not apply them, so they may be used only to set up a cluster. List them in `targets` if kubectl applies them.";
const amongTests = (advice: string) =>
  `It lies among tests, examples or docs, so it may be deployed nowhere, and does not block. ${advice}`;
const AMONG_TESTS = amongTests("List it in `targets` if it is deployed, or else in `ignore`.");
const HELMFILE_AMONG_TESTS = amongTests(
  "If it is deployed, check its directory on its own, as the path of `rollcall check` or the Action's `paths`. Else list it in `ignore`.",
);
const UNOWNED =
  "This repository is delivered by a GitOps tool, and nothing of that tool applies this directory. So removing it may delete nothing.";
const BESIDE_HELMFILE =
  "This chart is rendered with its defaults, and a helmfile may give it the values that it lacks. So that does not block.";

/**
 * By id, why a target that was found may be applied nowhere. Its edits may never reach an API server, so nothing that
 * follows from them is certain. The base decides for the targets that it has, so a change cannot soften its findings.
 */
export async function doubtsAbout(
  targets: Sided<readonly Target[]>,
  revisions: Revisions,
  configs: Sided<Config>,
): Promise<Map<string, string>> {
  const doubts = new Map<string, string>();
  // What the user names to `diff`, or lists, is taken to be applied.
  if (revisions.singleTarget !== undefined) return doubts;
  const entries = [configs.old, configs.new].flatMap((config) => config.targets ?? []);
  const listed = entries.flatMap(({ path }) => resolveInTree("", path.replace(/[^/]*\*.*/, "")) ?? []);
  const isListed = (path: string) => listed.some((target) => isWithin(path, target));
  const roots = rootsOf(revisions);
  const declarers = new Set(targets.old.flatMap(({ owner }) => owner?.target ?? []));
  const isDelivered = configs.old.prune === undefined && targets.old.some(({ owner, treePath }) => owner && treePath);
  const goesUnowned = (id: string, path: string) => isDelivered && !declarers.has(id) && !revisions.new.tree.kind(path);
  const decided = new Set<string>();
  for (const side of ["old", "new"] as const) {
    const layout = new Layout(revisions[side].tree, "");
    // A chart is often committed before its release, and a helmfile that is not resolved may use any chart.
    const helmfiles = targets[side].filter(({ type }) => type === "helmfile");
    const mayBeReleased = (path: string) =>
      helmfiles.some(
        ({ treePath = "", recipe }) => recipe.knownFailure || isWithin(path, parentOf(nameOfRoot(treePath))),
      );
    const doubtAbout = async ({ id, type, treePath: path, owner, delivery, recipe }: Target) => {
      if (type === "helmfile-release") return doubts.get(owner?.target ?? "");
      if (path === undefined || owner || !(isBare(delivery) || type === "helmfile") || isListed(path)) return undefined;
      if (roots.every((root) => liesInQuietDirectory(layout, `${path}/.`, root)))
        return type === "helmfile" ? HELMFILE_AMONG_TESTS : AMONG_TESTS;
      if (side === "old" && type !== "helmfile" && goesUnowned(id, path)) return UNOWNED;
      if (type === "helm" && mayBeReleased(path)) return BESIDE_HELMFILE;
      const isPlain = side === "old" && type === "manifests" && !recipe.inputs.some(isListed);
      return isPlain && (await arePassedOn(layout, recipe.inputs)) ? PASSED_ON : undefined;
    };
    for (const target of targets[side].filter(({ id }) => !decided.has(id))) {
      decided.add(target.id);
      const doubt = await doubtAbout(target);
      if (doubt) doubts.set(target.id, doubt);
    }
  }
  return doubts;
}

/** Whether Terraform only passes these files on, as into the inline manifests of Talos or into cloud-init. */
async function arePassedOn(layout: Layout, paths: readonly string[]): Promise<boolean> {
  for (const path of paths) {
    const above = layout.above(path).flatMap((directory) => layout.filesIn(directory, TERRAFORM_FILE));
    const naming = (await layout.openNearest(above)).filter((file) => pathsNamedIn(file).includes(path));
    if (naming.length === 0 || (await Promise.all(naming.map(appliesManifests))).includes(true)) return false;
  }
  return paths.length > 0;
}

export function inDoubt(target: Target, message: string | undefined): Target {
  if (message === undefined) return target;
  const { recipe } = target;
  const render = async () => {
    const written = await recipe.render();
    const rendered = message === BESIDE_HELMFILE ? withValuesInDoubt(written) : asGuess(written);
    if (rendered === written) return written;
    return { ...rendered, notices: [...rendered.notices, { code: "apply-assumed" as const, message }] };
  };
  const known = recipe.knownFailure;
  const knownFailure = known && message !== BESIDE_HELMFILE ? asUncertain(known) : known;
  return { ...target, recipe: { ...recipe, knownFailure, render } };
}

/** A chart that renders, or that fails whatever its values are, is judged as any other. */
function withValuesInDoubt(rendered: Rendered): Rendered {
  return rendered.failures.some(({ mayLackValues }) => mayLackValues) ? asGuess(rendered) : rendered;
}
