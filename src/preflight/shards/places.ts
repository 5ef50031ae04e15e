import { namedItems } from "../../manifest/diff.ts";
import { isObject, valueAt, type Json } from "../../manifest/json.ts";
import { placeOf, type Manifest, type Origin, type Place } from "../../manifest/manifest.ts";
import { keyIn, valueAtPath, type FieldPath, type Segment } from "../../manifest/path.ts";

/** A line of the manifest's own file, where 0 is not known, or a place in another file. */
type Spot = number | Place;

/** A scalar's spot. For a map or a list: its own spot, followed by the tree of each of its fields, in their order. */
export type PlaceTree = Spot | PlaceTree[];

/** No reason points into a definition's schema, which can have a hundred thousand fields. */
const OPAQUE_FIELD = "openAPIV3Schema";

/** The place of every field, since the job that merges has no files to look them up in. */
export function placeTreeOf(manifest: Manifest): PlaceTree {
  const { object, origin } = manifest;
  if (!origin?.lineOf && !origin?.elsewhere) return 0;
  const visit = (value: Json | undefined, path: FieldPath): PlaceTree => {
    const place = placeOf(manifest, path);
    const spot = place && place.file !== origin.file ? place : (place?.line ?? 0);
    // A row may point at a line inside a text, and counts it from where the text starts.
    if (typeof value === "string" && value.includes("\n")) return [spot, visit(undefined, [...path, 0])];
    if (typeof value !== "object" || value === null || path.at(-1) === OPAQUE_FIELD) return spot;
    return [
      spot,
      ...segmentsOf(value).map((segment) => visit(valueAt(value, keyIn(value, segment)), [...path, segment])),
    ];
  };
  return visit(object, []);
}

export function originFrom(tree: PlaceTree, object: Json, file: string): Origin {
  return {
    file,
    elsewhere(path) {
      const spot = spotIn(tree, object, path);
      return typeof spot === "number" ? { file, line: spot || undefined } : spot;
    },
  };
}

/** A release's reasons also point at fields that only its resolved form has, such as the values from a ConfigMap. */
export function withResolvedPlaces(
  manifest: Manifest,
  resolved: Json | undefined,
  tree: PlaceTree | undefined,
): Manifest {
  const { object, origin } = manifest;
  if (!origin || resolved === undefined || tree === undefined) return manifest;
  const other = originFrom(tree, resolved, origin.file);
  const isResolved = (path: FieldPath) =>
    valueAtPath(object, path) === undefined && (valueAtPath(resolved, path) !== undefined || path[1] === "chart");
  return { object, origin: { ...origin, elsewhere: (path) => (isResolved(path) ? other : origin).elsewhere?.(path) } };
}

/** The spot of a field, or of its nearest ancestor that the object has. */
function spotIn(tree: PlaceTree, value: Json | undefined, [segment, ...rest]: FieldPath): Spot {
  if (!Array.isArray(tree)) return tree;
  const key = segment === undefined ? -1 : keyIn(value, segment);
  const position = typeof key === "number" ? key : keysOf(value).indexOf(key);
  // A field that is not there is at -1, which leads to this node's own spot.
  return spotIn(tree[position + 1] ?? tree[0] ?? 0, valueAt(value, key), rest);
}

function segmentsOf(value: Json): Segment[] {
  return Array.isArray(value) ? (namedItems(value) ?? value.map((_, index) => index)) : keysOf(value);
}

function keysOf(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value).filter((key) => value[key] !== undefined) : [];
}
