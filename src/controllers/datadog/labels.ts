import { jsonEqual, objectAt } from "../../manifest/json.ts";
import { annotationOf, nameOf } from "../../manifest/object.ts";
import { isAtLeast, isBetween } from "../../manifest/version.ts";
import type { Warning } from "../verdict.ts";
import { describeEdit, type AgentEdit } from "./changes.ts";
import { AGENTS, CLUSTER, defaultNameOf, NODE, RUNNER, type Component, type AgentSide } from "./components.ts";
import type { Impact, Sides } from "./impact.ts";

// Sources: `DA/controller_reconcile_v2_common.go`, `DA/common/utils.go`, `DA/object/labels.go` and
// docs/agent_metadata_changes.md.

const NAME = "agent.datadoghq.com/name";
const COMPONENT = "agent.datadoghq.com/component";
const INSTANCE = "app.kubernetes.io/instance";
const UPDATE_SELECTOR = "agent.datadoghq.com/update-selector";
const UPDATE_METADATA = "agent.datadoghq.com/update-metadata";
const SWITCH = /^(?:cluster-agent|(?:experimental\.)?agent)\.datadoghq\.com\//;

/** Before pull requests 1173 and 1193, the DaemonSet's pod labels were copied from the live one. */
export function relabelsNodes(release: string): boolean {
  return isAtLeast(release, "1.7.0");
}

function selectsByInstance({ agent, release }: AgentSide): boolean {
  if (isAtLeast(release, "1.21.0")) return annotationOf(agent, UPDATE_METADATA) !== "false";
  if (isAtLeast(release, "1.18.0")) return annotationOf(agent, UPDATE_METADATA) === "true";
  return isAtLeast(release, "1.17.0") && annotationOf(agent, UPDATE_SELECTOR) === "true";
}

/** An edit of `override.<component>.labels`. */
export function labelImpact(edit: AgentEdit, component: Component, { new: side }: Sides): Impact {
  const [, , , key = ""] = edit.keys;
  const impact = { on: [component], certainty: "certain", cause: describeEdit(edit) } as const;
  const own = new Map([
    [NAME, nameOf(side.agent)],
    [COMPONENT, component.suffix],
    [INSTANCE, defaultNameOf(component, side)],
  ]).get(key);
  const [old, next] = [edit.change.old ?? own, edit.change.new ?? own];
  if (old === next) return { ...impact, effect: "none" };
  if (component === NODE && !relabelsNodes(side.release))
    return { ...impact, effect: "none", detail: "and its pods keep their labels before operator 1.7.0" };
  if (key !== COMPONENT && key !== (selectsByInstance(side) ? INSTANCE : NAME)) return { ...impact, effect: "roll" };
  if (component === NODE)
    return { ...impact, effect: "none", detail: "as the operator restores its selector's labels" };
  if (next === own) return { ...impact, effect: "roll", certainty: "possible" };
  return { ...impact, effect: "rejected", certainty: "likely", detail: "as its pods would not match its selector" };
}

/** An edit of the resource's own labels or annotations. */
export function metadataImpact(edit: AgentEdit, sides: Sides): Impact {
  const [, section, key = ""] = edit.keys;
  const impact = { on: AGENTS, cause: describeEdit(edit) };
  if (section === "labels" && key.startsWith("tags.datadoghq.com")) return { ...impact, ...tagLabelEdit(sides) };
  const isSwitch = section === "annotations" && SWITCH.test(key) && key !== UPDATE_SELECTOR && key !== UPDATE_METADATA;
  return isSwitch
    ? { ...impact, effect: "roll", certainty: "possible" }
    : { ...impact, effect: "none", certainty: "likely" };
}

/**
 * The operator copies these labels to every pod template. We infer that from 1.22.0, `DatadogAgentInternal` delays the
 * copy until another edit.
 */
function tagLabelEdit({ old, new: next }: Sides): Omit<Impact, "cause"> {
  const on = relabelsNodes(next.release) ? AGENTS : [CLUSTER, RUNNER];
  if (!isAtLeast(next.release, "1.22.0")) return { on, effect: "roll", certainty: "certain" };
  const watchesAnnotations = isAtLeast(next.release, "1.25.0");
  const [before, after] = [old, next].map(({ agent }) => [
    agent.spec ?? null,
    watchesAnnotations ? (objectAt(agent.metadata, "annotations") ?? {}) : null,
  ]);
  if (!jsonEqual(before, after)) return { on, effect: "roll", certainty: "likely" };
  const detail = `for the next edit of the spec${watchesAnnotations ? " or of an annotation" : ""}`;
  return { on, effect: "deferred", certainty: "likely", detail };
}

/** What follows when the operator wants another selector. A pod rolls only if its template changes as well. */
export function selectorHazard(sides: Sides): Warning | undefined {
  if (selectsByInstance(sides.old) === selectsByInstance(sides.new)) return undefined;
  if (isBetween(sides.new.release, "1.22", "1.22"))
    return {
      code: "selector-stuck",
      message:
        "the selectors change, but operator 1.22.0 cannot recreate a workload, so its Deployments should fail to update",
      fix: "Upgrade to 1.21.0 first, or straight to 1.23.0.",
    };
  const message = "the selectors change, so the operator deletes each workload, leaving its pods, and creates it again";
  return { code: "selector-changed", message };
}
