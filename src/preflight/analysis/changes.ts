import { isGitOpsKind } from "../../delivery/registry.ts";
import type { DraftChange } from "../../report/draft.ts";
import { clusterOf } from "./rendered-targets.ts";
import { declarationIn, RemovedObject, type Transition } from "./transition.ts";

/** The object's entry in the account. Undefined when it is the same on both sides, or one of them cannot be seen. */
export function changeOf(
  transition: Transition,
  hasFinding: boolean,
  isFollowed: () => boolean,
): DraftChange | undefined {
  const isRemoved = transition instanceof RemovedObject;
  if (isRemoved ? transition.removal === undefined : !transition.isEdited || transition.wasUnseen) return undefined;
  const { id, manifest, side } = declarationIn(transition);
  return {
    target: side.target.id,
    cluster: clusterOf(side),
    id,
    manifest,
    before: transition.before?.manifest,
    after: isRemoved ? undefined : manifest,
    change: isRemoved ? "removed" : transition.before ? "changed" : "added",
    accountedAs: hasFinding ? "finding" : isGitOpsKind(id.groupKind) && isFollowed() ? "target" : "other",
  };
}
