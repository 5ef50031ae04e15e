import { setTimeout } from "node:timers/promises";
import type { ApplyMode } from "../../src/apiserver/contract.ts";
import { isKubeObject, nameOf, type KubeObject } from "../../src/manifest/object.ts";
import { objectsAt, stringAt, valueAt } from "../../src/manifest/json.ts";
import { startControlPlane, type ControlPlane } from "../control-plane/start.ts";
import { applySide, collectionOf } from "./applier.ts";
import type { GeneratedChange } from "./changes.ts";
import { outcomeOf, type ChangeOutcome } from "./outcome.ts";
import { PodWatcher } from "./pods.ts";

/** What the control plane did with one change in one mode. */
export interface Observation {
  readonly change: GeneratedChange;
  readonly mode: ApplyMode;
  /** As `kubectl get` would export it before the change. Absent when the server refused the old manifest. */
  readonly live?: KubeObject;
  readonly stored?: KubeObject;
  readonly refusal?: string;
  /** Absent when no controller runs, or when one could not create the pods of a template that the server took. */
  readonly outcome?: ChangeOutcome;
}

const CONTROLLERS = ["deployment", "replicaset", "replicationcontroller", "statefulset", "daemonset", "job"];
const RECONCILED = /^(deployments|statefulsets|daemonsets|replicasets|replicationcontrollers)$/;
const QUIET_MILLISECONDS = 2500;

export class ObservedCluster {
  private batches = 0;

  private constructor(
    readonly plane: ControlPlane,
    private readonly pods: PodWatcher | undefined,
  ) {}

  static async start(release: string, runsControllers: boolean): Promise<ObservedCluster> {
    const plane = await startControlPlane(release, runsControllers ? CONTROLLERS : []);
    const pods = runsControllers ? new PodWatcher(plane.api) : undefined;
    void pods?.watch();
    for (const name of ["a", "b"]) await plane.api.send("POST", "/api/v1/nodes", { metadata: { name } });
    return new ObservedCluster(plane, pods);
  }

  /** Applies all the old manifests in a new namespace, waits for the controllers, and does the same with the new. */
  async observe(changes: readonly GeneratedChange[], mode: ApplyMode): Promise<Observation[]> {
    const namespace = `batch-${++this.batches}`;
    await this.plane.api.send("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
    const unusable = await applySide(this.plane, mode, namespace, changes, "old");
    const created = changes.filter(({ name }) => !unusable.has(name));
    await this.bindClaims(created, namespace);
    const before = await this.settle(created, namespace);
    const marks = new Map(created.map(({ name }) => [name, this.pods?.historyOf(namespace, name).length ?? 0]));
    const refusals = await applySide(this.plane, mode, namespace, created, "new");
    const after = await this.settle(created, namespace);
    const stalled = await this.stalledIn(namespace);
    await this.removeShared(created, namespace);

    return changes.map((change) => {
      const { name } = change;
      const [live, stored, refusal] = [before.get(name), after.get(name), unusable.get(name) ?? refusals.get(name)];
      if (!live || !stored || refusal !== undefined)
        return { change, mode, live, refusal, outcome: { effect: "rejected" } };
      const history = stalled.has(name) ? undefined : this.pods?.historyOf(namespace, name);
      return { change, mode, live, stored, outcome: history && outcomeOf(live, stored, history, marks.get(name) ?? 0) };
    });
  }

  /** A claim in use is bound, and only a bound claim may grow. */
  private async bindClaims(changes: readonly GeneratedChange[], namespace: string): Promise<void> {
    for (const change of changes.filter(({ old }) => old.kind === "PersistentVolumeClaim")) {
      const status = {
        phase: "Bound",
        capacity: { storage: valueAt(change.old.spec, "resources", "requests", "storage") },
      };
      await this.plane.api.send(
        "PATCH",
        `${collectionOf(change, namespace)}/${change.name}/status`,
        { status },
        "application/merge-patch+json",
      );
    }
  }

  /** The objects by name, once every controller has seen their latest version and no pod has moved for a while. */
  private async settle(changes: readonly GeneratedChange[], namespace: string): Promise<Map<string, KubeObject>> {
    const workloads = changes.filter(({ resource }) => RECONCILED.test(resource));
    for (let isSettled = !this.pods; !isSettled;) {
      const activity = this.pods?.activity;
      await setTimeout(QUIET_MILLISECONDS);
      if (activity !== this.pods?.activity) continue;
      const isSeen = ({ metadata, status }: KubeObject) =>
        valueAt(status, "observedGeneration") === metadata.generation;
      const [objects, stalled] = [await this.read(workloads, namespace), await this.stalledIn(namespace)];
      isSettled =
        [...objects].every(([name, object]) => isSeen(object) || stalled.has(name)) && activity === this.pods?.activity;
    }
    return this.read(changes, namespace);
  }

  private async read(changes: readonly GeneratedChange[], namespace: string): Promise<Map<string, KubeObject>> {
    const get = async (change: GeneratedChange) =>
      (await this.plane.api.send("GET", `${collectionOf(change, namespace)}/${change.name}`)).body;
    const objects = (await Promise.all(changes.map(get))).filter(isKubeObject);
    return new Map(objects.map((object) => [nameOf(object), object]));
  }

  private async stalledIn(namespace: string): Promise<Set<string | undefined>> {
    const { body } = await this.plane.api.send(
      "GET",
      `/api/v1/namespaces/${namespace}/events?fieldSelector=type=Warning`,
    );
    return new Set(
      objectsAt(body, "items").map((event) => /^change-\d+/.exec(stringAt(event, "involvedObject", "name") ?? "")?.[0]),
    );
  }

  /** What lies outside the namespace would be in the way of the other mode. */
  private async removeShared(changes: readonly GeneratedChange[], namespace: string): Promise<void> {
    const paths = changes.map((change) => `${collectionOf(change, namespace)}/${change.name}`);
    await Promise.all(
      paths.filter((path) => !path.includes(namespace)).map((path) => this.plane.api.send("DELETE", path)),
    );
  }
}
