import { valueAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { isAtLeast } from "../../manifest/version.ts";
import type { Certainty, Effect } from "../verdict.ts";
import { describeEdit, isOffByDefault, type AgentEdit } from "./changes.ts";
import { AGENTS, CLUSTER, COMPONENTS, featureOf, GATEWAY, NODE, type Component } from "./components.ts";
import { registryOf } from "./images.ts";
import type { Impact, Sides } from "./impact.ts";

/** Each name covers a field and all below it. */
type Rule = readonly [on: readonly Component[], effect: Effect, certainty: Certainty, names: string];

/** Source: `DA/global/`, at 1.29.0. */
const GLOBAL: readonly Rule[] = [
  [
    AGENTS,
    "roll",
    "certain",
    `clusterName site endpoint registry logLevel tags env podLabelsAsTags podAnnotationsAsTags nodeLabelsAsTags
    namespaceLabelsAsTags namespaceAnnotationsAsTags kubernetesResourcesLabelsAsTags kubernetesResourcesAnnotationsAsTags
    originDetectionUnified csi.enabled secretBackend useFIPSAgent fips clusterAgentToken clusterAgentTokenSecret
    credentials.apiSecret credentials.appSecret commonLabels`,
  ],
  [[NODE], "roll", "certain", "kubelet dockerSocketPath criSocketPath checksTagCardinality useVSock containerStrategy"],
  [AGENTS, "none", "likely", "networkPolicy disableNonResourceRules"],
  [[CLUSTER], "roll", "possible", "localService.nameOverride"],
];

/** The pod templates that each feature's code can touch (`DA/feature/`). Features read one another, so none is certain. */
const FEATURES: readonly Rule[] = [
  [
    [NODE],
    "roll",
    "likely",
    `logCollection liveProcessCollection liveContainerCollection processDiscovery oomKill tcpQueueLength ebpfCheck cws
    npm usm dynamicInstrumentation otlp sbom serviceDiscovery gpu dataPlane otelCollector`,
  ],
  [
    [CLUSTER],
    "roll",
    "likely",
    "admissionController asm eventCollection externalMetricsServer helmCheck kubernetesActions",
  ],
  [[GATEWAY], "roll", "likely", "otelAgentGateway"],
  [
    [NODE, CLUSTER],
    "roll",
    "possible",
    "apm dogstatsd cspm autoscaling kubeStateMetricsCore prometheusScrape remoteConfiguration",
  ],
  [AGENTS, "roll", "possible", "clusterChecks orchestratorExplorer controlPlaneMonitoring"],
];

/** An edit under `spec.global`. */
export function globalImpact(edit: AgentEdit, sides: Sides): Impact {
  const [, field, key] = edit.keys;
  if (field === "credentials" && (key === "apiKey" || key === "appKey")) return literalKeyImpact(edit, key, sides);
  if (field === "commonLabels" && !isAtLeast(sides.new.release, "1.29.0")) return tooNew(edit, AGENTS, "1.29.0");
  if (field === "registry" && registryOf(sides.old).host === registryOf(sides.new).host)
    return { on: AGENTS, effect: "none", certainty: "certain", cause: describeEdit(edit) };
  return byRule(GLOBAL, edit);
}

/** An edit under `spec.features`. */
export function featureImpact(edit: AgentEdit, sides: Sides): Impact {
  const [, feature = ""] = edit.keys;
  const impact = byRule(FEATURES, edit);
  const isOff = isOffByDefault(feature) && [sides.old, sides.new].every((side) => !featureOf(side, feature, "enabled"));
  return isOff ? { ...impact, effect: "none", certainty: "likely", detail: "while the feature is off" } : impact;
}

/** A literal key goes into a Secret that the pods refer to. A reference to another Secret takes precedence. */
function literalKeyImpact(edit: AgentEdit, key: "apiKey" | "appKey", sides: Sides): Impact {
  const impact = { on: AGENTS, certainty: "certain", cause: describeEdit(edit) } as const;
  const reference = key === "apiKey" ? "apiSecret" : "appSecret";
  if (valueAt(sides.new.agent.spec, "global", "credentials", reference) != null) return { ...impact, effect: "none" };
  return { ...impact, effect: edit.change.type === "changed" ? "stale" : "roll" };
}

function byRule(rules: readonly Rule[], edit: AgentEdit): Impact {
  const path = `${edit.keys.slice(1).join(".")}.`;
  const rule = rules.find(([, , , names]) => names.split(/\s+/).some((name) => path.startsWith(`${name}.`)));
  if (!rule) return uncovered(edit, COMPONENTS);
  const [on, effect, certainty] = rule;
  return { on, effect, certainty, cause: describeEdit(edit) };
}

export function uncovered(edit: AgentEdit, on: readonly Component[]): Impact {
  return {
    on,
    effect: "unknown",
    certainty: "possible",
    detail: "as no rule covers the field",
    cause: describeEdit(edit),
  };
}

/**
 * The server refuses a field that the CRD lacks. That is only likely, since Helm drops such a field, and the CRD may be
 * newer than the operator.
 */
export function tooNew(edit: AgentEdit, on: readonly Component[], first: string): Impact {
  const cause = describeEdit(edit);
  if (edit.change.type === "removed") return { on, effect: "none", certainty: "likely", cause };
  const message = `${code(edit.keys[edit.keys[0] === "override" ? 2 : 1] ?? "")} is unknown to the operator before ${first}`;
  return { on, effect: "rejected", certainty: "likely", cause: { code: "unknown-field", message, path: cause.path } };
}
