import { leastCertain, type Verdict } from "../../controllers/verdict.ts";
import { cached } from "../../manifest/collections.ts";
import { code, listOf, plural } from "../../manifest/messages.ts";
import type { Outline } from "../../render/contract.ts";
import type { DraftProblem } from "../../report/draft.ts";
import { latestSide, mayShareCluster } from "../comparison.ts";
import { warned } from "./judgement.ts";
import type { Neighbourhood } from "./neighbours.ts";
import { mayHoldKinds, namespacesOf, type Question, type Questions } from "./questions.ts";
import type { RenderedSide, RenderedTarget } from "./rendered-targets.ts";

interface UnreadTarget {
  readonly side: RenderedSide;
  readonly outline: Outline;
}

/** A question, and a target that would probably have had a say in it. */
export interface Doubt {
  readonly question: Question;
  readonly target: string;
}

/**
 * The targets that are deployed, and whose objects are known from neither side. A target that only the new side has, or
 * that this change breaks, is none of them, so a change cannot soften its own verdicts.
 */
export class UnreadTargets {
  private readonly all: readonly UnreadTarget[];
  private readonly near = new Map<Question, UnreadTarget[]>();

  constructor(targets: readonly RenderedTarget[]) {
    this.all = targets.flatMap((target) => {
      const { old, new: next, outline } = target;
      const isUnread = old?.rendered && old.completeness !== "full" && next?.completeness !== "full";
      return isUnread && outline ? [{ side: latestSide(target), outline }] : [];
    });
  }

  /**
   * Only a target that deploys to the question's namespace raises a doubt, or one chart that is out of reach would soften
   * a whole cluster. What is asked of all namespaces is how a controller is installed, and every model allows for an
   * installation that is not in Git.
   */
  doubtsAbout(question: Question, neighbourhood: Neighbourhood): Doubt[] {
    const { cluster, namespace } = question;
    if (namespace === undefined || this.all.length === 0) return [];
    const near = cached(this.near, question, () =>
      this.all.filter(({ side, outline }) => {
        const namespaces = namespacesOf(side, outline);
        const isThere = namespaces === "any" || namespaces.includes(namespace);
        return isThere && mayShareCluster(cluster, side.delivery.cluster) && mayHoldKinds(outline, question);
      }),
    );
    return near
      .filter(({ side }) => neighbourhood.sharesCluster(side) !== undefined)
      .map(({ side }) => ({ question, target: side.target.id }));
  }

  /** A changed target that fails has a problem of its own, and one that is skipped on purpose is listed as skipped. */
  problems(questions: Questions): DraftProblem[] {
    const failed = this.all.filter(
      ({ side, outline }) =>
        !side.target.outputMayDiffer &&
        side.skipped === undefined &&
        (questions.targets.has(side.target.id) || questions.findFor(side, outline)),
    );
    if (failed.length === 0) return [];
    const names = listOf(failed.map(({ side }) => code(side.target.id)));
    const message = `${plural(failed.length, "unchanged target")} could not be rendered, so what this change does there is not known: ${names}.`;
    return [{ code: "context-not-rendered", severity: "note", message }];
  }
}

/** A refusal rests on objects that were seen, so no other target can undo it. */
export function withDoubts(verdict: Verdict | undefined, doubts: readonly Doubt[]): Verdict | undefined {
  if (!verdict || doubts.length === 0 || verdict.effect === "rejected") return verdict;
  const lowered = { ...verdict, certainty: leastCertain(verdict.certainty, "likely") };
  if (verdict.effect === "none") return lowered;
  const targets = [...new Set(doubts.map(({ target }) => target))].sort().map((target) => code(target));
  const kinds = [...new Set(doubts.flatMap(({ question }) => question.kinds))].sort();
  const message = `not looked at: ${listOf(targets)} could not be rendered, and may hold objects that bear on this (${kinds.join(", ")})`;
  return warned(lowered, { code: "not-looked-at", message });
}
