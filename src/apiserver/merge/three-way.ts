import { isObject, jsonEqual, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { Fault } from "../fault.ts";
import type { StructField, Struct } from "../field-table.ts";

export interface ThreeWay {
  /** Undefined for a kind that the table does not cover: its lists are replaced whole. */
  readonly struct: Struct | undefined;
  /** The manifest that was applied last. */
  readonly applied: JsonObject;
  readonly live: JsonObject;
  readonly manifest: JsonObject;
  /** Whether `live` may hold more than `applied` and its defaults. If not, an unedited part needs no merge. */
  readonly hasDrift: boolean;
}

/**
 * Whether a custom resource's live list is the manifest's with more fields. Apply replaces such a list whole, and
 * whatever defaulted those fields, a schema or a webhook, then does so again.
 */
function isDefaultedFrom(wanted: Json | undefined, live: Json | undefined): boolean {
  if (Array.isArray(wanted))
    return (
      Array.isArray(live) &&
      live.length === wanted.length &&
      wanted.every((item, index) => isDefaultedFrom(item, live[index]))
    );
  if (!isObject(wanted)) return wanted === live || wanted === null;
  return isObject(live) && Object.keys(wanted).every((key) => isDefaultedFrom(wanted[key], valueAt(live, key)));
}

/** Whether merging this part of the manifest is sure to leave the live value as it is. */
export function isSettled(
  field: StructField | undefined,
  applied: Json | undefined,
  live: Json,
  wanted: Json,
  hasDrift: boolean,
): boolean {
  if (!hasDrift) return jsonEqual(applied, wanted);
  return !field && Array.isArray(wanted) && jsonEqual(applied, wanted) && isDefaultedFrom(wanted, live);
}

export interface Merged {
  /** Not yet decoded. It shares its untouched parts with `live`. */
  readonly value: JsonObject;
  readonly faults: readonly Fault[];
}
