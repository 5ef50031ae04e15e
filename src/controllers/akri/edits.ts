import { semanticChanges } from "../../apiserver/semantic.ts";
import { diffFields, type FieldChange } from "../../manifest/diff.ts";
import { objectAt } from "../../manifest/json.ts";
import { startsWithPath } from "../../manifest/path.ts";
import { isAtLeast } from "../../manifest/version.ts";
import type { Update } from "../contract.ts";
import { describeAfter, outcome } from "../outcomes.ts";
import type { Certainty, Effect, Verdict } from "../verdict.ts";

// Paths in these comments are in project-akri/akri.

export const RECREATES = "recreates its Instances and their brokers";

/** Before commit 6b477daf, every watch event counts as an edit (agent/src/util/config_action.rs). */
export function reactsToMetadata(release: string): boolean {
  return !isAtLeast(release, "0.6.14");
}

/** From commit 3175bb90 (agent/src/util/discovery_configuration_controller.rs). */
export function updatesInPlace(release: string): boolean {
  return isAtLeast(release, "0.13.0");
}

interface InPlaceRule {
  readonly field: readonly string[];
  readonly from?: string;
  readonly effect: Effect;
  /** The start of the message, which the name of the edit completes. */
  readonly lead: string;
}

/**
 * These rules are inferred from discovery_configuration_controller.rs and controller/src/util/pod_action.rs. The first
 * rule that covers a field decides.
 */
const IN_PLACE: readonly InPlaceRule[] = [
  { field: ["capacity"], effect: "none", lead: "Instances are updated in place, since" },
  {
    // Commit f12e5a2d
    field: ["brokerProperties"],
    from: "0.13.7",
    effect: "stale",
    lead: "running brokers keep the old values, though",
  },
  { field: ["brokerProperties"], effect: "deferred", lead: "nothing is applied until the agent restarts, though" },
  { field: ["discoveryHandler"], effect: "deferred", lead: "nothing is applied until the agent restarts, though" },
  {
    field: ["brokerSpec", "brokerJobSpec"],
    effect: "deferred",
    lead: "a new Job appears only at the next event on an Instance, though",
  },
  { field: ["brokerSpec"], effect: "deferred", lead: "running brokers keep the old spec, though" },
  { field: ["instanceServiceSpec"], effect: "none", lead: "brokers keep running, though" },
  { field: ["configurationServiceSpec"], effect: "none", lead: "brokers keep running, though" },
];

export function judgeConfigurationEdits({ live, stored }: Update, release: string): Verdict[] {
  const metadata = ["labels", "annotations"].flatMap((key) =>
    diffFields(objectAt(live.metadata, key) ?? {}, objectAt(stored.metadata, key) ?? {}, ["metadata", key]),
  );
  return [
    ...diffFields(live.spec, stored.spec, ["spec"]).map((change) => specEdit(change, release)),
    ...metadata.map((change) =>
      reactsToMetadata(release)
        ? edit(change, "recreate", "certain", `Akri before 0.6.14 ${RECREATES}, since`)
        : edit(change, "none", "certain", "from 0.6.14 Akri ignores that"),
    ),
  ];
}

function specEdit(change: FieldChange, release: string): Verdict {
  if (!updatesInPlace(release)) {
    // A pod spec is stored as free-form JSON, so even `1000m` → `1` should raise the generation.
    const isRespelt = semanticChanges(change.old, change.new, change.path).length === 0 && change.type !== "reordered";
    return edit(change, "recreate", isRespelt ? "likely" : "certain", `Akri ${RECREATES}, since`);
  }
  const rule = IN_PLACE.find(
    ({ field, from = release }) => startsWithPath(change.path, ["spec", ...field]) && isAtLeast(release, from),
  );
  return rule
    ? edit(change, rule.effect, "likely", rule.lead)
    : edit(change, "unknown", "possible", "no rule says what follows when");
}

function edit(change: FieldChange, effect: Effect, certainty: Certainty, lead: string): Verdict {
  const reasonCode = change.path[0] === "spec" ? "spec-changed" : "metadata-changed";
  return outcome(effect, certainty, describeAfter(lead, change, reasonCode));
}
