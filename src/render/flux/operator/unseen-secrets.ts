import { FileError } from "../../../manifest/errors.ts";
import { isObject, type Json } from "../../../manifest/json.ts";
import { isKubeObject, type KubeObject } from "../../../manifest/object.ts";
import { placeholderFor } from "../../../manifest/placeholder.ts";
import { parseYaml } from "../../../manifest/yaml.ts";
import { ACTION } from "./templates.ts";

const SECRET = /^"?kind"?: *["']?Secret\b/m;
const DATA = /^"?(?:data|stringData)"?:.*(?:\n(?:[ <].*)?$)*/gm;

/**
 * What would be in the Secrets of a ResourceSet that is not evaluated. Its edited templates and inputs are shown
 * instead of its objects, so these must be masked there: the Secrets' own text, and the inputs that their data names.
 */
export function unseenSecrets(templates: readonly string[], inputs: Json): KubeObject[] {
  const documents = templates.flatMap((text) => text.split(/^---.*/m)).filter((text) => SECRET.test(text));
  const actions = documents.flatMap((text) => (text.match(DATA) ?? []).flatMap((data) => data.match(ACTION) ?? []));
  const values = valuesUnder(inputs, new Set(actions.flatMap((action) => action.split(/[^\w-]+/))));
  const stringData = Object.fromEntries(values.map((value, index) => [`input-${index}`, value]));
  const ofInputs = { apiVersion: "v1", kind: "Secret", metadata: { name: "inputs" }, stringData };
  return [...documents.flatMap(withoutActions), ...(values.length > 0 ? [ofInputs] : [])];
}

function valuesUnder(value: Json | undefined, keys: ReadonlySet<string>, isNamed = false): string[] {
  if (typeof value === "string") return isNamed ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => valuesUnder(item, keys, isNamed));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => valuesUnder(item, keys, isNamed || keys.has(key)));
}

function withoutActions(template: string): KubeObject[] {
  const mark = placeholderFor("input");
  const lines = template.replace(ACTION, mark).split("\n");
  try {
    return parseYaml(lines.filter((line) => line.trim() !== mark).join("\n"), "").filter(isKubeObject);
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}
