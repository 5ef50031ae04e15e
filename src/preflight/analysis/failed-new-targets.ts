import { posix } from "node:path";
import type { Reason } from "../../controllers/verdict.ts";
import type { Removal } from "../../delivery/contract.ts";
import { isBare } from "../../delivery/registry.ts";
import type { Failure } from "../../render/contract.ts";
import { failuresOf } from "../comparison.ts";
import type { DeclaredObject, RenderedTarget } from "./rendered-targets.ts";

/** The new targets that cannot be rendered. What seems to be deleted may have moved to one of them. */
export class FailedNewTargets {
  private readonly failures: readonly Failure[];
  private readonly fileNames: ReadonlySet<string>;

  constructor(targets: readonly RenderedTarget[]) {
    this.failures = targets.flatMap(({ old, new: next }) =>
      !old && next && isBare(next.delivery) ? failuresOf(next) : [],
    );
    this.fileNames = new Set(
      this.failures.flatMap(({ kind, place }) => (kind === "broken" && place ? posix.basename(place.file) : [])),
    );
  }

  /** Whether a broken file has the name of the one that declared this object. */
  mayHoldFileOf({ manifest: { origin } }: DeclaredObject): boolean {
    return origin !== undefined && this.fileNames.has(posix.basename(origin.file));
  }

  /** A directory that is renamed and broken at once must not look deleted. A failure that passes the gate hides nothing. */
  fateOfRemovedTarget(): Removal | undefined {
    if (this.failures.some(({ kind }) => kind === "broken")) return undefined;
    const reason: Reason = { code: "removed", message: "Its target is removed" };
    return { effect: "delete", certainty: this.failures.length > 0 ? "possible" : "certain", reason };
  }
}
