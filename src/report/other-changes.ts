import { isBuiltIn } from "../apiserver/kinds.ts";
import { groupBy } from "../manifest/collections.ts";
import { groupKindOf } from "../manifest/object.ts";
import type { ObjectChange, Report } from "./model.ts";
import { describeObject } from "./phrases.ts";

const MOST_NAMES = 10;

/**
 * Names the changed objects that have no finding: "HTTPRoute `shop/web`, Service `shop/old` (removed) and 2 more".
 * Custom resources come first, since it is only a table or a model that says that they run nothing.
 */
export function describeOtherChanges({ changes }: Report, most = MOST_NAMES): string | undefined {
  const others = changes.filter(({ accountedAs }) => accountedAs === "other");
  const byOrigin = groupBy(others, (object) => isBuiltIn(groupKindOf(object)));
  const names = [...new Set([false, true].flatMap((origin) => byOrigin.get(origin) ?? []).map(describeChange))];
  const shown = names.slice(0, Math.min(most, MOST_NAMES));
  if (shown.length === 0) return undefined;
  return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
}

function describeChange(object: ObjectChange): string {
  return describeObject(object) + (object.change === "changed" ? "" : ` (${object.change})`);
}
