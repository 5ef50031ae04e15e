import { EVENT_ID, type Event } from "js-yaml";
import { LIMITS } from "./limits.ts";

/**
 * The parser needs 250 bytes of memory for each value. So before parsing, values are counted by the characters that can
 * start one.
 */
export function isTooDense(text: string): boolean {
  if (text.length <= LIMITS.expandedValues) return false;
  const mark = /[,[{]|[-:?]\s/g;
  let marks = 0;
  while (marks <= LIMITS.expandedValues && mark.test(text)) marks++;
  return marks > LIMITS.expandedValues;
}

/** What a node amounts to once its aliases are expanded. */
interface Extent {
  values: number;
  characters: number;
  depth: number;
}

/**
 * The number of values in a document, or undefined past a limit. It is worked out before anything is built: merging
 * copies keys, and every later walk visits each alias's value again.
 */
export function expandedSize(events: readonly Event[], source: string): number | undefined {
  const anchors = new Map<string, Extent>();
  const root = leaf();
  const open: Extent[] = [];
  const addToParent = ({ values, characters, depth }: Extent) => {
    const parent = open.at(-1) ?? root;
    parent.values += values;
    parent.characters += characters;
    parent.depth = Math.max(parent.depth, depth + 1);
  };
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      addToParent(open.pop() ?? leaf());
      continue;
    }
    const name = source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const anchored = anchors.get(name) ?? leaf();
      if (open.includes(anchored)) return undefined;
      addToParent(anchored);
      continue;
    }
    const extent = leaf(event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0);
    if (name) anchors.set(name, extent);
    if (event.type === EVENT_ID.SCALAR) addToParent(extent);
    else open.push(extent);
  }
  const { values, characters, depth } = root;
  const fits = values <= LIMITS.expandedValues && characters <= LIMITS.fileBytes && depth <= LIMITS.nestingDepth + 1;
  return fits ? values : undefined;
}

function leaf(characters = 0): Extent {
  return { values: 1, characters, depth: 0 };
}
