// Follows pkg/apis/application/v1alpha1/app_project_types.go of argoproj/argo-cd v3.5.1.
// Follows util/argo/argo.go of argoproj/argo-cd v3.5.1.
// Follows util/git/git.go of argoproj/argo-cd v3.5.1.

import type { ApplicationDelivery } from "../../../delivery/argocd/rules.ts";
import { allowsText, type KindPattern, type Patterns } from "../../../delivery/argocd/scope.ts";
import type { Obstacle } from "../../../delivery/contract.ts";
import { matchesGlob } from "../../../manifest/glob.ts";
import { listAt, objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { nameOf, type KubeObject } from "../../../manifest/object.ts";
import { isOpaque } from "../../../manifest/placeholder.ts";
import { matchesSelector } from "../../../manifest/selectors.ts";
import { displayAddress } from "../../network.ts";
import { sourcesOf } from "../application.ts";
import { secretField, type KnownCluster } from "../clusters.ts";
import { idOf, type ArgoContext, type DeclaredApp } from "../declared.ts";
import type { SettledApp } from "../state.ts";
import { configEntry } from "./config.ts";
import { projectNameOf, type ArgoSettings } from "./find.ts";
import { windowsOf } from "./windows.ts";

type ProjectRules = Pick<ApplicationDelivery, "project" | "obstacle" | "hasWindow">;

/** The lists that a global project adds to those that it selects. */
const INHERITED = `clusterResourceWhitelist clusterResourceBlacklist namespaceResourceWhitelist
  namespaceResourceBlacklist syncWindows sourceRepos destinations`.split(/\s+/);

/** What its AppProject means for one Application. A project that Git does not have is taken to allow everything. */
export function projectRules(
  context: ArgoContext,
  settings: ArgoSettings,
  declared: DeclaredApp,
  cluster: KnownCluster,
): ProjectRules {
  const application = declared.manifest.object;
  const name = projectNameOf(application);
  const found = settings.projects.get(name);
  if (!found) return {};
  const spec = withGlobalProjects(found.object, settings);
  const namespaces = cluster.project === name ? anyNamespaceIn(spec, cluster) : namespacesIn(spec, cluster);
  const namespace = stringAt(application.spec, "destination", "namespace") ?? "";
  const refuse = (what: string, list: string, isSure: boolean): Obstacle => ({
    effect: "rejected",
    certainty: isSure && !found.isGuess ? "certain" : "likely",
    reason: {
      code: "project-forbids",
      message: `AppProject ${code(name)} does not allow ${what}, so Argo CD does not sync it`,
      fix: `Add it to the project's ${code(list)}.`,
    },
  });
  const source = forbiddenSource(context, settings, application, spec);
  const windows = windowsOf(spec, application, name);
  const obstacle =
    (!isUnknown(namespace) &&
      !allowsText(namespaces, namespace) &&
      refuse("its destination", "destinations", !refusedAnother(context, declared))) ||
    // A repository that someone scoped to the project is allowed too, and its Secret is seldom in Git.
    (source !== undefined && refuse(`the source ${displayAddress(source)}`, "sourceRepos", false)) ||
    windows.obstacle;
  const kinds = (key: string) => objectsAt(spec, key).map(kindPattern);
  const allowed = kinds("namespaceResourceWhitelist");
  const project = {
    name,
    clusterWide: { allowed: kinds("clusterResourceWhitelist"), denied: kinds("clusterResourceBlacklist") },
    namespaced: {
      allowed: Array.isArray(spec.namespaceResourceWhitelist) ? allowed : undefined,
      denied: kinds("namespaceResourceBlacklist"),
    },
    namespaces,
    isGuess: found.isGuess || undefined,
  };
  return { project, obstacle, hasWindow: windows.hasWindow };
}

function withGlobalProjects(project: KubeObject, { config, projects }: ArgoSettings): JsonObject {
  const labels = objectAt(project.metadata, "labels");
  const inherited = objectsAt(configEntry(config, "globalProjects"))
    .filter((entry) => matchesSelector(objectAt(entry, "labelSelector") ?? {}, labels))
    .flatMap((entry) => projects.get(stringAt(entry, "projectName") ?? "")?.object ?? [])
    .filter((other) => nameOf(other) !== nameOf(project));
  const lists = INHERITED.map(
    (key) => [key, [project, ...inherited].flatMap(({ spec }) => listAt(spec, key))] as const,
  );
  return { ...objectAt(project.spec), ...Object.fromEntries(lists.filter(([, list]) => list.length > 0)) };
}

function kindPattern(entry: JsonObject): KindPattern {
  return { group: stringAt(entry, "group") ?? "", kind: stringAt(entry, "kind") ?? "", name: stringAt(entry, "name") };
}

/** A cluster whose Secret names the project is one of its destinations. */
function anyNamespaceIn(spec: JsonObject, cluster: KnownCluster): Patterns {
  return { ...namespacesIn(spec, cluster), allowed: ["*"] };
}

/** An entry that goes by a name or an address which Git does not give the cluster may be meant for it, and so allows. */
function namespacesIn(spec: JsonObject, cluster: KnownCluster): Patterns {
  const [allowed, denied] = [new Set<string>(), new Set<string>()];
  for (const entry of objectsAt(spec, "destinations")) {
    const namespace = stringAt(entry, "namespace") ?? "";
    const byServer = matchOf(stringAt(entry, "server")?.replace(/\/+$/, ""), cluster.server);
    const byName = matchOf(stringAt(entry, "name"), cluster.name);
    if ([byServer, byName].some((match) => match === "yes" || match === "maybe")) {
      allowed.add(isUnknown(namespace) ? "*" : namespace);
      // Beside a `name` alone, `!` only narrows its own entry, and another entry may allow the namespace.
      if (byServer === "yes" && namespace.startsWith("!")) denied.add(namespace.slice(1));
    } else if (byName === "denied") denied.add("*");
    else if (byServer === "denied") denied.add(namespace);
  }
  return { allowed: allowed.has("*") ? ["*"] : [...allowed].sort(), denied: [...denied].sort() };
}

function matchOf(pattern: string | undefined, text: string | undefined): "yes" | "no" | "maybe" | "denied" {
  if (!pattern) return "no";
  if (pattern === "*") return "yes";
  if (text === undefined || isUnknown(pattern)) return "maybe";
  if (pattern.startsWith("!")) return matchesGlob(pattern.slice(1), text) ? "denied" : "yes";
  return matchesGlob(pattern, text) ? "yes" : "no";
}

function forbiddenSource(
  { side }: ArgoContext,
  { repositories }: ArgoSettings,
  application: KubeObject,
  spec: JsonObject,
): string | undefined {
  const scoped = repositories.filter((secret) => secretField(secret, "project") === projectNameOf(application));
  const written = [...stringsAt(spec, "sourceRepos"), ...scoped.map((one) => secretField(one, "url") ?? "*")];
  const denied = written.flatMap((pattern) => (pattern.startsWith("!") ? pattern.slice(1) : []));
  const patterns = { allowed: written.some(isUnknown) ? ["*"] : written, denied };
  const matches = (pattern: string, url: string) => matchesGlob(normalUrl(pattern), normalUrl(url), "separated");
  return sourcesOf(side, application.spec)
    .map((source) => stringAt(source, "repoURL") ?? "")
    .find((url) => !isUnknown(url) && !allowsText(patterns, url, matches));
}

/** Unlike Rollcall, Argo CD takes the HTTPS and SSH addresses of a repository for two. */
function normalUrl(url: string): string {
  const lowered = url
    .trim()
    .toLowerCase()
    .replace(/\.git$/, "");
  return lowered.startsWith("ssh://") ? lowered.slice("ssh://".length) : lowered.replace(/^([^/:]+@[^/:]+):/, "$1/");
}

/** Whether the project seemed to refuse another Application on the base, which suggests that Git lacks some fact. */
function refusedAnother({ previous }: ArgoContext, declared: DeclaredApp): boolean {
  const name = projectNameOf(declared.manifest.object);
  const isRefused = ({ delivery }: SettledApp) =>
    delivery.project?.name === name && delivery.obstacle?.effect === "rejected";
  const own = previous?.applications.get(idOf(declared));
  return !(own && isRefused(own)) && [...(previous?.applications.values() ?? [])].some(isRefused);
}

function isUnknown(text: string): boolean {
  return isOpaque(text) || text.includes("{{");
}
