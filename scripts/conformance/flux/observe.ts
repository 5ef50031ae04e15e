import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isClusterScoped } from "../../../src/apiserver/kinds.ts";
import { cached } from "../../../src/manifest/collections.ts";
import { stringAt, valueAt, type Json } from "../../../src/manifest/json.ts";
import { groupKindOf, groupOf, isKubeObject, labelOf, nameOf, namespaceOf } from "../../../src/manifest/object.ts";
import type { KubeObject } from "../../../src/manifest/object.ts";
import { parseYaml } from "../../../src/manifest/yaml.ts";
import type { ControlPlane } from "../../control-plane/start.ts";
import { keyOf, type FluxObservation, type ObjectObservation } from "./compare.ts";
import { namespacesOf, OWNER_FILE, PATH, sideOf, type KustomizationChange, type Side } from "./generate.ts";
import { startRelay, type DryRun } from "./relay.ts";

const APPLY = "application/apply-patch+yaml";
const MERGE = "application/merge-patch+json";
const KUSTOMIZATIONS = "/apis/kustomize.toolkit.fluxcd.io/v1/namespaces/flux-system/kustomizations";
const OWNER_LABEL = "kustomize.toolkit.fluxcd.io/name";

/** The real `flux` program, pointed at a real control plane. */
export class Flux {
  private readonly dryRuns = new Map<string | undefined, DryRun[]>();
  private server = "";
  readonly version: string;

  private constructor(
    private readonly program: string,
    private readonly plane: ControlPlane,
  ) {
    this.version = /\d+\.\d+\.\d+/.exec(execFileSync(program, ["--version"], { encoding: "utf8" }))?.[0] ?? "";
  }

  static async start(program: string, plane: ControlPlane): Promise<Flux> {
    const flux = new Flux(program, plane);
    flux.server = await startRelay(plane, (run) =>
      cached(flux.dryRuns, labelOf(run.sent, OWNER_LABEL), () => []).push(run),
    );
    const { stdout } = await flux.run(plane.directory, ["install", "--export", "--components=kustomize-controller"]);
    const needed = parseYaml(stdout, "flux install")
      .filter(isKubeObject)
      .filter(({ kind }) => kind === "Namespace" || kind === "CustomResourceDefinition");
    const [kubectl, ...flags] = plane.kubectl;
    const input = needed.map((object) => JSON.stringify(object)).join("\n");
    execFileSync(kubectl, [...flags, "create", "--filename=-"], { input });
    execFileSync(kubectl, [...flags, "wait", "--for=condition=Established", "crd", "--all"]);
    return flux;
  }

  /** Undefined when the old side does not build, or its Deployment or claim is refused. */
  async observe(given: KustomizationChange): Promise<FluxObservation | undefined> {
    const { name } = given;
    const old = await this.diff(name, await this.prepare(given), sideOf(given, "old"));
    const refused = old.runs.filter(({ ok }) => !ok).map(({ sent }) => nameOf(sent));
    const isRefused = (object: { name: string }) => refused.some((one) => one.endsWith(object.name));
    if (old.runs.length === 0 || given.objects.filter(isRefused).length < refused.length) return undefined;
    const change = { ...given, objects: given.objects.filter((object) => !isRefused(object)) };
    const accepted = old.runs.filter(({ ok }) => ok);
    const live = new Map(
      await Promise.all(accepted.map(async (run) => [keyOf(run.sent), await this.deliver(run)] as const)),
    );
    const entries = [...live.values()].map(inventoryEntry);
    await this.send("PATCH", `${KUSTOMIZATIONS}/${name}/status`, { status: { inventory: { entries } } }, MERGE);

    const next = sideOf(change, "new");
    const directory = this.checkOut(next);
    const { runs, actions } = await this.diff(name, directory, next);
    const build = await this.run(directory, ["build", ...this.argumentsFor(name)]);
    // What lies outside the namespace could be in the way of a later change.
    for (const { path, sent } of accepted)
      if (isClusterScoped(groupKindOf(sent))) await this.plane.api.send("DELETE", path.replace(/\?.*/, ""));

    const tried = new Map(runs.map((run) => [keyOf(run.sent), run]));
    const objects = [...new Set([...live.keys(), ...tried.keys(), ...actions.keys()])].map((key): ObjectObservation => {
      const run = tried.get(key);
      const stored = run?.ok && isKubeObject(run.answer) ? run.answer : undefined;
      const refusal = run && !run.ok ? stringAt(run.answer, "message") : undefined;
      return { key, action: actions.get(key), live: live.get(key), stored, refusal };
    });
    const built = build.ok ? parseYaml(build.stdout, "flux build").filter(isKubeObject) : undefined;
    return { change, built, objects };
  }

  private async prepare(change: KustomizationChange): Promise<string> {
    const side = sideOf(change, "old");
    for (const name of namespacesOf(change)) await this.send("POST", "/api/v1/namespaces", { metadata: { name } });
    await this.send("POST", KUSTOMIZATIONS, side.kustomization);
    return this.checkOut(side);
  }

  private checkOut({ files }: Side): string {
    const directory = mkdtempSync(join(this.plane.directory, "side-"));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    return directory;
  }

  private async diff(name: string, directory: string, { variables }: Side) {
    const path = `/api/v1/namespaces/flux-system/configmaps/${name}?fieldManager=conformance`;
    await this.send("PATCH", path, variables, APPLY);
    this.dryRuns.delete(name);
    const { stdout } = await this.run(directory, ["diff", ...this.argumentsFor(name), "--progress-bar=false"]);
    const lines = [...stdout.matchAll(/^► (\w+)\/(?:([^/\s]+)\/)?(\S+) (\w+)$/gm)];
    const actions = new Map(
      lines.map(([, kind, namespace = "", own, action]) => [`${kind}/${namespace}/${own}`, action]),
    );
    return { runs: this.dryRuns.get(name) ?? [], actions };
  }

  /** Sends in earnest what Flux has tried. A claim in use is bound, and only a bound claim may grow. */
  private async deliver({ path, sent }: DryRun): Promise<KubeObject> {
    const live = await this.send("PATCH", path, sent, APPLY);
    if (sent.kind !== "PersistentVolumeClaim") return live;
    const status = { phase: "Bound", capacity: { storage: valueAt(sent.spec, "resources", "requests", "storage") } };
    return this.send("PATCH", path.replace(/\?.*/, "/status"), { status }, MERGE);
  }

  private async send(method: string, path: string, body: Json, type?: string): Promise<KubeObject> {
    const { ok, body: answer } = await this.plane.api.send(method, path, body, type);
    if (ok && isKubeObject(answer)) return answer;
    throw new Error(`${method} ${path} failed: ${stringAt(answer, "message")}`);
  }

  private argumentsFor(name: string): string[] {
    const { kubeconfig, directory } = this.plane;
    const connection = [`--kubeconfig=${kubeconfig}`, `--server=${this.server}`, `--cache-dir=${directory}/flux`];
    return ["kustomization", name, `--path=${PATH}`, `--kustomization-file=${OWNER_FILE}`, ...connection];
  }

  private run(cwd: string, args: readonly string[]): Promise<{ ok: boolean; stdout: string }> {
    const env = { ...process.env, KUBECONFIG: this.plane.kubeconfig, NO_COLOR: "1" };
    return new Promise((resolve) => {
      execFile(this.program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
        resolve({ ok: !error, stdout }),
      );
    });
  }
}

function inventoryEntry(object: KubeObject): Json {
  const id = [namespaceOf(object) ?? "", nameOf(object), groupOf(object), object.kind].join("_");
  return { id, v: object.apiVersion.replace(/.*\//, "") };
}
