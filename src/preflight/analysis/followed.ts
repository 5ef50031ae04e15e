import { isOwnerKind } from "../../delivery/registry.ts";
import { groupBy, once } from "../../manifest/collections.ts";
import { objectAt, objectsAt, stringAt } from "../../manifest/json.ts";
import { nameOf, namespaceOf, type KubeObject } from "../../manifest/object.ts";
import { mayGenerate } from "../../render/flux/path-pattern.ts";
import { mayShareCluster } from "../comparison.ts";
import type { Clusters } from "./clusters.ts";
import { clusterOf, type DeclaredObject, type RenderedSide, type RenderedTarget } from "./rendered-targets.ts";

/** Sources of Flux that are made from other sources. */
const DERIVED_SOURCES = ["HelmChart.source.toolkit.fluxcd.io", "ArtifactGenerator.source.extensions.fluxcd.io"];

interface Reference {
  /** `Kind/name` */
  readonly to: string;
  readonly namespace?: string;
}

/** Tells whether a change to an object of a GitOps tool shows up as the change of some target. */
export class Followed {
  constructor(
    private readonly targets: readonly RenderedTarget[],
    private readonly clusters: Clusters,
  ) {}

  has({ id, manifest: { object }, side }: DeclaredObject): boolean {
    if (isOwnerKind(id.groupKind)) return this.clusters.ownership.isFollowed(object);
    const isRead = (source: KubeObject) =>
      (source.kind === "ArtifactGenerator" ? [...this.readers().keys()] : [nameWithKind(source)]).some((name) =>
        this.readers()
          .get(name)
          ?.some(({ reference, reader }) => refersTo(reference, source) && this.isBeside(reader, side)),
      );
    if (isRead(object)) return true;
    const view = this.clusters.viewFrom(side);
    const derived = DERIVED_SOURCES.flatMap((kind) => view.list(kind)).flatMap(({ after }) => after?.object ?? []);
    return derived.some((source) => referencesIn(source).some((one) => refersTo(one, object)) && isRead(source));
  }

  /** A target that goes to another cluster counts only when it changes, since a shard may not have rendered it else. */
  private isBeside(reader: RenderedSide, source: RenderedSide): boolean {
    const parent = reader.target.changed ? this.byId().get(reader.owner?.target ?? "") : undefined;
    return [reader, parent?.old, parent?.new].some(
      (side) => side && mayShareCluster(clusterOf(side), clusterOf(source)),
    );
  }

  private readonly byId = once(() => new Map(this.targets.map((target) => [target.id, target])));

  /** A target that is skipped shows an edit of its source only by changing. */
  private readonly readers = once(() => {
    const sides = this.targets.flatMap(({ old, new: next }) => [old ?? [], next ?? []].flat());
    const all = sides.flatMap((reader) =>
      reader.owner && (reader.skipped === undefined || reader.target.changed)
        ? [...referencesIn(reader.owner.manifest.object), ...providersIn(reader.owner)].map((reference) => ({
            reference,
            reader,
          }))
        : [],
    );
    return groupBy(all, ({ reference }) => reference.to);
  });
}

function referencesIn(object: KubeObject): Reference[] {
  const { spec } = object;
  const single = [
    objectAt(spec, "sourceRef"),
    objectAt(spec, "chartRef"),
    objectAt(spec, "chart", "spec", "sourceRef"),
  ];
  return [...single, ...objectsAt(spec, "sources")].flatMap((reference) =>
    reference
      ? {
          to: `${stringAt(reference, "kind")}/${stringAt(reference, "name")}`,
          namespace: stringAt(reference, "namespace") ?? namespaceOf(object),
        }
      : [],
  );
}

/** A ResourceSet may choose its providers by their labels, so their names are known only once it is resolved. */
function providersIn(owner: NonNullable<RenderedSide["owner"]>): Reference[] {
  const { object } = owner.manifest;
  if (object.kind !== "ResourceSet") return [];
  return objectsAt(owner.resolved?.spec, "inputsFrom").map((provider) => ({
    to: `ResourceSetInputProvider/${stringAt(provider, "name")}`,
    namespace: namespaceOf(object),
  }));
}

function nameWithKind(source: KubeObject): string {
  return `${source.kind}/${nameOf(source)}`;
}

/** An ArtifactGenerator goes by the names of the artifacts that it makes. */
function isCalled(source: KubeObject, to: string): boolean {
  if (source.kind !== "ArtifactGenerator") return nameWithKind(source) === to;
  const [kind, name = ""] = to.split("/");
  const isListed = objectsAt(source.spec, "artifacts").some((artifact) => artifact.name === name);
  return kind === "ExternalArtifact" && (isListed || mayGenerate(source.spec, name));
}

function refersTo({ to, namespace }: Reference, source: KubeObject): boolean {
  const own = namespaceOf(source);
  return isCalled(source, to) && (!namespace || !own || namespace === own);
}
