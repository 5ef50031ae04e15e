// Follows pkg/apis/application/v1alpha1/app_project_types.go of argoproj/argo-cd v3.5.1.
// Follows util/settings/resources_filter.go of argoproj/argo-cd v3.5.1.

import { isBuiltIn } from "../../apiserver/kinds.ts";
import type { Reason } from "../../controllers/verdict.ts";
import { matchesGlob } from "../../manifest/glob.ts";
import { code } from "../../manifest/messages.ts";
import type { ObjectId } from "../../manifest/object.ts";
import { isOpaque } from "../../manifest/placeholder.ts";

/** An entry of `resource.exclusions` or `resource.inclusions`. An empty list matches everything. */
export interface KindFilter {
  readonly groups: readonly string[];
  readonly kinds: readonly string[];
}

/** The entries of `argocd-cm` that hold for an Application's cluster. */
export interface WatchedKinds {
  readonly excluded: readonly KindFilter[];
  readonly included: readonly KindFilter[];
}

export interface KindPattern {
  readonly group: string;
  readonly kind: string;
  readonly name?: string;
}

/** A pattern that starts with `!` matches all that the rest of it does not. */
export interface Patterns {
  readonly allowed: readonly string[];
  readonly denied: readonly string[];
}

/** What an AppProject lets an Application deploy to its cluster. */
export interface ProjectScope {
  readonly name: string;
  readonly clusterWide: { readonly allowed: readonly KindPattern[]; readonly denied: readonly KindPattern[] };
  readonly namespaced: { readonly allowed?: readonly KindPattern[]; readonly denied: readonly KindPattern[] };
  readonly namespaces: Patterns;
  /** It is not sure that this declaration is the one in the Application's Argo CD. */
  readonly isGuess?: boolean;
}

export function groupAndKindOf({ groupKind }: ObjectId): { group: string; kind: string } {
  const [kind = "", ...group] = groupKind.split(".");
  return { group: group.join("."), kind };
}

/** Argo CD neither applies nor prunes an object of such a kind. */
export function isExcluded(watched: WatchedKinds | undefined, id: ObjectId): boolean {
  if (!watched) return false;
  const { group, kind } = groupAndKindOf(id);
  const matches = ({ groups, kinds }: KindFilter) =>
    (groups.length === 0 || groups.some((pattern) => matchesGlob(pattern, group))) &&
    (kinds.length === 0 || kinds.includes("*") || kinds.includes(kind));
  return watched.excluded.some(matches) || (watched.included.length > 0 && !watched.included.some(matches));
}

export function whyForbidden(project: ProjectScope | undefined, id: ObjectId): Reason | undefined {
  if (!project) return undefined;
  const { group, kind } = groupAndKindOf(id);
  const matches = (pattern: KindPattern) =>
    matchesGlob(pattern.kind, kind) && matchesGlob(pattern.group, group) && matchesGlob(pattern.name || "*", id.name);
  const [{ allowed, denied }, lists] =
    id.namespace === "" ? [project.clusterWide, "clusterResource"] : [project.namespaced, "namespaceResource"];
  const forbidden = (what: string, fix: string): Reason => ({
    code: "project-forbids",
    message: `AppProject ${code(project.name)} does not allow ${what}`,
    fix,
  });
  if (denied.some(matches))
    return forbidden(`this ${kind}`, `Take it out of the project's ${code(`${lists}Blacklist`)}.`);
  if (allowed && !allowed.some(matches))
    return forbidden(`this ${kind}`, `Add it to the project's ${code(`${lists}Whitelist`)}.`);
  if (id.namespace === "" || isOpaque(id.namespace) || allowsText(project.namespaces, id.namespace)) return undefined;
  return forbidden(`the namespace ${code(id.namespace)}`, "Add it to the project's `destinations`.");
}

/** Whether the project would allow a custom object, should its kind turn out to have no namespace. */
export function restsOnScope(project: ProjectScope | undefined, id: ObjectId): boolean {
  const isNamed = project?.namespaced.denied.some(({ kind }) => kind === groupAndKindOf(id).kind);
  return !isBuiltIn(id.groupKind) && !isNamed && !whyForbidden(project, { ...id, namespace: "" });
}

export function allowsText({ allowed, denied }: Patterns, text: string, matches = matchesGlob): boolean {
  const holds = (pattern: string) =>
    pattern.startsWith("!") ? !matches(pattern.slice(1), text) : matches(pattern, text);
  return allowed.some(holds) && !denied.some(holds);
}
