import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type Files = Record<string, string>;

export const REPOSITORY_URL = "https://git.example.com/platform.git";

export function write(directory: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}

/** A repository with a commit for each side. It is packed, as a clone is. */
export function writeRepository(directory: string, old: Files, next: Files): void {
  mkdirSync(directory, { recursive: true });
  const settings = ["user.name=Bench", "user.email=bench@example.com", "gc.auto=0"].flatMap((line) => ["-c", line]);
  const git = (...args: string[]) => execFileSync("git", [...settings, ...args], { cwd: directory });
  git("init", "--quiet", "--initial-branch=main");
  for (const side of [old, next]) {
    git("rm", "-r", "--quiet", "--ignore-unmatch", ".");
    write(directory, side);
    git("add", "--all");
    git("commit", "--quiet", "--no-gpg-sign", "--message", "Change");
  }
  git("gc", "--quiet");
}

export function deployment(name: string, tag: string): string {
  return `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
  namespace: shop
  labels:
    app: ${name}
spec:
  replicas: 3
  selector:
    matchLabels:
      app: ${name}
  template:
    metadata:
      labels:
        app: ${name}
    spec:
      containers:
        - name: app
          image: registry.example.com/${name}:${tag}
          ports:
            - containerPort: 8080
          env:
            - name: LOG_LEVEL
              value: info
            - name: REGION
              value: north
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          readinessProbe:
            httpGet:
              path: /ready
              port: 8080
`;
}

/** `count` Deployments, of which the first `changed` have a new image. */
export function workloads(count: number, changed: number): string[] {
  return Array.from({ length: count }, (_, index) => deployment(`app-${index}`, index < changed ? "2.0" : "1.0"));
}

export function applicationNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `app-${index}`);
}

const SERVICE = `apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
  namespace: shop
spec:
  selector:
    app: {{ .Release.Name }}
  ports:
    - port: 8080
`;

const TEMPLATE = deployment("{{ .Release.Name }}", "{{ .Values.tag }}");

/** Argo CD Applications that share one chart, each with a values file of its own. */
export function applications(count: number): Files {
  const files: Files = {
    "chart/Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\n",
    "chart/values.yaml": "tag: latest\n",
    "chart/templates/deployment.yaml": TEMPLATE,
    "chart/templates/service.yaml": SERVICE,
  };
  for (const name of applicationNames(count)) {
    files[`values/${name}.yaml`] = 'tag: "1.0"\n';
    files[`applications/${name}.yaml`] = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: ${name}
  namespace: argocd
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
    namespace: shop
  source:
    repoURL: ${REPOSITORY_URL}
    targetRevision: main
    path: chart
    helm:
      valueFiles:
        - ../values/${name}.yaml
  syncPolicy:
    automated:
      prune: true
`;
  }
  return files;
}

export const ONE_IMAGE: Files = { "values/app-0.yaml": 'tag: "2.0"\n' };
export const SHARED_CHART: Files = { "chart/templates/deployment.yaml": TEMPLATE.replace("north", "south") };
