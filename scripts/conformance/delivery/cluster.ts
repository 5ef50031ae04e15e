import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { cached } from "../../../src/manifest/collections.ts";
import { jsonEqual, objectsAt, stringAt, stringsAt, type JsonObject } from "../../../src/manifest/json.ts";
import { isKubeObject, nameOf, namespaceOf, type KubeObject } from "../../../src/manifest/object.ts";
import { apiPath, type ApiClient } from "../../control-plane/client.ts";
import { toKey, type Key, type Objects } from "./contract.ts";
import { autoscale, progress, type Write } from "./stand-ins.ts";

/** Every version of each watched object, in order. */
export type History = ReadonlyMap<Key, readonly KubeObject[]>;

interface Resource {
  readonly apiVersion: string;
  readonly plural: string;
  readonly isNamespaced: boolean;
}

const WATCHED = [
  "Deployment",
  "StatefulSet",
  "DaemonSet",
  "Job",
  "Pod",
  "PersistentVolumeClaim",
  "HorizontalPodAutoscaler",
];
/** The server's own bookkeeping. */
const NOT_DELIVERED = /^(Event|Lease|IPAddress|ServiceCIDR|APIService|FlowSchema|PriorityLevelConfiguration)$/;
/** A busy machine is slow, so a wait ends early only when nothing at all happens. */
const [PATIENCE_MILLISECONDS, SILENCE_MILLISECONDS] = [900_000, 120_000];
const MERGE_PATCH = "application/merge-patch+json";

export class Unsettled extends Error {}

export function keyOf(object: KubeObject): Key {
  return toKey(object.kind, namespaceOf(object), nameOf(object));
}

export function versionOf(object: JsonObject | undefined): number {
  return Number(stringAt(object, "metadata", "resourceVersion") ?? 0);
}

/** A control plane as the run sees it. It also does the work of the stand-ins. */
export class Cluster {
  /** The latest version of each watched object. */
  readonly watched = new Map<Key, KubeObject>();
  private readonly watchedKinds = new Set<string>();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly resources = new Map<string, Resource>();
  private history = new Map<Key, KubeObject[]>();
  private lastEvent = 0;
  private initial: Objects = new Map();

  constructor(readonly api: ApiClient) {}

  /** Takes what exists now for the empty cluster. */
  async start(furtherKinds: readonly string[]): Promise<void> {
    this.initial = await this.list();
    for (const kind of [...WATCHED, ...furtherKinds]) void this.watch(kind);
    // This lets a wait notice that it is in vain.
    setInterval(() => this.events.emit("event"), 5000).unref();
  }

  isNamespaced(kind: string): boolean {
    return this.resources.get(kind)?.isNamespaced ?? true;
  }

  kindWithPlural(plural: string): string | undefined {
    return [...this.resources].find(([, resource]) => resource.plural === plural)?.[0];
  }

  pathOf(object: KubeObject): string {
    const { plural = `${object.kind.toLowerCase()}s` } = this.resources.get(object.kind) ?? {};
    const place = this.isNamespaced(object.kind) ? `/namespaces/${namespaceOf(object)}` : "";
    return `${apiPath(object.apiVersion)}${place}/${plural}/${nameOf(object)}`;
  }

  async patch(object: KubeObject, patch: JsonObject, subresource = ""): Promise<JsonObject> {
    const path = `${this.pathOf(object)}${subresource}?fieldManager=kube-controller-manager`;
    return (await this.api.send("PATCH", path, patch, MERGE_PATCH)).body;
  }

  /** Waits for a condition on the watched objects. */
  async until(what: string, holds: () => boolean): Promise<void> {
    for (const start = Date.now(); !holds(); await once(this.events, "event")) {
      const silence = Date.now() - Math.max(start, this.lastEvent);
      if (silence > SILENCE_MILLISECONDS || Date.now() - start > PATIENCE_MILLISECONDS)
        throw new Unsettled(`waited in vain for ${what}`);
    }
  }

  /** Every delivered object, once nothing is left to do, and the history since the last call. */
  async settle(): Promise<{ objects: Objects; history: History }> {
    const objects = await this.repeat("the cluster to settle", async (found) => {
      const writes = [...autoscale(found), ...[...found.values()].flatMap(progress)];
      await Promise.all(writes.map((write) => this.write(write)));
      // A namespace is emptied some seconds after its deletion.
      const isEmptying = ({ kind, metadata }: KubeObject) => kind === "Namespace" && metadata.deletionTimestamp;
      const isUnseen = ([key, object]: [Key, KubeObject]) =>
        this.watchedKinds.has(object.kind) && versionOf(this.watched.get(key)) < versionOf(object);
      return writes.length === 0 && ![...found.values()].some(isEmptying) && ![...found].some(isUnseen);
    });
    const { history } = this;
    this.history = new Map();
    return { objects: new Map([...objects].filter(([key]) => !this.initial.has(key))), history };
  }

  /** Puts the cluster back as it was at the start. */
  async empty(): Promise<void> {
    await this.repeat("the cluster to empty", async (found) => {
      const added = [...found].filter(([key]) => !this.initial.has(key)).map(([, object]) => object);
      // A namespace that is ended by force would keep what is still in it.
      const contents = added.filter(({ kind }) => kind !== "Namespace");
      await Promise.all((contents.length > 0 ? contents : added).map((object) => this.remove(object)));
      for (const [key, object] of this.initial)
        if (namespaceOf(object) === "argocd") await this.restore(object, found.get(key));
      return added.length === 0;
    });
    await this.settle();
  }

  private async remove(object: KubeObject): Promise<void> {
    const path = this.pathOf(object);
    if (object.metadata.finalizers && object.kind !== "CustomResourceDefinition")
      await this.patch(object, { metadata: { finalizers: null } });
    await this.api.send("DELETE", path, { propagationPolicy: "Background", gracePeriodSeconds: 0 });
    if (object.kind === "Namespace")
      await this.api.send("PUT", `${path}/finalize`, { metadata: { name: nameOf(object) }, spec: { finalizers: [] } });
  }

  private async restore(object: KubeObject, current: KubeObject | undefined): Promise<void> {
    if (current && ["data", "spec"].every((field) => jsonEqual(object[field], current[field]))) return;
    const [path, { name, labels }] = [this.pathOf(object), object.metadata];
    const body = { ...object, metadata: { name, labels, resourceVersion: current?.metadata.resourceVersion } };
    await (current ? this.api.send("PUT", path, body) : this.api.send("POST", path.replace(/\/[^/]*$/, ""), body));
  }

  private async repeat(what: string, isDone: (objects: Objects) => Promise<boolean>): Promise<Objects> {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await setTimeout(50)) {
      const objects = await this.list();
      if (await isDone(objects)) return objects;
    }
    throw new Unsettled(`waited in vain for ${what}`);
  }

  private async list(): Promise<Objects> {
    await this.discover();
    const lists = [...this.resources].map(async ([kind, { apiVersion, plural }]) => {
      const { body } = await this.api.send("GET", `${apiPath(apiVersion)}/${plural}`);
      return objectsAt(body, "items").map((item): JsonObject => ({ ...item, apiVersion, kind }));
    });
    const objects = (await Promise.all(lists)).flat().filter(isKubeObject);
    return new Map(objects.filter((one) => !namespaceOf(one)?.startsWith("kube-")).map((one) => [keyOf(one), one]));
  }

  private async discover(): Promise<void> {
    const groups = objectsAt((await this.api.send("GET", "/apis")).body, "groups");
    const versions = ["v1", ...groups.flatMap((group) => stringAt(group, "preferredVersion", "groupVersion") ?? [])];
    const reads = versions.map(async (apiVersion) => {
      for (const resource of objectsAt((await this.api.send("GET", apiPath(apiVersion))).body, "resources")) {
        const [kind = "", plural = ""] = [stringAt(resource, "kind"), stringAt(resource, "name")];
        if (stringsAt(resource, "verbs").includes("watch") && !NOT_DELIVERED.test(kind))
          this.resources.set(kind, { apiVersion, plural, isNamespaced: resource.namespaced === true });
      }
    });
    await Promise.all(reads);
  }

  private async watch(kind: string): Promise<void> {
    const resource = this.resources.get(kind);
    if (!resource) throw new Error(`The cluster does not serve ${kind}.`);
    this.watchedKinds.add(kind);
    for await (const { type, object } of this.api.watch(`${apiPath(resource.apiVersion)}/${resource.plural}`)) {
      if (!isKubeObject(object)) continue;
      const key = keyOf(object);
      if (type === "DELETED") this.watched.delete(key);
      else {
        this.watched.set(key, object);
        cached(this.history, key, () => []).push(object);
        for (const write of progress(object)) void this.write(write);
      }
      this.lastEvent = Date.now();
      this.events.emit("event");
    }
  }

  /** The version makes sure that a late write does not reach an object that was replaced meanwhile. */
  private write({ object, subresource, patch }: Write): Promise<JsonObject> {
    return this.patch(
      object,
      { ...patch, metadata: { resourceVersion: object.metadata.resourceVersion } },
      subresource,
    );
  }
}
