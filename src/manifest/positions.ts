import { EVENT_ID, type Event } from "js-yaml";
import { countWhile } from "./collections.ts";
import { valueAt, type Json } from "./json.ts";
import { keyIn, type FieldPath } from "./path.ts";

// The nodes are in document order, and each takes three numbers: the offset where it starts; the offset where it ends if
// it is a scalar, or else a negative mark for its type; and the index of the first node that is not inside it.
const [START, END, NEXT, WIDTH] = [0, 1, 2, 3];
const [MAPPING, SEQUENCE, ALIAS] = [-2, -3, -4];
/** Reading an import of a CommonJS module calls a getter, and this one is read for every node. */
const EVENT = EVENT_ID;

/** A parsed document that knows where its fields are written. It keeps a tenth of what the parser's events would. */
export class ParsedDocument {
  /** Made on first use. One document may be a list of thousands of objects, each of which asks for its lines. */
  private lineBreaks?: Int32Array;

  constructor(
    readonly value: Json,
    /** About how many values it has once its aliases are expanded. */
    readonly size: number,
    /** The text that `nodes` has offsets into. It may be a repaired copy of the document, with the same lines. */
    private readonly text: string,
    private readonly nodes: Int32Array,
  ) {}

  /** How many lines lie above a field, or above its nearest ancestor that is written. Item 0 of a text is its start. */
  linesAbove(path: FieldPath): number {
    let found = { node: 0, label: 0 };
    let parent: Json | undefined = this.value;
    for (const segment of path) {
      const key = keyIn(parent, segment);
      const child = this.childOf(found.node, key);
      if (!child) break;
      found = child;
      parent = valueAt(parent, key);
    }
    const breaks = (this.lineBreaks ??= lineBreaksOf(this.text));
    const start = this.at(found.label, START);
    return countWhile(breaks, (position) => position < start);
  }

  /** `label` is the node whose line stands for the child: its key in a mapping, and the item itself in a list. */
  private childOf(parent: number, key: string | number): { node: number; label: number } | undefined {
    const type = this.at(parent, END);
    if (type >= 0) return key === 0 ? { node: parent, label: parent } : undefined;
    let found: { node: number; label: number } | undefined;
    for (let node = parent + WIDTH, index = 0; node < this.at(parent, NEXT); node = this.at(node, NEXT), index++) {
      if (type === SEQUENCE && index === key) return { node, label: node };
      // The last of two equal keys wins, so keep looking.
      if (type === MAPPING && index % 2 === 0 && this.spells(node, key))
        found = { node: this.at(node, NEXT), label: node };
    }
    return found;
  }

  private spells(node: number, key: string | number): boolean {
    const start = this.at(node, START);
    return typeof key === "string" && this.at(node, END) - start === key.length && this.text.startsWith(key, start);
  }

  private at(node: number, part: number): number {
    return this.nodes[node + part] ?? 0;
  }
}

function lineBreaksOf(text: string): Int32Array {
  const positions: number[] = [];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) positions.push(at);
  return new Int32Array(positions);
}

/** Packs the parser's events into the numbers that a `ParsedDocument` keeps. */
export function packNodes(events: readonly Event[]): Int32Array {
  const nodes: number[] = [];
  const open: number[] = [];
  for (const event of events) {
    if (event.type === EVENT.SCALAR) nodes.push(event.valueStart, event.valueEnd, nodes.length + WIDTH);
    else if (event.type === EVENT.ALIAS) nodes.push(event.anchorStart, ALIAS, nodes.length + WIDTH);
    else if (event.type === EVENT.MAPPING || event.type === EVENT.SEQUENCE) {
      open.push(nodes.length);
      nodes.push(event.start, event.type === EVENT.MAPPING ? MAPPING : SEQUENCE, 0);
    } else if (event.type === EVENT.POP) {
      const closed = open.pop();
      if (closed !== undefined) nodes[closed + NEXT] = nodes.length;
    }
  }
  return new Int32Array(nodes);
}
