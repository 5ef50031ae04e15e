import { canonicalJson, valueAt, type Json } from "../../manifest/json.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { ValueFormat } from "./formats.ts";
import type { Site } from "./site.ts";

export function isZeroScalar(value: Json | undefined): boolean {
  return value === undefined || value === "" || value === 0;
}

export function demand(site: Site, when = ""): void {
  if (isZeroScalar(site.value)) site.refuse(`is required${when && ` ${when}`}`, "Set it.");
}

export function forbid(site: Site, when: string, evidence?: Json): void {
  if (site.isSet) site.refuse(`may not be set ${when}`, "Remove it.", evidence ?? null);
}

/** An absent value passes. */
export function checkFormat(site: Site, format: ValueFormat): void {
  if (site.value != null && !format.accepts(site.value)) site.refuse(`must be ${format.expected()}`, format.fix);
}

export function checkKeys(map: Site, format: ValueFormat): void {
  for (const key in map.fields)
    if (!format.accepts(key)) map.at(key).refuseKey(`has a key that is not ${format.expected()}`, format.fix);
}

export function checkOneOf(site: Site, choices: readonly string[]): void {
  const chosen = choices.filter((choice) => site.fields[choice] !== undefined);
  if (chosen.length > 1) site.refuse(`has ${listOf(chosen.map(code))}, and may have only one`, "Remove all but one.");
  else if (chosen.length === 0) site.refuse(`needs one of ${listOf(choices.map(code), 5)}`, "Add one.");
}

export function checkDistinct(list: Site, identityOf = ({ value }: Site) => value): void {
  const seen = new Set<string>();
  for (const item of list.children()) {
    const identity = canonicalJson(identityOf(item));
    if (seen.has(identity)) item.refuse("is there twice", "Remove one of the two.");
    seen.add(identity);
  }
}

/** No two items have the same values in all of these fields. Those that lack the first field are left alone. */
export function checkUnique(items: readonly Site[], field: string, ...others: string[]): void {
  if (items.length < 2) return;
  const seen = new Set<string>();
  for (const item of items) {
    if (isZeroScalar(valueAt(item.value, field))) continue;
    const key = JSON.stringify([field, ...others].map((name) => valueAt(item.value, name)));
    if (seen.has(key)) item.at(field).refuse("is used twice", "Change or remove one of the two.");
    seen.add(key);
  }
}
