import type { FieldChange } from "../manifest/diff.ts";
import { jsonEqual } from "../manifest/json.ts";
import type { KubeObject } from "../manifest/object.ts";
import { valueAtPath, type FieldPath } from "../manifest/path.ts";
import type { FieldNote, IgnoredEdit } from "./contract.ts";
import { fieldName } from "./fault.ts";
import { structOf } from "./field-table.ts";
import { isPlainEdit } from "./merge/modes.ts";
import { semanticChanges } from "./semantic.ts";
import type { Simulation } from "./simulate.ts";

const SET_ACCOUNT = "Set it to `default` instead.";
const RECREATE_SERVICE = "Delete the Service and create it again to get a new address.";
const WAYS_TO_REMOVE = new Map<unknown, string>([
  ["serviceAccountName", SET_ACCOUNT],
  ["serviceAccount", SET_ACCOUNT],
  ["clusterIP", RECREATE_SERVICE],
]);

/** Finds the edits that would take effect if the object were created anew, but that an update does not store. */
export function ignoredEdits(simulation: Simulation): IgnoredEdit[] {
  return [...unsentEdits(simulation), ...unstoredEdits(simulation)];
}

/** To remove a field changes nothing if it was never sent, which is in doubt only for one that may be newer. */
function unsentEdits({ request, before, unsent }: Simulation): IgnoredEdit[] {
  const valueIn = (object: KubeObject | undefined, { path = [] }: FieldNote) => valueAtPath(object, path);
  const removed = before?.unsent.filter((note) => note.mayBeNewer && valueIn(request.new, note) === undefined) ?? [];
  return [...unsent, ...removed].filter((note) => !jsonEqual(valueIn(request.old, note), valueIn(request.new, note)));
}

function unstoredEdits({ request, manifest, before, stored, created }: Simulation): FieldNote[] {
  if (!before) return [...stored.dropped];
  const { applied } = before;
  const isEdited = ({ path = [] }: { path?: FieldPath }) =>
    !jsonEqual(valueAtPath(applied, path), valueAtPath(manifest, path));
  const dropped = stored.dropped.filter(isEdited);
  if (!structOf(manifest) || (!before.isExport && isPlainEdit(applied, manifest))) return dropped;
  const differences = semanticChanges(created().value, stored.value).filter(isEdited);
  const isWritten = ({ path }: FieldChange) => (valueAtPath(manifest, path) ?? "") !== "";
  // In an export, a list or map also holds what others added, so only a single value is known to be ignored.
  const own = differences.filter((change) => !before.isExport || typeof change.new !== "object");
  const notes = own.map((change) => (isWritten(change) ? lostEdit(change, request.method) : keptField(change)));
  return [...dropped, ...notes];
}

function keptField({ path }: FieldChange): FieldNote {
  const message = `${fieldName(path)} is removed from the manifest, but the live object keeps it`;
  return { code: "removal-ignored", message, path, fix: WAYS_TO_REMOVE.get(path.at(-1)) };
}

function lostEdit({ path, old, new: next }: FieldChange, method: string): FieldNote {
  const message = `${fieldName(path)} does not end up as the manifest has it`;
  if (method !== "client-side" || (typeof old !== "object" && typeof next !== "object"))
    return { code: "edit-ignored", message, path };
  return {
    code: "merge-key-shared",
    message: `${message}, since client-side apply cannot tell items with the same key apart`,
    path,
    fix: "Use server-side apply, or replace the object once.",
  };
}
