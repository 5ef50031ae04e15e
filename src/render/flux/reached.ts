import { LIMITS } from "../../manifest/limits.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import type { Notice } from "../contract.ts";
import { describe, type Declared } from "./objects.ts";

/** A Kustomization or HelmRelease, and how it was reached. */
export interface Step {
  readonly id: string;
  readonly declared: Declared;
  readonly cluster?: string;
  /** The ids of the targets above it, its parent last. */
  readonly above: readonly string[];
}

/** Lets a walk take each step once, and ends a tree that has no end. */
export class Reached {
  readonly notices: Notice[] = [];
  private readonly steps = new Map<string, Declared>();
  private isCutOff = false;

  admit({ id, declared, above }: Step): boolean {
    const place = placeOf(declared.manifest);
    // A root that declares itself is no cycle.
    const circle = above.includes(id) ? above.slice(above.indexOf(id)) : [];
    if (circle.length > 1) {
      const message = `These declare one another in a cycle, which is followed once: ${[...circle, id].map(code).join(" → ")}`;
      this.notices.push({ code: "cycle", message, place });
    }
    if (this.steps.has(id)) return false;
    if (above.length > LIMITS.recursionDepth || this.steps.size >= LIMITS.targets) {
      const limits = `${LIMITS.recursionDepth} levels or ${LIMITS.targets} targets`;
      const message = `${describe(declared)} is not followed, since the tree grows past ${limits}. Look for a cycle that renames it`;
      if (!this.isCutOff) this.notices.push({ code: "tree-too-large", message, place });
      this.isCutOff = true;
      return false;
    }
    this.steps.set(id, declared);
    return true;
  }

  isGuess(id: string): boolean {
    return this.steps.get(id)?.guessed ?? false;
  }
}
