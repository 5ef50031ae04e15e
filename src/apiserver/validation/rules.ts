import type { ValueFormat } from "./formats.ts";
import type { Site } from "./site.ts";

/** What the server asks of one type of the field table, besides the table's own lists of values. */
export interface TypeRules {
  /** Fields that may be neither absent nor zero. */
  readonly required?: readonly string[];
  /** For a field's value, or for each of its items. */
  readonly formats?: Readonly<Record<string, ValueFormat>>;
  /** Exactly one of these fields is set. */
  readonly oneOf?: readonly string[];
  /** By list, the field that no two items share. */
  readonly unique?: Readonly<Record<string, string>>;
  /** Fields that the server does not look into here. */
  readonly unchecked?: (site: Site) => readonly string[];
  readonly check?: (site: Site) => void;
}

export type RuleBook = Readonly<Record<string, TypeRules>>;
