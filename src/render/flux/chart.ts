// Follows internal/controller/helmchart_controller.go of fluxcd/source-controller v1.9.1.
// Follows internal/controller/helmrelease_controller.go of fluxcd/helm-controller v1.6.3.

import { jsonEqual, objectAt, stringAt, stringsAt, type JsonObject } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { parentOf } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { chartMetadata } from "../helm/chart.ts";
import type { RemoteChart } from "../helm/request.ts";
import { featureGate } from "./controllers.ts";
import type { ChartRequest, ReleaseState } from "./state.ts";
import { pathInSource, pick, placeInSpec, referenceFrom, type FluxObject, type Reference } from "./objects.ts";
import type { PlanContext } from "./plan.ts";
import { artifactOf, mappedDirectory, revisionOf, whyUnread, type Artifact } from "./sources.ts";

/** The chart of a HelmRelease. It has either a `request` or a reason to be `skipped`. */
export interface Chart {
  readonly request?: ChartRequest;
  readonly skipped?: string;
  readonly name?: string;
  /** Where it comes from and its version, as a report should show them. */
  readonly identity: JsonObject;
  /** Where its version is set, when that is not in the HelmRelease. */
  readonly place?: Place;
  readonly template?: JsonObject;
  readonly artifact?: Artifact;
  /** For a Git chart that Flux packs anew only when its version changes. */
  readonly cached?: ReleaseState["gitChart"];
}

/** Throws `RenderError` and `FileError`. */
export async function chartOf(
  context: PlanContext,
  release: FluxObject,
  earlier: ReleaseState | undefined,
): Promise<Chart> {
  const template = objectAt(release.spec, "chart", "spec");
  if (template) return fromTemplate(context, template, release, earlier);
  if (!release.spec.chartRef) throw new RenderError("broken", "It has neither `chart` nor `chartRef`");
  const reference = referenceFrom(release.spec.chartRef, release);
  const source = context.catalog.ask(reference);
  if (source?.kind === "HelmChart")
    return { ...(await fromTemplate(context, source.spec, source, earlier)), place: placeInSpec(source, "version") };
  const isMapped = mappedDirectory(context.side, reference, stringAt(source?.spec, "url")) !== undefined;
  const addsDigest = !featureGate(context, "helm-controller", "DisableChartDigestTracking");
  if (source?.kind === "OCIRepository" && !isMapped) return fromRegistry(source, addsDigest);
  const artifact = await artifactOf(context, reference);
  if (!artifact.tree) return { skipped: artifact.reason, identity: artifact.identity };
  const chart = { tree: artifact.tree, path: "" };
  const { name, version } = await chartMetadata(context.side, chart);
  const buildMetadata = addsDigest ? { text: revisionOf(context.side, { tree: artifact.tree }) } : undefined;
  const request = { chart, buildMetadata };
  return { request, name, artifact, identity: { chart: name, version } };
}

function fromRegistry(source: FluxObject, addsDigest: boolean): Chart {
  const { spec } = source;
  const url = (stringAt(spec, "url") ?? "").replace(/\/+$/, "");
  const [repository, name] = [parentOf(url), url.slice(url.lastIndexOf("/") + 1)];
  const range = stringAt(spec, "ref", "semver");
  const digest = stringAt(spec, "ref", "digest");
  const version = range || stringAt(spec, "ref", "tag") || (digest ? undefined : "latest");
  const tagFilter = range && stringAt(spec, "ref", "semverFilter");
  const chart: RemoteChart = {
    repository,
    name,
    version,
    digest,
    tagFilter,
    fluxField: range ? "semver" : "tag",
    plainHttp: spec.insecure === true,
  };

  return {
    request: { chart, buildMetadata: addsDigest ? "digest" : undefined },
    name,
    identity: { chart: name, version, digest, url },
    place: placeInSpec(source, "ref", digest ? "digest" : range ? "semver" : "tag"),
  };
}

async function fromTemplate(
  context: PlanContext,
  spec: JsonObject,
  holder: FluxObject,
  earlier: ReleaseState | undefined,
): Promise<Chart> {
  const reference = referenceFrom(spec.sourceRef, holder);
  const valuesFiles = stringsAt(spec, "valuesFiles");
  const template: Template = {
    spec,
    valuesFiles: jsonEqual(valuesFiles, ["values.yaml"]) ? [] : valuesFiles,
    generation: earlier?.template && !jsonEqual(earlier.template, spec) ? "2" : "1",
  };
  const chart =
    reference.kind === "HelmRepository"
      ? fromRepository(context, template, reference)
      : await fromFiles(context, template, reference);
  return {
    ...chart,
    template: spec,
    identity: { ...pick(spec, "chart", "version", "valuesFiles"), ...chart.identity },
  };
}

interface Template {
  readonly spec: JsonObject;
  /** When there are some, Flux packs the chart again and adds the HelmChart's generation to its version. */
  readonly valuesFiles: readonly string[];
  /** Only the cluster knows the real number. It rises with each edit, so 1 stands for before an edit and 2 for after. */
  readonly generation: string;
}

function fromRepository(
  { catalog }: PlanContext,
  { spec, valuesFiles, generation }: Template,
  reference: Reference,
): Chart {
  const name = stringAt(spec, "chart") ?? "";
  const source = catalog.ask(reference);
  const repository = stringAt(source?.spec, "url");
  const shortName = name.slice(name.lastIndexOf("/") + 1);
  if (!repository) return { name: shortName, skipped: whyUnread(reference, undefined), identity: {} };
  const version = typeof spec.version === "number" ? String(spec.version) : stringAt(spec, "version") || "*";
  const chart: RemoteChart = {
    repository,
    name,
    version,
    fluxField: "version",
    plainHttp: source?.spec.insecure === true,
  };
  const defaultValues = valuesFiles.map((inChart) => ({ inChart, optional: spec.ignoreMissingValuesFiles === true }));
  const request = valuesFiles.length > 0 ? { chart, defaultValues, buildMetadata: { text: generation } } : { chart };
  return { request, name: shortName, identity: { url: repository } };
}

async function fromFiles(
  context: PlanContext,
  { spec, valuesFiles, generation }: Template,
  reference: Reference,
): Promise<Chart> {
  const artifact = await artifactOf(context, reference);
  if (!artifact.tree) return { skipped: artifact.reason, identity: artifact.identity };
  const path = pathInSource(stringAt(spec, "chart"));
  if (!artifact.tree.kind(path))
    throw new RenderError(artifact.lacks ? "uncertain" : "broken", `Its chart ${code(path)} is not in its source`);
  const { name, version } = await chartMetadata(context.side, { tree: artifact.tree, path });
  const followsRevision = spec.reconcileStrategy === "Revision";
  const suffix = [followsRevision && revisionOf(context.side, artifact), valuesFiles.length > 0 && generation]
    .filter(Boolean)
    .join(".");
  const { tree } = artifact;
  const files = valuesFiles.map((file) => ({ tree, path: pathInSource(file) }));
  const present = files.filter((file) => spec.ignoreMissingValuesFiles !== true || tree.kind(file.path) === "file");
  const request = {
    chart: { tree, path },
    defaultValues: valuesFiles.length > 0 ? present : undefined,
    buildMetadata: suffix ? { text: suffix } : undefined,
  };
  return { request, name, artifact, cached: followsRevision ? undefined : { version, request }, identity: { version } };
}
