import type { GitOpsTool } from "../discovery/contract.ts";
import { BUNDLE_FILES } from "./file.ts";

/** Its state is the directories of the bundles. */
export const fleetDiscovery: GitOpsTool<"fleet", ReadonlySet<string>> = {
  name: "Fleet",
  // Argo CD comes later, so that the Applications in a bundle are followed.
  rank: 15,
  targetTypes: ["fleet"],
  sign: { markers: BUNDLE_FILES },
  emptyState: new Set(),
  expand: async (side, given, previous) => (await import("./expand.ts")).expandFleet(side, given, previous),
};
