import type { Warning } from "../../controllers/verdict.ts";
import { cached } from "../../manifest/collections.ts";
import { diffFields, type FieldChange } from "../../manifest/diff.ts";
import { jsonEqual } from "../../manifest/json.ts";
import { placeOf, type Manifest, type Place } from "../../manifest/manifest.ts";
import { firstEditedLine, placeInText } from "../../render/helm/provenance/lines.ts";
import { follows, leavesBetween, searchable } from "../../render/helm/provenance/words.ts";
import type { ComparedTarget } from "../comparison.ts";

/** An edited field of the HelmRelease, Kustomization or Application that declares a target, such as a patch or an image. */
export interface OwnerEdit {
  readonly place: Place;
  isSeenIn(reason: Warning): boolean;
}

/** Each is tried on every reason, and a declaration with more has been rewritten. */
const MOST_EDITS = 50;

const known = new WeakMap<ComparedTarget, OwnerEdit[]>();

export function ownerEditsOf(target: ComparedTarget | undefined): OwnerEdit[] {
  const [old, next] = [target?.old?.owner?.manifest, target?.new?.owner?.manifest];
  if (!target || !old || !next) return [];
  return cached(known, target, () =>
    diffFields(old.object.spec, next.object.spec, ["spec"])
      .slice(0, MOST_EDITS)
      .flatMap((change) => {
        const place = placeOfChange(next, change);
        // The edit may be a part of the field, as a tag is of an image, or the field a part of the edit, as of a patch.
        const isSeenIn = (reason: Warning) => shows(reason, change) || shows(change, reason);
        return place?.line === undefined ? [] : { place, isSeenIn };
      }),
  );
}

type Values = Pick<FieldChange, "old" | "new">;

function shows(whole: Values, part: Values): boolean {
  return follows(searchable(whole.old, false), searchable(whole.new, false), leavesBetween(part.old, part.new));
}

function placeOfChange(manifest: Manifest, { path, old, new: next }: FieldChange): Place | undefined {
  if (Array.isArray(old) && Array.isArray(next)) {
    const index = next.findIndex((item, at) => !jsonEqual(item, old[at]));
    return placeOf(manifest, index < 0 ? path : [...path, index]);
  }
  const place = placeOf(manifest, path);
  // Where an overlay patches the text in, the place is that of the overlay's patch.
  const isOwnText = typeof old === "string" && typeof next === "string" && place?.file === manifest.origin?.file;
  return isOwnText ? placeInText((below) => placeOf(manifest, [...path, ...below]), firstEditedLine(old, next)) : place;
}
