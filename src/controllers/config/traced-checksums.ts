import { diffFields } from "../../manifest/diff.ts";
import { code } from "../../manifest/messages.ts";
import type { Hashed } from "../contract.ts";
import { describeField } from "../describe.ts";
import type { Reason } from "../verdict.ts";
import { contentChangeOf, describeContent } from "./contents.ts";

/** What changed in the objects that a checksum is the hash of. A reason with a `fix` stands for mere metadata. */
export function tracedCauses({ covers, isExact }: Hashed): Reason[] {
  const reasons = covers.flatMap((cover) => describeCovered(cover) ?? []);
  // What else is hashed may have changed too, so the restart is not known to be needless.
  return isExact ? reasons : reasons.filter(({ fix }) => !fix);
}

function describeCovered({ object, keys }: Hashed["covers"][number]): Reason | undefined {
  const { id, before, after } = object;
  const isConfig = id.groupKind === "ConfigMap" || id.groupKind === "Secret";
  const content = isConfig ? contentChangeOf(object) : undefined;
  const changedKeys = content?.keys.filter(({ key }) => keys?.includes(key) ?? true) ?? [];
  if (content && changedKeys.length > 0) return describeContent({ ...content, keys: changedKeys }, "config-changed");
  if (keys || !object.changed) return undefined;

  const at = after ?? before;
  const subject = `${at?.object.kind} ${code(id.name)}`;
  if (!before || !after)
    return {
      code: "config-changed",
      message: `a checksum covers ${subject}, which is ${after ? "created" : "deleted"}`,
      at,
    };
  const changes = diffFields(before.object, after.object);
  const real = changes.find(({ path }) => path[0] !== "metadata");
  if (real) {
    const message = `a checksum covers ${subject}, whose ${describeField(real.path)} changed`;
    return { code: "config-changed", message, path: real.path, at };
  }
  const areLabels = changes.every(({ path }) => path[1] === "labels");
  return {
    code: "checksum-over-metadata",
    message: `a checksum covers the ${areLabels ? "labels" : "metadata"} of ${subject}, ${isConfig ? "whose data is the same" : "which is otherwise the same"}`,
    fix: `${isConfig ? "Hash only its `data`" : "Leave `metadata` out of the hash"} to avoid this restart`,
    path: areLabels ? ["metadata", "labels"] : ["metadata"],
    at,
  };
}
