// Ids digest what these rules leave visible, and an id that someone has accepted must keep working. So nothing in this
// folder may change what it masks. To hide more or less, edit `../rules/`, which builds on it.

import type { Rewriter, Role, Rules } from "../contract.ts";
import { embeddedDocuments } from "../embedded.ts";
import { isWordlike } from "../known-values.ts";
import { rewrite } from "../rewrite.ts";
import { spansOf, standsAlone, type Span } from "../spans.ts";
import { assignmentsIn } from "./assignments.ts";
import { isSwitchOrReference, meaningOf } from "./keys.ts";
import { baseRoleOfField, baseRoleOfItem } from "./roles.ts";
import { randomSpans, shapeSpans } from "./shapes.ts";

/** Text that does not match this can hold only a known value or a token, so most strings skip the costly searches. */
export const MAY_HOLD_CREDENTIAL = /[\s="$]|:\/\/|@(?!sha256:)|(?<![\w+-])[\w+-]{16}|\b(?:hv.|ya29|eyJ[\w-]+)\./;

export const BASE_RULES: Rules = {
  roleOfField: baseRoleOfField,
  roleOfItem: baseRoleOfItem,
  isHarmless: isSwitchOrReference,
  isWordlike,
  spansIn(text, isName, rewriter) {
    if (!MAY_HOLD_CREDENTIAL.test(text)) return [];
    const assigned = assignmentsIn(text, (name) => meaningOf(name) === "credential");
    const spans = shapeSpans(text).concat(
      assigned.filter(({ start, end }) => !isSwitchOrReference(text.slice(start, end))),
    );
    return isName ? spans : spans.concat(randomSpans(text), embeddedSpans(text, rewriter));
  },
};

/**
 * Finds the secrets of YAML or JSON inside a string. If escapes or folding hide where one stands, the whole string is
 * masked.
 */
function embeddedSpans(text: string, { rules, known, tokens }: Rewriter): Span[] {
  const secrets = new Set<string>();
  const note = (secret: string | number) => (secrets.add(String(secret)), "");
  const whole = (secret: string | number, role: Role) => (role === "checksum" ? "" : note(secret));
  for (const document of embeddedDocuments(text)) rewrite(document, { rules, known, tokens, whole, part: note });
  const lines = [...secrets].flatMap((secret) => secret.split("\n").map((line) => line.trim())).filter(Boolean);
  // Searching for each of very many would take time that grows with the square of the text.
  if (lines.length > 500) return [{ start: 0, end: text.length }];
  return lines.flatMap((line) => {
    const spans = [...new Set([line, JSON.stringify(line).slice(1, -1)])].flatMap((form) => spansOf(text, form));
    const own = line.length < 8 ? spans.filter((span) => standsAlone(text, span)) : spans;
    return own.length > 0 ? own : [{ start: 0, end: text.length }];
  });
}
