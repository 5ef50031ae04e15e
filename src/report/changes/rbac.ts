// Follows pkg/apis/rbac/v1/evaluation_helpers.go of kubernetes/kubernetes v1.34.3.

import { groupBy } from "../../manifest/collections.ts";
import { jsonEqual, objectsAt, stringAt, stringsAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { ObjectVersions } from "./unified-diff.ts";

/** What a Role or ClusterRole allows that it did not. */
export function widenedRole({ old, new: next }: ObjectVersions): string[] {
  const before = objectsAt(old, "rules");
  const byGroup = groupBy(
    before.flatMap((rule) => stringsAt(rule, "apiGroups").map((group) => ({ group, rule }))),
    ({ group }) => group,
  );
  const rulesFor = ({ group }: Right) =>
    group === undefined ? before : [group, "*"].flatMap((key) => byGroup.get(key) ?? []).map(({ rule }) => rule);
  const gained = objectsAt(next, "rules")
    .flatMap(rightsOf)
    .filter((right) => !rulesFor(right).some((rule) => allows(rule, right)));
  const byResource = [...groupBy(gained, describeResource)].map(([resource, rights]) => ({
    resource,
    verbs: [...new Set(rights.map(({ verb }) => verb))].join(", "),
  }));
  byResource.sort((a, b) => Number(isSensitive(b)) - Number(isSensitive(a)));
  const grants = [...groupBy(byResource, ({ verbs }) => verbs)].map(
    ([verbs, all]) => `now allows ${code(verbs)} on ${listOf(all.map(({ resource }) => code(resource)))}`,
  );
  const selectors = objectsAt(old, "aggregationRule", "clusterRoleSelectors");
  const takesMore = objectsAt(next, "aggregationRule", "clusterRoleSelectors").some(
    (selector) => !selectors.some((earlier) => jsonEqual(earlier, selector)),
  );
  return [...grants, ...(takesMore ? ["takes in the rules of other ClusterRoles"] : []), ...aggregations(old, next)];
}

/** Whom a binding gives a role that it did not give them. */
export function widenedBinding({ old, new: next }: ObjectVersions): string[] {
  const roleOf = (binding: ObjectVersions["old"]) =>
    `${stringAt(binding, "roleRef", "kind")}/${stringAt(binding, "roleRef", "name")}`;
  const subjectsOf = (binding: ObjectVersions["old"]) =>
    objectsAt(binding, "subjects").map((subject) => {
      const kind = stringAt(subject, "kind");
      // Only a ServiceAccount has a namespace, which is the binding's unless it is given.
      const own =
        kind === "ServiceAccount" && (stringAt(subject, "namespace") || stringAt(binding, "metadata", "namespace"));
      return [kind, own, stringAt(subject, "name")].filter(Boolean).join("/");
    });
  const before = new Set(roleOf(old) === roleOf(next) ? subjectsOf(old) : []);
  const gained = [...new Set(subjectsOf(next))].filter((subject) => !before.has(subject));
  return gained.length > 0 ? [`now gives ${code(roleOf(next))} to ${listOf(gained.map(code))}`] : [];
}

interface Right {
  readonly verb: string;
  /** Absent for a URL. */
  readonly group?: string;
  readonly resource: string;
  /** Absent for every object of the resource. */
  readonly name?: string;
}

function rightsOf(rule: JsonObject): Right[] {
  const names = stringsAt(rule, "resourceNames");
  const places = [
    ...stringsAt(rule, "apiGroups").flatMap((group) =>
      stringsAt(rule, "resources").flatMap((resource) =>
        names.length === 0 ? [{ group, resource }] : names.map((name) => ({ group, resource, name })),
      ),
    ),
    ...stringsAt(rule, "nonResourceURLs").map((resource) => ({ resource })),
  ];
  return places.flatMap((place) => stringsAt(rule, "verbs").map((verb) => ({ ...place, verb })));
}

function allows(rule: JsonObject, { verb, group, resource, name }: Right): boolean {
  const lists = (key: string, ...values: string[]) =>
    stringsAt(rule, key).some((entry) => entry === "*" || values.includes(entry));
  if (!lists("verbs", verb)) return false;
  if (group === undefined)
    return stringsAt(rule, "nonResourceURLs").some(
      (url) => url === resource || (url.endsWith("*") && resource.startsWith(url.replace(/\*+$/, ""))),
    );
  const names = stringsAt(rule, "resourceNames");
  return (
    lists("apiGroups", group) &&
    lists("resources", resource, resource.replace(/^[^/]*\//, "*/")) &&
    (names.length === 0 || (name !== undefined && names.includes(name)))
  );
}

/** As kubectl writes it: `deployments.apps/scale`. */
function describeResource({ group, resource, name }: Right): string {
  const qualified = group ? resource.replace(/(?=\/|$)/, () => `.${group}`) : resource;
  return name === undefined ? qualified : `${qualified} named ${name}`;
}

/** A long list is cut, so what leads to further rights must stand at its start. */
function isSensitive({ resource, verbs }: { resource: string; verbs: string }): boolean {
  return (
    /^(?:\*|secrets|pods\/(?:exec|attach)|nodes\/proxy|serviceaccounts\/token)|\.rbac\./.test(resource) ||
    /\*|escalate|bind|impersonate/.test(verbs)
  );
}

const AGGREGATE_TO = "rbac.authorization.k8s.io/aggregate-to-";

function aggregations(old: ObjectVersions["old"], next: ObjectVersions["new"]): string[] {
  const joins = (role: ObjectVersions["old"], name: string) =>
    valueAt(role, "metadata", "labels", AGGREGATE_TO + name) === "true";
  const joined = ["admin", "edit", "view"].filter((name) => joins(next, name) && !joins(old, name));
  return joined.length > 0 ? [`adds its rules to the built-in ${listOf(joined.map(code))}`] : [];
}
