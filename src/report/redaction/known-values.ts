import { cached } from "../../manifest/collections.ts";
import { isPlaceholder } from "./masks.ts";
import { standsAlone, type Span } from "./spans.ts";

const SHORTEST = 4;
/** Values are indexed by a prefix of this length. A shorter value could be any word. */
const PREFIX_LENGTH = 8;

/** These values are too common to mask everywhere. That would make the report unreadable, and give the secret away. */
const COMMONPLACE =
  /^(?:true|false|null|none|enabled|disabled|default|admin|root|user|test|info|debug|warn|error|main|master|https?|local|localhost|prod|production|staging|development|postgres|postgresql|mysql|redis|password|secret|token|latest|always|require|disable|helm|name|namespace|cluster|service|instance|proxy|warning|critical|\d{1,5}|[\d.]{1,6}(?:[kmgt]i?|[smh])|v?\d{1,3}(?:\.\d{1,3}){1,2}|\W*)$/i;
/** Matches a value that could also be a name or a setting, such as `grafana`, `orders-db.shop` or `RollingUpdate`. */
const WORDLIKE = /^(?:[a-z]{1,16}\d{0,3}s?(?:[-_.](?:[a-z]{1,16}\d{0,3}s?|\d{1,3})){0,5}|(?:[A-Z][a-z]{1,11}){1,3})$/;

export function couldBeSecret(value: string): boolean {
  return value.length >= SHORTEST && !COMMONPLACE.test(value) && !isPlaceholder(value);
}

interface Known {
  readonly value: string;
  readonly wordlike: boolean;
}

/** Secret values to look for in other text. The time to search does not grow with their number. */
export class KnownValues {
  readonly #seen = new Set<string>();
  /** Maps the first four characters of a secret to the prefix lengths to try, so most positions cost one look-up. */
  readonly #prefixLengths = new Map<number, Set<number>>();
  readonly #byPrefix = new Map<string, Map<number, Map<string, Known>>>();

  /** `isPublic` tells the words that a report shows in any case, such as the names of objects. */
  constructor(private readonly isPublic: (word: string) => boolean) {}

  /** Adds a value in each spelling in which a template or a program may repeat it. */
  add(secret: string): void {
    const value = secret.trim();
    if (this.#seen.has(value) || !couldBeSecret(value)) return;
    this.#seen.add(value);
    const wordlike = value.length < PREFIX_LENGTH || WORDLIKE.test(value);
    if (!wordlike || !this.isPublic(value)) this.#index({ value, wordlike });
    for (const spelling of new Set(spellingsOf(secret, value)))
      if (spelling !== value && spelling.length >= 6) this.#index({ value: spelling, wordlike: false });
  }

  /** Finds the known values in a text. In a name, a match that looks like an ordinary word counts as a coincidence. */
  spansIn(text: string, isName: boolean): Span[] {
    const spans: Span[] = [];
    if (this.#seen.size === 0) return spans;
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      for (const prefixLength of this.#prefixLengths.get(gramAt(text, start)) ?? []) {
        for (const [length, values] of this.#byPrefix.get(text.slice(start, start + prefixLength)) ?? []) {
          const known = values.get(text.slice(start, start + length));
          const span = { start, end: start + length };
          if (known && (!known.wordlike || (!isName && (length >= 10 || standsAlone(text, span))))) spans.push(span);
        }
      }
    }
    return spans;
  }

  #index(known: Known): void {
    const { value } = known;
    const prefix = value.slice(0, PREFIX_LENGTH);
    cached(this.#prefixLengths, gramAt(value, 0), () => new Set<number>()).add(prefix.length);
    const byLength = cached(this.#byPrefix, prefix, () => new Map<number, Map<string, Known>>());
    cached(byLength, value.length, () => new Map<string, Known>()).set(value, known);
  }
}

function gramAt(text: string, at: number): number {
  const code = (offset: number) => text.charCodeAt(at + offset) & 0x7f;
  return (code(0) << 21) | (code(1) << 14) | (code(2) << 7) | code(3);
}

function spellingsOf(secret: string, trimmed: string): string[] {
  const bytes = Buffer.from(trimmed);
  return [
    Buffer.from(secret).toString("base64"),
    bytes.toString("base64"),
    ...(bytes.length >= 8 ? [0, 1, 2].map((shift) => base64Inside(bytes, shift)) : []),
    JSON.stringify(trimmed).slice(1, -1),
    encodeURIComponent(bytes.toString()),
  ];
}

/** The characters that these bytes give inside longer base64, such as that of `user:password`, at each alignment. */
function base64Inside(bytes: Buffer, shift: number): string {
  const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
  return encoded.slice(Math.ceil((shift * 8) / 6), Math.floor(((shift + bytes.length) * 8) / 6));
}
