// Follows ksops.go of viaduct-ai/kustomize-sops v4.5.1.

import { objectAt, stringAt, stringsAt, valueAt, type Json } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import { resolveInTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import { textOf } from "../texts.ts";
import type { References } from "./references.ts";

export function isKsops(document: Json): boolean {
  return stringAt(document, "apiVersion") === "viaduct.ai/v1" && stringAt(document, "kind") === "ksops";
}

/** KSOPS prints its files decrypted. So they can stand in for it as resources, with ciphertext for their values. */
export async function filesOfKsops(side: Side, references: References, generator: Json): Promise<string[]> {
  const { tree, directory } = references;
  const files = stringsAt(generator, "files");
  if (valueAt(generator, "secretFrom")) throw needsKsops("it has `secretFrom`");
  if (files.length === 0) throw needsKsops("it lists no `files`");
  for (const file of files) {
    const path = resolveInTree(directory, file);
    if (path === undefined || tree.kind(path) !== "file") throw needsKsops(`${code(file)} is no file of the revision`);
    references.sources.push(path);
    const objects = parseYaml(await textOf(side, { tree, path }), tree.display(path), "kustomize");
    const obstacle = objects.map(obstacleIn).find(Boolean);
    if (obstacle) throw needsKsops(`${code(file)} ${obstacle}`);
  }
  return files;
}

function obstacleIn(object: Json): string | undefined {
  const metadata = objectAt(object, "metadata");
  const identity = [valueAt(object, "apiVersion"), valueAt(object, "kind"), metadata?.name, metadata?.namespace];
  if (!stringAt(object, "sops", "mac")) return "is not encrypted by SOPS";
  if (identity.some(isOpaque)) return "hides which object it is";
  // These ask Kustomize to merge or rename what a generator makes, which it does not do for a resource.
  const option = Object.keys(objectAt(metadata, "annotations") ?? {}).find((key) =>
    /^kustomize\.config\.k8s\.io\/(?:behavior|needs-hash)$/.test(key),
  );
  return option && `has ${code(option)}`;
}

function needsKsops(cause: string): RenderError {
  return new RenderError(
    "unsupported",
    `It needs the Kustomize plugin \`ksops\`, since ${cause}. Rollcall runs no plugins`,
  );
}
