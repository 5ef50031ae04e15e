import { posix } from "node:path";
import { FileError } from "../../manifest/errors.ts";
import { ManifestReader } from "../../manifest/reader.ts";
import { isPartOfChart } from "../../render/helm/used-files.ts";
import { mayHoldManifests } from "../../render/manifests/detect.ts";
import { parentOf } from "../../source/tree.ts";
import { describesKubernetes, type Language } from "./languages.ts";
import type { FileInLayout, Layout } from "./layout.ts";
import { isToolSettings } from "./quiet.ts";
import { isIncluded, isReferredTo } from "./referrers.ts";
import { isKubernetesTerraform, TERRAFORM_FILE } from "./terraform.ts";
import { chartAround, looksLikeValues, valuesThatMayPick } from "./values.ts";

/** What makes a file look like deployment input. */
export interface Sign {
  /** Completes "No target reads this …". */
  readonly noun: string;
  /** The paths that may show it. Nothing is read for a file that matches no sign's. */
  readonly names: RegExp;
  /** What else must hold. A pattern is tried on the text. */
  readonly shows?: RegExp | ((file: FileInLayout) => boolean | Promise<boolean>);
  /** What a target would read it as. Absent where Rollcall cannot render it. */
  readonly role?: "chart" | "kustomization" | "manifest" | "values";
  /** Its bytes are deployed, so comments and line endings count. */
  readonly isVerbatim?: boolean;
  /** Other files that bring it in. A target that reads one of them reads it too. */
  readonly readWith?: (file: FileInLayout) => Promise<readonly string[]>;
}

const YAML = /\.ya?ml$/i;
const DATA = /\.(?:ya?ml|json)$/i;
const YAML_OR_TEMPLATE = /\.(?:ya?ml|gotmpl)$/i;
const TEMPLATE = /\.(?:j2|jinja2?|gotmpl|tmpl|tpl|tftpl|template|erb|mustache|hbs|envsubst|in)(?:\.ya?ml)?$/i;
/** It may quote a manifest, as the `README.md.gotmpl` of helm-docs often does. */
const TEMPLATE_OF_DOCS = /\.(?:md|rst|adoc)\.(?:j2|jinja2?|gotmpl|tmpl|tpl|template|in)$/i;
const SOURCE = /(?<![._](?:test|spec)|\.d)\.(?:[cm]?[jt]s|py|go|java|cs)$/;
const KUSTOMIZATIONS = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

const VERSION = String.raw`apiVersion["']?[ \t]*[:=][ \t]*["']?(?:[a-z\d.-]+/)?v\d`;
const OBJECT = new RegExp(String.raw`^(?=[^]*?${VERSION})(?=[^]*?\bkind["']?[ \t]*[:=])`);
const orObject = (words: RegExp) => new RegExp(`${OBJECT.source}|${words.source}`);
/** Dashboards, alerts and the definitions of CI are written in the same languages. */
const NOT_DEPLOYED =
  /grafonnet|grafana-builder|\bpanels["']?\s*\+?[:=]|\bdashboard\.new\b|runs-on|githubactions|dagger\.io|["']pipeline["']/;

const HELMFILE_NAME = /(?:^|\/)helmfile(?:[._-][^/]*)?\.(?:ya?ml|gotmpl|lock)$|(?:^|\/)helmfile\.d\//;
const HELMFILE = /^(?:helmfiles|helmDefaults):|^releases:[^]*?[\s{,](?:chart|inherit|<<):/m;
const TALOS = /^talosVersion:|^machine:[^]*?^[ \t]+(?:install|kubelet):|^customization:[^]*?^[ \t]+systemExtensions:/m;
/** As the Ansible roles of Kubespray, k3s and their like name it. */
const CLUSTER_VERSION = /^(?:k[038]s|rke2|kube|kubernetes)_(?:release_)?version: *["']?v?1\.\d/m;
const FLEET = /(?:^|\/)fleet\.ya?ml$/;
const FLEET_KEYS = /^(?:helm|kustomize|yaml|defaultNamespace|namespace|targetCustomizations|targets|dependsOn|diff):/m;
/** Text that a template or a program may take in whole, such as a script for a ConfigMap. */
const INCLUDED =
  /\.(?:ya?ml|json|toml|ini|conf|cfg|env|properties|xml|txt|mdx?|html|css|sh|py|js|lua|groovy|sql|rego|vcl|pem|crt|tftpl|tmpl|tpl)$/;

const JSONNET: Language = {
  names: /\.(?:jsonnet|libsonnet)$|(?:^|\/)(?:jsonnetfile(?:\.lock)?\.json|spec\.json)$/,
  kubernetes: orObject(/\bk(?:ausal|ube)?\.libsonnet|k8s-libsonnet|ksonnet|\btanka\b|kube-prometheus|\b_images\b/),
  other: NOT_DEPLOYED,
  project: ["jsonnetfile.json", "tkrc.yaml", "qbec.yaml"],
  follows: ({ layout, path }) => !path.endsWith("spec.json") || layout.has(parentOf(path), ["main.jsonnet"]),
};
const CUE: Language = {
  names: /\.cue$/,
  kubernetes: orObject(/\bk8s\.io\/|\btimoni\b|\bholos\b|\binstances:[^]*?\bmodule:/),
  other: NOT_DEPLOYED,
  project: ["cue.mod"],
};
const KCL: Language = {
  names: /\.k$|(?:^|\/)kcl\.(?:mod|mod\.lock|yaml)$/,
  kubernetes: orObject(/\bk8s\b|\bkonfig\b|\bkam\.v1\b/),
  other: NOT_DEPLOYED,
  project: ["kcl.mod"],
};
const OTHER_LANGUAGES: Language = {
  names: /\.(?:dhall|pkl|ncl|nix)$/,
  kubernetes: /dhall-kubernetes|\bkubernetes\.\w+::|pkl-k8s|["']@k8s\/|\bkubenix\b|\bnixidy\b/,
  project: ["package.dhall", "PklProject", "Nickel-pkg.ncl"],
  follows: ({ path }) => !path.endsWith(".nix"),
};
const CDK8S: Language = {
  names: SOURCE,
  kubernetes: /(?:\bfrom\s+["']?|\brequire\(["']|\bimport\s+(?:org\.)?|"github\.com\/)cdk8s/,
  project: ["cdk8s.yaml"],
  follows: belongsToProgram,
};
const PULUMI: Language = {
  names: new RegExp(String.raw`${SOURCE.source}|(?:^|/)Pulumi(?:\.[^/]+)?\.ya?ml$`),
  kubernetes:
    /(?:\bfrom\s+|\brequire\()["']@pulumi\/kubernetes|\b(?:import|from) pulumi_kubernetes|"github\.com\/pulumi\/pulumi-kubernetes\/|\busing [\w =]*Pulumi\.Kubernetes|\bimport com\.pulumi\.kubernetes|\btype: kubernetes:/,
  other: /@pulumi\/|\bpulumi_\w|pulumi\/pulumi-\w/,
  project: ["Pulumi.yaml", "Pulumi.yml"],
  follows: belongsToProgram,
};

const OWN_SIGNS: readonly Sign[] = [
  { noun: "helmfile", names: HELMFILE_NAME },
  { noun: "helmfile", names: YAML_OR_TEMPLATE, shows: HELMFILE },
  { noun: "Fleet bundle", names: FLEET, shows: FLEET_KEYS },
  { noun: "Helmsman file", names: /\.(?:ya?ml|toml)$/, shows: /^(?=[^]*?(?:^|\n)\[?apps[:\]])(?=[^]*?\bchart ?[:=])/ },
  { noun: "ytt file", names: YAML, shows: /^[ \t]*#@(?: load\(|data\/values|overlay\/| def )|: #@ /m },
  { noun: "ytt file", names: /\.star$/, shows: /@ytt:/ },
  {
    noun: "Kapitan inventory",
    names: /(?:^|\/)inventory\/(?:targets|classes)\/.*\.ya?ml$/,
    shows: /^(?:parameters|classes):/m,
  },
  { noun: "Kluctl project", names: /(?:^|\/)(?:\.kluctl|deployment)\.ya?ml$/, shows: /^(?:deployments|targets):/m },
  { noun: "Tanka chart list", names: /(?:^|\/)chartfile\.yaml$/, shows: /^requires:/m },
  { noun: "Talos configuration", names: /\.ya?ml(?:\.\w+)?$/, shows: TALOS },
  {
    noun: "Ansible task for Kubernetes",
    names: YAML,
    shows:
      /^[ \t-]+(?:(?:kubernetes\.core|community\.kubernetes)\.(?:k8s|helm)|k8s):\s+(?:state|definition|src|name|template|chart_ref):/m,
  },
  { noun: "setting of a cluster's version", names: YAML, shows: CLUSTER_VERSION },
  { noun: "Argo CD override", names: /(?:^|\/)\.argocd-source[^/]*\.yaml$/ },
  { noun: "kustomization", names: /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/, role: "kustomization" },
  { noun: "part of a chart", names: /\.(?:ya?ml|tpl|json|tgz|lock)$/, shows: isInChart, role: "chart" },
  { noun: "template of a manifest", names: TEMPLATE, shows: ({ text }) => mayHoldManifests(text) && OBJECT.test(text) },
  { noun: "manifest", names: DATA, shows: holdsObjects, role: "manifest" },
  { noun: "patch", names: DATA, shows: isPatch },
  { noun: "values file", names: DATA, shows: looksLikeValues, role: "values" },
  {
    noun: "template of values",
    names: /\.gotmpl$|\.ya?ml\.\w+$|\.tftpl$/,
    shows: (file) => TEMPLATE.test(file.path) && looksLikeValues(file),
  },
  { noun: "Jsonnet file", ...inLanguage(JSONNET) },
  { noun: "CUE file", ...inLanguage(CUE) },
  { noun: "KCL file", ...inLanguage(KCL) },
  { noun: "description of Kubernetes objects", ...inLanguage(OTHER_LANGUAGES) },
  { noun: "Terraform file", names: TERRAFORM_FILE, shows: isKubernetesTerraform },
  { noun: "cdk8s program", ...inLanguage(CDK8S) },
  { noun: "Pulumi program", ...inLanguage(PULUMI) },
  { noun: "input of a deployment tool", names: /\.(?:ya?ml|json|gotmpl)$/, shows: isToolsInput },
  {
    noun: "file beside a kustomization",
    names: /\.(?:env|properties|conf|cfg|ini|toml|ya?ml|json|xml)$/,
    shows: mayFeedGenerator,
    isVerbatim: true,
  },
  { noun: "file that cannot be seen", names: YAML, shows: ({ whyOpaque }) => whyOpaque !== undefined },
];

/** The first sign that a file shows names it. The last ones rest on what other files show. */
const SIGNS: readonly Sign[] = [
  ...OWN_SIGNS,
  {
    noun: "input of a deployment tool",
    names: INCLUDED,
    shows: (file) => isIncluded(file, async (includer) => (await signOf(includer, OWN_SIGNS)) !== undefined),
    isVerbatim: true,
  },
  {
    noun: "file for one environment of a chart",
    names: INCLUDED,
    shows: async (file) => (await valuesThatMayPick(file)).length > 0,
    isVerbatim: true,
    readWith: valuesThatMayPick,
  },
];

const namesOf = (signs: readonly Sign[]) =>
  new RegExp([...new Set(signs.map(({ names }) => names.source))].join("|"), "i");
const ANY_NAME = namesOf(SIGNS);
const OWN_NAME = namesOf(OWN_SIGNS);

export function mayShowSign(path: string): boolean {
  return ANY_NAME.test(path) && !isToolSettings(path) && !TEMPLATE_OF_DOCS.test(path);
}

/** Leaves out source code that no marker puts in a project, so that a search of all files reads no application. */
export function mayStandAlone(layout: Layout, path: string): boolean {
  const markers = [CDK8S, PULUMI].flatMap(({ project = [] }) => project);
  return SOURCE.test(path) ? layout.nearestWith(path, markers) !== undefined : OWN_NAME.test(path);
}

export async function signOf(file: FileInLayout, signs = SIGNS): Promise<Sign | undefined> {
  for (const sign of signs) {
    const { names, shows } = sign;
    if (names.test(file.path) && (shows instanceof RegExp ? shows.test(file.text) : ((await shows?.(file)) ?? true)))
      return sign;
  }
  return undefined;
}

export function kustomizationAround({ layout, path }: FileInLayout): string | undefined {
  return layout.nearestWith(path, KUSTOMIZATIONS);
}

function inLanguage(language: Language): Pick<Sign, "names" | "shows"> {
  return { names: language.names, shows: (file) => describesKubernetes(file, language) };
}

/** A project at the top of a repository shares it with the application, so only the files beside its marker count. */
function belongsToProgram({ layout, path }: FileInLayout, project: string | undefined): boolean {
  return project !== undefined && (project !== layout.top || parentOf(path) === project);
}

function isInChart(file: FileInLayout): boolean {
  const chart = chartAround(file);
  return chart !== undefined && isPartOfChart(posix.relative(`/${chart}`, `/${file.path}`));
}

/** The settings of a tool hold no object, though they have a `kind`. What does not parse may be a template. */
function holdsObjects({ path, text }: FileInLayout): boolean {
  try {
    return mayHoldManifests(text) && new ManifestReader().read(text, path).length > 0;
  } catch (error) {
    if (error instanceof FileError) return OBJECT.test(text);
    throw error;
  }
}

/** A JSON patch of an object's fields, or the settings of a transformer that is built into Kustomize. */
function isPatch({ text }: FileInLayout): boolean {
  const isJsonPatch =
    /^[-[]/.test(text.replace(/^(?:---|[ \t]*#).*/gm, "").trimStart()) &&
    /\bop["']?: *["']?(?:add|remove|replace|move|copy)\b/.test(text) &&
    /\bpath["']?: *["']?\/(?:spec|metadata|data)\b/.test(text);
  return isJsonPatch || /^apiVersion: *["']?builtin\b/m.test(text);
}

/** What a helmfile, a Fleet bundle, Terraform, Jsonnet or a `helm` command names, or YAML in the directory of the first two. */
async function isToolsInput(file: FileInLayout): Promise<boolean> {
  const { layout, path } = file;
  const around = layout.nearestWith(path, ["fleet.yaml", "fleet.yml", "helmfile.yaml", "helmfile.yaml.gotmpl"]);
  if (around !== undefined && around !== layout.top && YAML_OR_TEMPLATE.test(path) && !isHidden(path)) {
    const markers = await layout.openNearest(layout.filesIn(around, /^(?:fleet|helmfile)\./));
    if (markers.some((marker) => !FLEET.test(marker.path) || FLEET_KEYS.test(marker.text))) return true;
  }
  return isReferredTo(file, async (referrer) => {
    const { path: name, text } = referrer;
    if (TERRAFORM_FILE.test(name)) return isKubernetesTerraform(referrer);
    if (name.endsWith("sonnet")) return JSONNET.kubernetes.test(text);
    return HELMFILE_NAME.test(name) || FLEET.test(name) || HELMFILE.test(text);
  });
}

/** A kustomization at the top of a repository, or of an application, lies among files that have other uses. */
async function mayFeedGenerator(file: FileInLayout): Promise<boolean> {
  const { layout, path, text } = file;
  const directory = kustomizationAround(file);
  if (directory === undefined || chartAround(file) !== undefined || mayHoldManifests(text)) return false;
  if (isHidden(path) && !path.endsWith(".env")) return false;
  // YAML and JSON have too many uses to count beside a kustomization that neither generates anything nor names them.
  if (DATA.test(path)) {
    const kustomizations = await layout.openNearest(layout.filesIn(directory, /^kustomization(?:\.ya?ml)?$/i));
    const name = posix.basename(path);
    if (!kustomizations.some((other) => other.text.includes("Generator:") || other.text.includes(name))) return false;
  }
  const isOwn = directory !== "" && !layout.has(directory, ["Dockerfile", "package.json", "go.mod", "pyproject.toml"]);
  return isOwn
    ? layout.above(path).indexOf(directory) < 2
    : parentOf(path) === directory && /\.(?:env|properties)$/.test(path);
}

function isHidden(path: string): boolean {
  return posix.basename(path).startsWith(".");
}
