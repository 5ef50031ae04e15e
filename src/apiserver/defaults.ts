// Follows pkg/apis/core/v1/defaults.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/apis/apps/v1/defaults.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/apis/batch/v1/defaults.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/apis/networking/v1/defaults.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/apis/rbac/v1/defaults.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/apis/core/v1/conversion.go of kubernetes/kubernetes v1.34.3.

import { parseImage } from "../manifest/image.ts";
import { isObject, listAt, objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "../manifest/json.ts";
import type { KubeObject } from "../manifest/object.ts";
import { withValueAt } from "../manifest/path.ts";

/**
 * Edits a freshly decoded object before the table's defaults are added. It must copy any child that it changes, since
 * children may be shared with other objects.
 */
type Defaulter = (object: JsonObject) => void;

const MAX_INT32 = 2 ** 31 - 1;

/** The defaults that depend on another field or on the kind, by type. All others are in the field table. */
export const DEFAULTERS: Record<string, Defaulter> = {
  Container: defaultPullPolicy,
  EphemeralContainer: defaultPullPolicy,
  ImageVolumeSource(source) {
    source.pullPolicy ??= pullPolicyFor(stringAt(source, "reference"));
  },
  Volume(volume) {
    if (Object.keys(volume).every((key) => key === "name")) volume.emptyDir = {};
  },
  PodSpec(spec) {
    // The server keeps both names in one field, so removing only one of them from a manifest changes nothing.
    const account = spec.serviceAccountName ?? spec.serviceAccount;
    if (account !== undefined) spec.serviceAccountName = spec.serviceAccount = account;
  },
  DeploymentStrategy: defaultRollingUpdate,
  DaemonSetUpdateStrategy: defaultRollingUpdate,
  StatefulSetUpdateStrategy(strategy) {
    if (strategy.type !== undefined) return;
    strategy.type = "RollingUpdate";
    strategy.rollingUpdate ??= {};
  },
  StatefulSetSpec(spec) {
    const claims = spec.volumeClaimTemplates;
    if (!Array.isArray(claims)) return;
    spec.volumeClaimTemplates = claims.map((claim) => (isObject(claim) ? stampClaimTemplate(claim) : claim));
  },
  ReplicationControllerSpec(spec) {
    const labels = objectAt(spec, "template", "metadata", "labels");
    if (labels) spec.selector ??= labels;
  },
  Job(job) {
    if (isObject(job.spec)) job.spec = defaultJob(job.spec);
  },
  Pod(pod) {
    if (isObject(pod.spec)) pod.spec = defaultPod(pod.spec);
  },
  ServiceSpec: defaultService,
  ServicePort(port) {
    if (!port.targetPort && port.port !== undefined) port.targetPort = port.port;
  },
  NetworkPolicySpec(spec) {
    spec.policyTypes ??= spec.egress ? ["Ingress", "Egress"] : ["Ingress"];
  },
  Subject(subject) {
    if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ??= "rbac.authorization.k8s.io";
  },
};

/** Up to `v1beta1`, a workload with no selector got its pod labels as one, and keeps it when it moves to `v1`. */
export function withImpliedSelector(workload: KubeObject): KubeObject {
  if (workload.apiVersion !== "apps/v1beta1" && workload.apiVersion !== "extensions/v1beta1") return workload;
  const matchLabels = objectAt(workload.spec, "template", "metadata", "labels");
  if (!matchLabels || valueAt(workload.spec, "selector") != null) return workload;
  return withValueAt(workload, ["spec", "selector"], { matchLabels });
}

function defaultPullPolicy(container: JsonObject): void {
  container.imagePullPolicy ??= pullPolicyFor(stringAt(container, "image"));
}

/** The default is `Always` for the tag `latest`, written or implied. A reference that Go cannot parse has no tag. */
function pullPolicyFor(image = ""): string {
  const { repository, tag, digest } = parseImage(image);
  const isLatest = tag === undefined ? digest === undefined : tag === "latest";
  const path = repository.slice(repository.indexOf("/") + 1);
  const isParsed = /^[a-z0-9][a-z0-9._/-]*$/.test(path) && /^(\w+:[a-f0-9]{64,})?$/.test(digest ?? "");
  return isLatest && isParsed ? "Always" : "IfNotPresent";
}

function stampClaimTemplate(claim: JsonObject): JsonObject {
  const status = { phase: stringAt(claim, "status", "phase") || "Pending" };
  return { ...claim, apiVersion: "v1", kind: "PersistentVolumeClaim", status };
}

function defaultRollingUpdate(strategy: JsonObject): void {
  if ((strategy.type ?? "RollingUpdate") === "RollingUpdate") strategy.rollingUpdate ??= {};
}

function defaultJob(spec: JsonObject): JsonObject {
  return {
    ...(spec.parallelism === undefined && { completions: 1 }),
    parallelism: 1,
    backoffLimit: spec.backoffLimitPerIndex === undefined ? 6 : MAX_INT32,
    completionMode: "NonIndexed",
    suspend: false,
    manualSelector: false,
    podReplacementPolicy: spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed",
    ...spec,
  };
}

/** The server gives these defaults to a Pod, but not to a pod template. */
function defaultPod(spec: JsonObject): JsonObject {
  const defaulted: JsonObject = { enableServiceLinks: true, ...spec };
  for (const list of ["containers", "initContainers"]) {
    if (listAt(spec, list).length === 0) continue;
    defaulted[list] = objectsAt(spec, list).map((container) => {
      const limits = objectAt(container, "resources", "limits");
      const requests = limits && { ...limits, ...objectAt(container, "resources", "requests") };
      const sized = requests ? withValueAt(container, ["resources", "requests"], requests) : container;
      if (spec.hostNetwork !== true || !container.ports) return sized;
      return {
        ...sized,
        ports: objectsAt(container, "ports").map((port) => ({ hostPort: port.containerPort, ...port })),
      };
    });
  }
  return defaulted;
}

function defaultService(spec: JsonObject): void {
  if (spec.sessionAffinity !== "ClientIP") delete spec.sessionAffinityConfig;
  else if (valueAt(spec, "sessionAffinityConfig", "clientIP", "timeoutSeconds") === undefined)
    spec.sessionAffinityConfig = { clientIP: { timeoutSeconds: 10800 } };
  if (isExternallyAccessible(spec)) spec.externalTrafficPolicy ??= "Cluster";
  if (spec.type !== "ExternalName") spec.internalTrafficPolicy ??= "Cluster";
  if (spec.type === "LoadBalancer") spec.allocateLoadBalancerNodePorts ??= true;
}

export function isExternallyAccessible({ type = "ClusterIP", externalIPs }: JsonObject): boolean {
  return type === "LoadBalancer" || type === "NodePort" || (type === "ClusterIP" && externalIPs !== undefined);
}
