import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import pRetry from "p-retry";
import type { JsonObject } from "../../src/manifest/json.ts";
import { isIsolated } from "./network.ts";
import { findArgoProgram } from "./programs.ts";
import { toArguments, type ControlPlane, type Flags } from "./start.ts";

export const ARGO_API = "/apis/argoproj.io/v1alpha1/namespaces/argocd";

const KINDS = { Application: {}, ApplicationSet: { status: {} }, AppProject: {} };
const LABELS = { "app.kubernetes.io/part-of": "argocd" };
/** The network namespace is the run's own, so these are free. */
const PORTS = { redis: 6379, repo: 8081, controller: 8082, repoMetrics: 8084, commit: 8086, sets: 8087, hook: 7000 };
const PATIENCE = { retries: 1200, factor: 1, minTimeout: 100 };
const address = (name: keyof typeof PORTS) => `127.0.0.1:${PORTS[name]}`;

/** The application controller listens on every address, and no flag changes that. */
export function requireIsolation(): void {
  if (isIsolated()) return;
  throw new Error(
    "Argo CD is started only in a network namespace that has just loopback. That needs Linux, `ip`, and the right to run `unshare -rn`.",
  );
}

/** Starts Argo CD's controllers, repo server and Redis, and answers with its version. They use this process's PATH. */
export async function startArgoCd(plane: ControlPlane, runsApplicationSets: boolean): Promise<string> {
  requireIsolation();
  await install(plane);
  const [argocd, env] = [findArgoProgram("argocd"), environment(plane)];
  const start = (name: string, flags: Flags) =>
    plane
      .launch(name, [argocd, ...toArguments({ ...flags, logformat: "text", loglevel: "warn" })], {
        ...env,
        ARGOCD_BINARY_NAME: `argocd-${name}`,
      })
      .on("exit", (status) => {
        if (status === null) return;
        throw new Error(`Argo CD's ${name} ended:\n${readFileSync(join(plane.directory, `${name}.log`), "utf8")}`);
      });

  plane.launch("redis", [findArgoProgram("redis-server"), "--bind", "127.0.0.1", "--save", ""], env);
  start("repo-server", {
    redis: address("redis"),
    "disable-tls": true,
    address: "127.0.0.1",
    port: PORTS.repo,
    "metrics-address": "127.0.0.1",
    "metrics-port": PORTS.repoMetrics,
  });
  start("application-controller", {
    redis: address("redis"),
    "repo-server": address("repo"),
    "repo-server-plaintext": true,
    "repo-server-timeout-seconds": 300,
    "commit-server": address("commit"),
    "metrics-port": PORTS.controller,
    // Nothing is polled, so the run decides who sees a commit first.
    "app-resync": 86_400,
  });
  if (runsApplicationSets)
    start("applicationset-controller", {
      "argocd-repo-server": address("repo"),
      "repo-server-plaintext": true,
      "enable-scm-providers": false,
      "metrics-addr": 0,
      "probe-addr": address("sets"),
      "webhook-addr": address("hook"),
    });
  await Promise.all(
    [PORTS.redis, PORTS.repo, PORTS.controller, ...(runsApplicationSets ? [PORTS.sets] : [])].map(listens),
  );
  return /\d+\.\d+\.\d+/.exec(execFileSync(argocd, ["version", "--client", "--short"], { env }).toString())?.[0] ?? "";
}

function environment({ directory, kubeconfig }: ControlPlane): NodeJS.ProcessEnv {
  const config = JSON.parse(readFileSync(kubeconfig, "utf8")) as { contexts: { context: JsonObject }[] };
  for (const { context } of config.contexts) context.namespace = "argocd";
  writeFileSync(`${kubeconfig}-argocd`, JSON.stringify(config), { mode: 0o600 });
  mkdirSync(join(directory, "argocd"));
  return {
    PATH: process.env.PATH,
    HOME: join(directory, "argocd"),
    TMPDIR: join(directory, "argocd"),
    KUBECONFIG: `${kubeconfig}-argocd`,
    // With this, https://kubernetes.default.svc is the cluster of KUBECONFIG.
    ARGOCD_FAKE_IN_CLUSTER: "true",
    ARGOCD_GPG_ENABLED: "false",
    ARGOCD_ASK_PASS_SOCK: join(directory, "askpass.sock"),
    ARGOCD_SYNC_WAVE_DELAY: "0",
    ARGOCD_K8S_CLIENT_QPS: "500",
  };
}

async function install({ api }: ControlPlane): Promise<void> {
  const create = async (path: string, object: JsonObject) => {
    const { ok, body } = await api.send("POST", path, object);
    if (!ok) throw new Error(`Argo CD could not be installed: ${JSON.stringify(body.message)}`);
  };
  for (const [kind, subresources] of Object.entries(KINDS))
    await create("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definitionOf(kind, subresources));
  await create("/api/v1/namespaces", { metadata: { name: "argocd" } });
  await create("/api/v1/namespaces/argocd/configmaps", { metadata: { name: "argocd-cm", labels: LABELS } });
  await create("/api/v1/namespaces/argocd/secrets", {
    metadata: { name: "argocd-secret", labels: LABELS },
    stringData: { "server.secretkey": randomBytes(16).toString("hex") },
  });
  const spec = {
    sourceRepos: ["*"],
    destinations: [{ server: "*", namespace: "*" }],
    clusterResourceWhitelist: [{ group: "*", kind: "*" }],
  };
  const project = { apiVersion: "argoproj.io/v1alpha1", kind: "AppProject", metadata: { name: "default" }, spec };
  await pRetry(() => create(`${ARGO_API}/appprojects`, project), PATIENCE);
}

/** The conda-forge package has no CRDs. These have no schema, so they neither validate nor drop a field. */
function definitionOf(kind: string, subresources: JsonObject): JsonObject {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    metadata: { name: `${plural}.argoproj.io` },
    spec: {
      group: "argoproj.io",
      scope: "Namespaced",
      names: { kind, plural },
      versions: [{ name: "v1alpha1", served: true, storage: true, subresources, schema }],
    },
  };
}

function listens(port: number): Promise<void> {
  return pRetry(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }, PATIENCE);
}
