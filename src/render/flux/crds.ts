// Follows internal/action/crds.go of fluxcd/helm-controller v1.6.3.

import { ORIGIN_LABEL } from "../../delivery/flux/crds.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { groupKindOf, nameOf } from "../../manifest/object.ts";
import type { Recipe } from "../contract.ts";
import { helmRecipe } from "../helm/recipe.ts";
import type { HelmRequest } from "../helm/request.ts";
import { mapRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import { withCommonMetadata } from "./plan.ts";

/**
 * Adds the CRDs of the chart's `crds/` to its `release`. Flux applies them by themselves, with no post-renderer, and
 * ignores other kinds there. Only Helm knows which subcharts are switched on, so it is asked again.
 */
export function withCrds(side: Side, release: Recipe, request: HelmRequest, owner: string): Recipe {
  return mapRecipe(side, release, ["crds", owner], async (rendered) => {
    if (rendered.failures.length > 0) return rendered;
    const whole = await (await helmRecipe(side, { ...request, includeCrds: true, dialect: undefined })).render();
    const fromTemplates = await release.releases?.[0]?.render();
    const templated = new Set(fromTemplates?.manifests.filter(isCrd).map(({ object }) => nameOf(object)));
    const crds = whole.manifests.filter((manifest) => isCrd(manifest) && !templated.has(nameOf(manifest.object)));
    // A chart and its subchart may both ship a CRD. Each copy replaces the one before it.
    const last = [...new Map(crds.map((crd) => [nameOf(crd.object), crd])).values()];
    const manifests = [...withCommonMetadata(last, { labels: { [ORIGIN_LABEL]: owner } }), ...rendered.manifests];
    return { ...rendered, manifests, failures: whole.failures };
  });
}

function isCrd({ object }: Manifest): boolean {
  return groupKindOf(object) === "CustomResourceDefinition.apiextensions.k8s.io";
}
