// Follows internal/bundlereader/resources.go of rancher/fleet v0.16.1.
// Follows internal/cmd/controller/target/builder.go of rancher/fleet v0.16.1.
// Follows internal/helmdeployer/install.go of rancher/fleet v0.16.1.

import {
  canonicalJson,
  isObject,
  mapStrings,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { variantPlaceholder } from "../../manifest/placeholder.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import { resolveInTree } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { QUOTED } from "../go-templates.ts";
import type { ValuesSource } from "../helm/request.ts";
import { mergeValues, parseValues, readValues } from "../helm/values.ts";
import type { Side } from "../side.ts";
import type { TreeFile } from "../texts.ts";
import type { Options } from "./bundle.ts";
import { missingPath } from "./contents.ts";
import type { BundleSettings } from "./settings.ts";

export interface BundleValues {
  readonly sources: readonly ValuesSource[];
  readonly files: readonly TreeFile[];
  /** All of them as they are written, merged. */
  readonly written: JsonObject;
  /** The templates and references whose result only a cluster knows. */
  readonly unseen: readonly Json[];
  readonly notices: readonly Notice[];
}

/** The paths that a layer's `valuesFiles` give. Fleet reads those at the top only when a chart is named there. */
export function valuesFilesOf(layer: Options, { bundle }: BundleSettings): string[] {
  const isRead = layer !== bundle || ["chart", "repo"].some((key) => stringAt(layer.fields, "helm", key));
  return isRead ? stringsAt(layer.fields, "helm", "valuesFiles") : [];
}

/** Throws `RenderError` or `FileError`. */
export async function valuesOf(side: Side, settings: BundleSettings): Promise<BundleValues> {
  const sources: ValuesSource[] = [];
  for (const layer of settings.layers) {
    const values = objectAt(layer.fields, "helm", "values");
    if (values) sources.push({ values });
    // Unlike in other tools, a file beats the values that are written beside its name.
    for (const name of valuesFilesOf(layer, settings)) {
      const { directory } = settings.bundle;
      const path = resolveInTree(directory, name.replace(/^\/+/, ""));
      if (path === undefined || side.tree.kind(path) !== "file")
        throw await missingPath(side, directory, name, layer.placeOf(["helm", "valuesFiles"]));
      sources.push({ tree: side.tree, path });
    }
  }
  const texts = await readValues(side, new Map(), sources);
  const written = texts.map((text) => parseValues(text)[0] ?? {}).reduce(mergeValues, {});
  const { values, templates } = withoutTemplates(written, settings);
  const references = settings.layers.flatMap(({ fields }) => objectsAt(fields, "helm", "valuesFrom"));
  return {
    sources: canonicalJson(values) === canonicalJson(written) ? sources : [{ values }],
    files: sources.filter((source) => "tree" in source),
    written,
    unseen: [...templates, ...references],
    notices: [...(templates.length > 0 ? [TEMPLATED] : []), ...references.flatMap(referenceNotices)],
  };
}

const TEMPLATED: Notice = {
  code: "unknown-value",
  message: "Fleet fills some values in for each cluster, so placeholders stand for them",
};

function referenceNotices(reference: JsonObject): Notice[] {
  return Object.entries({ configMapKeyRef: "ConfigMap", secretKeyRef: "Secret" }).flatMap(([field, kind]): Notice[] => {
    const name = stringAt(reference, field, "name");
    const message = `Fleet reads values from ${kind} ${code(name ?? "")} in each cluster, so the bundle is rendered without them`;
    return name === undefined ? [] : [{ code: "unknown-value", message }];
  });
}

const LABEL_PREFIX = "global.fleet.clusterLabels.";
const ACTION = new RegExp(`\\$\\{((?:${QUOTED}|[^"\`}$]|\\$(?!\\{))*)\\}`, "g");
/** How a `${` of another program is escaped. */
const CONSTANT = /^\s*(?:`([^`]*)`|"([^"\\]*)")\s*$/;
const CONTROL = /^-?\s*(?:if|range|with|else|end)\b/;

/** Puts a placeholder for whatever depends on the cluster. It changes with the template that it stands for. */
function withoutTemplates(written: JsonObject, settings: BundleSettings) {
  const templates: string[] = [];
  const isProcessed = !settings.isOn("helm", "disablePreProcess");
  const placeholder = (template: string) => {
    templates.push(template);
    return variantPlaceholder("cluster", template);
  };
  const fill = (text: string) => {
    if (text.startsWith(LABEL_PREFIX)) return placeholder(text);
    if (!isProcessed) return text;
    if ([...text.matchAll(ACTION)].some(([, action = ""]) => CONTROL.test(action))) return placeholder(text);
    return text.replace(ACTION, (_whole, action: string) => {
      const [, raw, quoted] = CONSTANT.exec(action) ?? [];
      return raw ?? quoted ?? placeholder(action.trim());
    });
  };
  const values = mapStrings(written, fill);
  const texts = settings.layers.flatMap(({ fields }) =>
    Object.entries(objectAt(fields, "helm", "templateValues") ?? {}),
  );
  const computed = [...new Map(isProcessed ? texts : [])].map(([key, text]) => {
    if (typeof text !== "string") return [key, text] as const;
    const file = settings.placeOf("helm", "templateValues")?.file ?? "";
    return [key, text.includes("${") ? placeholder(text) : (valueAt(parseYaml(text, file), 0) ?? null)] as const;
  });
  return { values: { ...(isObject(values) && values), ...Object.fromEntries(computed) }, templates };
}
