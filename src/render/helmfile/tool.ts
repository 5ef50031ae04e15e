import type { GitOpsTool } from "../discovery/contract.ts";
import type { HelmfileState } from "./expand.ts";
import { helmfilesAmong } from "./roots.ts";

export const helmfileDiscovery: GitOpsTool<"helmfile" | "helmfile-release", HelmfileState> = {
  name: "helmfile",
  // Before Argo CD, since a release may hold Applications.
  rank: 12,
  targetTypes: ["helmfile", "helmfile-release"],
  sign: { find: helmfilesAmong },
  emptyState: { deployments: new Map(), parts: new Set() },
  expand: async (side, given, previous) => (await import("./expand.ts")).expandHelmfiles(side, given, previous),
};
