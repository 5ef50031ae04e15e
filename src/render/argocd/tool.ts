import type { GitOpsTool } from "../discovery/contract.ts";
import type { ArgoState } from "./state.ts";

export const argoDiscovery: GitOpsTool<"argocd-application" | "argocd-applicationset", ArgoState> = {
  name: "Argo CD",
  rank: 20,
  targetTypes: ["argocd-application", "argocd-applicationset"],
  sign: { text: /argoproj\.io\/v|\brepoURL\b/ },
  emptyState: {
    clusterNames: new Map(),
    declaringFiles: new Set(),
    placements: new Map(),
    generated: new Map(),
    applications: new Map(),
  },
  expand: async (side, given, previous) => (await import("./expand.ts")).expandArgo(side, given, previous),
};
