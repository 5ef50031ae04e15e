import { isAtLeast, minorOf } from "../../manifest/version.ts";
import type { ClusterView } from "../contract.ts";
import type { RegistryEntry } from "../entry.ts";
import { outcome } from "../outcomes.ts";
import type { Verdict } from "../verdict.ts";
import { judgeAtReleases, type ReleaseHistory, type Releases } from "../versions/releases.ts";

// Sources: fluxcd/kustomize-controller, controllers/ and CHANGELOG.md, for the stamps; fluxcd/flux2,
// manifests/bases/kustomize-controller at every tag, for the versions.

const history: ReleaseHistory = {
  name: "flux",
  newest: "2.9",
  releases: ["0.0.28", "0.14.2", "0.17.2"],
  modelsDowngrades: true,
};

/** Each minor of Flux 0.x, with the first kustomize-controller that it shipped. */
// prettier-ignore
const SHIPPED = Object.entries({
  "0.0": "0.0.1", "0.1": "0.0.13", "0.2.1": "0.2.0", "0.2": "0.2.1", "0.3": "0.3.0", "0.4": "0.4.0", "0.5": "0.5.0",
  "0.6": "0.6.0", "0.7": "0.7.0", "0.8": "0.8.0", "0.9": "0.9.0", "0.10": "0.9.3", "0.11": "0.10.0", "0.12": "0.11.0",
  "0.13": "0.11.1", "0.14": "0.12.1", "0.15": "0.13.0", "0.16": "0.13.1", "0.17": "0.14.0", "0.18": "0.15.0",
  "0.19": "0.16.0", "0.22": "0.17.0", "0.23": "0.18.0", "0.24": "0.18.1", "0.25": "0.19.0", "0.26": "0.20.0",
  "0.27": "0.21.0", "0.28": "0.22.0", "0.29": "0.24.0", "0.30": "0.25.0", "0.31": "0.26.0", "0.32": "0.27.0",
  "0.33": "0.27.1", "0.34": "0.28.0", "0.35": "0.29.0", "0.36": "0.30.0", "0.37": "0.31.0", "0.38": "0.32.0",
  "0.39": "0.33.0", "0.40": "0.34.0", "0.41": "0.35.0",
});

export const fluxEntry: RegistryEntry = {
  name: history.name,
  aliases: ["fluxcd", "flux2"],
  controllers: [],
  footprint: { images: ["kustomize-controller"], releaseOfTag: (tag, label) => label ?? fluxThatShips(tag) },
  actsOnEveryCommit: (version) => stampOf(version, true) === "revision label",
  summary: () => ({
    kinds: [],
    versions: `up to ${history.newest}`,
    upgrade: "matters only to Akri before 0.6.14, which reacts to the checksum that Flux stamped before 0.18",
    sources: ["https://github.com/fluxcd/kustomize-controller/blob/main/CHANGELOG.md"],
  }),
};

function fluxThatShips(controller: string): string {
  if (isAtLeast(controller, "1.0")) return minorOf(controller).replace(/^1\./, "2.");
  return SHIPPED.findLast(([, first]) => isAtLeast(controller, first))?.[0] ?? controller;
}

type Stamp = "revision label" | "checksum label" | "checksum annotation";

/**
 * Old releases of Flux 2 write one value on every object of a Kustomization, so any edit changes them all. Flux v1
 * (1.x) stamps each object on its own, and so does not count.
 */
function stampOf(release: string, prunes: boolean): Stamp | undefined {
  if (!isAtLeast(release, "0.1.0")) return "revision label";
  if (isAtLeast(release, "0.18.0") || (!prunes && isAtLeast(release, "0.2.2"))) return undefined;
  return isAtLeast(release, "0.15.0") ? "checksum annotation" : "checksum label";
}

/** Flux may edit an object's metadata although its manifest stays the same. This reports that edit as a `recreate`. */
export function judgeFluxStamp(cluster: ClusterView, consequence: string): Verdict | undefined {
  const build = cluster.fluxBuild;
  if (!build) return undefined;
  return judgeAtReleases(history, cluster, (releases) => {
    const cause = restamping(releases, build);
    return cause ? outcome("recreate", "certain", { code: "flux-stamp", message: cause + consequence }) : undefined;
  });
}

function restamping(
  { old, new: next, label }: Releases,
  build: NonNullable<ClusterView["fluxBuild"]>,
): string | undefined {
  const [before, after] = [stampOf(old, build.prunes), stampOf(next, build.prunes)];
  if (before !== after) return `${label} changes what it stamps on every object`;
  if (after === "revision label") return `${label} stamps each commit on it as the label \`kustomization/revision\``;
  if (after === undefined || !build.changed) return undefined;
  return `its Kustomization's output changed, so ${label} stamps a new \`kustomize.toolkit.fluxcd.io/checksum\` on it`;
}
