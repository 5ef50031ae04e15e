import type { ListedTarget } from "../../render/settings.ts";
import { resolveInTree } from "../../source/tree.ts";
import type { TargetConfig } from "./schema.ts";

export function treePath(path: string): string {
  return resolveInTree("", path) ?? path;
}

export function listedId({ name, path, cluster }: TargetConfig): string {
  const shown = treePath(path) || ".";
  return name ?? (cluster === undefined ? shown : `${shown} (${cluster})`);
}

export function listedTarget(target: TargetConfig): ListedTarget {
  const { name: _name, path, values, set, ...rest } = target;
  return {
    ...rest,
    ...(rest.command !== undefined && { type: "command" }),
    id: listedId(target),
    path: treePath(path),
    values: values?.map(treePath),
    set: Object.entries(set ?? {}).map(([key, value]) => `${key}=${value}`),
  };
}

/** The glob whose matches an entry stands for: its path, or else the first among its values. */
export function leadingGlob({ path, values = [] }: TargetConfig): string | undefined {
  return [path, ...values].find((one) => one.includes("*"));
}
