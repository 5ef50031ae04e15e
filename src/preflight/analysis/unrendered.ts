import { describeChanges } from "../../controllers/describe.ts";
import type { Reason, Verdict } from "../../controllers/verdict.ts";
import { isOwnerKind, rulesOf } from "../../delivery/registry.ts";
import { diffFields } from "../../manifest/diff.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { failsOnlyWhereUnchanged, latestSide, type TargetSide } from "../comparison.ts";
import { type RenderedSide, type RenderedTarget } from "./rendered-targets.ts";
import { CREATED, type Judgement } from "./judgement.ts";
import type { Ownership } from "./ownership.ts";
import type { AppliedObject } from "./transition.ts";

/** Asks a delivery tool what it does with an object that has no setting of its own. */
const ANY_OBJECT: KubeObject = { apiVersion: "v1", kind: "Pod", metadata: { name: "any" } };
const ANY_ID = { groupKind: "Pod", namespace: "default", name: "any" };

const NOT_RENDERED: Reason = {
  code: "not-rendered",
  message: "it could not be rendered, so its workloads are not known",
};
const FILES_CHANGED: Reason = { code: "inputs-changed", message: "something that it is rendered from changed" };
const ENCRYPTED_CHANGE: Verdict = {
  effect: "unknown",
  certainty: "possible",
  reasons: [
    { code: "encrypted-values-changed", message: "its encrypted values changed, and they are never decrypted" },
  ],
};

/** The verdict on the HelmRelease, Kustomization or Application of a changed target that cannot be rendered. */
export function judgeUnrendered(target: RenderedTarget, ownership: Ownership): Verdict | undefined {
  const { old, new: next } = target;
  if (!latestSide(target).owner) return undefined;
  if ([old, next].every((side) => !side || side.completeness === "full"))
    return old && next && old.rendered?.encrypted !== next.rendered?.encrypted ? ENCRYPTED_CHANGE : undefined;
  if (!next || (next.delivery.tool === "helmfile" && next.delivery.isUninstalled))
    return old && judgeRemovedTarget(old, ownership);
  const reinstall = old && ownership.reinstallOf(old, ANY_OBJECT);
  if (reinstall)
    return { effect: "recreate", certainty: reinstall.certainty, reasons: [reinstall.reason, NOT_RENDERED] };
  if (!target.outputMayDiffer || failsOnlyWhereUnchanged(target) || (!old && ownership.wasUnseen(next)))
    return undefined;

  const { delivery } = next;
  const { withheld, note } = rulesOf(delivery).handle({ id: ANY_ID, after: ANY_OBJECT, delivery, targetChanged: true });
  const causes = old ? changesBetween(old, next) : [CREATED];
  const reasons = [...causes, NOT_RENDERED, ...(note ? [note] : [])];
  if (withheld) return { effect: withheld.effect, certainty: "certain", reasons: [withheld.reason, ...reasons] };
  return old
    ? { effect: "unknown", certainty: "possible", reasons }
    : { effect: "create", certainty: "certain", reasons };
}

/** `diff old.yaml new.yaml` does not follow a HelmRelease to its chart, yet an edit to the release may move pods. */
export function judgeUnfollowed({ before, after, sent }: AppliedObject, ownership: Ownership): Judgement | undefined {
  if (!before || !isOwnerKind(after.id.groupKind) || ownership.isFollowed(sent)) return undefined;
  const changes = diffFields(before.manifest.object.spec, sent.spec, ["spec"]);
  if (changes.length === 0) return undefined;
  return {
    verdict: {
      effect: "unknown",
      certainty: "possible",
      reasons: [...describeChanges(changes, "inputs-changed"), NOT_RENDERED],
    },
  };
}

function judgeRemovedTarget(old: RenderedSide, ownership: Ownership): Verdict | undefined {
  const removal = ownership.withdraw(old, ANY_OBJECT, { moved: false });
  return removal && { effect: removal.effect, certainty: removal.certainty, reasons: [removal.reason, NOT_RENDERED] };
}

function changesBetween(old: TargetSide, next: TargetSide): Reason[] {
  const specOf = ({ owner }: TargetSide) => (owner?.resolved ?? owner?.manifest.object)?.spec;
  const changes = diffFields(specOf(old), specOf(next), ["spec"]);
  return changes.length > 0 ? describeChanges(changes, "inputs-changed") : [FILES_CHANGED];
}
