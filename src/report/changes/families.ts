import { groupBy } from "../../manifest/collections.ts";
import type { ListedChange } from "./listing.ts";

/** Changes that edit the same few keys to different values, as a label with each release's name does. */
export interface Family {
  /** Empty for a change that stands alone. */
  readonly keys: readonly string[];
  readonly members: readonly ListedChange[];
}

const FEWEST_MEMBERS = 4;
const MOST_KEYS = 3;

export function familiesOf(listed: readonly ListedChange[]): Family[] {
  const keys = new Map(listed.map((change) => [change, editedKeys(change)]));
  const byKeys = groupBy(listed, (change) => keys.get(change)?.join("\n"));
  return listed.flatMap((change): Family[] => {
    const own = keys.get(change);
    const members = (own && byKeys.get(own.join("\n"))) ?? [];
    if (!own || members.length < FEWEST_MEMBERS) return [{ keys: [], members: [change] }];
    return members[0] === change ? [{ keys: own, members }] : [];
  });
}

/** Undefined unless every edited line is a `key: value`. A variable's `value` would say nothing without its name. */
function editedKeys({ diff, isHighlighted }: ListedChange): string[] | undefined {
  const keys = new Set<string>();
  for (const [, key] of diff.matchAll(/^[-+] *(?:([\w./-]+): )?/gm))
    if (key === undefined || key === "value" || keys.add(key).size > MOST_KEYS) return undefined;
  return keys.size === 0 || isHighlighted ? undefined : [...keys].sort();
}
