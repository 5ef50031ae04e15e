// Follows pkg/api/persistentvolumeclaim/util.go of kubernetes/kubernetes v1.34.3.

import { objectAt, stringAt, type JsonObject } from "../manifest/json.ts";
import type { KubeObject } from "../manifest/object.ts";

/** A claim's `dataSource` and `dataSourceRef` are one field inside the server, which fills each from the other. */
export function withBothSources(claim: KubeObject, live?: JsonObject): KubeObject {
  const { dataSource, dataSourceRef, ...spec } = objectAt(claim, "spec") ?? {};
  if (dataSource === undefined && dataSourceRef === undefined) return claim;
  const isKept = isClassicSource(objectAt(dataSource)) || objectAt(live, "spec", "dataSource") !== undefined;
  if (dataSourceRef === undefined && !isKept) return { ...claim, spec };
  return {
    ...claim,
    spec: { ...spec, dataSource: dataSource ?? dataSourceRef, dataSourceRef: dataSourceRef ?? dataSource },
  };
}

/** Without a `dataSourceRef`, the server drops a new `dataSource` unless it names a claim or a snapshot. */
function isClassicSource(source: JsonObject | undefined): boolean {
  const kind = `${stringAt(source, "kind")}.${stringAt(source, "apiGroup") ?? ""}`;
  return kind === "PersistentVolumeClaim." || kind === "VolumeSnapshot.snapshot.storage.k8s.io";
}
