// Follows pkg/features/kube_features.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/api/pod/util.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/registry/batch/job/strategy.go of kubernetes/kubernetes v1.34.3.
// Follows pkg/registry/apps/statefulset/strategy.go of kubernetes/kubernetes v1.34.3.

import { isObject, valueAt, type Json } from "../manifest/json.ts";
import type { FieldPath } from "../manifest/path.ts";

export interface Gate {
  readonly name: string;
  /** The first minor release that has it on by default. */
  readonly onSince?: number;
  /**
   * The field is the source of a file or variable. A manifest that fills it in is useless while the gate is off, so we
   * assume that the gate is on.
   */
  readonly isSource?: boolean;
  /** Some gates cover only certain uses of an older field. This says whether the gate covers this use. */
  readonly covers?: (value: Json, path: FieldPath, minor: number) => boolean;
}

const DYNAMIC_RESOURCES = { name: "DynamicResourceAllocation", onSince: 34 };
const RESTART_RULES = { name: "ContainerRestartRules", onSince: 35 };
const AFFINITY_KEYS = { name: "MatchLabelKeysInPodAffinity", onSince: 31 };

/** Fields that the API server knows, but drops without a word while their gate is off. By type, then field. */
export const GATES: Record<string, Record<string, Gate>> = {
  PodSpec: {
    hostUsers: { name: "UserNamespacesSupport", onSince: 33 },
    hostnameOverride: { name: "HostnameOverride", onSince: 35 },
    resourceClaims: DYNAMIC_RESOURCES,
    resources: { name: "PodLevelResources", onSince: 34 },
  },
  Container: {
    resizePolicy: { name: "InPlacePodVerticalScaling", onSince: 33 },
    restartPolicy: { ...RESTART_RULES, covers: (value, path, minor) => minor >= 34 && !isSidecar(value, path) },
    restartPolicyRules: RESTART_RULES,
  },
  ResourceRequirements: { claims: DYNAMIC_RESOURCES },
  Lifecycle: { stopSignal: { name: "ContainerStopSignals" } },
  EnvVarSource: { fileKeyRef: { name: "EnvFiles", onSince: 35, isSource: true } },
  VolumeProjection: {
    clusterTrustBundle: { name: "ClusterTrustBundleProjection", isSource: true },
    podCertificate: { name: "PodCertificateRequest", isSource: true },
  },
  VolumeMount: { recursiveReadOnly: { name: "RecursiveReadOnlyMounts", onSince: 31 } },
  PodSecurityContext: {
    seLinuxChangePolicy: { name: "SELinuxChangePolicy", onSince: 33 },
    supplementalGroupsPolicy: { name: "SupplementalGroupsPolicy", onSince: 33 },
  },
  SecurityContext: {
    procMount: { name: "ProcMountType", onSince: 33, covers: (value) => value !== "Default" },
  },
  PersistentVolumeClaimSpec: {
    dataSourceRef: {
      name: "CrossNamespaceVolumeDataSource",
      covers: (value, path) => path.length === 2 && Boolean(valueAt(value, "namespace")),
    },
  },
  PodAffinityTerm: { matchLabelKeys: AFFINITY_KEYS, mismatchLabelKeys: AFFINITY_KEYS },
  RollingUpdateStatefulSetStrategy: { maxUnavailable: { name: "MaxUnavailableStatefulSet", onSince: 35 } },
  JobSpec: {
    managedBy: { name: "JobManagedBy", onSince: 32, covers: isInJob },
    successPolicy: { name: "JobSuccessPolicy", onSince: 31, covers: isInJob },
  },
  ServiceSpec: { trafficDistribution: { name: "ServiceTrafficDistribution", onSince: 31 } },
  HPAScalingRules: { tolerance: { name: "HPAConfigurableTolerance", onSince: 35 } },
};

export function isDropped(gate: Gate, value: Json, path: FieldPath, minor: number): boolean {
  if (minor >= (gate.onSince ?? Infinity) || gate.covers?.(value, path, minor) === false) return false;
  return !gate.isSource || (isObject(value) && !Object.values(value).some(Boolean));
}

function isSidecar(restartPolicy: Json, path: FieldPath): boolean {
  return restartPolicy === "Always" && path.includes("initContainers");
}

/** The server drops these fields from a Job, but keeps them in the template of a CronJob. */
function isInJob(_: Json, path: FieldPath): boolean {
  return !path.includes("jobTemplate");
}
