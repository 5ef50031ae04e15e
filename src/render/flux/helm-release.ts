import type { ApplyMode } from "../../apiserver/contract.ts";
import type { HelmReleaseDelivery } from "../../delivery/flux/helm-release.ts";
import { digestOf, sha256 } from "../../manifest/digest.ts";
import { jsonEqual, numberAt, objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import { placeOf, type Manifest } from "../../manifest/manifest.ts";
import { startsWithPath, type FieldPath } from "../../manifest/path.ts";
import type { Notice, Recipe, Rendered } from "../contract.ts";
import { helmRecipe } from "../helm/recipe.ts";
import { isRemote } from "../helm/request.ts";
import { postRender } from "../kustomize/recipe.ts";
import { mapRecipe } from "../recipes.ts";
import { chartOf, type Chart } from "./chart.ts";
import { patchFields } from "./kustomization-file.ts";
import { memoryOf, type ChartRequest, type ReleaseState } from "./memory.ts";
import { pick, type Declared } from "./objects.ts";
import {
  alsoReading,
  asGuess,
  failedRecipe,
  reconciled,
  skippedRecipe,
  withCommonMetadata,
  type Context,
  type Plan,
} from "./plan.ts";
import { valuesOf, type ReleaseValues } from "./values.ts";

const LONGEST_RELEASE_NAME = 53;
const POST_RENDER_FIELDS = ["postRenderers", "commonMetadata"];

interface Release {
  readonly context: Context;
  readonly declared: Declared;
  readonly values: ReleaseValues;
  readonly chart: Chart;
}

/** `id` is that of its target, under which the old side's release is remembered. */
export async function planRelease(context: Context, declared: Declared, id: string): Promise<Plan> {
  const { releases } = memoryOf(context.side);
  const isOld = context.side.name === "old";
  const earlier = isOld ? undefined : releases.get(id);
  try {
    const chart = await chartOf(context, declared, earlier);
    const release = { context, declared, chart, values: valuesOf(context, declared) };
    const state = stateOf(release, earlier);
    if (isOld) releases.set(id, state);
    const { recipe, chartNotRebuilt } = await build(release, state, earlier);
    const source = chart.request?.chart;
    return {
      type: "flux-helmrelease",
      path: source && !isRemote(source) ? source.tree.display(source.path) : undefined,
      delivery: {
        ...deliveryOf(context, declared),
        instance: state.instance,
        heldBack: chart.artifact?.heldBack,
        chartNotRebuilt,
      },
      recipe: alsoReading(recipe, chart.artifact?.merged),
      skipped: chart.skipped,
      resolved: resolve(release),
    };
  } catch (error) {
    const recipe = failedRecipe(error, declared, declared.spec);
    return { type: "flux-helmrelease", delivery: deliveryOf(context, declared), recipe };
  }
}

function releaseNameOf({ name, spec }: Declared): string {
  const full = stringAt(spec, "releaseName") || [stringAt(spec, "targetNamespace"), name].filter(Boolean).join("-");
  return full.length > LONGEST_RELEASE_NAME ? `${full.slice(0, 40)}-${sha256(full).slice(0, 12)}` : full;
}

function releaseNamespaceOf({ namespace, spec }: Declared): string {
  return stringAt(spec, "targetNamespace") || namespace;
}

function deliveryOf(context: Context, declared: Declared): HelmReleaseDelivery {
  const upgrade = objectAt(declared.spec, "upgrade");
  const apply = applyModeOf(declared.spec);
  return {
    tool: "flux-helm",
    ...reconciled(context, declared),
    namespace: releaseNamespaceOf(declared),
    apply,
    replaces: (upgrade?.force === true && apply !== "server-side") || undefined,
    remediation: remediationOf(upgrade),
  };
}

/** By default a release keeps the method that installed it, which depends on the Flux of that day. */
function applyModeOf(spec: JsonObject): ApplyMode | undefined {
  const onUpgrade = stringAt(spec, "upgrade", "serverSideApply");
  const isServerSide =
    onUpgrade && onUpgrade !== "auto" ? onUpgrade === "enabled" : valueAt(spec, "install", "serverSideApply");
  if (typeof isServerSide !== "boolean") return undefined;
  return isServerSide ? "server-side" : "client-side";
}

function remediationOf(upgrade: JsonObject | undefined): HelmReleaseDelivery["remediation"] {
  const remediation = objectAt(upgrade, "remediation");
  const remediates = (numberAt(remediation, "retries") ?? 0) !== 0 || remediation?.remediateLastFailure === true;
  if (!remediates || stringAt(upgrade, "strategy", "name") === "RetryOnFailure") return undefined;
  return remediation?.strategy === "uninstall" ? "uninstall" : "rollback";
}

function stateOf({ declared, chart, values }: Release, earlier: ReleaseState | undefined): ReleaseState {
  const { spec } = declared;
  const isInPlace = stringAt(spec, "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate";
  const keepsName = earlier && (isInPlace || chart.name === undefined || earlier.chartName === undefined);
  const chartName = keepsName ? earlier.chartName : chart.name;
  const storage = stringAt(spec, "storageNamespace") || declared.namespace;
  return {
    chartName,
    instance: JSON.stringify([releaseNameOf(declared), releaseNamespaceOf(declared), storage, chartName]),
    template: chart.template,
    gitChart: chart.cached,
    settings: digestOf(values.values, values.assignments, values.encrypted, pick(spec, ...POST_RENDER_FIELDS)),
  };
}

/** Flux keeps the package of a Git chart until its version changes, and upgrades from that package meanwhile. */
async function build(release: Release, state: ReleaseState, earlier: ReleaseState | undefined) {
  const { context, chart } = release;
  if (!chart.request) return { recipe: skippedRecipe([chart.identity, state.settings]) };
  const recipe = await recipeOf(release, chart.request);
  const isCached =
    earlier?.gitChart?.version === state.gitChart?.version && jsonEqual(earlier?.template, state.template);
  if (!earlier?.gitChart || !isCached) return { recipe };
  const fromPackage = await recipeOf(release, earlier.gitChart.request);
  if (fromPackage.fingerprint === recipe.fingerprint) return { recipe };
  if (earlier.settings === state.settings && earlier.instance === state.instance)
    return { recipe, chartNotRebuilt: true };
  const withNotice = (rendered: Rendered) => ({ ...rendered, notices: [...rendered.notices, OLD_PACKAGE] });
  const upgrade = mapRecipe(context.side, fromPackage, OLD_PACKAGE.code, withNotice);
  return { recipe: { ...upgrade, inputs: recipe.inputs } };
}

const OLD_PACKAGE: Notice = {
  code: "chart-version-unchanged",
  message:
    "The chart is edited but its version is not, so Flux upgrades with the chart as it was. Raise `version` in `Chart.yaml`",
};

async function recipeOf({ context, declared, values }: Release, request: ChartRequest): Promise<Recipe> {
  const { side, cluster } = context;
  const { spec } = declared;
  const templated = await helmRecipe(side, {
    ...request,
    ...values.assignments,
    releaseName: releaseNameOf(declared),
    namespace: releaseNamespaceOf(declared),
    capabilities: side.settings.capabilities(cluster),
    values: [{ values: values.values }],
    skipTests: true,
    dialect: "kustomize",
    skipSchemaValidation: valueAt(spec, "upgrade", "disableSchemaValidation") === true,
    place: placeOf(declared.manifest),
  });
  const patched = objectsAt(spec, "postRenderers")
    .map((renderer) => objectAt(renderer, "kustomize") ?? {})
    .reduce<Recipe>(
      (recipe, fields) => postRender(side, recipe, { ...patchFields(fields), images: objectsAt(fields, "images") }),
      templated,
    );
  const { guessed, encrypted, secrets, notices } = values;
  const key = [spec.commonMetadata, digestOf(guessed, encrypted, notices)];
  return mapRecipe(side, patched, key, (rendered) => ({
    ...(guessed ? asGuess(rendered) : rendered),
    manifests: withCommonMetadata(rendered.manifests, spec.commonMetadata),
    notices: [...rendered.notices, ...notices],
    encrypted,
    secrets: [...(rendered.secrets ?? []), ...secrets],
  }));
}

function resolve({ declared: { manifest, spec }, chart, values }: Release): Manifest {
  const shown = pick(spec, "releaseName", "targetNamespace", ...POST_RENDER_FIELDS);
  const object = { ...manifest.object, spec: { chart: { spec: chart.identity }, values: values.shown, ...shown } };
  const elsewhere = (path: FieldPath) => {
    if (startsWithPath(path, ["spec", "chart"])) return chart.place;
    return startsWithPath(path, ["spec", "values"]) ? values.placeOf(path.slice(2)) : undefined;
  };
  const { origin } = manifest;
  return { object, origin: origin && { ...origin, elsewhere: (path) => elsewhere(path) ?? origin.elsewhere?.(path) } };
}
