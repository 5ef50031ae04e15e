import { LIMITS } from "../manifest/limits.ts";

/** Where a walk stands: at a target, below the targets that declare it. */
export interface WalkPosition {
  readonly id: string;
  /** From the top down, its parent last. */
  readonly ancestors: readonly string[];
}

/** The targets that a walk over a GitOps tool's objects has reached, by id. Each counts once, and there is a limit. */
export class VisitedSet<T> extends Map<string, T> {
  /**
   * Whether `count` more targets, each below `depth` others, would pass the limits. That ends a tree in which an
   * object declares itself under ever new names, which no check for cycles can see.
   */
  wouldPassLimits(depth: number, count = 1): boolean {
    return depth > LIMITS.recursionDepth || this.size + count > LIMITS.targets;
  }
}

/**
 * The ids along the cycle that this position closes, such as `a`, `b`, `a`. An object that declares itself is the
 * usual way to bootstrap, and does not count as a cycle.
 */
export function cycleAt({ id, ancestors }: WalkPosition): string[] | undefined {
  const start = ancestors.indexOf(id);
  return start >= 0 && start < ancestors.length - 1 ? [...ancestors.slice(start), id] : undefined;
}
