import { randomBytes } from "node:crypto";
import { isObject, type Json } from "../../manifest/json.ts";
import { toYaml } from "../../manifest/yaml.ts";
import type { TargetReport } from "../model.ts";
import { plainLine, plainText, UNPRINTABLE } from "../plain-text.ts";

export interface TargetObjects extends Pick<TargetReport, "id" | "type" | "cluster"> {
  /** Where the objects go that name no namespace. */
  readonly namespace?: string;
  readonly objects: readonly Json[];
}

/** One stream of YAML, with a comment above the objects of each target. */
export function formatObjects(targets: readonly TargetObjects[]): string {
  return targets
    .map(({ id, type, cluster, namespace, objects }) => {
      const facts = [type, cluster && `cluster ${cluster}`, namespace && `namespace ${namespace}`].filter(Boolean);
      const comment = `# ${plainLine(`Target: ${id} (${facts.join(", ")})`)}\n`;
      // A document with only a comment would be a null for the next program to stumble on.
      return objects.length === 0 ? comment : `---\n${comment}${objects.map(toInertYaml).join("---\n")}`;
    })
    .join("");
}

/** Values stay exact. What a terminal or a CI runner would act on is written as an escape. */
function toInertYaml(object: Json): string {
  const yaml = toYaml(object);
  if (plainText(yaml) === yaml) return yaml;
  // The writer cannot be told to escape more than YAML demands, so it gets a marker for each such text.
  const marker = `x${randomBytes(16).toString("hex")}-`;
  const quoted: string[] = [];
  const mark = (text: string) => (plainText(text) === text ? text : marker + (quoted.push(quote(text)) - 1));
  const marked = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(marked);
    if (!isObject(value)) return typeof value === "string" ? mark(value) : value;
    return Object.fromEntries(Object.entries(value).map(([key, child = null]) => [mark(key), marked(child)]));
  };
  return toYaml(marked(object)).replace(new RegExp(`${marker}(\\d+)`, "g"), (_, at) => quoted[Number(at)] ?? "");
}

function quote(text: string): string {
  const escape = (character: string) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
  return JSON.stringify(text)
    .replace(UNPRINTABLE, escape)
    .replace(/#(?=#(?:vso)?\[)|(?<=^"\s*):(?=:)/g, escape);
}
