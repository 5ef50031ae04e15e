import fc from "fast-check";
import { asText } from "./files.ts";
import { claim, configMap, secret, workload } from "./objects.ts";

export const PLANTED = "planted-7c1e9b";

/** A secret only in the estates that have the Secret, wherever that lies. */
const COPIED = "copied-4d8f2a";

const DIRECTORIES = ["apps/shop", "apps/search", "config", "platform"];
const choice = (count) => fc.nat({ max: count - 1 });

const service = (name, selector) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name },
  spec: { selector, ports: [{ port: 80 }] },
});

const autoscaler = (name, spec) => ({
  apiVersion: "autoscaling/v2",
  kind: "HorizontalPodAutoscaler",
  metadata: { name },
  spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name }, ...spec },
});

/** Objects that refer to one another, each with four variants. */
const OBJECTS = [
  ...["Deployment", "StatefulSet", "DaemonSet"].map(
    (kind) => (variant) =>
      workload(
        kind,
        kind.toLowerCase(),
        [
          { container: { envFrom: [{ configMapRef: { name: "settings" } }, { secretRef: { name: "keys" } }] } },
          { image: "app:2" },
          { container: { env: [{ name: "PASSWORD", value: `${PLANTED}-env` }] } },
          {
            spec: { selector: { matchLabels: { app: kind.toLowerCase(), tier: "a" } } },
            podMetadata: { labels: { tier: "a" } },
          },
        ][variant],
      ),
  ),
  (variant) =>
    workload("Deployment", "reloaded", {
      metadata: { annotations: { "reloader.stakater.com/auto": "true" } },
      container: { envFrom: [{ secretRef: { name: "keys" } }] },
      spec: { replicas: variant + 1 },
    }),
  // Its verdict rests on the four objects that follow it.
  (variant) =>
    workload("Deployment", "shop-web", {
      image: `app:${variant}`,
      podMetadata: { labels: { tier: variant === 2 ? "back" : "front" } },
      pod: { serviceAccountName: "shop", volumes: [{ name: "data", persistentVolumeClaim: { claimName: "data" } }] },
      spec: { replicas: undefined, strategy: { rollingUpdate: { maxUnavailable: 1, maxSurge: variant % 2 } } },
    }),
  (variant) => autoscaler("shop-web", { minReplicas: 5 - variant, maxReplicas: 9 }),
  (variant) => service("shop-web", { app: "shop-web", tier: variant === 3 ? "edge" : "front" }),
  (variant) => claim("data", { storageClassName: `class-${variant % 2}` }),
  (variant) => ({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: variant === 1 ? "store" : "shop" } }),
  (variant) =>
    configMap("settings", {
      level: `level-${variant}`,
      "app.ini": `workers = ${variant}\npassword = ${PLANTED}-ini-${variant % 2}\ngreeting = ${COPIED}\n`,
    }),
  (variant) => secret("keys", { token: `${PLANTED}-${variant}`, word: COPIED }),
  (variant) => autoscaler("deployment", { maxReplicas: 4 + variant }),
  () => ({
    apiVersion: "flagger.app/v1beta1",
    kind: "Canary",
    metadata: { name: "daemonset" },
    spec: { targetRef: { kind: "DaemonSet", name: "daemonset" } },
  }),
  (variant) =>
    workload("Deployment", "lws-controller-manager", {
      image: `registry.k8s.io/lws/lws:v0.${[2, 4, 4, 6][variant]}.0`,
    }),
  (variant) => ({
    apiVersion: "leaderworkerset.x-k8s.io/v1",
    kind: "LeaderWorkerSet",
    metadata: { name: "infer" },
    spec: {
      replicas: 2,
      leaderWorkerTemplate: {
        size: 2,
        workerTemplate: {
          spec: { containers: [{ name: "app", image: `app:${variant}` }], volumes: [{ name: "a", emptyDir: {} }] },
        },
      },
    },
  }),
];
const SHOP_WEB = 4;

const placement = fc.option(
  fc.record({ directory: fc.constantFrom(...DIRECTORIES), variant: fc.oneof(fc.constant(0), choice(4)) }),
  { freq: 10 },
);

function filesOf(placements) {
  const files = Object.fromEntries(
    DIRECTORIES.map((directory, at) => [`${directory}/marker.yaml`, configMap(`marker-${at}`, {})]),
  );
  for (const [at, place] of placements.entries())
    if (place) files[`${place.directory}/${at}.yaml`] = JSON.parse(JSON.stringify(OBJECTS[at](place.variant)));
  return files;
}

const sides = fc
  .record({
    placements: fc.tuple(...OBJECTS.map(() => placement)),
    // A lone edit to a workload is the change that renders the least.
    edits: fc.oneof(
      {
        weight: 2,
        arbitrary: fc.array(fc.tuple(choice(OBJECTS.length), fc.oneof(choice(4), choice(4), placement)), {
          minLength: 1,
          maxLength: 3,
        }),
      },
      { weight: 1, arbitrary: choice(4).map((variant) => [[SHOP_WEB, variant]]) },
    ),
  })
  .map(({ placements, edits }) => {
    const edited = [...placements];
    for (const [at, edit] of edits)
      edited[at] = typeof edit === "number" ? { directory: edited[at]?.directory ?? "config", variant: edit } : edit;
    return [filesOf(placements), filesOf(edited)];
  });

function asCommit([files, next]) {
  const removed = Object.keys(files).filter((path) => !(path in next));
  return { files, changes: { ...next, ...Object.fromEntries(removed.map((path) => [path, null])) } };
}

/** A small repository of plain files, and the changes of one commit to it: edits, moves, additions and removals. */
export const estates = sides.map(asCommit);

/** Each turns a directory's objects into its files. */
const FORMS = {
  plain: (objects) => objects,
  kustomization: (objects) => ({ ...objects, "kustomization.yaml": { resources: Object.keys(objects) } }),
  // No text of this chart holds the name `shop-web`.
  chart: (objects) => ({
    "Chart.yaml": { apiVersion: "v2", name: "shop", version: "1.0.0" },
    ...Object.fromEntries(
      Object.entries(objects).map(([name, object]) => [
        `templates/${name}`,
        asText(object).replaceAll("shop-web", "{{ .Chart.Name }}-web"),
      ]),
    ),
  }),
  "chart that fails": (objects) => ({ ...FORMS.chart(objects), "templates/fail.yaml": '{{ fail "no values" }}' }),
};

/** Two directories of workloads, and a third with the Service that selects them all. */
function crowdOf(size, tier) {
  const crowd = (prefix) =>
    Array.from({ length: size }, (_, at) =>
      workload("Deployment", `${prefix}-${at}`, { podMetadata: { labels: { tier } } }),
    );
  if (size === 0) return {};
  return {
    "east/all.yaml": crowd("east"),
    "west/all.yaml": crowd("west"),
    "net/all.yaml": service("all", { tier: "crowd" }),
  };
}

/** As `estates`, with kustomizations, charts that compose names, and sometimes hundreds of objects. */
export const mixedEstates = fc
  .record({
    sides,
    forms: fc.tuple(
      ...DIRECTORIES.map(() =>
        fc.constantFrom("plain", "plain", "plain", "kustomization", "chart", "chart", "chart", "chart that fails"),
      ),
    ),
    crowd: fc.constantFrom(0, 0, 0, 0, 60, 60, 300),
    relabelsCrowd: fc.boolean(),
  })
  .map(({ sides: [old, next], forms, crowd, relabelsCrowd }) => {
    const inForm = (files) =>
      DIRECTORIES.flatMap((directory, at) => {
        const own = Object.entries(files).filter(([path]) => path.startsWith(`${directory}/`));
        const objects = Object.fromEntries(own.map(([path, object]) => [path.slice(directory.length + 1), object]));
        return Object.entries(FORMS[forms[at]](objects)).map(([name, content]) => [`${directory}/${name}`, content]);
      });
    return asCommit([
      { ...Object.fromEntries(inForm(old)), ...crowdOf(crowd, "crowd") },
      crowd > 0 && relabelsCrowd
        ? { ...Object.fromEntries(inForm(old)), ...crowdOf(crowd, "other") }
        : { ...Object.fromEntries(inForm(next)), ...crowdOf(crowd, "crowd") },
    ]);
  });
