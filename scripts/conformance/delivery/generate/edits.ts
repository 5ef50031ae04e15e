import { objectsAt, type Json } from "../../../../src/manifest/json.ts";
import type { KubeObject } from "../../../../src/manifest/object.ts";
import { BOTH, fileOf, type Draft, type Item } from "./draft.ts";
import * as make from "./objects.ts";
import { containerOf, set, templateOf } from "./objects.ts";

export interface Edit {
  /** It follows the object's name in a sentence. */
  readonly does: string;
  readonly weight: number;
  readonly needsChart?: boolean;
  /** Adds its objects, and answers with the one that it is about. */
  apply(draft: Draft): Item;
}

type Subject = (draft: Draft) => KubeObject;
type Step = (item: Item, draft: Draft) => void;

const workload =
  (...kinds: [string, ...string[]]): Subject =>
  (draft) =>
    make.workload(draft.pick(kinds), "app");
const anyWorkload = workload(
  "Deployment",
  "Deployment",
  "Deployment",
  "StatefulSet",
  "StatefulSet",
  "DaemonSet",
  "CronJob",
  "Job",
);
const selecting = workload("Deployment", "Deployment", "StatefulSet", "DaemonSet");
const counted = workload("Deployment", "StatefulSet");
const [deployment, statefulSet, job] = [workload("Deployment"), workload("StatefulSet"), workload("Job")];
const claim: Subject = () => make.claim("data");
const service: Subject = () => make.service("app");
const definition: Subject = ({ mark }) => make.definition(mark);
const anything: Subject = (draft) => draft.pick([anyWorkload, anyWorkload, claim])(draft);

const onNew =
  (edit: (object: KubeObject) => void): Step =>
  (item, draft) =>
    draft.edit(item, ["new"], edit);
const onBoth =
  (edit: (object: KubeObject) => void): Step =>
  (item, draft) =>
    draft.edit(item, BOTH, edit);
const field = (path: string, value: Json | undefined) => onNew((object) => set(object, path.split("."), value));
const container = (name: string, value: Json | undefined) => onNew((object) => set(containerOf(object), [name], value));
const variables = (...names: string[]) =>
  container(
    "env",
    names.map((name, index) => ({ name, value: index ? "other" : "plain" })),
  );
const image = container("image", "app:2");
const podLabel = onNew((object) => set(templateOf(object), ["metadata", "labels", "tier"], "back"));
const add: Step = (item) => delete item.old;
const remove: Step = (item) => delete item.new;
const noCount = onBoth((object) => set(object, ["spec", "replicas"], undefined));
const autoscaled =
  (sides = BOTH): Step =>
  (_, draft) =>
    draft.add(make.autoscaler("app"), sides);
const inCrds =
  (sides = BOTH): Step =>
  (item) => {
    for (const placed of sides.map((side) => item[side])) if (placed) placed.folder = "crds";
  };
const firstWidget: Step = (_, draft) => draft.add(make.widget(draft.mark), ["new"]);
const schema = onNew(({ spec }) =>
  set(objectsAt(spec, "versions")[0] ?? {}, ["schema", "openAPIV3Schema", "properties", "colour"], { type: "string" }),
);
const claimTemplate = (storage: string) => [{ metadata: { name: "data" }, spec: make.claimSpec(storage) }];
const hasClaimTemplate = onBoth((object) => set(object, ["spec", "volumeClaimTemplates"], claimTemplate("1Gi")));

/** The other owner's name decides which of the two is delivered first. */
const move: Step = (item, draft) => {
  const owner = draft.pick(["first", "second"]);
  draft.add(make.workload("Deployment", "other"), BOTH, owner);
  if (item.new) item.new.owner = owner;
  draft.notes.push(`its new owner is delivered ${owner}`);
};

const settings =
  (options: { hasChecksum?: boolean; isImmutable?: boolean }): Step =>
  (item, draft) => {
    const config = { ...make.configMap("settings"), ...(options.isImmutable && { immutable: true }) };
    field("data.LEVEL", "debug")(draft.add(config), draft);
    draft.edit(item, BOTH, (object) => set(containerOf(object), ["envFrom"], [{ configMapRef: { name: "settings" } }]));
    const included = `{{ include (print $.Template.BasePath "/${fileOf(config)}") . | sha256sum }}`;
    for (const side of options.hasChecksum ? BOTH : [])
      draft.edit(item, [side], (object) =>
        set(
          templateOf(object),
          ["metadata", "annotations", "checksum/settings"],
          draft.isChart ? included : `of-${side}`,
        ),
      );
  };

function edit(weight: number, subject: Subject, does: string, ...steps: Step[]): Edit {
  const apply = (draft: Draft) => {
    const item = draft.add(subject(draft));
    for (const step of steps) step(item, draft);
    return item;
  };
  return { weight, does, apply };
}

const inChart = (one: Edit): Edit => ({ ...one, needsChart: true });

export const EDITS: readonly Edit[] = [
  edit(12, anyWorkload, "gets a new image", image),
  edit(3, anyWorkload, "gains a variable", variables("MODE", "EXTRA")),
  edit(3, anyWorkload, "loses its variables", container("env", undefined)),
  edit(1, selecting, "repeats a variable, with a new image", variables("MODE", "MODE"), image),
  edit(1, selecting, "gains a misspelt field, with a new image", container("imagePullPolicey", "Always"), image),
  edit(2, anyWorkload, "gains a pod label", podLabel),
  edit(3, anything, "gains a label", field("metadata.labels.team", "shop")),
  edit(6, selecting, "gets another selector", podLabel, field("spec.selector.matchLabels.tier", "back")),
  edit(2, deployment, "goes to Recreate, with a new image", field("spec.strategy.type", "Recreate"), image),
  edit(3, counted, "gets another count", field("spec.replicas", 3)),
  edit(1, counted, "loses its count", field("spec.replicas", undefined)),
  edit(8, job, "gets a new image", image),
  edit(1, job, "gets another backoffLimit", field("spec.backoffLimit", 2)),
  edit(2, statefulSet, "gets another serviceName", field("spec.serviceName", "other")),
  edit(
    2,
    statefulSet,
    "asks for larger claims",
    hasClaimTemplate,
    field("spec.volumeClaimTemplates", claimTemplate("2Gi")),
  ),
  edit(1, statefulSet, "has claims, and gets a new image", hasClaimTemplate, image),
  edit(2, claim, "grows", field("spec.resources.requests.storage", "3Gi")),
  edit(1, claim, "shrinks", field("spec.resources.requests.storage", "1Gi")),
  edit(3, claim, "gets another class", field("spec.storageClassName", "fast")),
  edit(1, service, "gets another port", field("spec.ports", [{ name: "http", port: 8080 }])),
  edit(1, service, "becomes headless", field("spec.clusterIP", "None")),
  edit(3, selecting, "reads changed settings, without a checksum", settings({})),
  edit(3, selecting, "reads changed settings, with a checksum", settings({ hasChecksum: true })),
  edit(1, selecting, "reads changed settings that are immutable", settings({ isImmutable: true })),
  edit(2, deployment, "has a count and an autoscaler, and gets a new image", autoscaled(), image),
  edit(1, deployment, "has an autoscaler, and gets another count", autoscaled(), field("spec.replicas", 3)),
  edit(2, deployment, "has an autoscaler and no count, and gets a new image", autoscaled(), noCount, image),
  edit(1, deployment, "has an autoscaler, and loses its count", autoscaled(), field("spec.replicas", undefined)),
  edit(
    1,
    deployment,
    "gains an autoscaler, and loses its count",
    autoscaled(["new"]),
    field("spec.replicas", undefined),
  ),
  edit(5, anything, "is added", add),
  edit(7, anyWorkload, "is removed", remove),
  edit(6, claim, "is removed", remove),
  edit(4, anything, "is renamed", field("metadata.name", "renamed")),
  edit(5, anything, "moves to another owner", move),
  edit(2, selecting, "moves to another owner, with a new image", move, image),
  edit(10, anything, "stays as it is"),
  edit(1, definition, "is added with an object of its kind", add, firstWidget),
  edit(2, definition, "is removed", remove),
  edit(1, definition, "gains a field", schema),
  edit(1, definition, "gets another scope", field("spec.scope", "Cluster")),
  inChart(edit(1, definition, "is added to crds/ with an object of its kind", add, inCrds(), firstWidget)),
  inChart(edit(1, definition, "is removed from crds/", remove, inCrds())),
  inChart(edit(1, definition, "gets another scope in crds/", inCrds(), field("spec.scope", "Cluster"))),
  inChart(edit(1, definition, "moves from crds/ to the templates", inCrds(["old"]))),
  inChart(edit(1, definition, "moves from the templates to crds/", inCrds(["new"]))),
];

/** Unchanged objects, which a delivery can touch all the same. */
export const BYSTANDERS: readonly [(draft: Draft) => Item, ...((draft: Draft) => Item)[]] = [
  (draft) => draft.add(make.claim("files")),
  (draft) => draft.add(make.workload("Job", "migrate")),
  (draft) => draft.add(make.workload("StatefulSet", "db")),
  (draft) => {
    draft.add(make.autoscaler("api"));
    const item = draft.add(make.workload("Deployment", "api"));
    noCount(item, draft);
    return item;
  },
];
