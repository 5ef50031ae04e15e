// What the workload controllers, the kubelet, the volume binder and the autoscaler would write. The tools wait for
// these writes, and conflict with them. What the workload controllers do with a stored spec is measured without --tool.
import { numberAt, stringAt, valueAt, type JsonObject } from "../../../src/manifest/json.ts";
import { namespaceOf, type KubeObject } from "../../../src/manifest/object.ts";
import { toKey, type Objects } from "./contract.ts";

export interface Write {
  readonly object: KubeObject;
  readonly subresource: "" | "/status" | "/scale";
  readonly patch: JsonObject;
}

const TIME = "2020-01-01T00:00:00Z";
const condition = (type: string, reason = type) => ({ type, reason, status: "True", lastTransitionTime: TIME });

/** The next write that makes this object ready, finished or bound. */
export function progress(object: KubeObject): Write[] {
  const { kind, metadata, spec } = object;
  if (kind === "PersistentVolumeClaim" && stringAt(spec, "volumeName") === undefined)
    return [{ object, subresource: "", patch: { spec: { volumeName: `pvc-${stringAt(metadata, "uid")}` } } }];
  const status = dueStatus(object);
  return status ? [{ object, subresource: "/status", patch: { status } }] : [];
}

function dueStatus({ kind, metadata, spec, status }: KubeObject): JsonObject | undefined {
  const replicas = numberAt(spec, "replicas");
  const ready = { replicas, updatedReplicas: replicas, readyReplicas: replicas, availableReplicas: replicas };
  const rolledOut = (fields: JsonObject) =>
    valueAt(status, "observedGeneration") === metadata.generation
      ? undefined
      : { ...fields, observedGeneration: metadata.generation };
  const first = (isDone: unknown, fields: JsonObject) => (isDone ? undefined : fields);
  switch (kind) {
    case "Deployment":
      return rolledOut({ ...ready, conditions: [condition("Available")] });
    case "StatefulSet":
      return rolledOut({ ...ready, currentReplicas: replicas });
    case "DaemonSet":
      return rolledOut({});
    case "Job":
      return first(valueAt(status, "completionTime") ?? valueAt(spec, "suspend"), {
        startTime: TIME,
        completionTime: TIME,
        succeeded: 1,
        conditions: [condition("SuccessCriteriaMet"), condition("Complete")],
      });
    case "Pod":
      return first(
        valueAt(status, "phase") !== "Pending",
        valueAt(spec, "restartPolicy") === "Always"
          ? { phase: "Running", conditions: [condition("Ready")] }
          : { phase: "Succeeded" },
      );
    case "PersistentVolumeClaim":
      return first(valueAt(status, "phase") === "Bound", {
        phase: "Bound",
        capacity: valueAt(spec, "resources", "requests"),
      });
    case "HorizontalPodAutoscaler":
      return first(valueAt(status, "conditions"), { conditions: [condition("AbleToScale", "SucceededGetScale")] });
    default:
      return undefined;
  }
}

/** Without metrics, an autoscaler only brings the count into its range. It leaves a count of zero alone. */
export function autoscale(objects: Objects): Write[] {
  return [...objects.values()]
    .filter(({ kind }) => kind === "HorizontalPodAutoscaler")
    .flatMap((autoscaler): Write[] => {
      const { spec } = autoscaler;
      const [kind = "", name] = ["kind", "name"].map((field) => stringAt(spec, "scaleTargetRef", field));
      const object = objects.get(toKey(kind, namespaceOf(autoscaler), name));
      const count = numberAt(object?.spec, "replicas");
      if (!object || !count) return [];
      const replicas = Math.min(
        Math.max(count, numberAt(spec, "minReplicas") ?? 1),
        numberAt(spec, "maxReplicas") ?? 1,
      );
      return replicas === count ? [] : [{ object, subresource: "/scale", patch: { spec: { replicas } } }];
    });
}
