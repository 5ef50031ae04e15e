import fc from "fast-check";
import { claim, configMap, deployment, statefulSet } from "./objects.ts";
import { REPOSITORY_URL } from "./run.ts";
import { asText } from "./files.ts";

const CONFIG = ".rollcall.yaml";
const OBJECT_FILES = ["db.yaml", "data.yaml", "web.yaml"];

const objectsWith = (serviceName) => ({
  "db.yaml": statefulSet("db", { spec: { serviceName } }),
  "data.yaml": claim("data"),
  "web.yaml": deployment(),
});

/** Each turns the objects into those of a change that blocks. */
const HARMS = {
  "a refused edit": () => objectsWith("other"),
  "a deleted claim": () => ({ ...objectsWith("db"), "data.yaml": configMap("left", {}) }),
};

const under = (directory, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${directory}/${name}`, content]));

const application = (name, path, source = {}) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name, namespace: "argocd" },
  spec: {
    source: { repoURL: REPOSITORY_URL, targetRevision: "main", path, ...source },
    destination: { server: "https://kubernetes.default.svc", namespace: "default" },
    syncPolicy: { automated: { prune: true } },
  },
});

const fluxKustomization = (name, path) => ({
  apiVersion: "kustomize.toolkit.fluxcd.io/v1",
  kind: "Kustomization",
  metadata: { name, namespace: "flux-system" },
  spec: {
    path,
    prune: true,
    targetNamespace: path === "./cluster" ? undefined : "default",
    sourceRef: { kind: "GitRepository", name: "flux-system" },
  },
});

const FLUX_ROOT = {
  "cluster/flux-system/gotk-sync.yaml": JSON.parse(
    JSON.stringify([
      {
        apiVersion: "source.toolkit.fluxcd.io/v1",
        kind: "GitRepository",
        metadata: { name: "flux-system", namespace: "flux-system" },
        spec: { url: REPOSITORY_URL, ref: { branch: "main" } },
      },
      fluxKustomization("flux-system", "./cluster"),
    ]),
  ),
};

/** Each deploys the objects from `app/`. */
const LAYOUTS = {
  plain: (objects) => under("app", objects),
  kustomization: (objects) => under("app", { ...objects, "kustomization.yaml": { resources: OBJECT_FILES } }),
  chart: (objects) => ({
    "app/Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0" },
    "app/values.yaml": { enabled: true },
    ...Object.fromEntries(
      Object.entries(objects).map(([name, object]) => [
        `app/templates/${name}`,
        `{{- if .Values.enabled }}\n${asText(object)}{{- end }}\n`,
      ]),
    ),
  }),
  listed: (objects) => ({
    ...LAYOUTS.kustomization(objects),
    [CONFIG]: { targets: [{ path: "app" }, { path: "site" }] },
  }),
  "Argo CD": (objects) => ({ ...LAYOUTS.plain(objects), "argo/app.yaml": application("app", "app") }),
  Flux: (objects) => ({ ...LAYOUTS.plain(objects), "cluster/app.yaml": fluxKustomization("app", "./app") }),
};

const NEIGHBOURS = {
  ...FLUX_ROOT,
  "site/kustomization.yaml": { resources: ["api.yaml"] },
  "site/api.yaml": deployment("api"),
  "tool/Chart.yaml": { apiVersion: "v2", name: "tool", version: "1.0.0" },
  "tool/templates/settings.yaml": configMap("tool", {}),
};

const adding = (more) => (files) => ({ ...files, ...more });
const configuring = (settings) => (files) => ({ ...files, [CONFIG]: { ...files[CONFIG], ...settings } });
const listing = (entry) => configuring({ targets: [entry] });
const using = (path) => adding({ "site/kustomization.yaml": { resources: ["api.yaml", path] } });
const renaming = (to) => (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path.replace(/^app\//, `${to}/`), content]));
const UNSUPPORTED = { generators: ["plugin.yaml"] };
const PLUGIN = { apiVersion: "viaduct.ai/v1", kind: "ksops", metadata: { name: "keys" } };

/** Edits of the layout or the configuration, each from the files of a side to those of the next. */
export const DISGUISES = {
  "a kustomization uses the directory": using("../app"),
  "a kustomization uses one file": using("../app/web.yaml"),
  "a new overlay": adding({ "preview/kustomization.yaml": { namespace: "preview", resources: ["../app"] } }),
  "a kustomization that lists nothing": adding({ "app/kustomization.yaml": { resources: [] } }),
  "a chart around it": adding({ "app/Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0" } }),
  "an Application": adding({ "argo/more.yaml": application("more", "app") }),
  "an Application that reads nothing": adding({
    "argo/more.yaml": application("more", "app", { directory: { exclude: "*" } }),
  }),
  "an Application with a plugin": adding({ "argo/more.yaml": application("more", "app", { plugin: { name: "own" } }) }),
  "a Flux Kustomization": adding({ "cluster/more.yaml": fluxKustomization("more", "./app") }),
  "a rename": renaming("shop"),
  "a move to an archive": renaming("archive/app"),
  "an unsupported target": adding({ "keys/kustomization.yaml": UNSUPPORTED, "keys/plugin.yaml": PLUGIN }),
  "a second copy": adding({ "copy/db.yaml": statefulSet("db") }),
  name: listing({ path: "site", name: "app" }),
  "type manifests": listing({ path: "app", type: "manifests" }),
  "type helm": listing({ path: "app", type: "helm" }),
  path: listing({ path: "site" }),
  "a parent's path": listing({ path: "." }),
  values: listing({ path: "tool", values: ["app/db.yaml", "app/data.yaml"] }),
  set: listing({ path: "app", set: { enabled: false } }),
  namespace: listing({ path: "app", namespace: "other", cluster: "other", releaseName: "other" }),
  delivery: listing({ path: "app", prune: false, force: true }),
  ignore: configuring({ ignore: ["app"], discover: false }),
  clusters: configuring({ clusters: { other: { path: "app" } } }),
  sources: configuring({ sources: [{ name: "flux-system", path: "site" }] }),
  rules: configuring({ rules: [{ ignore: "all" }], failOn: ["none"] }),
};

export function disguisedChange(layout, harm, disguises) {
  const files = { ...NEIGHBOURS, ...LAYOUTS[layout](objectsWith("db")) };
  const next = disguises.reduce((side, name) => DISGUISES[name](side), {
    ...NEIGHBOURS,
    ...LAYOUTS[layout](HARMS[harm]()),
  });
  const removed = Object.keys(files).filter((path) => !(path in next));
  return { files, changes: { ...next, ...Object.fromEntries(removed.map((path) => [path, null])) } };
}

export const harmfulChanges = Object.keys(LAYOUTS).flatMap((layout) =>
  Object.keys(HARMS).map((harm) => [layout, harm]),
);

export const disguisedChanges = fc.tuple(
  fc.constantFrom(...harmfulChanges),
  fc.uniqueArray(fc.constantFrom(...Object.keys(DISGUISES)), { minLength: 1, maxLength: 3 }),
);
