import { valueAt } from "../../manifest/json.ts";
import { code, listOf } from "../../manifest/messages.ts";
import { annotationOf, type KubeObject } from "../../manifest/object.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { crosses, isAtLeast, isBetween } from "../../manifest/version.ts";
import type { ClusterView } from "../contract.ts";
import { onlyHazards } from "../hazards/warnings.ts";
import { outcome } from "../outcomes.ts";
import type { Certainty, Effect, Reason, Verdict } from "../verdict.ts";
import { fieldsNewToString } from "../versions/go-string.ts";
import type { Releases } from "../versions/releases.ts";
import * as field from "./fields.ts";
import { apiMinorOf } from "./releases.ts";
import { storedAt } from "./stored.ts";

type Span = readonly [first: string, last: string];

interface UpgradeRule {
  readonly from: Span;
  readonly to: Span;
  /** With `deferred`, the set rolls at its next update, whatever that update changes. */
  readonly effect: Effect;
  readonly certainty: Certainty;
  /** Takes the set as the old release stored it. The message is appended to words such as "lws 0.2.0 → 0.4.2". */
  cause(set: KubeObject, releases: Releases): { message: string; path?: FieldPath; fix?: string } | undefined;
}

const NEWEST = "0.10";

/**
 * Only the old and the new release count, since those in between never run. The switch to revisions in 0.5.0 rolls
 * nothing.
 */
const RULES: readonly UpgradeRule[] = [
  {
    // pkg/controllers/leaderworkerset_controller.go
    from: ["0.1", "0.1"],
    to: ["0.2", NEWEST],
    effect: "roll",
    certainty: "likely",
    cause: () => ({ message: "adds a hash label to the pod template" }),
  },
  // pkg/utils/utils.go; issue 281
  { from: ["0.2", "0.3"], to: ["0.4", "0.4"], effect: "roll", certainty: "certain", cause: newlyHashedFields },
  {
    // pkg/utils/utils.go and pkg/webhooks/leaderworkerset_webhook.go
    from: ["0.2", "0.3"],
    to: ["0.4.0", "0.4.1"],
    effect: "deferred",
    certainty: "likely",
    cause: () => ({ message: "adds `networkConfig`, and so changes the hash, when the set is next updated" }),
  },
  {
    // Commit fb7c68f
    from: ["0.4.0", "0.4.1"],
    to: ["0.4.2", "0.4"],
    effect: "roll",
    certainty: "likely",
    cause: (set) =>
      valueAt(set, ...field.SUBDOMAIN_POLICY) === "Shared"
        ? { message: "no longer hashes the subdomain policy `Shared`", path: field.SUBDOMAIN_POLICY }
        : undefined,
  },
  {
    // pkg/webhooks/leaderworkerset_webhook.go and pkg/utils/revision/revision_utils.go
    from: ["0.2", "0.3"],
    to: ["0.5", NEWEST],
    effect: "deferred",
    certainty: "likely",
    cause: (set) =>
      valueAt(set, ...field.RESTART_POLICY) === "Default"
        ? { message: "rewrites the stored `restartPolicy` from `Default` to `None` when the set is next updated" }
        : undefined,
  },
  {
    // Commit 25e3b69
    from: ["0.3", "0.5"],
    to: ["0.6", NEWEST],
    effect: "roll",
    certainty: "certain",
    cause: (set) =>
      valueAt(set, ...field.SUBGROUPS) == null
        ? undefined
        : { message: "renames the pod annotation `leaderworkerset.gke.io/subgroup-size`", path: field.SUBGROUPS },
  },
  {
    // Issue 797. From 0.9.0, `SetMatchesRevision` encodes the stored revision anew before it compares.
    from: ["0.5", "0.7"],
    to: ["0.8", "0.8"],
    effect: "roll",
    certainty: "certain",
    cause: () => ({
      message: "encodes revisions without `creationTimestamp`, so the stored one no longer matches",
      fix: "Upgrade straight to 0.9.0 or later.",
    }),
  },
];

/** What a new release does to a running set. `isUpdated` says that the same change also writes the set. */
export function judgeUpgrade(live: KubeObject, releases: Releases, isUpdated: boolean): Verdict[] {
  const set = storedAt(live, releases.old);
  const subject = `${isUpdated ? "" : "manifest unchanged, but "}${releases.label}`;
  return RULES.filter(({ from, to }) => isBetween(releases.old, ...from) && isBetween(releases.new, ...to)).flatMap(
    (rule) => {
      const cause = rule.cause(set, releases);
      if (!cause) return [];
      const reason: Reason = { ...cause, code: "operator-upgraded", message: `${subject} ${cause.message}` };
      return [outcome(isUpdated ? "roll" : rule.effect, rule.certainty, reason)];
    },
  );
}

function newlyHashedFields(set: KubeObject, releases: Releases): ReturnType<UpgradeRule["cause"]> {
  const fields = field.TEMPLATES.flatMap((template) =>
    fieldsNewToString(valueAt(set, ...template), apiMinorOf(releases.old), apiMinorOf(releases.new)).map(
      ({ name, path }) => ({ name, path: [...template, ...path] }),
    ),
  );
  const names = [...new Set(fields.map(({ name }) => code(name)))];
  if (names.length === 0) return undefined;
  const message = `hashes the new ${names.length > 1 ? "fields" : "field"} ${listOf(names, names.length)}`;
  return { message, path: fields[0]?.path };
}

const CRD_DELETED: Reason = {
  code: "crd-deleted",
  message: "chart 0.8.0 moves the CRD out of `templates/`, so `helm upgrade` deletes it, and every set with it",
  fix: "Annotate the CRD with `helm.sh/resource-policy: keep` first.",
};

/**
 * A Helm upgrade of the chart to 0.8.0 or later deletes the CRD (lws issue 880). A chart's label does not tell whether
 * Helm installed it or only rendered it, as Argo CD does, so a label alone gives just a warning.
 */
export function judgeChartUpgrade({ known }: Releases, cluster: ClusterView): Verdict[] {
  const [old, next] = [known.old?.chart, known.new?.chart];
  if (!old || !next || isAtLeast(old, "0.8.0") || !crosses({ old, new: next }, "0.8.0")) return [];
  const crd = cluster.find(
    "CustomResourceDefinition.apiextensions.k8s.io",
    "",
    "leaderworkersets.leaderworkerset.x-k8s.io",
  );
  const installer = known.new?.installer;
  if (installer === "argocd" || annotationOf(crd?.before?.object, "helm.sh/resource-policy") === "keep") return [];
  return [installer === "helm" ? outcome("delete", "likely", CRD_DELETED) : onlyHazards([CRD_DELETED])];
}
