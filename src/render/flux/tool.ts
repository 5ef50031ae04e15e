import type { GitOpsTool } from "../discovery/contract.ts";
import { RECONCILERS, type FluxTargetType } from "./reconcilers.ts";
import type { FluxState } from "./state.ts";

export const fluxDiscovery: GitOpsTool<FluxTargetType, FluxState> = {
  name: "Flux",
  // It goes before Argo CD, so that Applications which Flux applies are seen as Flux builds them.
  rank: 10,
  targetTypes: RECONCILERS.map(({ type }) => type),
  sign: { text: /toolkit\.fluxcd\.io\/v|fluxcd\.controlplane\.io\/v/ },
  emptyState: { roots: [], targets: new Map(), declared: new Map(), releases: new Map(), lookedUp: new Map() },
  expand: async (side, { bare }, previous) => (await import("./expand.ts")).expandFlux(side, bare, previous),
};
