import { lastSegment, parseImage } from "../manifest/image.ts";
import { canonicalJson, isObject, jsonEqual, type Json } from "../manifest/json.ts";
import { code } from "../manifest/messages.ts";
import { MASK } from "./redaction/masks.ts";

const LONGEST = 72;

/** As `describeValues`, but an image keeps its name when its digest changes, and no cut hides a difference. */
export function describeForReader(old: Json | undefined, next: Json | undefined): string {
  const isImage = (value: Json | undefined): value is string => typeof value === "string" && IMAGE.test(value);
  if (!isImage(old) || !isImage(next) || old === next || !`${old}${next}`.includes("@"))
    return fromLateDifference(old, next) ?? describeValues(old, next);
  const [before, after, { repository }] = [inline(old), inline(next), parseImage(next)];
  const isRepeated = repository === parseImage(old).repository && before.length + after.length > LONGEST;
  const registry = isRepeated ? repository.length - lastSegment(repository).length : 0;
  return `: ${code(before)} → ${code(registry > 0 ? `…/${after.slice(registry)}` : after)}`;
}

/** So many characters stay before a late difference. */
const LEAD_IN = 24;

/** Undefined unless the values first differ where they would be cut, as a long list with commas in one argument may. */
function fromLateDifference(old: Json | undefined, next: Json | undefined): string | undefined {
  if (old === undefined || next === undefined || jsonEqual(old, next)) return undefined;
  const [before, after] = contrast(old, next);
  const shared = sharedLength(before, after);
  if (shared < LONGEST - 8 || (shortened(before) === before && shortened(after) === after)) return undefined;
  const rest = (text: string) => code(shortened(`…${text.slice(shared - LEAD_IN).replace(/^[\udc00-\udfff]/, "")}`));
  return `: ${rest(before)} → ${rest(after)}`;
}

const IMAGE = /^[\w./:*-]{1,200}(?:@sha256:[\da-f]{64})?$/;

/**
 * What follows a reason's phrase, such as ": `app:1` → `app:2`". The values must be masked already. Ids are digests of
 * this text, so it must not change.
 */
export function describeValues(old: Json | undefined, next: Json | undefined): string {
  if (old === undefined && next === undefined) return "";
  if ((old ?? MASK) === MASK && (next ?? MASK) === MASK && old !== null && next !== null) return " (value hidden)";
  if (old === undefined) return `: ${code(shortened(inline(next)))}`;
  if (next === undefined) return ` (was ${code(shortened(inline(old)))})`;
  if (jsonEqual(old, next)) return inline(old).includes(MASK) ? " (value hidden)" : `: ${code(shortened(inline(old)))}`;
  const [before, after] = contrast(old, next);
  return `: ${code(shortened(before))} → ${code(shortened(after))}`;
}

/** Shows two values so that their difference is easy to see. When they are long, what they share is left out. */
function contrast(old: Json, next: Json): [string, string] {
  const [before, after] = [inline(old), inline(next)];
  if (before === after) return [canonicalJson(old), canonicalJson(next)];
  if (before.length + after.length <= LONGEST) return [before, after];
  const [left, right] = [piecesOf(before), piecesOf(after)];
  const head = sharedLength(left, right);
  const tail = sharedLength(left.slice(head).reverse(), right.slice(head).reverse());
  // One shared piece stays on each side, so that the reader sees what the difference belongs to.
  const [from, dropped] = [Math.max(0, head - 1), Math.max(0, tail - 1)];
  const middle = (pieces: string[]) =>
    `${from > 0 ? "…" : ""}${pieces
      .slice(from, pieces.length - dropped)
      .join("")
      .trim()}${dropped > 0 ? "…" : ""}`;
  return [middle(left), middle(right)];
}

function piecesOf(text: string): string[] {
  return text.split(/(?<=[\s/]|:(?!\s))/);
}

function sharedLength(left: ArrayLike<string>, right: ArrayLike<string>): number {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}

/** One line in the manner of YAML's flow style, with digests cut to the length that people compare. */
function inline(value: Json | undefined): string {
  if (typeof value === "string")
    return value.replace(/(sha256:[\da-f]{12})[\da-f]{52}/g, "$1…").replace(/(?<!\s)\s*\n\s*/g, " ⏎ ") || '""';
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return String(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${key}: ${inline(value[key])}`)
    .join(", ")}}`;
}

function shortened(text: string): string {
  return text.length > LONGEST + 8 ? `${text.slice(0, LONGEST).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
