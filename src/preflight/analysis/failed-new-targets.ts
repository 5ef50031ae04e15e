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
  failuresHiding(before: DeclaredObject): Failure[] {
    return this.targets.filter((target) => mayHold(target, before)).flatMap((target) => failuresOf(target.new));
  }
}

function mayHold({ outline, new: next }: RenderedTarget, { id, manifest, side }: DeclaredObject): boolean {
  const { written = [], composedIn = [] } = outline?.names ?? {};
  const file = posix.basename(manifest.origin?.file ?? "");
  const isOwnFile = ({ kind, place }: Failure) => kind === "broken" && posix.basename(place?.file ?? "") === file;
  // A file that is cut off may show only the objects that came before this one, or none.
  const showsSibling = () => [...side.objects.values()].some((sibling) => written.includes(sibling.id.name));
  if (failuresOf(next).some(isOwnFile) && (written.length === 0 || showsSibling())) return true;
  if (!outline || !mayHoldKinds(outline, [bareKind(id.groupKind)])) return false;
  if (written.includes(id.name)) return true;
  // A kustomization may have put a prefix and a suffix around the name, and a template may have composed all of it.
  const wasComposed = side.type === next?.type && side.type !== "manifests";
  return wasComposed && (written.some((name) => `-${id.name}-`.includes(`-${name}-`)) || composedIn.includes(file));
}
