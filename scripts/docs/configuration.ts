import { objectAt, stringAt, type Json } from "../../src/manifest/json.ts";
import { configJsonSchema } from "../../src/preflight/config/validate.ts";
import { referenceTable } from "./table.ts";

/** They have a page of their own. */
const DESCRIBED_ELSEWHERE = "models";

export function markdown(): string {
  return referenceTable(["Key", "Meaning"], rowsOf(configJsonSchema(), ""));
}

function rowsOf(schema: Json | undefined, prefix: string): string[][] {
  return Object.entries(objectAt(schema, "properties") ?? {}).flatMap(([key, field]) => {
    const row = [`\`${prefix}${key}\``, stringAt(field, "description") ?? ""];
    if (key === DESCRIBED_ELSEWHERE || (key === "objects" && prefix)) return [row];
    return [
      row,
      ...rowsOf(field, `${prefix}${key}.`),
      ...rowsOf(objectAt(field, "items"), `${prefix}${key}[].`),
      ...rowsOf(objectAt(field, "additionalProperties"), `${prefix}${key}.NAME.`),
    ];
  });
}
