import { posix } from "node:path";
import { isBare } from "../../delivery/registry.ts";
import type { Failure } from "../../render/contract.ts";
import { failuresOf } from "../comparison.ts";
import { bareKind, mayHoldKinds } from "./questions.ts";
import type { DeclaredObject, RenderedTarget } from "./rendered-targets.ts";

/** The new targets that cannot be rendered. What seems to be deleted may have moved to one of them. */
export class FailedNewTargets {
  private readonly targets: readonly RenderedTarget[];

  constructor(targets: readonly RenderedTarget[]) {
    this.targets = targets.filter(
      ({ old, new: next }) => !old && next && isBare(next.delivery) && failuresOf(next).length > 0,
    );
  }

  /** The failures of those whose text has a trace of this object. Any other says nothing about it. */
  failuresHiding({ id, manifest: { origin } }: DeclaredObject): Failure[] {
    const file = posix.basename(origin?.file ?? "");
    const holders = this.targets.filter(({ outline, new: next }) => {
      // A damaged file may have lost every other trace.
      if (failuresOf(next).some(({ kind, place }) => kind === "broken" && posix.basename(place?.file ?? "") === file))
        return true;
      if (!outline || !mayHoldKinds(outline, [bareKind(id.groupKind)])) return false;
      // A kustomization may put a prefix and a suffix around a name, and a template may compose all of it.
      const { written = [], composedIn = [] } = outline.names ?? {};
      return written.some((name) => `-${id.name}-`.includes(`-${name}-`)) || composedIn.includes(file);
    });
    return holders.flatMap((target) => failuresOf(target.new));
  }
}
