import { readFileSync } from "node:fs";
import type { StructField, Struct } from "../../src/apiserver/field-table.ts";
import { scalarNamed } from "../../src/apiserver/scalars.ts";
import type { Json } from "../../src/manifest/json.ts";
import type { KubeObject } from "../../src/manifest/object.ts";
import { parseYaml } from "../../src/manifest/yaml.ts";
import type { Random } from "./random.ts";

interface Examples {
  kinds: [weight: number, resource: string, object: KubeObject][];
  skipped: string[];
  rare: string[];
  values: Record<string, Json[]>;
}

const text = readFileSync(new URL("examples.yaml", import.meta.url), "utf8");
const { kinds, skipped, rare, values } = parseYaml(text, "examples.yaml")[0] as unknown as Examples;

export { kinds as KINDS, rare as RARE_FIELDS };

export function editableFields(struct: Struct): StructField[] {
  const isKind = struct.fields.has("metadata");
  return [...struct.fields.values()].filter(({ name }) => {
    const isTypeMeta = isKind && (name === "apiVersion" || name === "kind");
    return !isTypeMeta && !skipped.includes(name) && !skipped.includes(`${struct.name}.${name}`);
  });
}

/** A value for the field. Most are valid. */
export function valueFor(struct: Struct, field: StructField, random: Random): Json {
  const item = () => itemFor(struct, field, random);
  if (field.shape === "list") return random.chance(70) ? [item()] : [item(), item()];
  return field.shape === "map" && !values[field.name] ? { [random.pick(["a", "b"]) ?? ""]: item() } : item();
}

export function itemFor(struct: Struct, field: StructField, random: Random): Json {
  const named = values[`${struct.name}.${field.name}`] ?? field.enum ?? (field.struct ? undefined : values[field.name]);
  const example = random.pick(named ?? values[field.type] ?? []);
  if (example !== undefined || !field.struct) return structuredClone(example ?? null);
  const inner = field.struct;
  // Go always writes the required fields of a type, so the table gives them a zero as their default.
  const wanted = editableFields(inner).filter((it) => it.default === "" || it.default === 0 || random.chance(20));
  return Object.fromEntries(wanted.map((it) => [it.name, valueFor(inner, it, random)]));
}

export function zeroFor({ shape, struct, type }: StructField): Json {
  if (shape === "list") return [];
  return shape === "map" || struct ? {} : scalarNamed(type).zero;
}
