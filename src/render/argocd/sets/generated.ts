// Follows applicationset/controllers/template/template.go of argoproj/argo-cd v3.5.1.
// Follows applicationset/utils/utils.go of argoproj/argo-cd v3.5.1.

import { isObject, objectAt, stringAt, stringsAt, valueAt, type JsonObject } from "../../../manifest/json.ts";
import type { KubeObject } from "../../../manifest/object.ts";
import { parseYaml } from "../../../manifest/yaml.ts";
import { RenderError } from "../../failure.ts";
import { FINALIZER } from "../application.ts";
import type { DeclaredApp } from "../declared.ts";
import { mergePatch, mergeSet } from "../merge.ts";
import { rowsOf, typeOf, type GeneratorContext } from "./generators.ts";
import { fillTemplates } from "./templates.ts";

/** The set's template with the generator's own laid over it, and the patch that is applied last. */
export function templateOf({ spec }: KubeObject, generator: JsonObject) {
  return {
    template: mergeSet(objectAt(spec, "template") ?? {}, objectAt(typeOf(generator)[1], "template") ?? {}),
    patch: stringAt(spec, "templatePatch"),
  };
}

/** The Applications that one generator of a set gives. Throws `RenderError` or `FileError`. */
export async function generate(
  context: GeneratorContext,
  set: DeclaredApp,
  generator: JsonObject,
): Promise<KubeObject[]> {
  const template = templateOf(set.manifest.object, generator);
  const fillings = (await rowsOf(context, generator)).map((parameters) => ({ template, parameters }));
  return (await fillTemplates(context, fillings)).map((filled) => applicationOf(set, filled));
}

function applicationOf({ manifest, namespace }: DeclaredApp, filled: JsonObject): KubeObject {
  const base = objectAt(filled, "template") ?? {};
  const [patch] = parseYaml(stringAt(filled, "patch") ?? "", manifest.origin?.file ?? "templatePatch");
  const application = isObject(patch) ? mergePatch(base, patch) : base;
  if (!stringAt(application, "metadata", "name"))
    throw new RenderError("broken", "The template gives an Application no name");
  const listed = stringsAt(base, "metadata", "finalizers");
  const preserves = valueAt(manifest.object.spec, "syncPolicy", "preserveResourcesOnDeletion") === true;
  const finalizers = [
    ...(listed.length > 0 || preserves ? listed : [FINALIZER]),
    ...stringsAt(patch, "metadata", "finalizers"),
  ];
  return {
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata: { ...objectAt(application, "metadata"), namespace, finalizers: [...new Set(finalizers)] },
    spec: { ...objectAt(application, "spec"), project: valueAt(base, "spec", "project") },
  };
}
