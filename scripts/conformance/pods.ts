import { objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "../../src/manifest/json.ts";
import type { ApiClient } from "../control-plane/client.ts";

export interface PodEvent {
  readonly uid: string;
  readonly isAlive: boolean;
  readonly isReady: boolean;
}

const READY = { type: "Ready", status: "True", lastTransitionTime: "2020-01-01T00:00:00Z" };

/** Watches every pod, and does the kubelet's part: a new pod is ready at once, and a deleted one is gone at once. */
export class PodWatcher {
  private readonly histories = new Map<string, PodEvent[]>();
  private pending = 0;
  private seen = 0;

  constructor(private readonly api: ApiClient) {}

  async watch(): Promise<void> {
    for await (const { type, object } of this.api.watch("/api/v1/pods"))
      this.handle(type === "ADDED", type === "DELETED", objectAt(object) ?? {});
  }

  /** Stays the same only while nothing happens. */
  get activity(): number {
    return this.pending > 0 ? NaN : this.seen;
  }

  historyOf(namespace: string, name: string): readonly PodEvent[] {
    return this.histories.get(`${namespace}/${name}`) ?? [];
  }

  private handle(isAdded: boolean, isDeleted: boolean, pod: JsonObject): void {
    const [namespace, name = "", uid = ""] = ["namespace", "name", "uid"].map((key) => stringAt(pod.metadata, key));
    const owner = stringAt(objectsAt(pod.metadata, "ownerReferences")[0], "name") ?? name;
    const key = `${namespace}/${/^change-\d+/.exec(owner)?.[0]}`;
    const isAlive = !isDeleted && valueAt(pod.metadata, "deletionTimestamp") === undefined;
    const event = { uid, isAlive, isReady: isAlive && stringAt(pod.status, "phase") === "Running" };
    this.histories.set(key, [...(this.histories.get(key) ?? []), event]);
    this.seen++;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    if (isAdded)
      this.send(
        "PATCH",
        `${path}/status`,
        { status: { phase: "Running", conditions: [READY] } },
        "application/merge-patch+json",
      );
    else if (!isDeleted && valueAt(pod.metadata, "deletionGracePeriodSeconds"))
      this.send("DELETE", path, { gracePeriodSeconds: 0, preconditions: { uid } });
  }

  private send(...request: Parameters<ApiClient["send"]>): void {
    this.pending++;
    void this.api.send(...request).finally(() => this.pending--);
  }
}
