// Follows pkg/common/common.go of stakater/Reloader v1.4.21.

import { code } from "../../manifest/messages.ts";
import { annotationOf, type KubeObject } from "../../manifest/object.ts";
import { isValidPattern } from "../config/name-patterns.ts";
import { itemsOf } from "../config/reloader-settings.ts";
import { RELOAD_KEYS } from "../config/reloader.ts";
import { podTemplateOf } from "../kubernetes/pod-template.ts";
import type { Warning } from "../verdict.ts";
import type { Hazard } from "./contract.ts";

export const reloaderPatterns: Hazard<"reloader-pattern-invalid"> = {
  codes: {
    "reloader-pattern-invalid": "A Reloader annotation holds a pattern that does not compile, which crashes Reloader.",
  },
  watches: [],
  ofNew: ({ object }) => invalidPatterns(object),
  ofExisting: ({ live, stored }) => (live === stored ? [] : invalidPatterns(stored)),
};

/** Reloader panics on a pattern that does not compile, so nothing in the cluster is reloaded. */
function invalidPatterns(workload: KubeObject): Warning[] {
  return RELOAD_KEYS.flatMap((key) => {
    const patterns = itemsOf(annotationOf(workload, key) ?? annotationOf(podTemplateOf(workload), key));
    if (patterns.every(isValidPattern)) return [];
    const message = `${code(key)} is not a valid regular expression, which crashes Reloader`;
    return [{ code: "reloader-pattern-invalid", message, path: ["metadata", "annotations", key] }];
  });
}
