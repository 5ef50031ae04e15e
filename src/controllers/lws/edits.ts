import type { Sided } from "../../apiserver/contract.ts";
import { groupBy } from "../../manifest/collections.ts";
import { diffFields, type FieldChange } from "../../manifest/diff.ts";
import { numberAt, valueAt } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { startsWithPath } from "../../manifest/path.ts";
import { isAtLeast } from "../../manifest/version.ts";
import { explainTemplateChanges } from "../config/causes.ts";
import { releaseOf } from "../config/checksums.ts";
import { describeField } from "../describe.ts";
import { holdLifted } from "../kubernetes/strategy.ts";
import type { Workload } from "../kubernetes/workload.ts";
import { describeAfter, outcome } from "../outcomes.ts";
import type { Certainty, Effect, Verdict } from "../verdict.ts";
import * as field from "./fields.ts";
import { keepsRevisions } from "./releases.ts";

interface EditRule {
  readonly path: readonly string[];
  /** Holds only in releases before this one. */
  readonly before?: string;
  readonly effect: Effect;
  readonly certainty?: Certainty;
  /** The start of the message, which the name of the edit completes. */
  readonly lead?: string;
  readonly fix?: string;
}

const RECREATE = "Delete the set and create it again, or give it a new name.";
const NO_ROLL = "no pod restarts, though";
const UNPACED = "leaders are replaced without waiting for their workers, since";

/** The first rule that covers a changed field decides. */
const RULES: readonly EditRule[] = [
  // `ValidateUpdate` in pkg/webhooks/leaderworkerset_webhook.go
  { path: ["spec"], before: "0.2.0", effect: "rejected", lead: "lws 0.1.0 lets only `replicas` change, but" },
  {
    path: field.SIZE,
    before: "0.7.0",
    effect: "rejected",
    lead: "before lws 0.7.0 the size is fixed, but",
    fix: RECREATE,
  },
  { path: field.SUBGROUP_TYPE, effect: "roll" },
  { path: field.SUBGROUPS, effect: "rejected", lead: "subgroups are fixed at creation, but", fix: RECREATE },
  // The hash in pkg/utils/utils.go, and later the revision in pkg/utils/revision/revision_utils.go
  { path: field.RESTART_POLICY, before: "0.5.0", effect: "none", lead: `before lws 0.5.0 ${NO_ROLL}` },
  { path: field.RESTART_POLICY, effect: "roll" },
  { path: field.SIZE, effect: "roll" },
  { path: field.NETWORK, effect: "roll" },
  { path: field.RETENTION, effect: "roll" },
  { path: field.STARTUP_POLICY, effect: "none", lead: NO_ROLL },
  { path: field.STRATEGY, effect: "none", lead: NO_ROLL },
  // `constructLeaderStatefulSetApplyConfiguration` in pkg/controllers/leaderworkerset_controller.go
  { path: field.TOPOLOGY, effect: "roll", lead: UNPACED },
  { path: field.SUBGROUP_TOPOLOGY, effect: "roll", lead: UNPACED },
  {
    path: field.CLAIMS,
    effect: "rejected",
    certainty: "likely",
    lead: "lws admits the set but cannot update its StatefulSet, since the immutable",
    fix: RECREATE,
  },
];

const NO_RULE: EditRule = {
  path: [],
  effect: "unknown",
  certainty: "possible",
  lead: "no rule says what follows when",
};

/** What the edits of a set do, apart from `replicas`. `sets` are as `release` stores them. */
export function judgeSetEdits(workload: Workload, sets: Sided<KubeObject>, release: string): Verdict[] {
  const changes = [
    ...diffFields(sets.old.spec, sets.new.spec, ["spec"]).filter(({ path }) => !startsWithPath(path, field.REPLICAS)),
    ...[field.TOPOLOGY, field.SUBGROUP_TOPOLOGY].flatMap((path) =>
      diffFields(valueAt(sets.old, ...path) || undefined, valueAt(sets.new, ...path) || undefined, path),
    ),
  ];
  const templateOf = ({ path }: FieldChange) =>
    isAtLeast(release, "0.2.0") ? field.TEMPLATES.find((template) => startsWithPath(path, template)) : undefined;
  const outcomes = [...groupBy(changes, templateOf)].flatMap(([template, edits]) =>
    template ? [templateEdit(edits, template, sets, workload)] : edits.map((edit) => fieldEdit(edit, release)),
  );
  return outcomes.length > 0 ? outcomes : idleEdit(workload, release);
}

/** Either template replaces whole groups, since a leader pod owns its workers (pkg/controllers/pod_controller.go). */
function templateEdit(
  changes: FieldChange[],
  template: string[],
  sets: Sided<KubeObject>,
  workload: Workload,
): Verdict {
  const podSpec = { old: valueAt(sets.old, ...template, "spec"), new: valueAt(sets.new, ...template, "spec") };
  const { id, cluster } = workload;
  return { effect: "roll", ...explainTemplateChanges(changes, podSpec, id.namespace, cluster, releaseOf(sets.new)) };
}

function fieldEdit(change: FieldChange, release: string): Verdict {
  const covers = ({ path, before }: EditRule) =>
    startsWithPath(change.path, path) && !(before && isAtLeast(release, before));
  const { effect, certainty = "certain", lead, fix } = RULES.find(covers) ?? NO_RULE;
  const reason = describeAfter(lead, change, effect === "rejected" ? "immutable-field" : "spec-changed");
  const verdict = outcome(effect, certainty, { ...reason, fix });
  const isLowered = (numberAt(change.new) ?? 0) < (numberAt(change.old) ?? 0);
  if (!isLowered || !startsWithPath(change.path, field.PARTITION)) return verdict;
  return { ...verdict, warnings: [holdLifted("the partition is lowered", field.PARTITION)] };
}

/**
 * Before 0.5.0, lws hashes `String()`, which tells `1000m` from `1`. We only infer that the webhook gives both one
 * spelling first, so the verdict is then only likely.
 */
function idleEdit({ live, stored }: Workload, release: string): Verdict[] {
  const edit = diffFields(live.spec, stored.spec, ["spec"]).find(({ path }) => !startsWithPath(path, field.REPLICAS));
  if (!edit) return [];
  const message = `${describeField(edit.path)} is edited, but lws stores the same set`;
  const certainty = keepsRevisions(release) ? "certain" : "likely";
  return [outcome("none", certainty, { code: "equal-after-defaults", message, path: edit.path })];
}
