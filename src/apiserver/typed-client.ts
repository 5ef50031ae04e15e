// Follows ssa/normalize/normalize.go of fluxcd/pkg ssa/v0.76.1.

import type { KubeObject } from "../manifest/object.ts";
import type { IgnoredEdit } from "./contract.ts";
import { decode } from "./decode.ts";
import { structOf, TABLE_MINOR } from "./field-table.ts";

/** client-go has no type for the first, and Flux leaves the others alone. */
const SENT_AS_WRITTEN = new Set(["CustomResourceDefinition", "Role", "ClusterRole"]);

export interface Sent {
  readonly object: KubeObject;
  readonly dropped: readonly IgnoredEdit[];
}

/** The object as Flux sends it: read into its Go type, and written out again. One that does not fit stays as it is. */
export function throughGoType(object: KubeObject, minor: number): Sent {
  const struct = SENT_AS_WRITTEN.has(object.kind) ? undefined : structOf(object);
  const newerFields = minor > TABLE_MINOR ? "kept" : "dropped";
  const read = struct && decode(struct, object, { dropsUnknownFields: true, newerFields });
  if (!read || read.faults.length > 0) return { object, dropped: [] };
  const { apiVersion, kind } = object;
  return { object: { metadata: {}, ...read.value, apiVersion, kind }, dropped: read.dropped };
}
