import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { cached } from "../../../src/manifest/collections.ts";
import { objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "../../../src/manifest/json.ts";
import { annotationOf, isKubeObject, nameOf, type KubeObject } from "../../../src/manifest/object.ts";
import { parseYaml } from "../../../src/manifest/yaml.ts";
import type { ControlPlane } from "../../control-plane/start.ts";
import type { Files, Sides } from "../scenario-file.ts";
import { keyOf, Unsettled, versionOf, type Cluster } from "./cluster.ts";
import { belongsTo, CHILDREN_FIRST, REPOSITORY_URL, toKey } from "./contract.ts";
import type { Change, Failure, Key, Objects, Tool } from "./contract.ts";
import { commit, createRepository } from "./repository.ts";

export const OWNER_KINDS = ["Application", "ApplicationSet"];

const REFRESH: Record<string, readonly [string, string]> = {
  Application: ["argocd.argoproj.io/refresh", "normal"],
  ApplicationSet: ["argocd.argoproj.io/application-set-refresh", "true"],
};
/** Two Applications that create one namespace at once get past that on the next try. */
const RACE = /namespaces "[^"]+" already exists/;
const MOST_ROUNDS = 8;

/** Whether it has Applications in `bootstrap/`. */
export function isForArgoCd({ old }: Change): boolean {
  return bootstrapFiles(old).some(([, text]) => text.includes("argoproj.io/v1alpha1"));
}

/** Pushes a side, applies its `bootstrap/`, and leaves the rest to the Applications there. */
export class ArgoCd implements Tool {
  private readonly repositories = new Map<Change, string>();

  constructor(
    private readonly plane: ControlPlane,
    private readonly cluster: Cluster,
    readonly version: string,
  ) {}

  async deliver(change: Change, side: keyof Sides): Promise<Failure[]> {
    const files = this.push(change, side);
    // A generated Application is never tried again, so it must not race for its namespace.
    if (side === "old" && change.mark)
      await this.cluster.api.send("POST", "/api/v1/namespaces", { metadata: { name: change.mark } });
    if (side === "new" && change.between === CHILDREN_FIRST)
      for (const owner of this.ownersOf(change).reverse()) await this.refresh(change, owner);
    const failures = await this.bootstrap(files);
    await this.idle(change);
    // A sync can give another Application work, so the rounds go on until one changes nothing.
    for (let round = 0, last = ""; last !== this.progressOf(change); round++) {
      if (round === MOST_ROUNDS) throw new Unsettled("the Applications go on syncing");
      last = this.progressOf(change);
      for (const owner of this.ownersOf(change)) await this.refresh(change, owner);
    }
    return [...failures, ...this.ownersOf(change).flatMap(failureOf)];
  }

  declared(objects: Objects): Set<Key> {
    const applications = [...objects.values()].filter(({ kind }) => kind === "Application");
    const rows = applications.flatMap(({ status }) => objectsAt(status, "resources"));
    return new Set(rows.filter((row) => !row.requiresPruning).map(keyOfRow));
  }

  /** Argo CD reads the repository from the disk, so its copy has that address in place of the usual one. */
  private push(change: Change, side: keyof Sides): Files {
    const directory = cached(this.repositories, change, () => mkdtempSync(join(this.plane.directory, "repository-")));
    const files = Object.fromEntries(
      Object.entries(change[side]).map(([path, text]) => [
        path,
        text.replaceAll(REPOSITORY_URL, `file://${directory}`),
      ]),
    );
    if (side === "old") createRepository(directory);
    commit(directory, [files], side === "new");
    return files;
  }

  private async bootstrap(files: Files): Promise<Failure[]> {
    const failures: Failure[] = [];
    for (const given of bootstrapFiles(files).flatMap(([path, text]) => parseYaml(text, path))) {
      if (!isKubeObject(given)) continue;
      const object = { ...given, metadata: { namespace: "argocd", ...given.metadata } };
      const path = `${this.cluster.pathOf(object)}?fieldManager=kubectl&force=true`;
      const { ok, body } = await this.cluster.api.send("PATCH", path, object, "application/apply-patch+yaml");
      if (!ok)
        failures.push({ owner: nameOf(object), message: stringAt(body, "message") ?? "", refused: [keyOf(object)] });
      else if (OWNER_KINDS.includes(object.kind))
        await this.cluster.until(
          keyOf(object),
          () => versionOf(this.cluster.watched.get(keyOf(object))) >= versionOf(body),
        );
    }
    return failures;
  }

  /** Argo CD takes the annotation off after it has started any sync, so there is no moment that looks idle too early. */
  private async refresh(change: Change, owner: KubeObject): Promise<void> {
    const version = versionOf(await this.askForRefresh(owner));
    await this.cluster.until(`the refresh of ${keyOf(owner)}`, () => {
      const current = this.cluster.watched.get(keyOf(owner));
      return !current || versionOf(current) >= version;
    });
    await this.idle(change);
  }

  private async idle(change: Change): Promise<void> {
    const busy = () => {
      const owners = this.ownersOf(change);
      return owners.filter((owner) => isBusy(owner, owners));
    };
    const poll = setInterval(
      () =>
        busy()
          .filter(awaitsPoll)
          .forEach((owner) => void this.askForRefresh(owner)),
      2000,
    );
    try {
      await this.cluster.until("Argo CD", () => busy().length === 0);
    } catch {
      const states = busy().map((owner) => `${keyOf(owner)}: ${stringAt(owner.status, "operationState", "message")}`);
      throw new Unsettled(`waited in vain for ${states.join("; ")}`);
    } finally {
      clearInterval(poll);
    }
  }

  private askForRefresh(owner: KubeObject): Promise<JsonObject> {
    const [annotation = "", value] = REFRESH[owner.kind] ?? [];
    return this.cluster.patch(owner, { metadata: { annotations: { [annotation]: value } } });
  }

  /** Parents come first, then sets, then the Applications that hold the workloads. */
  private ownersOf(change: Change): KubeObject[] {
    const isParent = ({ status }: KubeObject) =>
      objectsAt(status, "resources").some(({ group }) => group === "argoproj.io");
    const rank = (owner: KubeObject) =>
      `${owner.kind === "ApplicationSet" ? 1 : isParent(owner) ? 0 : 2}${nameOf(owner)}`;
    return [...this.cluster.watched]
      .filter(([key, { kind }]) => OWNER_KINDS.includes(kind) && belongsTo(change, key))
      .map(([, owner]) => owner)
      .sort((a, b) => rank(a).localeCompare(rank(b)));
  }

  /** Differs after a sync, and after an Application is created, edited or deleted. */
  private progressOf(change: Change): string {
    const marks = this.ownersOf(change).map(({ metadata, spec, status }) => {
      const { startedAt, syncResult } = objectAt(status, "operationState") ?? {};
      return [metadata.uid, spec, startedAt, valueAt(syncResult, "revision"), valueAt(syncResult, "revisions")];
    });
    return JSON.stringify(marks);
  }
}

function bootstrapFiles(files: Files): [string, string][] {
  return Object.entries(files).filter(([path]) => /^bootstrap\/[^/]+\.ya?ml$/.test(path));
}

/** A sync that waits to be tried again, or for a person, has come to its end for this run. */
function isBusy(owner: KubeObject, all: readonly KubeObject[]): boolean {
  const { kind, metadata, status } = owner;
  const awaitsCollection = objectsAt(metadata, "ownerReferences").some(
    ({ uid }) => !all.some((other) => other.metadata.uid === uid),
  );
  if (metadata.deletionTimestamp !== undefined || awaitsCollection || status === undefined) return true;
  const isRefreshing = annotationOf(owner, REFRESH[kind]?.[0] ?? "") !== undefined;
  // A set with an error keeps the annotation.
  if (kind === "ApplicationSet") return isRefreshing && errorsOf(owner).length === 0;
  const state = objectAt(status, "operationState");
  const message = stringAt(state, "message") ?? "";
  const isWaiting =
    state?.phase === "Running" && (state.retryCount ? !RACE.test(message) : message.includes("confirmation"));
  return isRefreshing || (owner.operation !== undefined && !isWaiting);
}

/** Argo CD does not track a CRD, so only its own polling would tell a waiting sync that one is established. */
function awaitsPoll({ status }: KubeObject): boolean {
  const state = objectAt(status, "operationState");
  const rows = objectsAt(state, "syncResult", "resources");
  return (
    state?.phase === "Running" &&
    rows.some(({ kind, hookPhase }) => kind === "CustomResourceDefinition" && hookPhase === "Running")
  );
}

function errorsOf({ status }: KubeObject): string[] {
  return objectsAt(status, "conditions")
    .filter(({ type, status: holds }) => (type === "ErrorOccurred" ? holds === "True" : FATAL.includes(type as string)))
    .map((condition) => stringAt(condition, "message") ?? "");
}

/** The conditions under which no sync starts. A `SyncError` repeats a failure, or holds back an empty Application. */
const FATAL = ["ComparisonError", "InvalidSpecError", "UnknownError"];

function failureOf(owner: KubeObject): Failure[] {
  const state = objectAt(owner.status, "operationState");
  const hasFailed =
    state !== undefined &&
    (state.phase === "Failed" || state.phase === "Error" || (state.phase === "Running" && state.retryCount));
  const messages = [...(hasFailed ? [stringAt(state, "message") ?? ""] : []), ...errorsOf(owner)];
  if (messages.length === 0) return [];
  const rows = objectsAt(state, "syncResult", "resources").filter(
    ({ status, name }) => status === "SyncFailed" && name,
  );
  return [{ owner: nameOf(owner), message: messages.join("; ").slice(0, 1000), refused: rows.map(keyOfRow) }];
}

function keyOfRow(row: JsonObject): Key {
  const kind = stringAt(row, "kind") ?? "";
  // A sync's result gives the destination's namespace even to an object that has none.
  const isShared = /^(Namespace|CustomResourceDefinition|PersistentVolume|Cluster\w+|\w+Class)$/.test(kind);
  return toKey(kind, isShared ? "" : stringAt(row, "namespace"), stringAt(row, "name"));
}
