import { basename } from "node:path/posix";
import { jsonEqual, type JsonObject } from "../../../../src/manifest/json.ts";
import { groupOf, nameOf, type KubeObject } from "../../../../src/manifest/object.ts";
import { toYaml } from "../../../../src/manifest/yaml.ts";
import type { Files } from "../../scenario-file.ts";
import { CHILDREN_FIRST, REPOSITORY_URL, type Change } from "../contract.ts";
import { BOTH, objectOf, titleOf, type Draft, type Item, type Side } from "./draft.ts";
import { helmHook, keepPolicy } from "./helm.ts";

/** How the Application `main` is set up on one side. */
interface Settings {
  name: string;
  prunes: boolean;
  hasFinalizer: boolean;
  isRemoved: boolean;
  options: string[];
  ignored?: JsonObject[];
}

type Sided = Record<Side, Settings>;

const OPTIONS = "argocd.argoproj.io/sync-options";
const IGNORABLE: Record<string, readonly [string, ...string[]]> = {
  Deployment: ["/spec/replicas", "/spec/template/spec/containers/0/image"],
  StatefulSet: ["/spec/replicas", "/spec/template/spec/containers/0/image", "/spec/volumeClaimTemplates"],
  PersistentVolumeClaim: ["/spec/resources", "/spec/volumeName"],
};

const plain = (name: string): Settings => ({ name, prunes: true, hasFinalizer: false, isRemoved: false, options: [] });

/** Draws Argo CD's settings for the objects and their Application, and writes an Application for each owner. */
export function forArgoCd(draft: Draft, items: readonly [Item, ...Item[]]): Pick<Change, Side | "between"> {
  for (const item of items) drawAnnotations(draft, item);
  const main = drawSettings(draft, items[0]);
  const usesKustomize = !draft.isChart && draft.random.chance(15);
  if (draft.isChart || usesKustomize) draft.notes.push(draft.isChart ? "in a chart" : "in a kustomization");
  // An Application that changes needs a parent to apply it, and then either may see the commit first.
  const hasParent = !jsonEqual({ ...main.old }, { ...main.new });
  const isChildFirst = hasParent && draft.random.chance(40);
  if (isChildFirst) draft.notes.push("the children are refreshed first");

  const filesOf = (side: Side) => {
    const models = draft.models();
    const files: Record<string, string> = models ? { ".rollcall.yaml": toYaml({ models }) } : {};
    for (const owner of draft.owners()) {
      const settings = owner === "main" ? main[side] : plain(owner);
      if (settings.isRemoved) continue;
      const own: Files = draft.filesOf(owner, side);
      Object.assign(files, own);
      if (usesKustomize)
        files[`${owner}/kustomization.yaml`] = toYaml({ resources: Object.keys(own).map((path) => basename(path)) });
      files[`${hasParent ? "apps" : "bootstrap"}/${owner}.yaml`] = toYaml(
        application(draft, settings, owner, draft.mark),
      );
    }
    if (!hasParent) return files;
    // The parent must not become empty, or Argo CD would not sync it.
    files["apps/notes.yaml"] = toYaml({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: `${draft.mark}-notes` },
    });
    files["bootstrap/root.yaml"] = toYaml(application(draft, plain("root"), "apps", "argocd"));
    return files;
  };
  return { old: filesOf("old"), new: filesOf("new"), between: isChildFirst ? CHILDREN_FIRST : undefined };
}

function drawAnnotations(draft: Draft, item: Item): void {
  const { random } = draft;
  const { kind } = objectOf(item);
  if (kind !== "CustomResourceDefinition" && random.chance(kind === "Job" ? 55 : 15)) {
    if (draft.isChart && random.chance(60)) return helmHook(draft, item);
    const onSuccess = kind === "Job" ? ["HookSucceeded", "BeforeHookCreation,HookSucceeded"] : [];
    const annotations = {
      "argocd.argoproj.io/hook": draft.pick(["PreSync", "PreSync", "Sync", "PostSync", "Skip"]),
      "argocd.argoproj.io/hook-delete-policy": draft.pick([
        undefined,
        undefined,
        "BeforeHookCreation",
        "HookFailed",
        ...onSuccess,
      ]),
    };
    return draft.annotate(item, annotations, draft.when());
  }
  if (random.chance(40)) {
    const onRemoval = ["Prune=false", "Delete=false", "PruneLast=true"] as const;
    const onUpdate = [
      "Replace=true",
      "Force=true",
      "Force=true,Replace=true",
      "ServerSideApply=true",
      "Force=true,ServerSideApply=true",
    ] as const;
    draft.annotate(
      item,
      { [OPTIONS]: draft.pick<string>(item.new && random.chance(85) ? onUpdate : onRemoval) },
      draft.when(),
    );
  } else if (random.chance(8)) keepPolicy(draft, item);
  if (random.chance(15))
    draft.annotate(item, { "argocd.argoproj.io/sync-wave": draft.pick(["-1", "1"]) }, draft.when());
}

function drawSettings(draft: Draft, subject: Item): Sided {
  const { random } = draft;
  const main: Sided = { old: plain("main"), new: plain("main") };
  const setting = (note: string, sides: readonly Side[], edit: (settings: Settings) => void) => {
    draft.note(`the Application ${note}`, sides);
    for (const side of sides) edit(main[side]);
  };
  const option = (name: string, sides: readonly Side[]) =>
    setting(`has ${name}`, sides, ({ options }) => options.push(name));
  const mostlyBoth = () => (random.chance(50) ? BOTH : draft.when());

  if (random.chance(35))
    option(
      draft.pick([
        "ServerSideApply=true",
        "ServerSideApply=true",
        "Replace=true",
        "Replace=true",
        "Force=true",
        "PruneLast=true",
      ]),
      mostlyBoth(),
    );
  if (random.chance(10)) option("ApplyOutOfSyncOnly=true", BOTH);
  if (random.chance(subject.new ? 5 : 25))
    setting("does not prune", mostlyBoth(), (settings) => (settings.prunes = false));

  const object = objectOf(subject);
  const pointers = IGNORABLE[object.kind];
  if (pointers && random.chance(20)) {
    const pointer = draft.pick(pointers);
    const ignored = [{ group: groupOf(object), kind: object.kind, name: nameOf(object), jsonPointers: [pointer] }];
    setting(`ignores ${pointer} of ${titleOf(subject)}`, mostlyBoth(), (settings) => (settings.ignored = ignored));
    if (random.chance(50)) option("RespectIgnoreDifferences=true", BOTH);
  }
  if (random.chance(8)) {
    if (random.chance(70)) setting("has the finalizer", BOTH, (settings) => (settings.hasFinalizer = true));
    if (random.chance(50)) setting("is removed", BOTH, () => (main.new.isRemoved = true));
    else setting("is renamed", BOTH, () => (main.new.name = "renamed"));
  }
  return main;
}

function application({ mark }: Draft, settings: Settings, path: string, namespace: string): KubeObject {
  const finalizers = settings.hasFinalizer ? ["resources-finalizer.argocd.argoproj.io"] : undefined;
  return {
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata: { name: `${mark}-${settings.name}`, namespace: "argocd", finalizers },
    spec: {
      project: "default",
      source: { repoURL: REPOSITORY_URL, targetRevision: "main", path },
      destination: { server: "https://kubernetes.default.svc", namespace },
      ignoreDifferences: settings.ignored,
      syncPolicy: {
        automated: { prune: settings.prunes },
        syncOptions: ["CreateNamespace=true", ...settings.options],
        // By default a failed sync is tried again for minutes.
        retry: { limit: 0 },
      },
    },
  };
}
