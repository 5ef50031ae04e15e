// Follows pkg/manifestgen/sync/sync.go of fluxcd/flux2 v2.8.8.
// Follows internal/builder/templates.go of controlplaneio-fluxcd/flux-operator v0.58.1.

import { groupBy } from "../../manifest/collections.ts";
import { objectAt, stringAt, type JsonObject } from "../../manifest/json.ts";
import type { Origin } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { isWithin, parentOf } from "../../source/tree.ts";
import type { BareTarget } from "../discovery/contract.ts";
import type { Side } from "../side.ts";
import { isOwnUrl } from "../this-repository.ts";
import { fluxObjectFrom, directoryOf, FLUX_SYSTEM, isKustomization, pathInSource, type FluxObject } from "./objects.ts";
import { INSTANCE, instanceSpecOf, withPatches } from "./operator/instance.ts";
import { isThisRepository, mappedDirectory } from "./sources.ts";
import type { FluxScan, ScannedObject } from "./scan.ts";

/** Where a tree of Flux objects may start: at a cluster's own Kustomization, or at targets that something else applies. */
export interface RootCandidate {
  /** Unique, and the same on both sides. It is the directory, unless another candidate has that too. */
  readonly key: string;
  readonly directory: string;
  /** The Kustomization that bootstrap or the Flux Operator made, and the file that tells of it. */
  readonly kustomization?: FluxObject;
  readonly syncFile?: string;
  /** The FluxInstance, or the HelmRelease of one, that makes `kustomization`. */
  readonly instance?: FluxObject;
  /** No manifest declares `kustomization`. */
  readonly assumed?: boolean;
  /** What exists before Flux builds anything, such as the source of `kustomization`. */
  readonly given: readonly FluxObject[];
  /** Without `kustomization`, the bare targets that declare the first Flux objects. An unknown tool applies them. */
  readonly entryTargets: readonly BareTarget[];
  /** Its directory is that of a cluster, by configuration or by convention. */
  readonly isCluster?: boolean;
  /** It declares only HelmReleases, so its directory says nothing about a cluster. */
  readonly releasesOnly?: boolean;
  /** A clause for the trace. */
  readonly whyRoot: string;
}

export interface FluxRoot extends RootCandidate {
  /** Begins the id of each target below it. */
  readonly name: string;
  readonly cluster?: string;
  /** A clause for the trace. */
  readonly whyNamed: string;
}

const SYNC_FILE = /(?:^|\/)[^/]+\/gotk-sync\.yaml$/;

/** The directories that `flux bootstrap` or the Flux Operator points a cluster at. */
export async function bootstrappedRoots(
  side: Side,
  { files, objects }: FluxScan,
  oldRoots: readonly RootCandidate[],
): Promise<RootCandidate[]> {
  const isInside = (object: ScannedObject) => isWithin(object.path, directoryOf(object));
  const declared = objects
    .filter((object) => isKustomization(object.manifest) && object.spec.sourceRef !== undefined)
    .filter((object) => SYNC_FILE.test(object.path) || (object.name === FLUX_SYSTEM && isInside(object)))
    .filter((object) => !isElsewhere(side, object, objects))
    .sort((a, b) => Number(isInside(b)) - Number(isInside(a)));
  const inFluxSystem = (object: ScannedObject) => ({ ...object, namespace: object.namespace || FLUX_SYSTEM });
  const assumed = [
    ...(await Promise.all(objects.map((object) => operatorRoot(side, object, object.path)))).flatMap(
      (root) => root ?? [],
    ),
    // A repository that is about to be bootstrapped has an empty `clusters/prod/flux-system/gotk-sync.yaml`.
    ...files
      .filter((path) => SYNC_FILE.test(path) && !objects.some((object) => object.path === path))
      .map((path) => assumedRoot(parentOf(parentOf(path)), path, { file: side.tree.display(path) })),
    // The cluster goes on reading its directory when the manifest that said so is gone.
    ...oldRoots
      .filter(({ syncFile }) => syncFile !== undefined && !declared.some(({ path }) => path === syncFile))
      .map((root) => ({ ...root, whyRoot: "Flux was pointed at it on the old side" })),
  ];
  const roots = [
    ...declared.map((object) => ({
      key: directoryOf(object),
      directory: directoryOf(object),
      kustomization: inFluxSystem(object),
      given: objects.filter(({ path }) => parentOf(path) === parentOf(object.path)).map(inFluxSystem),
      syncFile: object.path,
      entryTargets: [],
      whyRoot: `the Kustomization in ${code(object.path)} points Flux at it`,
    })),
    ...assumed.filter(({ directory }) => side.tree.kind(directory) === "directory"),
  ];
  return [...groupBy(roots, ({ directory }) => directory).values()].flatMap((same) => same.slice(0, 1));
}

/** Whether the source in a Kustomization's own file is another repository. Its path then means a directory there. */
function isElsewhere(side: Side, { path, spec }: ScannedObject, objects: readonly ScannedObject[]): boolean {
  const isItsSource = ({ kind, name }: ScannedObject) =>
    kind === stringAt(spec, "sourceRef", "kind") && name === stringAt(spec, "sourceRef", "name");
  const source = objects.find((other) => other.path === path && isItsSource(other));
  return (
    source !== undefined &&
    !isThisRepository(side, source) &&
    mappedDirectory(side, source, stringAt(source.spec, "url")) === undefined
  );
}

/** From a FluxInstance, or from the values of the chart that makes one. */
export async function operatorRoot(side: Side, declared: FluxObject, file: string): Promise<RootCandidate | undefined> {
  const spec = instanceSpecOf(declared);
  const sync = objectAt(spec, "sync");
  const [url, path] = [stringAt(sync, "url"), stringAt(sync, "path")];
  if (!spec || url === undefined || path === undefined) return undefined;
  const { origin } = declared.manifest;
  const namespace = declared.namespace || FLUX_SYSTEM;
  const metadata = { name: stringAt(sync, "name") || namespace, namespace };
  const isOwn = isOwnUrl(side, url);
  // Another URL may be a mirror of this repository. Only the usual name of the source makes that likely.
  if (!isOwn && metadata.name !== FLUX_SYSTEM) return undefined;
  const root = assumedRoot(pathInSource(path), file, origin, metadata.name, metadata.namespace);
  const source = { url, ref: { name: stringAt(sync, "ref") ?? "HEAD" } };
  const sources = isOwn ? [invented("source.toolkit.fluxcd.io/v1", "GitRepository", metadata, source, origin)] : [];
  const [kustomization = root.kustomization, ...given] = await withPatches(side, spec, [
    root.kustomization,
    ...sources,
  ]);
  const directory = directoryOf(kustomization);
  const { kind, ...names } = INSTANCE;
  return {
    ...root,
    key: directory,
    directory,
    kustomization,
    instance: { ...declared, namespace: metadata.namespace },
    given: [...given, invented("fluxcd.controlplane.io/v1", kind, names, spec, origin)],
  };
}

function assumedRoot(
  directory: string,
  syncFile: string,
  origin: Origin | undefined,
  name = FLUX_SYSTEM,
  namespace = FLUX_SYSTEM,
): RootCandidate & { readonly kustomization: FluxObject } {
  const spec = { path: `./${directory}`, prune: true, sourceRef: { kind: "GitRepository", name } };
  const kustomization = invented("kustomize.toolkit.fluxcd.io/v1", "Kustomization", { name, namespace }, spec, origin);
  const whyRoot = `${code(syncFile)} shows that Flux is pointed at it`;
  return { key: directory, directory, kustomization, syncFile, assumed: true, given: [], entryTargets: [], whyRoot };
}

function invented(
  apiVersion: string,
  kind: string,
  metadata: JsonObject,
  spec: JsonObject,
  origin: Origin | undefined,
): FluxObject {
  return fluxObjectFrom({ object: { apiVersion, kind, metadata, spec }, origin: origin && { file: origin.file } });
}
