import { cached, groupBy } from "../../../manifest/collections.ts";
import { matchesGlob } from "../../../manifest/glob.ts";
import {
  jsonEqual,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type JsonObject,
} from "../../../manifest/json.ts";
import { groupOf, labelOf, nameOf, namespaceOf, type KubeObject } from "../../../manifest/object.ts";
import { isOpaque } from "../../../manifest/placeholder.ts";
import type { Target } from "../../contract.ts";
import type { Side } from "../../side.ts";
import { SECRET_TYPE } from "../clusters.ts";
import type { DeclaredApp } from "../declared.ts";
import type { ArgoState } from "../state.ts";
import { objectsOfArgoChart } from "./chart.ts";
import { ARGOCD_CM, configWith, objectsWrittenIn } from "./written.ts";

/** An object that configures Argo CD, as Git has it. */
export interface Setting {
  readonly object: KubeObject;
  /** It may be another Argo CD's, or only a part of the real object. */
  readonly isGuess: boolean;
}

/** What Git says of one Argo CD. */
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
  readonly namespace?: string;
}

const MAY_CONFIGURE =
  /\bkind\\?["']?\s*:\s*\\?["']?(?:AppProject|ArgoCD)\b|\bname\\?["']?\s*:\s*\\?["']?argocd-cm\b|secret-type\\?["']?\s*:\s*\\?["']?repository/;

/** Gives the settings of the Argo CD that runs an Application. */
export async function findArgoSettings(
  side: Side,
  targets: readonly Target[],
  placements: ArgoState["placements"],
  controlClusters: ReadonlySet<string>,
): Promise<(application: DeclaredApp) => ArgoSettings> {
  const placed = groupBy(placements.values(), ({ target }) => target);
  const all = await Promise.all(
    targets.map(async (target): Promise<Found[]> => {
      // A file that lies beside a root goes where that root goes.
      const beside = new Set(placed.get(target.id)?.map(({ controlCluster }) => controlCluster));
      const clusters = beside.size > 0 ? [...beside] : [target.delivery.cluster ?? []].flat();
      const isAmbiguous = clusters.length !== 1 && controlClusters.size > 1;
      const settings = target.skipped === undefined ? await settingsIn(side, target) : [];
      return settings.map(({ object, isGuess }) => ({
        object,
        clusters,
        namespace: ifStated(namespaceOf(object) ?? target.delivery.namespace),
        isGuess: isGuess || isAmbiguous,
      }));
    }),
  );
  const byName = groupBy(all.flat(), ({ object }) => `${object.kind}/${nameOf(object)}`);
  const names = new Set(all.flat().flatMap(({ object }) => (object.kind === "AppProject" ? nameOf(object) : [])));
  const installations = new Map<string, ArgoSettings>();
  return ({ controlCluster, manifest: { object: application } }) => {
    const home = homeOf(application, byName.get(`AppProject/${projectNameOf(application)}`) ?? []);
    const isAtHome = ({ namespace = home }: Found) => home === undefined || namespace === home;
    return cached(installations, `${home ?? ""}/${controlCluster}`, () => {
      const chosen = [...byName.values()].flatMap(
        (namesakes) => chooseFor(controlCluster, namesakes.filter(isAtHome)) ?? [],
      );
      const ofKind = (kind: string) => chosen.filter(({ object }) => object.kind === kind);
      return {
        config: ofKind("ConfigMap")[0],
        projects: new Map(ofKind("AppProject").map((project) => [nameOf(project.object), project])),
        names,
        repositories: ofKind("Secret").map(({ object }) => object),
      };
    });
  };
}

export function projectNameOf(application: KubeObject): string {
  return stringAt(application.spec, "project") || "default";
}

/** The namespace of its Argo CD, which is its own unless a project elsewhere takes Applications from there. */
function homeOf(application: KubeObject, projects: readonly Found[]): string | undefined {
  const own = ifStated(namespaceOf(application));
  if (own === undefined || projects.some(({ namespace }) => namespace === own)) return own;
  // A pattern between slashes is a regular expression.
  const takes = (pattern: string) => pattern.startsWith("/") || matchesGlob(pattern, own);
  const host = projects.find(({ object }) => stringsAt(object.spec, "sourceNamespaces").some(takes));
  return host ? host.namespace : own;
}

/** A chart that nothing installs is rendered for `default`, or for a placeholder. */
function ifStated(namespace: string | undefined): string | undefined {
  return namespace === undefined || namespace === "default" || isOpaque(namespace) ? undefined : namespace;
}

/** Declarations that contradict one another count as none, but for the entries of `argocd-cm` on which they agree. */
function chooseFor(cluster: string, namesakes: readonly Found[]): Setting | undefined {
  const own = namesakes.filter(({ clusters }) => clusters.includes(cluster));
  const [first, ...others] = own.length > 0 ? own : namesakes.filter(({ clusters }) => clusters.length === 0);
  const contentOf = ({ object }: Setting) => object.spec ?? object.data;
  if (!first || others.every((other) => jsonEqual(contentOf(first), contentOf(other)))) return first;
  if (first.object.kind !== "ConfigMap") return undefined;
  const agreed = Object.entries(objectAt(first.object, "data") ?? {}).filter(([key, value]) =>
    others.every(({ object }) => valueAt(object, "data", key) === value),
  );
  return { object: configWith(Object.fromEntries(agreed)), isGuess: true };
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
  const written = rendered ? await objectsWrittenIn(side, recipe.inputs, MAY_CONFIGURE) : [];
  const isGuess = written.length > 0 || objectsAt(owner?.manifest.object.spec, "valuesFrom").length > 0;
  const parts = [...fromValues, ...written].flatMap((object) => asSetting(object, isGuess));
  const configs = parts.filter(({ object }) => object.kind === "ConfigMap");
  const data = configs.reduce((sum, { object }) => ({ ...sum, ...objectAt(object, "data") }), {});
  const config = configs.length > 0 ? [{ object: configWith(data), isGuess }] : [];
  return [...config, ...parts.filter((part) => !configs.includes(part))];
}

function asSetting(object: KubeObject, isGuess: boolean): Setting[] {
  const { kind } = object;
  if (kind === "ArgoCD" && groupOf(object) === "argoproj.io") return [{ object: configOfOperator(object), isGuess }];
  const isSetting =
    (kind === "AppProject" && groupOf(object) === "argoproj.io") ||
    (kind === "ConfigMap" && nameOf(object) === ARGOCD_CM) ||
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
