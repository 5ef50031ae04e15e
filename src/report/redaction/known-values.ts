import type { Rules } from "./contract.ts";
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

/** Matches a PEM file with a body of real length, its base64, or one line of its body. */
const PEM = /^(?:-----BEGIN [^]{200}|LS0tLS1CRUdJT|(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d+/]{64}$)/;

export function couldBeSecret(value: string): boolean {
  return value.length >= SHORTEST && !COMMONPLACE.test(value) && !isPlaceholder(value);
}

export function isWordlike(value: string): boolean {
  return value.length < PREFIX_LENGTH || WORDLIKE.test(value);
}

/** Secret values to look for in other text. The time to search does not grow with their number. */
export class KnownValues {
  readonly #seen = new Set<string>();
  /** Maps the first four characters of a secret to a bit for each prefix length, so most positions cost one look-up. */
  readonly #prefixLengths = new Map<number, number>();
  readonly #lengths = new Map<string, number[]>();
  /** Says of each value whether it looks like an ordinary word. */
  readonly #values = new Map<string, boolean>();

  /** `isPublic` tells the words that a report shows in any case, such as the names of objects. */
  constructor(
    private readonly rules: Pick<Rules, "isWordlike">,
    private readonly isPublic: (word: string) => boolean,
  ) {}

  get isEmpty(): boolean {
    return this.#values.size === 0;
  }

  /** Adds a value in each spelling in which a template or a program may repeat it. */
  add(secret: string): void {
    const value = secret.trim();
    if (this.#seen.has(value) || !couldBeSecret(value)) return;
    this.#seen.add(value);
    const wordlike = this.rules.isWordlike(value);
    // Masking the name of an object would leave the report without a subject.
    const isNameOfSomething = (wordlike || isWordlike(value)) && this.isPublic(value);
    if (!isNameOfSomething) this.#index(value, wordlike);
    // Keys and certificates are many and long, and their shape gives them away in any other spelling.
    if (PEM.test(value)) return;
    for (const spelling of new Set(spellingsOf(secret, value)))
      if (spelling !== value && spelling.length >= 6) this.#index(spelling, false);
  }

  /** Finds the known values in a text. In a name, a match that looks like an ordinary word counts as a coincidence. */
  spansIn(text: string, isName: boolean): Span[] {
    const spans: Span[] = [];
    if (this.isEmpty) return spans;
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      const bits = this.#prefixLengths.get(gramAt(text, start)) ?? 0;
      for (let prefixLength = SHORTEST; bits >> prefixLength > 0; prefixLength++) {
        if (((bits >> prefixLength) & 1) === 0) continue;
        for (const length of this.#lengths.get(text.slice(start, start + prefixLength)) ?? []) {
          const span = { start, end: start + length };
          const wordlike = span.end > text.length ? undefined : this.#values.get(text.slice(start, span.end));
          if (wordlike === false || (wordlike && !isName && (length >= 10 || standsAlone(text, span))))
            spans.push(span);
        }
      }
    }
    return spans;
  }

  #index(value: string, wordlike: boolean): void {
    const [gram, prefix] = [gramAt(value, 0), value.slice(0, PREFIX_LENGTH)];
    this.#prefixLengths.set(gram, (this.#prefixLengths.get(gram) ?? 0) | (1 << prefix.length));
    const lengths = this.#lengths.get(prefix);
    if (!lengths) this.#lengths.set(prefix, [value.length]);
    else if (!lengths.includes(value.length)) lengths.push(value.length);
    this.#values.set(value, wordlike);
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
