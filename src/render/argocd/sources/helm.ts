// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.
// Follows util/helm/cmd.go of argoproj/argo-cd v3.5.1.

import { digestOf } from "../../../manifest/digest.ts";
import { objectAt, objectsAt, stringAt, type JsonObject } from "../../../manifest/json.ts";
import { placeOf } from "../../../manifest/manifest.ts";
import type { FieldPath } from "../../../manifest/path.ts";
import { isAtLeast } from "../../../manifest/version.ts";
import type { Failure } from "../../contract.ts";
import { failed } from "../../failure.ts";
import { helmRecipe } from "../../helm/recipe.ts";
import type { ChartSource, ReleaseSites, RemoteChart, ValuesSource } from "../../helm/request.ts";
import { mapFailures } from "../failures.ts";
import { isOciUrl } from "./checkout.ts";
import {
  buildVariables,
  capabilitiesOf,
  type Application,
  type Expand,
  type LocalSource,
  type SourcePlan,
} from "./context.ts";
import { valuesMerger } from "./merged-values.ts";
import { findFiles, type FileLookup } from "./value-files.ts";

export function planLocalChart(local: LocalSource): Promise<SourcePlan> {
  const { application, source, tree, directory, expand } = local;
  return planChart({ application, expand, chart: local }, source, { tree, path: directory });
}

export function planRemoteChart(application: Application, source: JsonObject): Promise<SourcePlan> {
  const chart = remoteChartOf(source);
  return planChart({ application, expand: buildVariables(application, source, chart.version) }, source, chart);
}

function remoteChartOf(source: JsonObject): RemoteChart {
  const url = (stringAt(source, "repoURL") ?? "").replace(/\/+$/, "");
  const name = stringAt(source, "chart") ?? "";
  const revision = stringAt(source, "targetRevision");
  return {
    // A Helm repository without a scheme is an OCI registry.
    repository: url.includes("://") ? url : `oci://${url}`,
    name: isOciUrl(url) && url.endsWith(`/${name}`) ? "" : name,
    ...(revision?.startsWith("sha256:") ? { digest: revision } : { version: revision || undefined }),
  };
}

async function planChart(lookup: FileLookup, source: JsonObject, chart: ChartSource): Promise<SourcePlan> {
  const { application, expand } = lookup;
  const { side, delivery, place } = application;
  const helm = objectAt(source, "helm") ?? {};
  const { files, setFile, failures } = await findFiles(lookup, helm);
  const values = [...files, ...inlineValues(helm)];
  const { argoCd } = side.settings.knowledge(delivery.cluster);
  const recipe = await helmRecipe(side, {
    chart,
    releaseName: stringAt(helm, "releaseName") || delivery.name,
    namespace: stringAt(helm, "namespace") || delivery.namespace,
    capabilities: capabilitiesOf(application, helm),
    values,
    set: parameters(helm, false, expand),
    setString: parameters(helm, true, expand),
    setFile,
    includeCrds: helm.skipCrds !== true,
    skipTests: helm.skipTests === true,
    skipSchemaValidation: helm.skipSchemaValidation === true,
    templateOnly: true,
    renderedBy: argoCd ? { tool: "This Argo CD", helm: isAtLeast(argoCd, "3.5") ? 4 : 3 } : undefined,
    place,
    sites: sitesOf(application, source),
  });
  const merge = await valuesMerger(side, values);
  const resolve = () => ({ ...source, helm: { ...helm, valuesObject: undefined, values: merge() } });
  // A chart that is out of reach is so whatever the cluster serves, and a new CRD elsewhere is no edit of it.
  const own = recipe.releases?.[0]?.fingerprint;
  const marked = (failure: Failure) => (failure.kind === "unreachable" ? { ...failure, fingerprint: own } : failure);
  if (failures.length === 0) return { recipe: mapFailures(recipe, marked), resolve };
  // It cannot be rendered, but still changes with its chart and with the values that were found.
  const fingerprint = digestOf(recipe.fingerprint, application.sources);
  return {
    recipe: { ...recipe, fingerprint, knownFailure: failures[0], render: async () => failed(...failures) },
    resolve,
  };
}

function sitesOf({ declared: { manifest }, sources }: Application, source: JsonObject): ReleaseSites {
  // A source that `.argocd-source.yaml` overrides is a copy, and is known by its path.
  const index = sources.includes(source)
    ? sources.indexOf(source)
    : sources.findIndex(({ path }) => path === source.path);
  const root = objectsAt(manifest.object.spec, "sources").length > 0 ? ["spec", "sources", index] : ["spec", "source"];
  const at = (...path: FieldPath) => placeOf(manifest, [...root, ...path]);
  return {
    version: () => at("targetRevision"),
    values: (path) => at("helm", objectAt(source, "helm", "valuesObject") ? "valuesObject" : "values", ...path),
    parameter: (name) => at("helm", "parameters", { key: "name", value: name }, "value"),
  };
}

/** The two are not merged: `valuesObject` hides `values`. */
function inlineValues(helm: JsonObject): ValuesSource[] {
  const [values, text] = [objectAt(helm, "valuesObject"), stringAt(helm, "values")];
  if (values) return [{ values }];
  return text ? [{ text }] : [];
}

function parameters(helm: JsonObject, asStrings: boolean, expand: Expand): string[] {
  const chosen = objectsAt(helm, "parameters").filter(({ forceString }) => (forceString === true) === asStrings);
  const byName = new Map(chosen.map((parameter) => [stringAt(parameter, "name") ?? "", parameter.value ?? ""]));
  return [...byName].map(([name, written]) => {
    const value = expand(typeof written === "string" ? written : JSON.stringify(written));
    const isList = value.startsWith("{") && value.endsWith("}");
    return `${name}=${isList ? value : value.replace(/(?<!\\),/g, "\\,")}`;
  });
}
