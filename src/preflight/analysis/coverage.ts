import { rulesOf } from "../../delivery/registry.ts";
import { formatPlace } from "../../manifest/errors.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import type { Failure, Notice } from "../../render/contract.ts";
import type { DraftProblem } from "../../report/draft.ts";
import {
  asProblem,
  failsOnlyWhereUnchanged,
  failuresBeyond,
  failuresOf,
  sharesFileName,
  type ComparedTarget,
  type TargetSide,
} from "../comparison.ts";
import { environmentProblems } from "./environments.ts";
import type { DeclaredObject, RenderedSide, RenderedTarget } from "./rendered-targets.ts";

/** What the user must know about how far the targets could be read. */
export function coverageProblems(targets: readonly RenderedTarget[]): DraftProblem[] {
  const changed = targets.filter((target) => target.outputMayDiffer);
  // A new target may be one of these under another name, with the faults that it had there.
  const removed = changed.flatMap(({ old, new: next }) => (old && !next ? old : []));
  const originsOf = ({ old }: RenderedTarget) => (old ? [old] : removed);
  return [
    ...changed.flatMap((target) => failureProblems(target, originsOf(target))),
    ...changed.flatMap((target) => conflictProblems(target, originsOf(target))),
    ...changed.flatMap((target) => noticeProblems(target, originsOf(target))),
    ...environmentProblems(changed),
  ];
}

function noticeProblems({ id, new: next }: ComparedTarget, origins: readonly RenderedSide[]): DraftProblem[] {
  return (next?.rendered?.notices ?? []).flatMap((notice) => {
    // It holds for the whole run, so it is said once.
    if (notice.code === "helm-version-differs") return asProblem({ ...notice, place: undefined });
    if (notice.code !== "missing-version") return asProblem(notice, id);
    return isNewlyAskedFor(notice, origins) ? missingVersion(notice, id) : [];
  });
}

/** A base that fails for a fault of its own never got to ask, and may want the same version. */
function isNewlyAskedFor({ message }: Notice, origins: readonly RenderedSide[]): boolean {
  const earlier = origins.flatMap((side) => [...failuresOf(side), ...(side.rendered?.notices ?? [])]);
  const hasAsked = origins.flatMap(failuresOf).every((failure) => failure.code === "download-failed");
  return hasAsked && !earlier.some((other) => other.message === message);
}

function missingVersion(notice: Notice, target: string): DraftProblem {
  const message = `${notice.message}. The source answered, so this release will fail until that version is published.`;
  return { ...notice, code: "missing-version", severity: "unanalysed", target, message };
}

function failureProblems(compared: ComparedTarget, origins: readonly RenderedSide[]): DraftProblem[] {
  const { id: target, old, new: next } = compared;
  const [before, after] = [failuresOf(old), failuresOf(next)];
  const skipped = next?.skipped ?? old?.skipped;
  if (failsOnlyWhereUnchanged(compared)) return after.map((failure) => asProblem(failure, target));
  if (after.length > 0) {
    const brought = broughtFaults(compared, origins);
    return after.map((failure) =>
      failure.kind === "absent" && isNewlyAskedFor(failure, origins)
        ? missingVersion(failure, target)
        : { ...failure, target, ...verdictOn(failure, brought.includes(failure)) },
    );
  }
  if (skipped !== undefined) return [{ code: "target-skipped", severity: "unanalysed", target, message: skipped }];
  return before.map((failure) => ({
    ...failure,
    target,
    severity: "unanalysed",
    message: `The old side could not be rendered. ${failure.message}`,
    // Its line is one of the old file.
    place: failure.place && { file: failure.place.file },
  }));
}

/** One broken file does not excuse another, but any fault may hide behind the one that stops a renderer. */
function broughtFaults({ old, new: next }: ComparedTarget, origins: readonly RenderedSide[]): Failure[] {
  const brokenIn = (side: TargetSide | undefined) => failuresOf(side).filter(({ kind }) => kind === "broken");
  const earlier = origins.flatMap(brokenIn);
  if (!old) return failuresBeyond(brokenIn(next), earlier, (a, b) => a.message === b.message && sharesFileName(a, b));
  if (earlier.length > 0 && old.rendered?.manifests.length === 0) return [];
  return failuresBeyond(brokenIn(next), earlier, (a, b) => a.message === b.message || sharesFileName(a, b));
}

/** Only a fault that this change brings can block. */
function verdictOn({ kind, message }: Failure, isBrought: boolean): Pick<DraftProblem, "severity" | "message"> {
  if (isBrought) return { severity: "error", message };
  if (kind !== "broken") return { severity: "unanalysed", message };
  return { severity: "unanalysed", message: `${message.replace(/\.$/, "")}. The base does not render either.` };
}

function conflictProblems({ id: target, new: next }: RenderedTarget, origins: readonly RenderedSide[]): DraftProblem[] {
  return [...(next?.conflicts ?? [])].map(([key, [first, last]]) => {
    const { kind } = last.manifest.object;
    const name = [last.id.namespace, last.id.name].filter(Boolean).join("/");
    const fault = `${code(kind)} ${code(name)} is declared twice with different content, in ${whereIs(first)} and ${whereIs(last)}.`;
    const excuse =
      rulesOf(last.side.delivery).onDuplicate ??
      (origins.some(({ conflicts }) => conflicts.has(key)) && "The base has the same fault.");
    const message = `${fault} ${excuse || "Remove one of them."}`;
    return {
      code: "duplicate-object",
      severity: excuse ? "warning" : "error",
      target,
      message,
      place: placeOf(last.manifest),
    };
  });
}

function whereIs({ manifest }: DeclaredObject): string {
  const place = placeOf(manifest);
  return place ? code(formatPlace(place)) : "the rendered output";
}
