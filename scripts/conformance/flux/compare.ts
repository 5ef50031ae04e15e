import { apply } from "../../../src/apiserver/apply.ts";
import { isClusterScoped } from "../../../src/apiserver/kinds.ts";
import { withoutNulls } from "../../../src/apiserver/merge/client-side.ts";
import { diffFields } from "../../../src/manifest/diff.ts";
import { jsonEqual, numberAt, objectAt, valueAt, type Json } from "../../../src/manifest/json.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject } from "../../../src/manifest/object.ts";
import { formatPath } from "../../../src/manifest/path.ts";
import type { Finding, Report } from "../../../src/report/model.ts";
import type { KustomizationChange } from "./generate.ts";

export interface ObjectObservation {
  /** `Kind/namespace/name` */
  readonly key: string;
  /** As `flux diff` prints it: `created`, `drifted`, `skipped` or `deleted`. */
  readonly action?: string;
  readonly live?: KubeObject;
  /** What the dry run gave. */
  readonly stored?: KubeObject;
  readonly refusal?: string;
}

export interface FluxObservation {
  readonly change: KustomizationChange;
  /** What `flux build` gives for the new side. Absent when it fails. */
  readonly built?: readonly KubeObject[];
  readonly objects: readonly ObjectObservation[];
}

export interface FluxPrediction {
  readonly report: Pick<Report, "result" | "findings">;
  readonly kubernetes: string;
  /** What Rollcall builds. Absent when that fails. */
  readonly built: Readonly<Record<"old" | "new", readonly KubeObject[] | undefined>>;
}

/** One thing that was compared. */
export interface Check {
  readonly question: "build" | "effect" | "stored spec" | "gate";
  readonly subject: string;
  /** What Flux did, in a word or two. */
  readonly seen: string;
  /** How Rollcall differs. Empty when it agrees. */
  readonly faults: readonly string[];
}

/** The server adds nothing of its own choosing to these, so their whole spec can be compared. */
const TEMPLATED = /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController|CronJob)$/;
const WORKLOAD = new RegExp(`${TEMPLATED.source}|^(Job|Pod)$`);
const HOLDS_DATA = /^PersistentVolume(Claim)?$/;

export function keyOf(object: KubeObject): string {
  const namespace = isClusterScoped(groupKindOf(object)) ? "" : namespaceOf(object);
  return `${object.kind}/${namespace ?? ""}/${nameOf(object)}`;
}

export function compare({ built, objects }: FluxObservation, prediction: FluxPrediction): Check[] {
  const { report } = prediction;
  const faults = differences(built && byKey(built), prediction.built.new && byKey(prediction.built.new));
  const build: Check = { question: "build", subject: "", seen: built ? "built" : "failed", faults };
  if (!built) return [build, gate("build failed", report.result === "fail")];

  // After a refusal, `flux diff` does not say what would be pruned.
  const hasRefusal = objects.some(({ refusal, action }) => refusal !== undefined && !action);
  const seen = objects.flatMap((object) => {
    const outcome = outcomeOf(object);
    return hasRefusal && outcome === "left" ? [] : [{ object, outcome }];
  });
  const isHarm = ({ object, outcome }: (typeof seen)[number]) =>
    outcome === "refused" || outcome === "forced" || (outcome === "pruned" && HOLDS_DATA.test(kindOf(object)));
  const losesData = seen.some(({ object, outcome }) => /pruned|forced/.test(outcome) && isClaim(object));
  return [
    build,
    ...seen.map(({ object, outcome }) => effectCheck(object, outcome, report.findings)),
    ...objects.flatMap((object) => specCheck(object, prediction) ?? []),
    ...(seen.some(isHarm) ? [] : [gate("harmless", report.result === "pass")]),
    ...(losesData ? [gate("data lost", report.result === "fail")] : []),
  ];
}

/** The effects that fit each outcome, where `none` also stands for no finding. */
const FITTING = {
  refused: ["rejected"],
  // An invalid object is deleted, and then refused.
  forced: ["recreate", "rejected"],
  created: ["create"],
  pruned: ["delete"],
  left: ["orphan"],
  skipped: ["none"],
  "new template": ["roll", "recreate", "deferred"],
  "same template": ["none", "scale", "stale"],
  accepted: ["none", "create", "scale", "stale", "restart", "roll", "deferred", "unknown"],
};

function outcomeOf({ action, live, stored, refusal }: ObjectObservation): keyof typeof FITTING {
  if (refusal !== undefined) return action === "created" ? "forced" : "refused";
  if (action === "skipped") return "skipped";
  if (!stored) return action === "deleted" ? "pruned" : "left";
  if (!live) return "created";
  const hasPods = [live, stored].every(({ spec }) => numberAt(spec, "replicas") !== 0);
  // New ordinals replace pods of the same template.
  const isRenumbered =
    (numberAt(live.spec, "ordinals", "start") ?? 0) !== (numberAt(stored.spec, "ordinals", "start") ?? 0);
  if (!TEMPLATED.test(live.kind) || !hasPods || isRenumbered) return "accepted";
  return jsonEqual(templateOf(live), templateOf(stored)) ? "same template" : "new template";
}

function effectCheck(object: ObjectObservation, outcome: keyof typeof FITTING, findings: readonly Finding[]): Check {
  const finding = findings.find(({ kind, namespace, name }) => `${kind}/${namespace ?? ""}/${name}` === object.key);
  const effect = finding?.effect ?? "none";
  // Rollcall is quiet about the coming and going of what runs nothing and holds no data.
  const isQuiet = !WORKLOAD.test(kindOf(object)) && (outcome === "created" || !HOLDS_DATA.test(kindOf(object)));
  const mayBeQuiet = isQuiet && ["created", "pruned", "left"].includes(outcome);
  const agrees = FITTING[outcome].includes(effect) || (mayBeQuiet && effect === "none");
  const said = [`Rollcall says ${effect}`, ...(finding?.reasons ?? []).map(({ message }) => message)];
  const faults = agrees ? [] : [...said, ...(object.refusal ? [`The server says ${object.refusal.slice(-300)}`] : [])];
  return { question: "effect", subject: object.key, seen: outcome, faults };
}

function specCheck({ key, live, stored }: ObjectObservation, { built, kubernetes }: FluxPrediction): Check | undefined {
  const [old, next] = [built.old, built.new].map((objects) => objects?.find((object) => keyOf(object) === key));
  if (!stored || !next || !TEMPLATED.test(stored.kind)) return undefined;
  const request = { old: live && old, new: next, kubernetes: { old: kubernetes, new: kubernetes } };
  const { spec } = apply({ ...request, method: "server-side", sentAsGoType: true }).stored;
  return {
    question: "stored spec",
    subject: key,
    seen: "stored",
    faults: differences(withoutNulls(stored.spec ?? {}), spec),
  };
}

function gate(seen: string, agrees: boolean): Check {
  return { question: "gate", subject: "", seen, faults: agrees ? [] : ["Rollcall's gate says otherwise"] };
}

function differences(theirs: Json | undefined, ours: Json | undefined): string[] {
  const show = (value: Json | undefined) => JSON.stringify(value ?? null).slice(0, 200);
  return diffFields(theirs, ours).map(
    ({ path, old, new: next }) => `${formatPath(path)} is ${show(old)}, not ${show(next)}`,
  );
}

/** Flux marks what it owns with two labels, which never reach a pod. They hide whether `labels` was empty. */
function withoutOwner(object: KubeObject): KubeObject {
  const labels = Object.entries(objectAt(object.metadata, "labels") ?? {}).filter(
    ([key]) => !key.startsWith("kustomize.toolkit.fluxcd.io/name"),
  );
  return {
    ...object,
    metadata: { ...object.metadata, labels: labels.length > 0 ? Object.fromEntries(labels) : undefined },
  };
}

function byKey(objects: readonly KubeObject[]): Json {
  return Object.fromEntries(objects.map((object) => [keyOf(object), withoutOwner(object)]));
}

function kindOf({ key }: ObjectObservation): string {
  return key.slice(0, key.indexOf("/"));
}

function isClaim(object: ObjectObservation): boolean {
  return kindOf(object) === "PersistentVolumeClaim";
}

function templateOf({ spec }: KubeObject): Json | undefined {
  return valueAt(spec, "template") ?? valueAt(spec, "jobTemplate", "spec", "template");
}
