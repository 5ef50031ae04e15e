import { cached } from "../../manifest/collections.ts";
import { compareText, isObject, type Json, type JsonObject } from "../../manifest/json.ts";
import { toYaml } from "../../manifest/yaml.ts";

/** These keys say what an object or an item is, so they come first. */
const LEADING_KEYS = ["apiVersion", "kind", "metadata", "name"];
/** Names and images. They are longer than any word that YAML takes for a boolean or null. */
const NEVER_QUOTED = /^[A-Za-z][\w./@:-]{4,}\w$/;

/**
 * Writes values as lines of YAML for a person to compare. Keys have a fixed order, and a text keeps its lines even when
 * it has tabs, where a YAML writer would put it in quotes on one line.
 */
export class YamlLines {
  /** Most words of manifests repeat, and asking the YAML writer is slow. */
  readonly #scalars = new Map<Json, string>();

  scalar(value: Json): string {
    if (typeof value === "string" && NEVER_QUOTED.test(value)) return value;
    return cached(this.#scalars, value, () =>
      typeof value === "string" && value.includes("\n") ? JSON.stringify(value) : toYaml(value).trimEnd(),
    );
  }

  fields(object: JsonObject, indent: string): string[] {
    return Object.keys(object)
      .sort(byKeyOrder)
      .flatMap((key) => this.field(key, object[key], indent));
  }

  field(key: string, value: Json | undefined, indent: string): string[] {
    if (value === undefined) return [];
    const lead = `${indent}${this.scalar(key)}:`;
    const children = this.#children(value, `${indent}  `);
    return children.length > 0 ? [lead].concat(children) : this.#leaf(lead, value, indent);
  }

  item(value: Json | undefined, indent: string): string[] {
    if (value === undefined) return [];
    const lines = this.#children(value, `${indent}  `);
    if (lines[0] === undefined) return this.#leaf(`${indent}-`, value, indent);
    lines[0] = `${indent}- ${lines[0].slice(indent.length + 2)}`;
    return lines;
  }

  #children(value: Json, indent: string): string[] {
    if (Array.isArray(value)) return value.flatMap((item) => this.item(item, indent));
    return isObject(value) ? this.fields(value, indent) : [];
  }

  #leaf(lead: string, value: Json, indent: string): string[] {
    if (typeof value === "object" && value !== null) return [`${lead} ${Array.isArray(value) ? "[]" : "{}"}`];
    if (typeof value !== "string" || !value.includes("\n")) return [`${lead} ${this.scalar(value)}`];
    const lines = value.replace(/\n$/, "").split("\n");
    return [`${lead} ${value.endsWith("\n") ? "|" : "|-"}`].concat(lines.map((line) => line && `${indent}  ${line}`));
  }
}

export function byKeyOrder(a: string, b: string): number {
  const rank = (key: string) => (LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length);
  return rank(a) - rank(b) || compareText(a, b);
}
