import { cached, groupBy } from "../../../manifest/collections.ts";
import { jsonEqual, objectAt, objectsAt, stringsAt, valueAt, type JsonObject } from "../../../manifest/json.ts";
import { groupOf, isKubeObject, labelOf, nameOf, type KubeObject } from "../../../manifest/object.ts";
import type { Target } from "../../contract.ts";
import { documentsIn } from "../../program-errors.ts";
import type { Side } from "../../side.ts";
import { peekTexts } from "../../texts.ts";
import { SECRET_TYPE } from "../clusters.ts";
import type { ArgoState } from "../state.ts";
import { objectsOfArgoChart } from "./chart.ts";

/** An object that configures Argo CD, as Git has it. */
export interface Setting {
  readonly object: KubeObject;
  /** It may be another Argo CD's, or only a part of the real object. */
  readonly isGuess: boolean;
}

/** What Git says of the Argo CD in one cluster. */
export interface ArgoSettings {
  readonly config?: Setting;
  readonly projects: ReadonlyMap<string, Setting>;
  /** Those of the projects, and also of any that is declared in two ways. */
  readonly names: ReadonlySet<string>;
  /** The Secrets of repositories, which may widen a project. */
  readonly repositories: readonly KubeObject[];
}

interface Found extends Setting {
  readonly clusters: readonly string[];
}

const CONFIG = "argocd-cm";
const MAY_CONFIGURE =
  /\bkind\\?["']?\s*:\s*\\?["']?(?:AppProject|ArgoCD)\b|\bname\\?["']?\s*:\s*\\?["']?argocd-cm\b|secret-type\\?["']?\s*:\s*\\?["']?repository/;

/** Gives the settings of each control cluster. Declarations that contradict one another count as none. */
export async function findArgoSettings(
  side: Side,
  targets: readonly Target[],
  placements: ArgoState["placements"],
  controlClusters: ReadonlySet<string>,
): Promise<(controlCluster: string) => ArgoSettings> {
  const placed = groupBy(placements.values(), ({ target }) => target);
  const all = await Promise.all(
    targets.map(async (target): Promise<Found[]> => {
      // A file that lies beside a root goes where that root goes.
      const beside = new Set(placed.get(target.id)?.map(({ controlCluster }) => controlCluster));
      const clusters = beside.size > 0 ? [...beside] : [target.delivery.cluster ?? []].flat();
      const isAmbiguous = clusters.length !== 1 && controlClusters.size > 1;
      const settings = target.skipped === undefined ? await settingsIn(side, target) : [];
      return settings.map(({ object, isGuess }) => ({ object, clusters, isGuess: isGuess || isAmbiguous }));
    }),
  );
  const byName = [...groupBy(all.flat(), ({ object }) => `${object.kind}/${nameOf(object)}`).values()];
  const names = new Set(all.flat().flatMap(({ object }) => (object.kind === "AppProject" ? nameOf(object) : [])));
  const installations = new Map<string, ArgoSettings>();
  return (cluster) =>
    cached(installations, cluster, () => {
      const chosen = byName.flatMap((namesakes) => chooseFor(cluster, namesakes) ?? []);
      const ofKind = (kind: string) => chosen.filter(({ object }) => object.kind === kind);
      return {
        config: ofKind("ConfigMap")[0],
        projects: new Map(ofKind("AppProject").map((project) => [nameOf(project.object), project])),
        names,
        repositories: ofKind("Secret").map(({ object }) => object),
      };
    });
}

function chooseFor(cluster: string, namesakes: readonly Found[]): Setting | undefined {
  const own = namesakes.filter(({ clusters }) => clusters.includes(cluster));
  const [first, ...others] = own.length > 0 ? own : namesakes.filter(({ clusters }) => clusters.length === 0);
  const contentOf = ({ object }: Setting) => object.spec ?? object.data;
  return first && others.every((other) => jsonEqual(contentOf(first), contentOf(other))) ? first : undefined;
}

async function settingsIn(side: Side, target: Target): Promise<Setting[]> {
  const { recipe, owner } = target;
  const charts = await Promise.all((recipe.releases ?? []).map(({ request }) => objectsOfArgoChart(side, request)));
  const fromValues = charts.flatMap((objects) => objects ?? []);
  const mayConfigure = await recipe.mentions(MAY_CONFIGURE);
  if (fromValues.length === 0 && !mayConfigure) return [];
  const rendered = mayConfigure ? await recipe.render() : undefined;
  if (rendered?.failures.length === 0)
    return rendered.manifests.flatMap(({ object }) => asSetting(object, rendered.guessed === true));
  // A kustomization of Argo CD's remote manifests is out of reach, but its patch of `argocd-cm` is here.
  const written = rendered ? await objectsWrittenIn(side, recipe.inputs) : [];
  const isGuess = written.length > 0 || objectsAt(owner?.manifest.object.spec, "valuesFrom").length > 0;
  const parts = [...fromValues, ...written].flatMap((object) => asSetting(object, isGuess));
  const configs = parts.filter(({ object }) => object.kind === "ConfigMap");
  const data = configs.reduce((sum, { object }) => ({ ...sum, ...objectAt(object, "data") }), {});
  const config = configs.length > 0 ? [{ object: configWith(data), isGuess }] : [];
  return [...config, ...parts.filter((part) => !configs.includes(part))];
}

async function objectsWrittenIn(side: Side, files: readonly string[]): Promise<KubeObject[]> {
  const texts = await peekTexts(side, side.tree, files);
  const documents = texts.flatMap((text) => (text && MAY_CONFIGURE.test(text) ? documentsIn(text) : []));
  return documents.flatMap((document) => {
    const patches = objectsAt(document, "patches").flatMap(({ patch }) =>
      stringsAt([patch ?? null]).flatMap((text) => documentsIn(text)),
    );
    const literals = objectsAt(document, "configMapGenerator")
      .filter(({ name }) => name === CONFIG)
      .map((generator) => configWith(Object.fromEntries(stringsAt(generator, "literals").map(entryOf))));
    return [document, ...patches, ...literals].filter(isKubeObject);
  });
}

function entryOf(literal: string): [string, string] {
  const [key = "", ...value] = literal.split("=");
  return [key, value.join("=").replace(/^(["'])(.*)\1$/s, "$2")];
}

function asSetting(object: KubeObject, isGuess: boolean): Setting[] {
  const { kind } = object;
  if (kind === "ArgoCD" && groupOf(object) === "argoproj.io") return [{ object: configOfOperator(object), isGuess }];
  const isSetting =
    (kind === "AppProject" && groupOf(object) === "argoproj.io") ||
    (kind === "ConfigMap" && nameOf(object) === CONFIG) ||
    (kind === "Secret" && labelOf(object, SECRET_TYPE) === "repository");
  return isSetting ? [{ object, isGuess }] : [];
}

/** The Argo CD operator writes `argocd-cm` from these fields of its resource. */
function configOfOperator({ spec }: KubeObject): KubeObject {
  const ignored = objectAt(spec, "resourceIgnoreDifferences");
  const entries = [
    ...(ignored?.all ? [{ kind: "all", customization: ignored.all }] : []),
    ...objectsAt(ignored, "resourceIdentifiers"),
  ].map(({ group, kind, customization }: JsonObject) => [
    `resource.customizations.ignoreDifferences.${stringsAt([group || null, kind ?? null]).join("_")}`,
    JSON.stringify(customization),
  ]);
  return configWith({
    "resource.exclusions": valueAt(spec, "resourceExclusions"),
    "resource.inclusions": valueAt(spec, "resourceInclusions"),
    "kustomize.buildOptions": valueAt(spec, "kustomizeBuildOptions"),
    ...Object.fromEntries(entries),
    ...objectAt(spec, "extraConfig"),
  });
}

function configWith(data: JsonObject): KubeObject {
  return { apiVersion: "v1", kind: "ConfigMap", metadata: { name: CONFIG }, data };
}
