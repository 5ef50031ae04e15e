import type { Json, JsonObject } from "../../../src/manifest/json.ts";
import type { KubeObject } from "../../../src/manifest/object.ts";
import { toYaml } from "../../../src/manifest/yaml.ts";
import { generateChange, type GeneratedChange } from "../changes.ts";
import { REPOSITORY_URL } from "../delivery/contract.ts";
import { Random } from "../random.ts";
import type { Files } from "../scenario-file.ts";

/** What a Kustomization and its directory may be like. The first choice of each is the usual one. */
const SETTINGS = {
  layout: ["listed", "generated", "overlay"],
  namespace: ["target", "in-file", "other-target"],
  prefix: ["none", "in-spec", "in-file", "in-both"],
  image: ["web:1", "web:2", "web:${TAG}", "web:${TAG:=1}", "web:${UNSET}1", "web:${TAG%.*}", "web:${a.b}"],
  fileImage: [undefined, { newTag: "2" }, { newName: "mirror/web" }, { newName: "mirror/web", newTag: "2" }],
  specImage: [undefined, { newTag: "2" }, { newName: "mirror/web" }, { digest: `sha256:${"a".repeat(64)}` }],
  variables: [undefined, { TAG: "1" }, { TAG: "2" }, { TAG: "1.5" }, { TAG: "1", LEVEL: "7" }, { LEVEL: "debug" }],
  variablesFrom: ["spec", "ConfigMap"],
  patch: ["none", "replicas", "variable", "repeated-variable", "selector", "delete", "miss", "stray-field"],
  extra: [undefined, { imagePullPolcy: "Always" }, { owner: "shop" }, { tty: false }, { resources: null }],
  component: [false, true],
  commonMetadata: [undefined, { labels: { team: "a" } }, { labels: { team: "b" }, annotations: { note: "c" } }],
  generated: ["A=1", "A=2", "A=${TAG}"],
  switch: [
    undefined,
    "force: enabled",
    "ssa: IfNotPresent",
    "ssa: Ignore",
    "reconcile: disabled",
    "substitute: disabled",
  ],
  claim: ["1Gi", "2Gi", "1024Mi", "other-class", "absent"],
  prune: [true, false],
} as const;

type Settings = { -readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name][number] };

const NAMES = Object.keys(SETTINGS) as (keyof Settings)[];
const OBJECTS = 6;
export const PATH = "apps";
export const OWNER_FILE = "clusters/prod/apps.yaml";

export interface KustomizationChange {
  /** Also the name of the Kustomization, and of the namespace that it applies to. */
  readonly name: string;
  readonly settings: Readonly<Record<"old" | "new", Settings>>;
  /** Objects of many kinds, each with edits of its own. */
  readonly objects: readonly GeneratedChange[];
}

export interface Side {
  readonly files: Files;
  readonly kustomization: KubeObject;
  readonly variables: KubeObject;
}

/** The same seed and number always give the same change. */
export function generateKustomizationChange(seed: string, number: number): KustomizationChange {
  const random = new Random(`flux/${seed}/${number}`);
  const draw = (name: keyof Settings) => random.pick<unknown>(SETTINGS[name]);
  const old = Object.fromEntries(NAMES.map((name) => [name, random.chance(35) ? draw(name) : SETTINGS[name][0]]));
  // Flux never creates such an object, while Rollcall takes it to have been there before it was marked.
  if (old.switch === "ssa: Ignore" || old.switch === "reconcile: disabled") old.switch = undefined;
  const edited = Array.from({ length: 1 + random.below(3) }, () => random.pick(NAMES) ?? "image");
  const next = { ...old, ...Object.fromEntries(edited.map((name) => [name, draw(name)])) };
  // One of them is often refused, which hides what would be pruned, so half of the changes have none.
  const length = random.chance(50) ? OBJECTS : 0;
  const objects = Array.from({ length }, (_, index) => generateChange(seed, number * OBJECTS + index));
  return { name: `case-${number}`, settings: { old: old as Settings, new: next as Settings }, objects };
}

export function describeEdits({ settings: { old, new: next } }: KustomizationChange): string {
  const edits = NAMES.filter((name) => old[name] !== next[name]);
  return (
    edits.map((name) => `${name} becomes ${JSON.stringify(next[name] ?? null)}`).join(", ") || "only objects change"
  );
}

export function namespacesOf({ name }: Pick<KustomizationChange, "name">): [string, string] {
  return [name, `${name}-other`];
}

export function sideOf(change: KustomizationChange, side: "old" | "new"): Side {
  const { name, objects } = change;
  const settings = change.settings[side];
  const own = { name, namespace: "flux-system" };
  const kustomization = fluxKustomization(name, specOf(name, settings));
  const variables = { apiVersion: "v1", kind: "ConfigMap", metadata: own, data: { ...settings.variables } };
  const resources = [web(settings), ...claim(settings), ...objects.map((object) => object[side])];
  const base = settings.layout === "overlay" ? "base" : PATH;
  const file = fileOf(name, settings);
  const documents: Record<string, readonly Json[]> = {
    "clusters/prod/flux-system/gotk-sync.yaml": BOOTSTRAP,
    "clusters/prod/variables.yaml": [variables],
    [OWNER_FILE]: [kustomization],
    "component/kustomization.yaml": [COMPONENT],
    [`${base}/all.yaml`]: resources,
    ...(settings.layout !== "generated" && { [`${base}/kustomization.yaml`]: [file] }),
    ...(settings.layout === "overlay" && { [`${PATH}/kustomization.yaml`]: [{ resources: ["../base"] }] }),
  };
  const texts = Object.entries(documents).map(([path, all]) => [path, all.map((one) => toYaml(one)).join("---\n")]);
  return { files: Object.fromEntries(texts) as Files, kustomization, variables };
}

function specOf(name: string, settings: Settings): JsonObject {
  const { namespace, layout, prefix, specImage, variables, variablesFrom, patch, component, commonMetadata } = settings;
  const [usual, other] = namespacesOf({ name });
  const from = variablesFrom === "spec" ? { substitute: variables } : { substituteFrom: [{ kind: "ConfigMap", name }] };
  return {
    path: `./${PATH}`,
    prune: settings.prune,
    // `flux diff` shows the new spec on the new files. Without this, the old spec could get to them first.
    dependsOn: [{ name: "flux-system" }],
    targetNamespace:
      namespace === "in-file" && layout !== "generated" ? undefined : namespace === "other-target" ? other : usual,
    namePrefix: prefix === "in-spec" || prefix === "in-both" ? "spec-" : undefined,
    images: specImage && [{ name: "web", ...specImage }],
    postBuild: variables && from,
    patches: PATCHES[patch],
    components: component ? ["../component"] : undefined,
    commonMetadata,
  };
}

function fileOf(name: string, { namespace, prefix, fileImage, generated }: Settings): JsonObject {
  return {
    resources: ["all.yaml"],
    namespace: namespace === "in-file" ? name : undefined,
    namePrefix: prefix === "in-file" || prefix === "in-both" ? "file-" : undefined,
    images: fileImage && [{ name: "web", ...fileImage }],
    configMapGenerator: [{ name: "settings", literals: [generated] }],
  };
}

function metadataOf(name: string, settings: Settings): JsonObject {
  const [key, value] = settings.switch?.split(": ") ?? [];
  return { name, annotations: key ? { [`kustomize.toolkit.fluxcd.io/${key}`]: value } : undefined };
}

function web(settings: Settings): KubeObject {
  const labels = { app: "web" };
  const container = {
    name: "app",
    image: settings.image,
    env: [{ name: "LEVEL", value: "${LEVEL:=info}" }],
    envFrom: [{ configMapRef: { name: "settings" } }],
    ...settings.extra,
  };
  const template = { metadata: { labels }, spec: { containers: [container] } };
  const spec = { replicas: 2, selector: { matchLabels: { ...labels } }, template };
  return { apiVersion: "apps/v1", kind: "Deployment", metadata: metadataOf("web", settings), spec };
}

function claim(settings: Settings): KubeObject[] {
  if (settings.claim === "absent") return [];
  const [storageClassName, storage] = settings.claim === "other-class" ? ["fast", "1Gi"] : ["slow", settings.claim];
  const spec = { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } };
  return [{ apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: metadataOf("data", settings), spec }];
}

function fluxKustomization(name: string, spec: JsonObject): KubeObject {
  return {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: { name, namespace: "flux-system" },
    spec: { interval: "10m", sourceRef: { kind: "GitRepository", name: "flux-system" }, ...spec },
  };
}

function onWeb(...operations: [op: string, path: string, value?: Json][]): JsonObject[] {
  const patch = JSON.stringify(operations.map(([op, path, value]) => ({ op, path, value })));
  return [{ target: { kind: "Deployment", name: "web" }, patch }];
}

const CONTAINER = "/spec/template/spec/containers/0";
const DELETION = { $patch: "delete", apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } };

const PATCHES: Record<Settings["patch"], JsonObject[] | undefined> = {
  none: undefined,
  replicas: onWeb(["replace", "/spec/replicas", 3]),
  variable: onWeb(["add", `${CONTAINER}/env/-`, { name: "TAG", value: "v${TAG}" }]),
  "repeated-variable": onWeb(["add", `${CONTAINER}/env/-`, { name: "LEVEL", value: "trace" }]),
  selector: onWeb(["add", "/spec/selector/matchLabels/tier", "a"], ["add", "/spec/template/metadata/labels/tier", "a"]),
  delete: [{ target: { kind: "Deployment", name: "web" }, patch: JSON.stringify(DELETION) }],
  miss: onWeb(["remove", "/spec/absent"]),
  "stray-field": onWeb(["add", "/spec/template/spec/imagePullPolicy", "Always"]),
};

const COMPONENT = {
  apiVersion: "kustomize.config.k8s.io/v1alpha1",
  kind: "Component",
  patches: onWeb(["add", "/spec/template/spec/priorityClassName", "high"]),
};

const BOOTSTRAP = [
  {
    apiVersion: "source.toolkit.fluxcd.io/v1",
    kind: "GitRepository",
    metadata: { name: "flux-system", namespace: "flux-system" },
    spec: { interval: "1m", url: REPOSITORY_URL, ref: { branch: "main" } },
  },
  fluxKustomization("flux-system", { path: "./clusters/prod", prune: true }),
];
