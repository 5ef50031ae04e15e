import { once } from "../manifest/collections.ts";
import { LIMITS } from "../manifest/limits.ts";
import { placeOf, type Manifest } from "../manifest/manifest.ts";
import { code } from "../manifest/messages.ts";
import { fingerprintFiles, type FileTree } from "../source/tree.ts";
import type { Notice, Recipe } from "./contract.ts";
import { failed } from "./failure.ts";
import { joinReads } from "./reads.ts";
import { fixedRecipe } from "./recipes.ts";

/** Where a walk stands: at a target, below the targets that declare it. */
export interface WalkPosition {
  readonly id: string;
  /** From the top down, its parent last. */
  readonly ancestors: readonly string[];
  /** The object that makes the target. */
  readonly declared: { readonly manifest: Manifest };
}

/** The steps that a walk over a GitOps tool's objects has taken, by id. Each is taken once, and there are limits. */
export class VisitedSet<Step extends WalkPosition> {
  readonly notices: Notice[] = [];
  private readonly steps = new Map<string, Step>();
  private readonly pastLimits = new Set<string>();
  private readonly wholeTree: () => string;

  constructor(tree: FileTree) {
    this.wholeTree = once(() => fingerprintFiles(tree, tree.files("")));
  }

  get(id: string): Step | undefined {
    return this.steps.get(id);
  }

  /** Whether the step makes a target, which only the first with its id does. One that closes a cycle gets a notice. */
  admit(step: Step): boolean {
    const { id, ancestors, declared } = step;
    const cycle = cycleAt(step);
    if (cycle) {
      const message = `These declare one another in a cycle, which is followed once: ${cycle.map(code).join(" → ")}`;
      this.notices.push({ code: "cycle", message, place: placeOf(declared.manifest) });
    }
    if (this.steps.has(id)) return false;
    this.steps.set(id, step);
    if (ancestors.length > LIMITS.recursionDepth || this.steps.size > LIMITS.targets) this.pastLimits.add(id);
    return true;
  }

  /**
   * Such a target gets its recipe from `cutOff`, and what it declares is not followed. That ends a tree in which an
   * object declares itself under ever new names, which no check for cycles can see.
   */
  isPastLimits(id: string): boolean {
    return this.pastLimits.has(id);
  }

  /**
   * A recipe that reports its target as not analysed. It is not `broken`, since the limits are not the tool's. What
   * lies below it may read any file, so it changes whenever one does.
   */
  cutOff({ declared }: Step, recipe: Recipe): Recipe {
    const limits = `${LIMITS.recursionDepth} levels or ${LIMITS.targets} targets`;
    const message = `It and what it declares are not followed, since the tree grows past ${limits}. Look for a cycle that renames it`;
    const rendered = failed({
      kind: "unsupported",
      code: "tree-too-large",
      message,
      place: placeOf(declared.manifest),
    });
    return { ...fixedRecipe(rendered, [recipe.fingerprint, this.wholeTree()]), ...joinReads([recipe]) };
  }
}

/**
 * The ids along the cycle that this position closes, such as `a`, `b`, `a`. An object that declares itself is the
 * usual way to bootstrap, and does not count as a cycle.
 */
function cycleAt({ id, ancestors }: WalkPosition): string[] | undefined {
  const start = ancestors.indexOf(id);
  return start >= 0 && start < ancestors.length - 1 ? [...ancestors.slice(start), id] : undefined;
}
