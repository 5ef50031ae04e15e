import type { ReasonCode } from "../../codes/table.ts";
import { cached } from "../../manifest/collections.ts";
import { compareText, objectAt, valueAt, type Json } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { ClusterView, Indexer, Related, Watch } from "../contract.ts";
import { leastCertain, type Certainty, type Reason } from "../verdict.ts";

export type ConfigKind = "ConfigMap" | "Secret";

const SEALED_SECRET = "SealedSecret.bitnami.com";
const SECTIONS = [["data"], ["binaryData"], ["stringData"], ["spec", "encryptedData"]] as const;

/** A changed key. Its values are left out, so that none can reach a report. */
export interface KeyChange {
  readonly key: string;
  readonly type: "added" | "removed" | "changed";
  /** In `binaryData`, which environment variables cannot read. */
  readonly binary: boolean;
  /** Encrypted or hidden, so the real value may be the same. */
  readonly opaque: boolean;
  readonly path: FieldPath;
}

/** The keys that differ between two revisions of a ConfigMap or Secret. */
export interface ContentChange {
  readonly kind: ConfigKind;
  readonly name: string;
  readonly object: Related;
  readonly keys: readonly KeyChange[];
}

const CONFIG_KINDS = ["ConfigMap", "Secret", SEALED_SECRET];

/** For what reads only the ConfigMaps and Secrets of its own namespace. */
export const LOCAL_CONFIG_WATCHES: readonly Watch[] = CONFIG_KINDS.map((groupKind) => ({ groupKind }));

/** In any namespace, since Wave's annotations and operators' settings reach across them. */
export const CONFIG_WATCHES: readonly Watch[] = CONFIG_KINDS.map((groupKind) => ({ groupKind, inAnyNamespace: true }));

export function hasConfigChanges(cluster: ClusterView, namespace?: string): boolean {
  return CONFIG_KINDS.some((groupKind) => cluster.hasChanges(groupKind, namespace));
}

/** For a caller that has no use for an unchanged object, so that no target is rendered to look for one. */
export function findChangedConfig(
  kind: ConfigKind,
  namespace: string,
  name: string,
  cluster: ClusterView,
): Related | undefined {
  const isChanged = declaringKinds(kind).some((groupKind) => cluster.hasChanges(groupKind, namespace, name));
  return isChanged ? findConfig(kind, namespace, name, cluster) : undefined;
}

/** A SealedSecret stands for the Secret that its controller makes of it. */
export function findConfig(
  kind: ConfigKind,
  namespace: string,
  name: string,
  cluster: ClusterView,
): Related | undefined {
  const found = cluster.find(kind, namespace, name);
  const sealed = kind === "Secret" && !found?.after ? cluster.find(SEALED_SECRET, namespace, name) : undefined;
  return sealed ?? found;
}

/** The changed objects that `indexer` files under `key`. */
export function searchChangedConfig(
  kind: ConfigKind,
  namespace: string,
  indexer: Indexer,
  key: string,
  cluster: ClusterView,
): Related[] {
  const changed: Indexer = {
    name: `changed, ${indexer.name}`,
    keysOf: (object) => (object.changed ? indexer.keysOf(object) : []),
  };
  return declaringKinds(kind).flatMap((groupKind) =>
    cluster.hasChanges(groupKind, namespace) ? cluster.search(groupKind, namespace, changed, key) : [],
  );
}

function declaringKinds(kind: ConfigKind): string[] {
  return kind === "Secret" ? [kind, SEALED_SECRET] : [kind];
}

/** Undefined when no key differs. For an object that is created or deleted, every key differs. */
export function contentChangeOf(object: Related | undefined): ContentChange | undefined {
  const keys = object?.changed ? keysChangedBetween(object, object) : [];
  if (!object || keys.length === 0) return undefined;
  return { kind: object.id.groupKind === "ConfigMap" ? "ConfigMap" : "Secret", name: object.id.name, object, keys };
}

/** Many workloads can read one object, so each pair of revisions is compared once. */
const comparisons = new WeakMap<object, WeakMap<object, KeyChange[]>>();
const ABSENT = {};

/**
 * Compares the old side of one object with the new side of another, since a generator renames its output on each edit.
 */
export function keysChangedBetween({ before, live }: Related, { after, stored }: Related): readonly KeyChange[] {
  const fromLive = cached(comparisons, live ?? ABSENT, () => new WeakMap<object, KeyChange[]>());
  return cached(fromLive, stored ?? ABSENT, () => {
    const [old, next] = [entriesOf(live), entriesOf(stored)];
    const keys = [...new Set([...old.keys(), ...next.keys()])].filter((key) => old.get(key) !== next.get(key));
    return keys.sort(compareText).map((key) => {
      const written = [writtenAt(after, key), writtenAt(before, key)].filter((entry) => entry !== undefined);
      const path = written[0]?.path ?? ["data", key];
      const type = !old.has(key) ? "added" : !next.has(key) ? "removed" : "changed";
      const hidden = path[0] === "spec" || written.some(({ value }) => isOpaque(value));
      return { key, type, path, binary: path[0] === "binaryData", opaque: type === "changed" && hidden };
    });
  });
}

/** Each key's bytes in one encoding, since a key may move between `data` and `stringData` or `binaryData`. */
function entriesOf(object: KubeObject | undefined): Map<string, string> {
  const entries = new Map<string, string>();
  for (const section of SECTIONS) {
    const isText = section[0] === "stringData" || (section[0] === "data" && object?.kind === "ConfigMap");
    for (const [key, value] of Object.entries(objectAt(object, ...section) ?? {})) {
      const text = typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
      entries.set(key, isText ? Buffer.from(text).toString("base64") : text.replace(/[\r\n]/g, ""));
    }
  }
  return entries;
}

function writtenAt(manifest: Manifest | undefined, key: string): { path: FieldPath; value: Json } | undefined {
  for (const section of SECTIONS.toReversed()) {
    const value = valueAt(manifest?.object, ...section, key);
    if (value !== undefined) return { path: [...section, key], value };
  }
  return undefined;
}

export function certaintyOf({ object, keys }: ContentChange): Certainty {
  return leastCertain(object.certainty, keys.every(({ opaque }) => opaque) ? "possible" : "certain");
}

/** "key `log.level` of ConfigMap `app` changed", followed by `consequence`. */
export function describeContent(change: ContentChange, reasonCode: ReasonCode, consequence = ""): Reason {
  const { object, keys } = change;
  const message = `${whatHappened(change)}${consequence}`;
  return { code: reasonCode, message, path: keys[0]?.path, at: object.after ?? object.before };
}

function whatHappened({ kind, name, object, keys }: ContentChange): string {
  const subject = `${kind} ${code(name)}`;
  if (!object.before) return `${subject} is created`;
  if (!object.after) return `${subject} is deleted`;
  const names = `${keys.length > 1 ? "keys" : "key"} ${listOf(keys.map(({ key }) => code(key)))}`;
  if (keys.every(({ opaque }) => opaque)) return `encrypted ${names} of ${subject} may have changed`;
  const type = keys.every((key) => key.type === keys[0]?.type) ? keys[0]?.type : "changed";
  if (type === "changed") return `${names} of ${subject} changed`;
  return `${names} ${type === "added" ? "added to" : "removed from"} ${subject}`;
}
