import { posix } from "node:path";
import type { Sided } from "../apiserver/contract.ts";
import type { OperatorModel } from "../controllers/declarative/model.ts";
import type { Failure, Notice, Outline, Rendered, Target } from "../render/contract.ts";
import type { Provenance } from "../render/helm/provenance/contract.ts";
import type { DraftProblem } from "../report/draft.ts";
import type { GivenFacts } from "./cluster-facts.ts";
import type { Policy } from "./gate/policy.ts";

/** The settings that analysis and the gate need. */
export interface Judging {
  readonly facts: GivenFacts;
  readonly models: readonly OperatorModel[];
  readonly policy: Policy;
}

export interface TargetSide extends Omit<Target, "id" | "recipe"> {
  /** Absent when the target is unchanged and can answer no question, so that it was not rendered. */
  readonly rendered?: Rendered;
  readonly knownFailure?: Failure;
  /** For each of the rendered manifests, how it came from a chart. */
  readonly provenance?: readonly (Provenance | null)[];
}

export interface ComparedTarget extends Partial<Sided<TargetSide>> {
  readonly id: string;
  /** Whether its inputs or its delivery differ. */
  readonly changed: boolean;
  /** Whether its objects may differ, or go elsewhere. A change to pruning alone, say, leaves this false. */
  readonly outputMayDiffer: boolean;
  /** Another target takes it over, so its new side is only what it would be on its own. */
  readonly isAdopted?: boolean;
  /** What it may hold. Set at least where it was tried and could not be rendered in full. */
  readonly outline?: Outline;
}

/** Everything that was read and rendered. Analysis is a pure function of it, so shards can put one together too. */
export interface Comparison {
  readonly targets: readonly ComparedTarget[];
  readonly judging: Judging;
  readonly problems: readonly DraftProblem[];
  readonly tools: Readonly<Record<string, string>>;
  readonly renderAll: boolean;
}

export function latestSide<S>(target: { readonly id: string; readonly old?: S; readonly new?: S }): S {
  const side = target.new ?? target.old;
  if (!side) throw new Error(`Target ${target.id} is on neither side`);
  return side;
}

/** Whether two targets may go to the same cluster. */
export function mayShareCluster(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}

export function asProblem(notice: Notice, target?: string): DraftProblem {
  return { ...notice, target, severity: notice.isWarning ? "warning" : "note" };
}

export function failuresOf(side: TargetSide | undefined): readonly Failure[] {
  return side?.rendered?.failures ?? [];
}

/** The failures that have no counterpart among `others`. One broken file on the base excuses one here, and not two. */
export function failuresBeyond(
  failures: readonly Failure[],
  others: readonly Failure[],
  isAlike: (failure: Failure, other: Failure) => boolean,
): Failure[] {
  const unused = new Set(others);
  const takes = (failure: Failure, mustShareFile: boolean) => {
    const fits = (other: Failure) => isAlike(failure, other) && (!mustShareFile || sharesFileName(failure, other));
    const match = [...unused].find(fits);
    return match !== undefined && unused.delete(match);
  };
  return failures.filter((failure) => !takes(failure, true)).filter((failure) => !takes(failure, false));
}

/** By name alone, since a directory may be renamed, and `diff` gives each side its own. */
export function sharesFileName(a: Failure, b: Failure): boolean {
  return posix.basename(a.place?.file ?? "") === posix.basename(b.place?.file ?? "");
}

/** Whether all that cannot be rendered is a part of the target which the change leaves alone. */
export function failsOnlyWhereUnchanged({ old, new: next }: ComparedTarget): boolean {
  const [before, after] = [old, next].map((side) => failuresOf(side).map(({ fingerprint }) => fingerprint));
  if (!old || !next || !before?.length || !before.every(Boolean) || before.join() !== after?.join()) return false;
  return old.delivery.cluster === next.delivery.cluster && old.delivery.namespace === next.delivery.namespace;
}
