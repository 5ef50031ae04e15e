import { jsonEqual, numberAt, objectsAt, stringAt, valueAt, type Json } from "../../src/manifest/json.ts";
import type { KubeObject } from "../../src/manifest/object.ts";
import type { PodEvent } from "./pods.ts";

/** What a change did, or is predicted to do. The counts are there only when pods move. */
export interface ChangeOutcome {
  readonly effect: string;
  readonly before?: number | null;
  readonly after?: number | null;
  readonly replaced?: number | null;
  readonly downtime?: boolean;
}

/** Read from the pods' history alone, of which the first `mark` events came before the change. */
export function outcomeOf(
  old: KubeObject,
  next: KubeObject,
  history: readonly PodEvent[],
  mark: number,
): ChangeOutcome {
  const [was, is] = [podsAfter(history.slice(0, mark), "isAlive"), podsAfter(history, "isAlive")];
  const replaced = Math.min(
    was.filter((uid) => !is.includes(uid)).length,
    is.filter((uid) => !was.includes(uid)).length,
  );
  const counts = { before: was.length, after: is.length, replaced };
  if (replaced > 0) {
    const downtime = history.some(
      (_, index) => index >= mark && podsAfter(history.slice(0, index + 1), "isReady").length === 0,
    );
    return {
      effect: stringAt(next.spec, "strategy", "type") === "Recreate" ? "recreate" : "roll",
      ...counts,
      downtime,
    };
  }
  if (next.kind === "Pod") return { effect: jsonEqual(runningImages(old), runningImages(next)) ? "none" : "restart" };
  if (was.length !== is.length) return { effect: "scale", ...counts };
  return { effect: isHeld(next) && !jsonEqual(templateOf(old), templateOf(next)) ? "deferred" : "none" };
}

function podsAfter(events: readonly PodEvent[], state: "isAlive" | "isReady"): string[] {
  const latest = new Map(events.map((event) => [event.uid, event[state]]));
  return [...latest.keys()].filter((uid) => latest.get(uid));
}

function runningImages({ spec }: KubeObject): Json[] {
  const sidecars = objectsAt(spec, "initContainers").filter(({ restartPolicy }) => restartPolicy === "Always");
  return [...objectsAt(spec, "containers"), ...sidecars].map(({ image }) => image ?? null);
}

export function templateOf({ spec }: KubeObject): Json | undefined {
  return valueAt(spec, "template") ?? valueAt(spec, "jobTemplate", "spec", "template");
}

export function isHeld({ kind, spec }: KubeObject): boolean {
  const partition = numberAt(spec, "updateStrategy", "rollingUpdate", "partition") ?? 0;
  return (
    ["CronJob", "ReplicaSet", "ReplicationController"].includes(kind) ||
    valueAt(spec, "paused") === true ||
    valueAt(spec, "suspend") === true ||
    stringAt(spec, "updateStrategy", "type") === "OnDelete" ||
    partition >= (numberAt(spec, "replicas") ?? 1)
  );
}
