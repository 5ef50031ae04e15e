import picomatch from "picomatch";
import { cached } from "../../manifest/collections.ts";
import { objectAt, stringAt } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { ObjectId } from "../../manifest/object.ts";
import type { AnalysedFinding, ObjectOnSide } from "../analysis/analyse.ts";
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
  const { id, manifest, cluster, formerClusters = [], earlier = { manifest, cluster } } = finding;
  const kinds = match.kind === undefined ? undefined : [match.kind].flat().map((kind) => kind.toLowerCase());
  const isNamed =
    [manifest.object.kind, id.groupKind].some((kind) => fits(kinds, kind.toLowerCase())) &&
    fits(match.namespace, namespaceOf(id)) &&
    fits(match.name, id.name);
  if (!isNamed) return false;
  const holds = (test: (side: ObjectOnSide) => boolean) =>
    sides === "both" ? test(earlier) && test(finding) : test(earlier) || test(finding);
  const hasLabels = (side: ObjectOnSide) =>
    Object.entries(match.labels ?? {}).every(([key, glob]) =>
      labelValues(side.manifest, key).some((value) => fits(glob, value)),
    );
  // An object that moves is let through only by a rule about both of its places.
  const aliases = sides === "either" || earlier.cluster === cluster ? formerClusters : [];
  const isInCluster = (side: ObjectOnSide) => [side.cluster, ...aliases].some((name) => fits(match.cluster, name));
  return holds(isInCluster) && holds(hasLabels);
}

/** A rule about a namespace covers the Namespace itself. */
function namespaceOf(id: ObjectId): string | undefined {
  return id.groupKind === "Namespace" ? id.name : id.namespace || undefined;
}

function labelValues({ object }: Manifest, key: string): (string | undefined)[] {
  const template = objectAt(object, "spec", "template") ?? objectAt(object, "spec", "jobTemplate", "spec", "template");
  return [object, template].map((part) => stringAt(part, "metadata", "labels", key));
}
