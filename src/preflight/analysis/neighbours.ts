import { isBuiltIn } from "../../apiserver/kinds.ts";
import type { Registry } from "../../controllers/registry.ts";
import type { Certainty } from "../../controllers/verdict.ts";
import { cached } from "../../manifest/collections.ts";
import { mayShareCluster } from "../comparison.ts";
import { clusterOf, type RenderedSide } from "./rendered-targets.ts";

/** How many words two targets' ids share: `apps/staging` is nearer to `infra/staging` than to `infra/production`. */
export function likeness(a: RenderedSide, b: RenderedSide): number {
  let shared = 0;
  for (const word of a.target.words) if (b.target.words.has(word)) shared++;
  return shared;
}

/** Which targets go to the same cluster as one target, and how sure that is. */
export class Neighbourhood {
  private readonly rivals = new Map<RenderedSide, boolean>();

  constructor(
    readonly viewpoint: RenderedSide,
    private readonly registry: Registry,
  ) {}

  /** How sure it is that the other target goes to this one's cluster. Undefined when it goes elsewhere. */
  sharesCluster(other: RenderedSide): Certainty | undefined {
    const [own, theirs] = [clusterOf(this.viewpoint), clusterOf(other)];
    if (!mayShareCluster(own, theirs)) return undefined;
    if (other.target === this.viewpoint.target || (own !== undefined && own === theirs)) return "certain";
    return cached(this.rivals, other, () => declareSameWorkload(this.viewpoint, other, this.registry))
      ? undefined
      : "likely";
  }

  /** Those in the cluster, nearest first. Of two that are as near, the one that `isPreferred` holds for comes first. */
  nearestFirst<T>(items: readonly T[], sideOf: (item: T) => RenderedSide, isPreferred: (item: T) => boolean): T[] {
    const near = items.filter((item) => this.sharesCluster(sideOf(item)) !== undefined);
    if (near.length < 2) return near;
    const rank = (item: T) => this.nearness(sideOf(item)) * 2 + Number(isPreferred(item));
    return near.sort((a, b) => rank(b) - rank(a));
  }

  private nearness(other: RenderedSide): number {
    if (other.target === this.viewpoint.target) return 2e6;
    return this.sharesCluster(other) === "certain" ? 1e6 : likeness(this.viewpoint, other);
  }
}

/** Two overlays that both declare a Deployment `web` are for two clusters. Sharing a Namespace or an issuer says nothing. */
function declareSameWorkload(a: RenderedSide, b: RenderedSide, registry: Registry): boolean {
  const [smaller, larger] = a.objects.size < b.objects.size ? [a, b] : [b, a];
  // Whether another custom kind has a namespace depends on a CRD that may not have been rendered.
  const isKnown = (groupKind: string) => isBuiltIn(groupKind) || registry.controllerOf(groupKind) !== undefined;
  for (const { id, key, manifest } of smaller.objects.values())
    if (id.namespace && manifest.object.spec !== undefined && larger.objects.has(key) && isKnown(id.groupKind))
      return true;
  return false;
}
