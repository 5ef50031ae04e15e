import type { Sided } from "../../apiserver/contract.ts";
import type { Target } from "../../render/contract.ts";
import type { DraftProblem } from "../../report/draft.ts";
import type { Config } from "../config/schema.ts";
import type { Revisions } from "../revisions/revisions.ts";
import { ignoreTest } from "../side-settings.ts";

export interface FileAccount {
  /** One for each changed file that looks like deployment input, and that no target reads. */
  readonly problems: readonly DraftProblem[];
  /** Whether the revisions have no target, and nothing else that looks like deployment input. */
  readonly isEmpty: boolean;
}

/** Each changed file is read by a target, or is no deployment input, or gets a problem. `config` is the base's. */
export async function accountForFiles(
  revisions: Revisions,
  config: Config,
  targets: readonly Partial<Sided<Target>>[],
): Promise<FileAccount> {
  const isIgnored = ignoreTest(config.ignore ?? []);
  const { old, new: next } = revisions;
  const problems = (next.paths.length > 0 ? next.paths : [""])
    .flatMap((root) => next.tree.files(root))
    .filter((path) => /(?:^|\/)fleet\.ya?ml$/.test(path) && !isIgnored(path))
    .filter((path) => old.tree.contentId(path) !== next.tree.contentId(path))
    .filter((path) => !targets.some((target) => target.new?.recipe.inputs.includes(path)))
    .map((path): DraftProblem => ({
      code: "unread-change",
      severity: "unanalysed",
      message: "No target reads this Fleet bundle, so what its change does is not known.",
      place: { file: next.tree.display(path) },
    }));
  return { problems, isEmpty: targets.length === 0 && problems.length === 0 };
}
