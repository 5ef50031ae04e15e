// Follows api/internal/target/kusttarget.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { stringAt } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import type { Failure, Recipe } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { helmRecipe } from "../helm/recipe.ts";
import { displayAddress } from "../network.ts";
import type { Side } from "../side.ts";
import type { InflatedChart } from "./charts.ts";
import { layerAt, readLayer, type Layer } from "./layer.ts";
import type { Remote } from "./references.ts";
import { findOwnBase, requestForBase } from "./remote-base.ts";
import type { KustomizeRequest } from "./request.ts";

/** A kustomization with everything in its tree that it builds on. */
export interface Stack {
  /** The top one first. */
  readonly layers: readonly Layer[];
  readonly charts: readonly { readonly mount: string; readonly recipe: Recipe }[];
  /** Its remote bases that lie in this repository. */
  readonly ownBases: ReadonlyMap<Remote, Base>;
  readonly failures: readonly Failure[];
}

export interface Base {
  readonly request: KustomizeRequest;
  readonly stack: Stack;
}

/** A stack, and those of its bases in this repository. */
export function stacksIn(stack: Stack): Stack[] {
  return [stack, ...[...stack.ownBases.values()].flatMap((base) => stacksIn(base.stack))];
}

/** `hops` counts the remote bases on the way here. */
export async function readStack(side: Side, request: KustomizeRequest, hops = 0): Promise<Stack> {
  const { tree, directory, generated, edit } = request;
  const top = await (generated || edit ? readLayer(side, request) : layerAt(side, tree, directory));
  const layers: Layer[] = [];
  const failures: Failure[] = [];
  /** The namespace that the kustomizations above a directory set. */
  const inherited = new Map<string, string | undefined>([[directory, undefined]]);
  const namespaceOf = ({ checked, references }: Layer) =>
    stringAt(checked, "namespace") || inherited.get(references.directory);

  for (let level = [top], depth = 0; level.length > 0; depth++) {
    layers.push(...level);
    if (depth > LIMITS.recursionDepth) {
      const message = `Its bases are nested deeper than the limit of ${LIMITS.recursionDepth}`;
      failures.push(new RenderError("broken", message).failure);
      break;
    }
    const below: Promise<Layer>[] = [];
    for (const layer of level)
      for (const base of layer.references.bases) {
        if (!inherited.has(base)) below.push(layerAt(side, tree, base));
        inherited.set(base, inherited.get(base) ?? namespaceOf(layer));
      }
    level = await Promise.all(below);
  }

  failures.push(...layers.flatMap(({ references }) => references.failures));
  const charts = layers.flatMap((layer) => layer.charts.map((chart) => ({ chart, namespace: namespaceOf(layer) })));
  if (request.withoutHelm && charts[0]) {
    const message = "It has `helmCharts`, which its delivery tool does not inflate";
    failures.push(new RenderError("broken", message, { place: charts[0].chart.request.place }).failure);
  }
  if (request.withoutHelm && layers.some(({ references }) => references.encrypted.length > 0)) {
    const message = "It needs the Kustomize plugin `ksops`, which its delivery tool does not run";
    failures.push(new RenderError("unsupported", message).failure);
  }
  const ownBases = new Map<Remote, Base>();
  for (const remote of request.isFetched ? [] : layers.flatMap(({ references }) => references.remotes)) {
    const found = await findOwnBase(side, remote);
    if (!found) continue;
    if (hops >= LIMITS.recursionDepth) {
      const message = `${displayAddress(remote.address)} includes itself`;
      failures.push(new RenderError("broken", message, { place: remote.place }).failure);
      break;
    }
    const asked = requestForBase(found.tree, found.path, request);
    const stack = await readStack(side, asked, hops + 1);
    ownBases.set(remote, { request: asked, stack });
    // One failure ends the build, and going on would multiply the rounds of a cycle.
    if (stacksIn(stack).some((one) => one.failures.length > 0)) break;
  }
  return {
    layers,
    ownBases,
    failures,
    charts: await Promise.all(charts.map(({ chart, namespace }) => inflate(side, request, chart, namespace))),
  };
}

async function inflate(
  side: Side,
  { capabilities: given }: KustomizeRequest,
  { request, mount }: InflatedChart,
  namespace: string | undefined,
) {
  const own = request.capabilities;
  const capabilities = {
    kubernetes: own?.kubernetes ?? given?.kubernetes,
    apiVersions: own?.apiVersions.length ? own.apiVersions : (given?.apiVersions ?? []),
    cluster: given?.cluster,
    areDiscovered: given?.areDiscovered === true && !own?.apiVersions.length,
  };
  return {
    mount,
    recipe: await helmRecipe(side, { ...request, namespace: request.namespace ?? namespace, capabilities }),
  };
}
