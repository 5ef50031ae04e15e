import { numberAt, objectsAt, stringAt, valueAt, type JsonObject } from "../../../manifest/json.ts";
import type { KubeObject } from "../../../manifest/object.ts";
import { asCount } from "../../declarative/counts.ts";
import type { Field, PodsByGroup, Subject } from "../../declarative/model.ts";

export function nodeSetsOf({ spec }: KubeObject): JsonObject[] {
  return objectsAt(spec, "nodeSets");
}

/** The pods that stay in the node set that holds the field. */
export function podsOfSet({ path }: Field, subject: Subject): PodsByGroup {
  const item = path[2];
  const name = typeof item === "object" ? item.value : undefined;
  const [before, after] = [subject.old, subject.new].map((side) =>
    asCount(nodeSetsOf(side).find((set) => set.name === name)?.count),
  );
  return new Map([[String(name), before == null || after == null ? null : Math.min(before, after)]]);
}

/** The pods of a node set that goes. */
export function podsOfRemovedSet({ old }: Field): PodsByGroup {
  return new Map([[stringAt(old, "name") ?? "", asCount(valueAt(old, "count"))]]);
}

export function gainsSet(subject: Subject): boolean {
  const names = nodeSetsOf(subject.old).map(({ name }) => name);
  return nodeSetsOf(subject.new).some(({ name }) => !names.includes(name));
}

/** Each node set's `config` must already be flattened to dotted keys such as `node.roles`. */
export function countMasters(elasticsearch: KubeObject): number {
  const isMaster = ({ config }: JsonObject) => {
    const roles = valueAt(config, "node.roles");
    if (roles === undefined) return valueAt(config, "node.master") !== "false";
    return (Array.isArray(roles) ? roles : (stringAt(roles) ?? "").split(/[\s,]+/)).includes("master");
  };
  return nodeSetsOf(elasticsearch)
    .filter(isMaster)
    .reduce((sum, set) => sum + (numberAt(set, "count") ?? 0), 0);
}
