// Follows api/internal/target/kusttarget.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { isObject, stringAt, stringsAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import type { Place } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { parseYaml, toYaml } from "../../manifest/yaml.ts";
import { failureOf, RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import { textOf } from "../texts.ts";
import { isInline, PLUGIN_PATH_FIELDS } from "./fields.ts";
import { kustomizationFileIn, readKustomization } from "./file.ts";
import { filesOfKsops, isKsops } from "./ksops.ts";
import type { References } from "./references.ts";

/** Fields that cannot change which files a plugin's configuration names. */
const HARMLESS_FIELDS = new Set(["apiVersion", "kind", "metadata", "resources", "namePrefix", "nameSuffix"]);

/**
 * An entry of `generators`, `transformers` or `validators`, as a reference to its checked configuration. Undefined when
 * `references.encrypted` stands for all of it.
 */
export async function checkPlugins(
  side: Side,
  references: References,
  field: string,
  entry: string,
  place: Place | undefined,
): Promise<string | undefined> {
  const documentsAt = async (reference: string, from: string, above: readonly string[]): Promise<Json[]> => {
    const { tree } = references;
    if (references.isRemote(reference))
      throw new RenderError("unsupported", "Remote generators and transformers are not supported");
    const path = references.locate(reference, code(reference), () => place, from);
    if (path === undefined) return [];
    const file = tree.kind(path) === "file" ? path : kustomizationFileIn(tree, path);
    if (file === undefined || above.includes(file) || above.length > LIMITS.recursionDepth)
      throw new RenderError("broken", `${code(reference)} has no kustomization file, or includes itself`);
    references.sources.push(file);
    references.roots.set(file, file === path ? from : path);
    if (file === path) return parseYaml(await textOf(side, { tree, path }), tree.display(path), "kustomize");
    const { fields } = await readKustomization(side, { tree, path: file });
    const other = Object.keys(fields).find((key) => !HARMLESS_FIELDS.has(key));
    if (other)
      throw new RenderError(
        "unsupported",
        `${code(other)} is not supported in a kustomization of generators or transformers`,
      );
    const nested: Json[] = [];
    for (const resource of stringsAt(fields, "resources"))
      nested.push(...(await documentsAt(resource, path, [...above, file])));
    return nested;
  };

  try {
    const documents = isInline(entry)
      ? parseYaml(entry, place?.file ?? "", "kustomize")
      : await documentsAt(entry, references.directory, []);
    const ksops = field === "generators" ? documents.filter(isKsops) : [];
    for (const generator of ksops) references.encrypted.push(...(await filesOfKsops(side, references, generator)));
    if (ksops.length > 0 && ksops.length === documents.length) return undefined;
    const checked = documents
      .filter((document) => !ksops.includes(document))
      .map((document) => references.rewrite(asBuiltIn(document), PLUGIN_PATH_FIELDS, () => place));
    return references.addExtra(checked.map(toYaml).join("---\n"));
  } catch (error) {
    references.failures.push(failureOf(error, place));
    return entry;
  }
}

function asBuiltIn(document: Json): JsonObject {
  const kind = stringAt(document, "kind") ?? "";
  if (isObject(document) && document.apiVersion === "builtin" && !/List$|^Helm/.test(kind)) return document;
  throw new RenderError("unsupported", `It needs the Kustomize plugin ${code(kind)}, and Rollcall runs no plugins`);
}
