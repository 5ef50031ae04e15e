import { parentOf, resolveInTree } from "../../source/tree.ts";
import type { FileInLayout, Layout } from "./layout.ts";

export const TERRAFORM_FILE = /\.(?:tf|tofu|tfvars)$|(?:^|\/)terragrunt\.hcl$/;
const CODE = /\.(?:tf|tofu)$/;

const OBJECTS = String.raw`helm_release|(?:kubernetes|kubectl|kustomization|k8s|argocd|flux)_\w+`;
/** A new version or image here replaces nodes, and with them every pod. */
const CLUSTERS = String.raw`talos_(?:machine|image)_\w+|aws_eks_(?:cluster|node_group|addon|fargate_profile)|rke_cluster|rancher2_(?:cluster|app)(?:_v2)?|\w+_(?:kubernetes|k8s|container(?:engine|infra)?|lke|sks)_(?:cluster|(?:cluster_)?node_?pool|pool)(?:_v\d)?`;
const RESOURCE = new RegExp(
  String.raw`^[ \t]*(?:resource\s+"(?:${OBJECTS}|${CLUSTERS})"|data\s+"talos_machine_configuration")`,
  "m",
);
const SOURCES = /^[ \t]*source\s*=\s*"([^"\n]*)"/gm;
/** The `source` of a provider has one slash, and a module's has more. */
const MODULE_FOR_OBJECTS =
  /^(?=.*\/.*\/|\.)(?!.*hashicorp\/)(?:.*\/(?:kubernetes|helm|kubectl)$|.*\b(?:helm|flux|argo-?cd|kubectl-wrapper)\b)/;
/** `acme/eks/aws` in a registry, or `terraform-aws-eks` in Git. */
const MODULE_FOR_CLUSTERS =
  /^(?!\.).*(?:\/(?:eks|aks|gke|kubernetes-engine|talos|k3s|rke2|kube-hetzner)\/\w+|\/terraform-\w+-(?:eks|aks|gke|kubernetes-engine))(?:$|[/?.])/;
const APPLIES_MANIFESTS =
  /^[ \t]*resource\s+"(?:kube(?:ctl|rnetes)_manifest|k8s_manifest|kustomization_resource)"|\bkubectl\s.*\bapply\b/m;

/** Whether a file declares Kubernetes objects or a cluster, calls a module that does, or holds settings for one. */
export async function isKubernetesTerraform(file: FileInLayout): Promise<boolean> {
  const { layout, path, text } = file;
  if (declaresKubernetes(file)) return true;
  const modules = holdsOnlySettings(path, text) ? [moduleOf(file)] : localModulesOf(file);
  return (await codeOf(layout, modules)).some(declaresKubernetes);
}

/** Whether the module of a file, or one that it calls, sends manifests to the API server. */
export async function appliesManifests(file: FileInLayout): Promise<boolean> {
  return (await codeOf(file.layout, [moduleOf(file)])).some(({ text }) => APPLIES_MANIFESTS.test(text));
}

function declaresKubernetes({ text }: FileInLayout): boolean {
  const isKnown = (source: string) => MODULE_FOR_OBJECTS.test(source) || MODULE_FOR_CLUSTERS.test(source);
  return RESOURCE.test(text) || sourcesIn(text).some(isKnown);
}

/** A file that declares other resources is about those, and one that only sets values may feed any of its module's. */
function holdsOnlySettings(path: string, text: string): boolean {
  if (!CODE.test(path)) return path.endsWith(".tfvars");
  return /^[ \t]*(?:variable|locals)\s/m.test(text) && !/^[ \t]*(?:resource|module)\s+"/m.test(text);
}

/** `envs/prod.tfvars` is for the code above it. */
function moduleOf({ layout, path }: FileInLayout): string {
  return layout.above(path).find((directory) => layout.filesIn(directory, CODE).length > 0) ?? parentOf(path);
}

function localModulesOf({ path, text }: FileInLayout): string[] {
  return sourcesIn(text)
    .filter((source) => /^\.\.?\//.test(source))
    .flatMap((source) => resolveInTree(parentOf(path), source) ?? []);
}

/** The files of these modules, and of the local modules that they call. */
async function codeOf(layout: Layout, modules: readonly string[]): Promise<FileInLayout[]> {
  const directories = new Set(modules);
  const files: FileInLayout[] = [];
  for (const directory of directories)
    for (const file of await layout.openNearest(layout.filesIn(directory, CODE))) {
      files.push(file);
      for (const called of localModulesOf(file)) directories.add(called);
    }
  return files;
}

function sourcesIn(text: string): string[] {
  return [...text.matchAll(SOURCES)].map(([, source = ""]) => source);
}
