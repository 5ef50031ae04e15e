// Follows pkg/controller/deployment/util/deployment_util.go of kubernetes/kubernetes v1.34.3.

import { stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { Reason, Warning } from "../verdict.ts";
import type { RolloutPlan } from "./workload.ts";

/** A number of pods, or a percentage of `total`. */
export function resolvePods(value: Json | undefined, total: number, round: (pods: number) => number): number {
  if (typeof value === "number") return value;
  const percent = typeof value === "string" ? /^(\d+)%$/.exec(value)?.[1] : undefined;
  return percent === undefined ? 0 : round((Number(percent) * total) / 100);
}

/** How many pods a rolling update may add, and how many it may take away. */
interface Budgets {
  readonly surge: number;
  readonly unavailable: number;
}

/** When both limits round to zero, the controller lets one pod go, since the rollout could never start otherwise. */
export function budgetsOf(limits: JsonObject | undefined, replicas: number): Budgets {
  const surge = resolvePods(limits?.maxSurge ?? "25%", replicas, Math.ceil);
  const unavailable = resolvePods(limits?.maxUnavailable ?? "25%", replicas, Math.floor) || (surge === 0 ? 1 : 0);
  return { surge, unavailable };
}

export function surgeOf({ surge, unavailable }: Budgets): RolloutPlan["surge"] {
  if (surge === 0) return undefined;
  return unavailable === 0 ? "required" : "allowed";
}

export function isOnDelete(workload: KubeObject): boolean {
  return stringAt(workload.spec, "updateStrategy", "type") === "OnDelete";
}

export const ON_DELETE: Reason = {
  code: "on-delete",
  message: "the strategy is OnDelete, so each pod waits until it is deleted",
  path: ["spec", "updateStrategy", "type"],
};

export const ALL_AT_ONCE: Warning = { code: "downtime", message: "every pod stops before a new one is ready" };

export function allUnavailable(strategy: "strategy" | "updateStrategy"): Warning {
  const message = "`maxUnavailable` lets every pod stop before a new one is ready";
  return { code: "downtime", message, path: ["spec", strategy, "rollingUpdate", "maxUnavailable"] };
}

/** Lifting a hold is a warning and not a roll, since Git does not show whether earlier changes still wait behind it. */
export function holdLifted(what: string, path: readonly string[]): Warning {
  return {
    code: "hold-lifted",
    message: `${what}, so any pod that was held on an older template is replaced now`,
    path,
  };
}

export function onDeleteLifted(live: KubeObject, stored: KubeObject): Warning[] {
  const lifted = isOnDelete(live) && !isOnDelete(stored);
  return lifted ? [holdLifted("the strategy is no longer OnDelete", ["spec", "updateStrategy", "type"])] : [];
}
