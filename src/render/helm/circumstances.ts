// Follows pkg/action/upgrade.go of helm/helm v4.2.4.
// Follows pkg/action/install.go of helm/helm v4.2.4.

import { groupBy } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import type { Target } from "../contract.ts";
import type { Side } from "../side.ts";
import { crdFilesFor, type CrdFile } from "./crds.ts";
import { isChart } from "./file.ts";
import type { ChartRelease } from "./provenance/contract.ts";
import { isRemote, type HelmRequest } from "./request.ts";

/** What a chart may learn of its cluster, which is no input of its own. */
export interface Circumstances {
  readonly isInstall: boolean;
  /** Each `group/version/Kind` that the CRDs in Git define. */
  readonly crdKinds: readonly string[];
  /** The old side's release, when this one upgrades it. `lookup` finds its objects. */
  readonly earlier?: ChartRelease;
}

/** What the old side has put into its clusters. */
export interface Installed {
  /** Its Helm releases, by namespace and name. */
  readonly releases: ReadonlyMap<string, readonly ChartRelease[]>;
  crdFiles(cluster: string | undefined): Promise<CrdFile[]>;
}

export function installedBy(side: Side, targets: readonly Target[]): Installed {
  const releases = targets
    .flatMap(({ recipe }) => recipe.releases ?? [])
    .filter(({ request }) => !request.templateOnly);
  return {
    releases: groupBy(releases, ({ request }) => releaseKey(request)),
    crdFiles: (cluster) => crdFilesFor(side, cluster),
  };
}

/** Equal for two releases whose installs give the same objects. */
export function identityOf({ fingerprint, circumstances }: ChartRelease): string {
  return digestOf(fingerprint, circumstances.crdKinds);
}

function releaseKey({ namespace, releaseName }: HelmRequest): string {
  return `${namespace || "default"}/${releaseName}`;
}

/** Whether Helm is told what the cluster serves. Under a plain `helm template` it has only a list of its own. */
export function seesCluster({ templateOnly, capabilities }: HelmRequest): boolean {
  return !templateOnly || capabilities?.areDiscovered === true;
}

/** What `circumstancesOf` needs to know of the release itself. */
export interface OwnInputs {
  /** Of its chart and settings. */
  readonly fingerprint: string;
  /** The chart's files in the side's tree. */
  readonly chartFiles: readonly string[];
  mayAskForApis(): Promise<boolean>;
}

/** A release of the old side is taken to have been upgraded before. One that only the new side has is installed. */
export async function circumstancesOf(side: Side, request: HelmRequest, own: OwnInputs): Promise<Circumstances> {
  const { templateOnly, capabilities: { cluster } = {} } = request;
  const earlier = templateOnly ? undefined : earlierRelease(side, request, own.fingerprint);
  // Nothing upgrades an unchanged release, so it stays as it was rendered, whatever CRDs have come since.
  if (earlier?.fingerprint === own.fingerprint) return earlier.circumstances;
  const isInstall = templateOnly === true || (side.installed !== undefined && !earlier);
  if (!seesCluster(request) || !(await own.mayAskForApis())) return { isInstall, crdKinds: [], earlier };

  // What the chart itself brings arrives after it is rendered, but for `crds/` on an install.
  const chartFiles = new Set(templateOnly || !side.installed ? [] : own.chartFiles);
  const wasThere = new Set(earlier?.circumstances.crdKinds);
  const files = await crdFilesFor(side, cluster);
  const kinds = files.flatMap((file) => {
    const isThere = !chartFiles.has(file.path) || (isInstall && /(?:^|\/)crds\//.test(file.path));
    return file.kinds.filter((kind) => isThere || wasThere.has(kind));
  });
  const left = kindsThatLeave((await side.installed?.crdFiles(cluster)) ?? [], files);
  return { isInstall, crdKinds: [...new Set([...kinds, ...left])].sort(), earlier };
}

/** A CRD that leaves Git is still served: Argo CD never prunes one, and any other deletion is a finding of its own. */
function kindsThatLeave(old: readonly CrdFile[], next: readonly CrdFile[]): string[] {
  const withoutVersion = (kind: string) => kind.replace(/\/.*\//, "/");
  const defined = new Set(next.flatMap(({ kinds }) => kinds.map(withoutVersion)));
  return old.flatMap(({ kinds }) => kinds).filter((kind) => !defined.has(withoutVersion(kind)));
}

function earlierRelease({ installed }: Side, request: HelmRequest, fingerprint: string): ChartRelease | undefined {
  const namesakes = (installed?.releases.get(releaseKey(request)) ?? []).filter(
    (release) => !standsBeside(release.request, request),
  );
  const cluster = request.capabilities?.cluster;
  const inCluster = (name: string | undefined) =>
    namesakes.filter((release) => release.request.capabilities?.cluster === name);
  const candidates = [inCluster(cluster), cluster === undefined ? namesakes : inCluster(undefined)].find(
    (list) => list.length > 0,
  );
  // Where no cluster is named, `staging/web` and `prod/web` are two releases of one name.
  const placeOf = ({ place, chart, values = [] }: HelmRequest) =>
    [place?.file, ...[chart, ...values].map((source) => ("tree" in source ? source.path : ""))].join();
  return (
    candidates?.find(
      (release) => release.fingerprint === fingerprint && placeOf(release.request) === placeOf(request),
    ) ??
    candidates?.find((release) => placeOf(release.request) === placeOf(request)) ??
    candidates?.find((release) => release.fingerprint === fingerprint) ??
    candidates?.[0]
  );
}

/** `prod/web` is added and `staging/web` stays. With no cluster or declaration to say otherwise, it upgrades nothing. */
function standsBeside({ chart: old }: HelmRequest, { chart, place, capabilities }: HelmRequest): boolean {
  if (place || capabilities?.cluster !== undefined || isRemote(old) || isRemote(chart)) return false;
  return !isChart(old.tree, chart.path) && isChart(chart.tree, old.path);
}
