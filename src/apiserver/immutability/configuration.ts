// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { jsonEqual, objectAt } from "../../manifest/json.ts";
import type { Fault } from "../fault.ts";
import { changesAt, frozen, refuse, type RequestedUpdate } from "./update.ts";

/** Checks the update of a ConfigMap or Secret. Its faults leave the data's values out, since they may be secret. */
export function configurationUpdate(update: RequestedUpdate): Fault[] {
  const { live, stored } = update;
  const fix = `Give the ${live.kind} a new name, or delete it and create it again.`;
  const type = frozen(["type"], fix)(update);
  if (live.immutable !== true) return type;
  const unset = stored.immutable === true ? [] : changesAt(update, "immutable");
  const data = ["data", "binaryData"].flatMap((field) => {
    const keys = Object.keys({ ...objectAt(live, field), ...objectAt(stored, field) });
    return keys.flatMap((key) => changesAt(update, field, key));
  });
  return [
    ...type,
    ...emptyMaps(update),
    ...unset.map((change) => refuse(change, fix, "cannot be turned off")),
    ...data.map((change) => ({
      ...refuse(change, fix, `cannot change, since the ${live.kind} is immutable`),
      old: undefined,
      new: undefined,
    })),
  ];
}

/** The server stores an empty map as absent. So `data: {}` in a manifest looks like a change on every apply. */
function emptyMaps({ live, manifest }: RequestedUpdate): Fault[] {
  const fields = live.kind === "ConfigMap" ? ["data", "binaryData"] : [];
  return fields
    .filter((field) => live[field] === undefined && jsonEqual(manifest[field], {}))
    .map((field) =>
      refuse(
        { type: "added", path: [field] },
        "Remove the empty field.",
        "counts as a change of an immutable ConfigMap",
      ),
    );
}
