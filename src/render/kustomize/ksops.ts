// Follows ksops.go of viaduct-ai/kustomize-sops v4.5.1.
// Follows api/resmap/reswrangler.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { isObject, objectAt, stringAt, stringsAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { withValueAt } from "../../manifest/path.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { parseYaml, toYaml } from "../../manifest/yaml.ts";
import { resolveInTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import { textOf } from "../texts.ts";
import type { References } from "./references.ts";

/** A reference to a file that stands in for what KSOPS would print. */
export interface EncryptedFile {
  readonly reference: string;
  /** It overrides an object of a base. */
  readonly isPatch: boolean;
}

const BEHAVIOR = ["metadata", "annotations", "kustomize.config.k8s.io/behavior"] as const;
const NEEDS_HASH = ["metadata", "annotations", "kustomize.config.k8s.io/needs-hash"] as const;

export function isKsops(document: Json): boolean {
  return stringAt(document, "apiVersion") === "viaduct.ai/v1" && stringAt(document, "kind") === "ksops";
}

/** KSOPS prints its files decrypted. So they can stand in for it, with ciphertext for their values. */
export async function filesOfKsops(side: Side, references: References, generator: Json): Promise<EncryptedFile[]> {
  const { tree, directory } = references;
  const files = stringsAt(generator, "files");
  if (valueAt(generator, "secretFrom")) throw needsKsops("it has `secretFrom`");
  if (files.length === 0) throw needsKsops("it lists no `files`");
  const standIns: EncryptedFile[] = [];
  for (const file of files) {
    const path = resolveInTree(directory, file);
    if (path === undefined || tree.kind(path) !== "file") throw needsKsops(`${code(file)} is no file of the revision`);
    references.sources.push(path);
    // The plugin opens the file itself.
    references.roots.set(path, "");
    const objects = parseYaml(await textOf(side, { tree, path }), tree.display(path), "kustomize").filter(isObject);
    const obstacle = objects.map((object) => obstacleIn(object, objects.length)).find(Boolean);
    if (obstacle) throw needsKsops(`${code(file)} ${obstacle}`);
    const override = objects.find((object) => valueAt(object, ...BEHAVIOR) !== undefined);
    const reference = override ? references.addExtra(toYaml(asPatch(override))) : file;
    standIns.push({ reference, isPatch: override !== undefined });
  }
  return standIns;
}

function obstacleIn(object: JsonObject, count: number): string | undefined {
  const metadata = objectAt(object, "metadata");
  if (!stringAt(object, "sops", "mac")) return "is not encrypted by SOPS";
  if ([object.apiVersion, object.kind, metadata?.name, metadata?.namespace].some(isOpaque))
    return "hides which object it is";
  if (valueAt(object, ...NEEDS_HASH) !== undefined) return `has ${code(NEEDS_HASH[2])}`;
  const behavior = valueAt(object, ...BEHAVIOR);
  const holdsData = object.kind === "Secret" || object.kind === "ConfigMap";
  const canPatch = count === 1 && holdsData && (behavior === "merge" || behavior === "replace");
  return behavior === undefined || canPatch ? undefined : `has ${code(BEHAVIOR[2])}`;
}

/** What overrides an object keeps that one's labels and annotations. With `merge`, it also keeps its data. */
function asPatch(object: JsonObject): JsonObject {
  const kept = valueAt(object, ...BEHAVIOR) === "merge" ? ["data", "binaryData"] : [];
  const replaced = ["data", "binaryData", "stringData", "type", "immutable"]
    .filter((field) => !kept.includes(field))
    .map((field) => [
      field,
      isObject(object[field]) ? { $patch: "replace", ...object[field] } : (object[field] ?? null),
    ]);
  return { ...withValueAt(object, BEHAVIOR, undefined), ...Object.fromEntries(replaced) };
}

function needsKsops(cause: string): RenderError {
  const message = `It needs the Kustomize plugin \`ksops\`, since ${cause}. Rollcall runs no plugins`;
  return new RenderError("unsupported", message);
}
