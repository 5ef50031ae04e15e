import picomatch from "picomatch";
import { cached } from "../../manifest/collections.ts";
import { objectAt, stringAt } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { AnalysedFinding, ObjectPlace } from "../analysis/analyse.ts";
import type { Rule } from "./policy.ts";

const matchers = new Map<string, (text: string) => boolean>();

function fits(patterns: string | readonly string[] | undefined, text: string | undefined): boolean {
  if (patterns === undefined) return true;
  const matcherOf = (glob: string) => cached(matchers, glob, () => picomatch(glob, { dot: true, bash: true }));
  return (
    text !== undefined && [patterns].flat().some((glob) => glob === text || (glob !== "" && matcherOf(glob)(text)))
  );
}

/**
 * Whether a rule is about a finding's object. A change can edit its labels and move it, so a rule that blocks needs to
 * match on `either` side, and one that lets something pass on `both`.
 */
export function selects({ match = {} }: Rule, finding: AnalysedFinding, sides: "either" | "both"): boolean {
  const { id, manifest, earlier = manifest, earlierPlaces = [] } = finding;
  const kinds = match.kind === undefined ? undefined : [match.kind].flat().map((kind) => kind.toLowerCase());
  const isThere = (place: ObjectPlace) =>
    fits(match.cluster, place.cluster) && fits(match.namespace, namespaceOf(place));
  const places = [finding, ...earlierPlaces];
  const isNamed =
    [manifest.object.kind, id.groupKind].some((kind) => fits(kinds, kind.toLowerCase())) &&
    (sides === "both" ? places.every(isThere) : places.some(isThere)) &&
    fits(match.name, id.name);
  if (!isNamed) return false;
  const hasLabels = (side: Manifest) =>
    Object.entries(match.labels ?? {}).every(([key, glob]) =>
      labelValues(side, key).some((value) => fits(glob, value)),
    );
  return sides === "both" ? hasLabels(earlier) && hasLabels(manifest) : hasLabels(earlier) || hasLabels(manifest);
}

/** A rule about a namespace covers the Namespace itself. */
function namespaceOf({ id }: ObjectPlace): string | undefined {
  return id.groupKind === "Namespace" ? id.name : id.namespace || undefined;
}

function labelValues({ object }: Manifest, key: string): (string | undefined)[] {
  const template = objectAt(object, "spec", "template") ?? objectAt(object, "spec", "jobTemplate", "spec", "template");
  return [object, template].map((part) => stringAt(part, "metadata", "labels", key));
}
