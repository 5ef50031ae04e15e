import type { KubeObject } from "../manifest/object.ts";
import type { Applied, ApplyRequest } from "./contract.ts";
import { structOf } from "./field-table.ts";
import { ignoredEdits } from "./ignored.ts";
import { isLiveExport } from "./live-export.ts";
import { hasBlankProtocol, hasNamelessSecret } from "./merge/lost-keys.ts";
import { isPlainEdit } from "./merge/modes.ts";
import { duplicateKeyFaults } from "./merge/server-side.ts";
import { rejectionsOf } from "./rejections.ts";
import { simulate } from "./simulate.ts";

export { isLiveExport };

/** What the API server holds before and after a manifest is applied, and why it would refuse. */
export function apply(request: ApplyRequest): Applied {
  const simulation = simulate(request);
  const rejections = rejectionsOf(simulation);
  return {
    live: simulation.before?.live.value,
    stored: simulation.stored.value,
    rejections,
    ignored: rejections.length > 0 ? [] : ignoredEdits(simulation),
  };
}

/** When this cheap test is false, both apply modes have the same effect, and only one needs to be simulated. */
export function modesMayDisagree({ old, new: manifest }: Pick<ApplyRequest, "old" | "new">): boolean {
  const struct = structOf(manifest);
  if (!old) return struct !== undefined && duplicateKeyFaults(struct, manifest).length > 0;
  if (isLiveExport(old)) return true;
  return struct !== undefined && (!isPlainEdit(old, manifest) || hasNamelessSecret(old) || hasBlankProtocol(old));
}

/** The object as the server would store it on creation, so that two spellings of one object are equal. */
export function normalize(object: KubeObject): KubeObject {
  return simulate({ new: object, method: "create" }).stored.value;
}
