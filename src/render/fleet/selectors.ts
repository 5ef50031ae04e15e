// Follows internal/cmd/controller/target/matcher/clustermatcher.go of rancher/fleet v0.16.1.

import { objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from "../../manifest/json.ts";
import { matchesSelector } from "../../manifest/selectors.ts";

/** A supposed cluster, with no more than it needs to match some criteria. */
export interface SampleCluster {
  readonly name?: string;
  readonly groups: readonly string[];
  readonly labels: JsonObject;
  readonly groupLabels: JsonObject;
}

export const UNLABELLED: SampleCluster = { groups: [], labels: {}, groupLabels: {} };

/** The fields of a customisation that say which clusters it is for. */
export function criteriaOf(fields: JsonObject) {
  return {
    name: stringAt(fields, "clusterName") || undefined,
    group: stringAt(fields, "clusterGroup") || undefined,
    selector: objectAt(fields, "clusterSelector"),
    groupSelector: objectAt(fields, "clusterGroupSelector"),
  };
}

/** An entry with no criteria matches no cluster, and one with an empty selector matches all. */
export function selectsCluster(fields: JsonObject, cluster: SampleCluster): boolean {
  const { name, group, selector, groupSelector } = criteriaOf(fields);
  const tests = [
    name && name === cluster.name,
    group && cluster.groups.includes(group),
    selector && matchesSelector(selector, cluster.labels),
    groupSelector && matchesSelector(groupSelector, cluster.groupLabels),
  ];
  return tests.includes(true) && !tests.includes(false);
}

/** Clusters that an entry matches, and those that it names in order to leave them out. */
export function samplesFor(fields: JsonObject): SampleCluster[] {
  const { name, group, selector, groupSelector } = criteriaOf(fields);
  const [labels, groupLabels] = [labelSetsFor(selector), labelSetsFor(groupSelector)];
  const first = { name, groups: group ? [group] : [], labels: labels[0] ?? {}, groupLabels: groupLabels[0] ?? {} };
  return [
    ...labels.map((set) => ({ ...first, labels: set })),
    ...groupLabels.slice(1).map((set) => ({ ...first, groupLabels: set })),
  ];
}

/** The least labels that match, and then those with each other value that an expression names. */
function labelSetsFor(selector: JsonObject | undefined): JsonObject[] {
  const expressions = objectsAt(selector, "matchExpressions").map((expression) => ({
    key: stringAt(expression, "key") ?? "",
    isNeeded: expression.operator === "In" || expression.operator === "Exists",
    values: stringsAt(expression, "values"),
  }));
  const needed = expressions.filter(({ isNeeded }) => isNeeded).map(({ key, values }) => [key, values[0] ?? "*"]);
  const least: JsonObject = { ...Object.fromEntries(needed), ...objectAt(selector, "matchLabels") };
  const others = expressions.flatMap(({ key, values }) =>
    (values.length > 0 ? values : ["*"]).map((value) => ({ ...least, [key]: value })),
  );
  return [least, ...others];
}

/** A cluster that is both. Undefined when they contradict each other. */
export function joinSamples(a: SampleCluster, b: SampleCluster): SampleCluster | undefined {
  const clash = (one: JsonObject, other: JsonObject) =>
    Object.keys(one).some((key) => key in other && one[key] !== other[key]);
  if ((a.name && b.name && a.name !== b.name) || clash(a.labels, b.labels) || clash(a.groupLabels, b.groupLabels))
    return undefined;
  return {
    name: a.name ?? b.name,
    groups: [...a.groups, ...b.groups],
    labels: { ...a.labels, ...b.labels },
    groupLabels: { ...a.groupLabels, ...b.groupLabels },
  };
}
