import { describe, expect, it } from "vitest";
import { Layout } from "../../src/preflight/account/layout.ts";
import { signOf } from "../../src/preflight/account/signs.ts";
import { treeOf } from "../../src/source/derived-trees.ts";
import { asText } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { check, unreadFiles } from "../support/run.ts";

const WEB = { "deploy/web.yaml": deployment() };
const OBJECT = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: api\nspec:\n  replicas: 1\n";
const JSONNET = "{ apiVersion: 'apps/v1', kind: 'Deployment', spec: { replicas: 1 } }";
const HELMFILE = "releases:\n  - name: edge\n    chart: acme/proxy\n    version: 1.4.0\n";
const RELEASE = 'resource "helm_release" "edge" {\n  version = "1.4.0"\n}\n';
const NODES = 'resource "talos_machine_configuration_apply" "node" {\n  count = 1\n}\n';
const CALLS_NODES = { "infra/main.tofu": 'module "a" {\n  source = "./nodes"\n}\n', "infra/nodes/main.tofu": NODES };
const PICKS_FILES = {
  "chart/Chart.yaml": { name: "a" },
  "chart/values-prod.yaml": "env: prod",
  "chart/templates/files.yaml": '{{ .Files.Get (printf "files/%s/app.conf" .Values.env) }}',
};
const KUSTOMIZED = { "app/kustomization.yaml": { resources: ["db.yaml"] }, "app/db.yaml": deployment("db") };
const LISTED = { ".rollcall.yaml": { targets: [{ path: "deploy" }] } };

/** Edits a file by turning its last 1 into a 2. */
function edit(path, text, others = {}) {
  const edited = text.replace(/1(?=[^1]*$)/, "2");
  expect(edited).not.toBe(text);
  return check({ ...WEB, ...others, [path]: text }, { [path]: edited }, { offline: true });
}

const INPUT = [
  ["helmfile", "clusters/prod.yaml", HELMFILE, LISTED],
  ["values file", "apps/updatecli/values.yaml", "count: 1\n"],
  ["helmfile", "helmfile.yaml.gotmpl", "{{ readFile `a1` }}"],
  ["Fleet bundle", "edge/fleet.yaml", "helm:\n  version: 1.4.0\nteam: a\nregion: b\n"],
  ["Helmsman file", "prod.yaml", "apps:\n  edge:\n    chart: acme/proxy\n    version: 1.4.0\n"],
  ["ytt file", "config/data.yml", "#@data/values\n---\ncount: 1\n"],
  ["Kapitan inventory", "inventory/targets/prod.yml", "parameters:\n  count: 1\n"],
  ["Kluctl project", "deployment.yml", "deployments:\n  - path: a1\n"],
  ["Talos configuration", "talos/talconfig.yaml", "talosVersion: v1.9.1\n"],
  ["Ansible task for Kubernetes", "tasks/main.yml", "- kubernetes.core.helm:\n    name: a1\n"],
  ["template of a manifest", "k8s/api.yaml.j2", OBJECT],
  ["template of values", "env/values.yaml.gotmpl", "count: 1\n"],
  ["manifest", "other/api.yaml", OBJECT, LISTED],
  ["manifest", "app/api.json", JSON.stringify(deployment("api")), KUSTOMIZED],
  ["manifest", "overlays/test/api.yaml", OBJECT, LISTED],
  ["manifest", "test/api.yaml", OBJECT, { ...LISTED, "prod/api.yaml": OBJECT }],
  ["manifest", "apps/docs/api.yaml", OBJECT, LISTED],
  ["kustomization", "parts/kustomization.yaml", "kind: Component\nnamePrefix: a1\n"],
  ["part of a chart", "chart/templates/_all.tpl", "a1", { ...LISTED, "chart/Chart.yaml": { name: "a" } }],
  ["patch", "app/scale.yaml", "- op: replace\n  path: /spec/replicas\n  value: 1\n", KUSTOMIZED],
  [
    "file beside a kustomization",
    "app/board.json",
    '{"panels": 1}',
    { "app/kustomization.yaml": "configMapGenerator: [{name: boards}]\n" },
  ],
  ["file beside a kustomization", "app/config/app.properties", "threads=1\n", KUSTOMIZED],
  ["values file", "deploy/values.yaml", "count: 1\n"],
  ["values file", "deploy/values-prod.yaml", "{count: 1}"],
  [
    "values file",
    "env/prod.yaml",
    "count: 1\n",
    { ...LISTED, "charts/a/Chart.yaml": "", "charts/a/values.yaml": "count: 0" },
  ],
  ["values file", "helm-values/prod.yaml", "count: 1\n"],
  ["values file", "deploy/prod.yaml", "api:\n  image:\n    tag: v1\n"],
  [
    "input of a deployment tool",
    "config/prod/edge.yaml",
    "threads: 1\n",
    { ...LISTED, "clusters/prod.yaml": `${HELMFILE}    values: ["../config/{{ .Environment.Name }}/edge.yaml"]\n` },
  ],
  [
    "input of a deployment tool",
    "env/prod.yaml",
    "threads: 1\n",
    { ".github/workflows/cd.yaml": "run: |\n  helm upgrade edge acme/proxy \\\n    -f env/${{ matrix.env }}.yaml\n" },
  ],
  ["input of a deployment tool", "edge/eu.yaml", "threads: 1\n", { "edge/fleet.yaml": "helm: {}\n" }],
  ["Jsonnet file", "environments/prod/main.jsonnet", JSONNET],
  [
    "Jsonnet file",
    "lib/versions.libsonnet",
    "{ web: 'v1' }",
    { "jsonnetfile.json": "{}", "environments/prod/main.jsonnet": JSONNET },
  ],
  ["CUE file", "web/values.cue", 'values: tag: "v1"', { "web/timoni.cue": 'import "timoni.sh/core/v1alpha1"' }],
  ["description of Kubernetes objects", "apps/web.dhall", "{ count = 1 }", { "lib/app.dhall": "kubernetes.Pod::{=}" }],
  ["setting of a cluster's version", "roles/k3s/defaults/main.yml", "k3s_version: v1.31.4\n"],
  ["KCL file", "prod/main.k", 'apiVersion = "apps/v1"\nkind = "Deployment"\nspec.replicas = 1'],
  ["Terraform file", "infra/edge.tf", RELEASE],
  ["Terraform file", "infra/main.tf", 'module "a" {\n  source = "acme/flux/kubernetes"\n  version = "1"\n}\n'],
  ["Terraform file", "infra/prod.tfvars", "count = 1", { "infra/edge.tf": RELEASE }],
  ["Terraform file", "infra/nodes.tf", NODES],
  ["Terraform file", "infra/pool.tf", 'resource "google_container_node_pool" "a" {\n  version = "1"\n}\n'],
  ["Terraform file", "infra/eks.tf", 'module "a" {\n  source = "acme/eks/aws"\n  version = "1"\n}\n'],
  ["Terraform file", "infra/versions.auto.tfvars", 'kubernetes = "v1"', CALLS_NODES],
  ["Terraform file", "infra/envs/prod.tfvars", 'kubernetes = "v1"', CALLS_NODES],
  ["Terraform file", "live/terragrunt.hcl", 'terraform {\n  source = "..//infra"\n}\ninputs = { a = 1 }', CALLS_NODES],
  ["Talos configuration", "talos/worker.yaml.tftpl", "machine:\n  kubelet:\n    image: ${image}:v1\n"],
  ["Talos configuration", "talos/image.yaml", "customization:\n  systemExtensions:\n    officialExtensions: [a1]\n"],
  [
    "input of a deployment tool",
    "infra/nodes/disks.tftpl",
    "size: 1\n",
    { "infra/main.tf": `${NODES}locals { a = templatefile("\${path.module}/nodes/disks.tftpl", {}) }` },
  ],
  [
    "input of a deployment tool",
    "config/checks/ping.py",
    "TRIES = 1\n",
    {
      ...LISTED,
      "helmfile.yaml": `${HELMFILE}    values: [config/edge.yaml.gotmpl]\n`,
      "config/edge.yaml.gotmpl": 'check: {{ readFile "./checks/ping.py" | quote }}',
    },
  ],
  ["file for one environment of a chart", "chart/files/prod/app.conf", "threads 1", { ...LISTED, ...PICKS_FILES }],
  ["cdk8s program", "main.ts", 'import { App } from "cdk8s";\nconst count = 1;'],
  ["cdk8s program", "k8s/tags.py", "WEB = 1", { "k8s/cdk8s.yaml": "", "k8s/main.py": "from cdk8s import App" }],
  ["Pulumi program", "index.ts", 'import * as k8s from "@pulumi/kubernetes";\nconst count = 1;'],
  [
    "Pulumi program",
    "infra/Pulumi.prod.yaml",
    "config:\n  count: 1\n",
    { "infra/Pulumi.yaml": "name: a", "infra/main.py": "import pulumi_kubernetes" },
  ],
];

it.each(INPUT)("a changed %s is unread: %s", async (what, path, text, others?) => {
  const { problems } = await edit(path, text, others);
  expect(problems).toMatchObject([{ code: "unread-change", severity: "unanalysed", file: path, unread: { what } }]);
});

it.each([
  ["src/main.go", 'import "k8s.io/client-go"\nvar count = 1'],
  ["src/app.ts", "const count = 1", { "cdk8s.yaml": "", "main.ts": 'import { App } from "cdk8s";' }],
  ["src/main/resources/application.yaml", "server:\n  port: 1\n"],
  ["compose.yaml", "services:\n  web:\n    deploy:\n      resources:\n        limits: {cpus: 1}\n"],
  ["api/openapi.yaml", "openapi: 3.1.0\nproperties:\n  nodeSelector: {}\n"],
  [".github/workflows/cd.yaml", "jobs:\n  a:\n    replicaCount: 1\n"],
  ["data/values.json", '{"count": 1}'],
  ["data/releases.yaml", "releases:\n  - version: 1\n"],
  ["ships/fleet.yaml", "ships: 1\n"],
  ["docs/install/values.yaml", "replicaCount: 1\n"],
  ["pkg/render/testdata/values.yaml", "replicaCount: 1\n"],
  ["test/api.yaml", OBJECT, LISTED],
  ["vendor/example.com/lib/api.yaml", OBJECT, { ...LISTED, "go.mod": "" }],
  ["kind.yaml", "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nname: a1\n"],
  ["app/skaffold.yaml", "apiVersion: skaffold/v4beta6\nkind: Config\nmetadata: {name: a1}\n", KUSTOMIZED],
  ["app/.yamllint.yaml", "width: 1\n", KUSTOMIZED],
  ["app/README.md", OBJECT, KUSTOMIZED],
  ["app/owners.json", '{"teams": 1}', KUSTOMIZED],
  ["app/README.md.gotmpl", OBJECT, KUSTOMIZED],
  ["app/renovate.json", '{"prHourlyLimit": 1}', KUSTOMIZED],
  [".drone.yml", "kind: pipeline\nname: a1\n"],
  ["ci/settings.yaml", "retries: 1\n", { Makefile: "all:\n\tlint -f ci/settings.yaml\n\thelm upgrade a b\n" }],
  ["lib/board.jsonnet", "local g = import 'grafonnet/main.libsonnet'; 1", { "lib/web.jsonnet": JSONNET }],
  ["schema/user.cue", "#User: age: >1", { "cue.mod/module.cue": "" }],
  ["infra/network.tf", 'resource "aws_vpc" "a" {\n  count = 1\n}\n', { "infra/edge.tf": RELEASE }],
  ["infra/role.tf", 'module "a" {\n  source = "acme/iam/aws//modules/role-for-eks"\n  version = "1"\n}\n'],
  ["dns/prod.tfvars", "ttl = 1", { ...CALLS_NODES, "dns/main.tf": 'module "a" {\n  source = "../dns"\n}\n' }],
  ["infra/boot.sh", "sleep 1", { "infra/vm.tf": 'resource "aws_instance" "a" {\n  user_data = file("boot.sh")\n}' }],
  ["infra/notes.txt", "1", { "infra/main.tf": `${NODES}locals { a = file("\${path.root}/\${var.key}") }` }],
  ["updatecli/values.yaml", "retries: 1\n"],
  ["chart/notes/prod.md", "1", { ...LISTED, ...PICKS_FILES }],
  ["infra/outputs.tf", "# 1", { "infra/edge.tf": RELEASE }],
  ["infra/index.ts", 'import * as aws from "@pulumi/aws"; 1', { "infra/Pulumi.yaml": "name: a" }],
  ["nginx.conf.j2", "workers {{ 1 }};"],
  ["clusters/prod.yaml", HELMFILE, { ".rollcall.yaml": { ignore: ["clusters"] } }],
])("a change to %s is no deployment input", async (path, text, others?) => {
  expect((await edit(path, text, others)).problems).toEqual([]);
});

describe.each([
  ["a byte order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
])("with %s", (_name, encode) => {
  it.each(INPUT)("a %s shows the same sign: %s", async (what, path, text, others?) => {
    const files = Object.entries({ ...others, [path]: text });
    const tree = treeOf(files.map(([name, content]) => [name, encode(asText(content))]));
    expect((await signOf(await new Layout(tree, "").open(path)))?.noun).toBe(what);
  });

  it("a file that is only saved again is no change", async () => {
    const report = await check({ ...WEB, "helmfile.yaml": HELMFILE }, { "helmfile.yaml": encode(HELMFILE) });
    expect(report.problems).toEqual([]);
  });
});

it.each([
  ["comments and blank lines", "a: 1\nb: 2\n", "# Why\na: 1 # One\n\nb: 2\n", false],
  ["a line of a block scalar", "a: |\n  # one\n", "a: |\n  # two\n", true],
  ["the end of a quoted text", 'a: "x # one"\n', 'a: "x # two"\n', true],
  ["a version that is the same number", "a: 1.1\n", "a: 1.10\n", true],
  ["a comment that ytt runs", "a: #@ 1\n", "a: #@ 2\n", true],
  ["a template in a comment", "# {{ $a := 1 }}\na: 1\n", "# {{ $a := 2 }}\na: 1\n", true],
])("an edit of %s in values counts only if it may matter", async (_name, before, after, isUnread) => {
  const report = await check({ ...WEB, "values.yaml": before }, { "values.yaml": after });
  expect(unreadFiles(report)).toEqual(isUnread ? ["values.yaml"] : []);
});

it("a file that a chart picks for one environment is read by the release that has those values", async () => {
  const report = await check(
    {
      ...PICKS_FILES,
      "chart/Chart.yaml": { apiVersion: "v2", name: "a", version: "1.0.0" },
      "chart/files/prod/app.conf": "# One",
      ".rollcall.yaml": { targets: [{ path: "chart", values: ["chart/values-prod.yaml"] }] },
    },
    { "chart/files/prod/app.conf": "# Two" },
  );
  expect(report.targets).toMatchObject([{ id: "chart", status: "analysed" }]);
  expect(unreadFiles(report)).toEqual([]);
});
