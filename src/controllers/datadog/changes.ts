import { semanticChanges } from "../../apiserver/semantic.ts";
import type { FieldChange } from "../../manifest/diff.ts";
import { compareText, isObject, jsonEqual, valueAt, type Json } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { formatPath } from "../../manifest/path.ts";
import { isAtLeast } from "../../manifest/version.ts";
import { describeChange } from "../describe.ts";
import type { Reason } from "../verdict.ts";

const OFF_BY_DEFAULT =
  `logCollection otelCollector otelAgentGateway liveProcessCollection oomKill tcpQueueLength ebpfCheck gpu
  cspm cws npm usm dynamicInstrumentation sbom externalMetricsServer prometheusScrape helmCheck`.split(/\s+/);

const ON_BY_DEFAULT = `liveContainerCollection processDiscovery apm remoteConfiguration admissionController
  orchestratorExplorer kubeStateMetricsCore clusterChecks controlPlaneMonitoring`.split(/\s+/);

const OFF_BEFORE_1_3 = ["features.apm.enabled", "features.processDiscovery.enabled"];

/** By path under `spec`, with `*` for the component. Source: `DA/defaults/datadogagent_default.go`. */
const DEFAULTS = new Map<string, Json>([
  ["global.site", "datadoghq.com"],
  ["global.logLevel", "info"],
  ["global.containerStrategy", "optimized"],
  ["global.useFIPSAgent", false],
  ["global.useVSock", false],
  ["global.fips.enabled", false],
  ["global.csi.enabled", false],
  ["global.originDetectionUnified.enabled", false],
  ["features.clusterChecks.useClusterChecksRunners", false],
  ["features.eventCollection.collectKubernetesEvents", true],
  ["features.logCollection.containerCollectUsingFiles", true],
  ["features.admissionController.mutateUnlabelled", false],
  ["features.apm.hostPortConfig.enabled", false],
  ["features.apm.unixDomainSocketConfig.enabled", true],
  ["features.dogstatsd.originDetectionEnabled", false],
  ["features.dogstatsd.hostPortConfig.enabled", false],
  ["features.dogstatsd.unixDomainSocketConfig.enabled", true],
  ["features.otlp.receiver.protocols.grpc.enabled", false],
  ["features.otlp.receiver.protocols.http.enabled", false],
  ...OFF_BY_DEFAULT.map((feature) => [`features.${feature}.enabled`, false] as const),
  ...ON_BY_DEFAULT.map((feature) => [`features.${feature}.enabled`, true] as const),
  // The API server gives these to the workload.
  ["override.*.replicas", 1],
  ["override.*.hostNetwork", false],
  ["override.*.dnsPolicy", "ClusterFirst"],
  ["override.*.image.pullPolicy", "IfNotPresent"],
]);

/** The default of the field that `keys` lead to under `spec`. */
function defaultOf(keys: readonly string[], release: string): Json | undefined {
  const path = keys.join(".").replace(/^override\.\w+/, "override.*");
  return OFF_BEFORE_1_3.includes(path) && !isAtLeast(release, "1.3.0") ? false : DEFAULTS.get(path);
}

export function isOffByDefault(feature: string): boolean {
  return OFF_BY_DEFAULT.includes(feature);
}

/** A change whose path has no list item in it, so that plain keys lead to it. */
export interface AgentEdit {
  /** The keys below `spec`. For a change of the metadata, they start with `metadata`. */
  readonly keys: readonly string[];
  readonly change: FieldChange;
}

/**
 * The smallest fields that differ, also below a map that only one side has, since each has a rule of its own.
 * A default equals absence, and so does an empty map or list.
 */
export function editsBetween(
  old: Json | undefined,
  next: Json | undefined,
  path: readonly string[],
  release: string,
): AgentEdit[] {
  if (jsonEqual(old, next)) return [];
  // An empty `securityContext` is not the same as none, since it replaces the operator's own.
  const isMap = [old, next].every((value) => value == null || isObject(value)) && path.at(-1) !== "securityContext";
  if (isMap) {
    const keys = [...new Set([old, next].flatMap((value) => Object.keys(value ?? {})))].sort(compareText);
    return keys.flatMap((key) => editsBetween(valueAt(old, key), valueAt(next, key), [...path, key], release));
  }
  const keys = path[0] === "spec" ? path.slice(1) : path;
  const fallback = defaultOf(keys, release);
  const [before, after] = [old, next].map((value) => (value == null || jsonEqual(value, []) ? fallback : value));
  return semanticChanges(before, after, path).map((change) => ({ keys, change }));
}

/** Credentials, and whole configuration files, which may hold some. */
const UNSHOWN = new Set(["apiKey", "appKey", "clusterAgentToken", "configData", "configDataMap"]);

export function describeEdit({ keys, change }: AgentEdit): Reason {
  const described = describeChange(change, keys[0] === "metadata" ? "metadata-changed" : "spec-changed");
  const readsWell = change.type === "reordered" || keys[0] === "metadata";
  const message = readsWell ? described.message : `${code(formatPath(change.path.slice(1)))} ${change.type}`;
  return keys.some((key) => UNSHOWN.has(key))
    ? { code: described.code, message, path: change.path }
    : { ...described, message };
}
