import type { Sided } from "../apiserver/contract.ts";
import { isBare } from "../delivery/registry.ts";
import { canonicalJson, compareText } from "../manifest/json.ts";
import { code } from "../manifest/messages.ts";
import type { Target } from "../render/contract.ts";
import type { Discovery } from "../render/discover.ts";
import { withEarlyOutput } from "../render/early-output.ts";
import type { DraftProblem } from "../report/draft.ts";
import type { FileTree } from "../source/tree.ts";
import type { ComparedTarget } from "./comparison.ts";

export interface PlannedTarget extends Omit<ComparedTarget, "old" | "new">, Partial<Sided<Target>> {
  /** The new side's target, or the old side's if it goes. */
  readonly latest: Target;
}

/**
 * Pairs the two sides' targets by their ids. Nothing that the new side does takes a target of the old side out of the
 * account: it is paired, or removed, or named in a problem.
 */
export function planTargets(
  found: Sided<Discovery>,
  trees: Sided<FileTree>,
  withDefaults: (target: Target) => Target,
): { targets: PlannedTarget[]; problems: DraftProblem[] } {
  const { replaced } = found.new.state;
  const isSwitchedOn = ({ id, delivery }: Target) => replaced.has(id) && !isBare(delivery);
  const byId = (targets: readonly Target[]) => new Map(targets.map((target) => [target.id, withDefaults(target)]));
  const withLastOutput = (target: Target) => {
    const last = found.new.lastOutputs?.get(target.id);
    return last ? { ...target, recipe: withEarlyOutput(target.recipe, last) } : target;
  };
  const before = byId(found.old.targets.filter((target) => !isSwitchedOn(target)).map(withLastOutput));
  const after = byId([...found.new.targets.filter(({ id }) => !replaced.has(id)), ...found.new.adopted]);
  const adopted = new Set(found.new.adopted.map(({ id }) => id));
  const targets = [...new Map([...before, ...after])]
    .sort(([a], [b]) => compareText(a, b))
    .map(([id, latest]): PlannedTarget => {
      const sides = { old: before.get(id), new: after.get(id) };
      const isAdopted = adopted.has(id);
      const outputMayDiffer = outputOf(sides.old) !== outputOf(sides.new);
      const changed =
        outputMayDiffer || isAdopted || canonicalJson(sides.old?.delivery) !== canonicalJson(sides.new?.delivery);
      return { id, latest, ...sides, changed, outputMayDiffer, isAdopted };
    });

  const edited = new Set(targets.filter(({ outputMayDiffer }) => outputMayDiffer).map(({ id }) => id));
  const isEdited = ({ recipe, owner }: Target) =>
    edited.has(owner?.target ?? "") ||
    recipe.inputs.some((path) => trees.old.contentId(path) !== trees.new.contentId(path));
  return {
    targets,
    problems: found.old.targets.filter((target) => isSwitchedOn(target) && isEdited(target)).map(notCompared),
  };
}

/** On its own it had no cluster and no parent's patches, so its old objects cannot be matched with the new ones. */
function notCompared({ id, owner }: Target): DraftProblem {
  return {
    code: "adopted-and-edited",
    severity: "unanalysed",
    message: `${code(id)} stood alone on the base. This change both edits it and brings it under another Kustomization, so its objects are shown as new. If it is running already, make the edit in a change of its own.`,
    place: owner?.manifest.origin && { file: owner.manifest.origin.file },
  };
}

function outputOf(target: Target | undefined): string | undefined {
  if (!target) return undefined;
  const { cluster, namespace, instance } = target.delivery;
  return JSON.stringify([target.recipe.fingerprint, target.skipped, cluster, namespace, instance]);
}
