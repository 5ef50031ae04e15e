import { objectAt, objectsAt, type Json, type JsonObject } from "../../../../src/manifest/json.ts";
import type { KubeObject } from "../../../../src/manifest/object.ts";

/** Sets a field, and makes the maps that lead to it. Undefined removes it. */
export function set(object: JsonObject, path: readonly string[], value: Json | undefined): void {
  const parent = path.slice(0, -1).reduce((map, key) => (map[key] ??= {}) as JsonObject, object);
  if (value === undefined) delete parent[path.at(-1) ?? ""];
  else parent[path.at(-1) ?? ""] = value;
}

export function templateOf({ spec }: KubeObject): JsonObject {
  return objectAt(spec, "template") ?? objectAt(spec, "jobTemplate", "spec", "template") ?? {};
}

export function containerOf(workload: KubeObject): JsonObject {
  return objectsAt(templateOf(workload), "spec", "containers")[0] ?? {};
}

export function workload(kind: string, name: string): KubeObject {
  const containers = [{ name: "main", image: `${name}:1`, env: [{ name: "MODE", value: "plain" }] }];
  const job = { template: { spec: { restartPolicy: "Never", containers } } };
  if (kind === "Job") return object("batch/v1", kind, name, { spec: job });
  if (kind === "CronJob")
    return object("batch/v1", kind, name, { spec: { schedule: "0 3 * * *", jobTemplate: { spec: job } } });
  return object("apps/v1", kind, name, {
    spec: {
      ...(kind !== "DaemonSet" && { replicas: 2 }),
      ...(kind === "StatefulSet" && { serviceName: name }),
      selector: { matchLabels: { app: name } },
      template: { metadata: { labels: { app: name } }, spec: { containers } },
    },
  });
}

export function claimSpec(storage: string): JsonObject {
  return { accessModes: ["ReadWriteOnce"], storageClassName: "standard", resources: { requests: { storage } } };
}

export function claim(name: string): KubeObject {
  return object("v1", "PersistentVolumeClaim", name, { spec: claimSpec("2Gi") });
}

export function configMap(name: string): KubeObject {
  return object("v1", "ConfigMap", name, { data: { LEVEL: "info" } });
}

export function service(name: string): KubeObject {
  return object("v1", "Service", name, { spec: { selector: { app: name }, ports: [{ name: "http", port: 80 }] } });
}

/** Its least count is above that of `workload`, so Git tells that it has acted. */
export function autoscaler(name: string): KubeObject {
  return object("autoscaling/v2", "HorizontalPodAutoscaler", name, {
    spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name }, minReplicas: 4, maxReplicas: 8 },
  });
}

/** Each change has a group and a kind of its own, since a CRD is in no namespace. */
export function definition(mark: string): KubeObject {
  const schema = { openAPIV3Schema: { type: "object", properties: { size: { type: "integer" } } } };
  return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `widget${mark}s.${mark}.example.com`, {
    spec: {
      group: `${mark}.example.com`,
      scope: "Namespaced",
      names: { kind: `Widget${mark}`, plural: `widget${mark}s` },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  });
}

export function widget(mark: string): KubeObject {
  return object(`${mark}.example.com/v1`, `Widget${mark}`, "first", { size: 1 });
}

function object(apiVersion: string, kind: string, name: string, body: JsonObject): KubeObject {
  return { apiVersion, kind, metadata: { name }, ...body };
}
