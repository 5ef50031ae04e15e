import { valueAt } from "../../manifest/json.ts";
import { isAtLeast, isBetween } from "../../manifest/version.ts";
import type { Certainty } from "../verdict.ts";
import { describeEdit, type AgentEdit } from "./changes.ts";
import { CLUSTER, featureOf, NODE, RUNNER, workloadNameOf, type Component, type AgentSide } from "./components.ts";
import { imageOf } from "./images.ts";
import type { Impact, Sides } from "./impact.ts";
import { labelImpact } from "./labels.ts";
import { tooNew, uncovered } from "./settings.ts";

// Source: `DA/override/`, at 1.29.0.

const IN_POD_TEMPLATE = new Set(
  `env envFrom volumes securityContext serviceAccountName priorityClassName runtimeClassName affinity nodeSelector
  tolerations topologySpreadConstraints hostNetwork hostPID dnsPolicy dnsConfig annotations celWorkloadExclude
  customConfigurations extraConfd extraChecksd`.split(/\s+/),
);
const OUTSIDE_POD_TEMPLATE = new Set([
  "updateStrategy",
  "createRbac",
  "serviceAccountAnnotations",
  "createPodDisruptionBudget",
]);

const INTRODUCED = new Map([
  ["dnsPolicy", "1.8.0"],
  ["dnsConfig", "1.8.0"],
  ["updateStrategy", "1.8.0"],
  ["envFrom", "1.10.0"],
  ["serviceAccountAnnotations", "1.10.0"],
  ["createPodDisruptionBudget", "1.11.0"],
  ["runtimeClassName", "1.12.0"],
  ["topologySpreadConstraints", "1.17.0"],
  ["celWorkloadExclude", "1.22.0"],
]);

const INIT_CONTAINERS = new Set(["init-volume", "init-config", "seccomp-setup"]);
const INIT_FIELDS = new Set(["name", "env", "volumeMounts", "resources", "args", "securityContext"]);
const SYSTEM_PROBE = ["npm", "usm", "cws", "oomKill", "tcpQueueLength", "ebpfCheck", "dynamicInstrumentation"];

type Consequence = Pick<Impact, "effect" | "certainty" | "detail">;
const ROLLS: Consequence = { effect: "roll", certainty: "certain" };
const STAYS: Consequence = { effect: "none", certainty: "certain" };

/** An edit under `spec.override`, which reaches that component alone. */
export function overrideImpact(edit: AgentEdit, component: Component, sides: Sides): Impact {
  const [, , field = ""] = edit.keys;
  const first = INTRODUCED.get(field);
  if (first && !isAtLeast(sides.new.release, first)) return tooNew(edit, [component], first);
  if (field === "labels") return labelImpact(edit, component, sides);
  const consequence = consequenceOf(edit.keys.slice(2), component, sides);
  return consequence ? { on: [component], cause: describeEdit(edit), ...consequence } : uncovered(edit, [component]);
}

function consequenceOf(
  [field = "", key = "", inner = ""]: readonly string[],
  component: Component,
  sides: Sides,
): Consequence | undefined {
  switch (field) {
    case "image":
      return key.startsWith("pull") || imageOf(component, sides.old) !== imageOf(component, sides.new) ? ROLLS : STAYS;
    case "containers":
      return containerEdit(key, inner, component, sides.new);
    case "replicas":
      return component === NODE ? STAYS : { effect: "scale", certainty: "certain" };
    case "name":
      return renaming(component, sides);
    // A workload that comes or goes is reported as that.
    case "disabled":
      return STAYS;
    default:
      if (IN_POD_TEMPLATE.has(field)) return ROLLS;
      return OUTSIDE_POD_TEMPLATE.has(field) ? STAYS : undefined;
  }
}

function containerEdit(name: string, field: string, component: Component, side: AgentSide): Consequence {
  const isIgnored =
    field === "seccompConfig" ? name !== "system-probe" : INIT_CONTAINERS.has(name) && !INIT_FIELDS.has(field);
  if (isIgnored) return { ...STAYS, detail: "as that container does not take the field" };
  const certainty = presenceOf(name, component, side);
  if (certainty === undefined)
    return { effect: "none", certainty: "likely", detail: "as its pods have no such container" };
  return { effect: "roll", certainty };
}

/** How sure it is that the pods have the container. Undefined when they do not. */
function presenceOf(name: string, component: Component, side: AgentSide): Certainty | undefined {
  const has = (...path: string[]) => valueAt(side.agent.spec, ...path, "enabled") === true;
  if (name === "fips-proxy") return has("global", "fips") ? "likely" : undefined;
  if (component === CLUSTER) return name === "cluster-agent" ? "certain" : undefined;
  if (component === RUNNER) return name === "agent" || name === "init-config" ? "certain" : undefined;
  if (component !== NODE) return "possible";
  // The single container gives way to separate ones as soon as a feature needs privileges.
  const isSingle = valueAt(side.agent.spec, "global", "containerStrategy") === "single";
  const enabledBy = (features: readonly string[]) => features.some((feature) => has("features", feature));
  switch (name) {
    case "init-volume":
    case "init-config":
      return "certain";
    case "agent":
      return isSingle ? "possible" : "certain";
    case "unprivileged-single-agent":
      return isSingle ? "likely" : undefined;
    case "trace-agent":
      return featureOf(side, "apm", "enabled") === false ? undefined : "likely";
    case "system-probe":
    case "seccomp-setup":
      if (enabledBy(SYSTEM_PROBE)) return "likely";
      return enabledBy(["gpu", "serviceDiscovery", "sbom"]) ? "possible" : undefined;
    case "security-agent":
      return enabledBy(["cws", "cspm"]) ? "likely" : undefined;
    case "otel-agent":
      return enabledBy(["otelCollector"]) ? "likely" : undefined;
    case "cluster-agent":
      return undefined;
    default:
      return "possible";
  }
}

/**
 * From 1.22.0 the operator goes through `DatadogAgentInternal` by default, which does not clean up an old DaemonSet.
 */
function renaming(component: Component, sides: Sides): Consequence {
  if (workloadNameOf(component, sides.old) === workloadNameOf(component, sides.new)) return STAYS;
  const { release } = sides.new;
  if (component === NODE ? isBetween(release, "1.6.0", "1.21") : isAtLeast(release, "1.10.0"))
    return { effect: "recreate", certainty: "certain", detail: "under a new name" };
  if (component === NODE && isAtLeast(release, "1.22.0"))
    return { effect: "recreate", certainty: "likely", detail: "under a new name, and the old one may linger" };
  return { effect: "create", certainty: "certain", detail: "beside the old one, which this release leaves running" };
}
