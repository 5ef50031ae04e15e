import type { FieldChange } from "../../manifest/diff.ts";
import { jsonEqual, type Json, type JsonObject } from "../../manifest/json.ts";
import { labelOf } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { ClusterView, Indexer, Related } from "../contract.ts";
import type { Reason } from "../verdict.ts";
import { contentChangeOf, describeContent, findChangedConfig, searchChangedConfig } from "./contents.ts";
import { configReadsOf } from "./reads.ts";

const CHECKSUM_NAME = /checksum|hash|sha(1|256|512)?(sum)?$|digest/i;
const NOT_OF_CONFIG = /git|commit|image|build|revision/i;
const DIGEST = /^([0-9a-f]{32}|[0-9a-f]{63,64})$/;

/** Whether a pod label, annotation or variable that changed holds a checksum. */
export function isChecksum({ type, path, new: value }: FieldChange): boolean {
  const [list, item, field] = path.slice(-3);
  const name = list === "metadata" ? field : list === "env" && typeof item === "object" ? item.value : undefined;
  if (type !== "changed" || typeof name !== "string" || NOT_OF_CONFIG.test(name)) return false;
  if (list === "env") return /checksum|config.*hash/i.test(name);
  return CHECKSUM_NAME.test(name) || (typeof value === "string" && DIGEST.test(value));
}

/**
 * What checksums that were not traced probably cover: the ConfigMaps and Secrets that its pods name, or else those of its
 * release. A reason with a `fix` stands for an object whose data is the same.
 */
export function checksumCauses(
  podSpec: Json | undefined,
  namespace: string,
  cluster: ClusterView,
  release?: string,
): Reason[] {
  const reads = new Map(configReadsOf(podSpec).map((read) => [`${read.kind}/${read.name}`, read]));
  const named = [...reads.values()].flatMap(
    ({ kind, name }) => findChangedConfig(kind, namespace, name, cluster) ?? [],
  );
  const contents = named.flatMap((object) => (object.before && contentChangeOf(object)) || []);
  if (contents.length > 0) return contents.map((change) => describeContent(change, "config-changed"));
  const relabelled = named.filter(
    ({ before, after }) => before && after && !jsonEqual(before.object.metadata, after.object.metadata),
  );
  if (relabelled.length > 0) return relabelled.map(describeRelabelling);
  const siblings = release ? changedInRelease(release, namespace, cluster) : [];
  return siblings
    .flatMap((object) => contentChangeOf(object) ?? [])
    .map((change) => describeContent(change, "config-changed"));
}

export function releaseOf(object: JsonObject | undefined): string | undefined {
  return labelOf(object, "app.kubernetes.io/instance") ?? labelOf(object, "release");
}

const BY_RELEASE: Indexer = {
  name: "release",
  keysOf: ({ before, after }) => [(before && releaseOf(after?.object)) ?? []].flat(),
};

function changedInRelease(release: string, namespace: string, cluster: ClusterView): Related[] {
  return (["ConfigMap", "Secret"] as const).flatMap((kind) =>
    searchChangedConfig(kind, namespace, BY_RELEASE, release, cluster),
  );
}

function describeRelabelling({ id, after }: Related): Reason {
  return {
    code: "checksum-over-metadata",
    message: `a checksum covers the labels of ${after?.object.kind} ${code(id.name)}, whose data is the same`,
    fix: "Hash only its `data` to avoid this restart",
    path: ["metadata", "labels"],
    at: after,
  };
}
