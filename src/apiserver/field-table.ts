import { cached } from "../manifest/collections.ts";
import type { Json } from "../manifest/json.ts";
import generated from "./field-table.generated.json" with { type: "json" };

/** One field, as scripts/field-table writes it. */
export interface FieldEntry {
  /** A scalar or the name of a type, after `[]` for a list or `map[]` for a map. */
  type: string;
  /** The Go field is a pointer, so a zero differs from an absent value. In other fields the two are the same. */
  pointer?: boolean;
  default?: Json;
  enum?: string[];
  /** Client-side apply merges this list: by this field of its items, or by their value when empty. */
  mergeKey?: string;
  /** A client-side patch clears the sibling fields that the manifest does not set. */
  retainKeys?: boolean;
  /** A client-side patch replaces this object whole. */
  replace?: boolean;
  /** Server-side apply merges this list: by these fields of its items, or by their value when empty. */
  listKeys?: string[];
  /** Server-side apply replaces this object whole. */
  atomic?: boolean;
  /** The newest minor release that was seen to lack it. */
  missingIn?: number;
}

export type TypeEntry = Record<string, FieldEntry>;

export interface StructField extends Readonly<FieldEntry> {
  readonly name: string;
  readonly shape: "single" | "list" | "map";
  /** The type of the value, or of each item. */
  readonly type: string;
  readonly struct: Struct | undefined;
}

export interface Struct {
  readonly name: string;
  readonly fields: ReadonlyMap<string, StructField>;
  readonly defaulted: readonly StructField[];
}

const table = generated as { minor: number; kinds: Record<string, string>; types: Record<string, TypeEntry> };
const structs = new Map<string, Struct>();

/** The Kubernetes minor release that the table was read from. */
export const TABLE_MINOR = table.minor;

/** Undefined for a kind that the table does not cover. */
export function structOf({ apiVersion, kind }: { apiVersion: string; kind: string }): Struct | undefined {
  const name = table.kinds[`${apiVersion}/${kind}`];
  return name === undefined ? undefined : structNamed(name);
}

export function coveredKinds(): { apiVersion: string; kind: string }[] {
  return Object.keys(table.kinds).map((key) => {
    const slash = key.lastIndexOf("/");
    return { apiVersion: key.slice(0, slash), kind: key.slice(slash + 1) };
  });
}

export function structNamed(name: string): Struct {
  return cached(structs, name, () => {
    const fields = Object.entries(table.types[name] ?? {}).map(([key, entry]) => compile(key, entry));
    const defaulted = fields.filter((field) => field.default !== undefined);
    return { name, fields: new Map(fields.map((field) => [field.name, field])), defaulted };
  });
}

/** Every property is set, even to undefined, since V8 reads objects faster when they all have one shape. */
function compile(name: string, entry: FieldEntry): StructField {
  const type = entry.type.replace(/^(map)?\[\]/, "");
  return {
    name,
    type,
    shape: entry.type === type ? "single" : entry.type.startsWith("map") ? "map" : "list",
    struct: type in table.types ? structNamed(type) : undefined,
    pointer: entry.pointer,
    default: entry.default,
    enum: entry.enum,
    mergeKey: entry.mergeKey,
    retainKeys: entry.retainKeys,
    replace: entry.replace,
    listKeys: entry.listKeys,
    atomic: entry.atomic,
    missingIn: entry.missingIn,
  };
}
