import { structOf, type StructField, type Struct } from "../../src/apiserver/field-table.ts";
import { isObject, jsonEqual, mapStrings, type Json, type JsonObject } from "../../src/manifest/json.ts";
import type { KubeObject } from "../../src/manifest/object.ts";
import { editableFields, itemFor, KINDS, RARE_FIELDS, valueFor, zeroFor } from "./examples.ts";
import { Random } from "./random.ts";

export interface GeneratedChange {
  readonly name: string;
  /** As the API's paths spell the kind. */
  readonly resource: string;
  readonly old: KubeObject;
  readonly new: KubeObject;
}

/** One field of one part of an object, whether it is set or not. */
interface Slot {
  readonly owner: JsonObject;
  readonly struct: Struct;
  readonly field: StructField;
}

interface Edit {
  readonly weight: number;
  readonly fits: (slot: Slot, value: Json | undefined) => boolean;
  /** The field's new value. Undefined removes it. */
  readonly make: (slot: Slot, value: Json | undefined, random: Random) => Json | undefined;
}

const isSet: Edit["fits"] = (_, value) => value !== undefined;
const isList: Edit["fits"] = ({ field }, value) => field.shape === "list" && Array.isArray(value);
const isMap: Edit["fits"] = ({ field }, value) => field.shape === "map" && isObject(value);
const sample: Edit["make"] = ({ struct, field }, _, random) => valueFor(struct, field, random);
const itemsOf = (value: Json | undefined) => (Array.isArray(value) ? value : []);

function withEntry(map: Json | undefined, random: Random, entry: Json | undefined): JsonObject {
  const entries = isObject(map) ? map : {};
  return { ...entries, [random.pick([...Object.keys(entries), "a"]) ?? ""]: entry };
}

function misspell(_: Slot, value: Json | undefined, random: Random): Json | undefined {
  const [key, entry] = random.pick(Object.entries(isObject(value) ? value : {})) ?? [];
  return key === undefined ? value : { ...(value as JsonObject), [key]: undefined, [`${key}${key.at(-1)}`]: entry };
}

/** These build an object up. They make the part that both sides share, too. */
const ADDITIONS: readonly Edit[] = [
  { weight: 12, fits: ({ field }, value) => value === undefined && field.struct !== undefined, make: sample },
  { weight: 8, fits: (_, value) => value === undefined, make: sample },
  { weight: 4, fits: (_, value) => value === undefined, make: ({ field }) => zeroFor(field) },
  {
    weight: 4,
    fits: ({ field }, value) => value === undefined && !!field.default,
    make: ({ field }) => structuredClone(field.default),
  },
  {
    weight: 6,
    fits: isList,
    make: ({ struct, field }, list, random) =>
      itemsOf(list).toSpliced(random.below(3), 0, itemFor(struct, field, random)),
  },
];

const EDITS: readonly Edit[] = [
  ...ADDITIONS,
  { weight: 14, fits: isSet, make: sample },
  { weight: 8, fits: isSet, make: () => undefined },
  { weight: 2, fits: isSet, make: ({ field }) => zeroFor(field) },
  { weight: 2, fits: isSet, make: () => null },
  { weight: 2, fits: (_, value) => value === undefined, make: () => null },
  { weight: 3, fits: (_, list) => itemsOf(list).length > 1, make: (_, list) => itemsOf(list).toReversed() },
  {
    weight: 3,
    fits: (_, list) => itemsOf(list).length > 1,
    make: (_, list, random) => itemsOf(list).toSpliced(random.below(2), 1),
  },
  { weight: 2, fits: isMap, make: (_, map, random) => withEntry(map, random, random.pick([null, undefined])) },
  {
    weight: 6,
    fits: (slot, value) => slot.field.type === "quantity" && isMap(slot, value),
    make: ({ struct, field }, map, random) => withEntry(map, random, itemFor(struct, { ...field, name: "" }, random)),
  },
  {
    weight: 1,
    fits: ({ field }, value) => field.shape === "single" && !!field.struct && isObject(value),
    make: misspell,
  },
  { weight: 1, fits: isSet, make: (_, value) => (typeof value === "string" ? 7 : "seven") },
];

/** The same seed and number always give the same change. */
export function generateChange(seed: string, number: number): GeneratedChange {
  const random = new Random(`${seed}/${number}`);
  const name = `change-${number}`;
  const [, resource, base] = random.weighted(KINDS, ([weight]) => weight) ?? [];
  if (!base || !resource) throw new Error("examples.yaml has no kinds.");
  let old: KubeObject = { ...base, metadata: { name } };
  for (let count = random.below(7); count > 0; count--) old = edited(old, ADDITIONS, random);
  let next = old;
  for (let count = 1 + random.below(3); count > 0 || jsonEqual(old, next); count--) next = edited(next, EDITS, random);
  const named = (object: KubeObject) => mapStrings(object, (text) => (text === "NAME" ? name : text)) as KubeObject;
  // Swapping the sides turns an addition into a removal.
  const [from, to] = random.chance(30) ? [next, old] : [old, next];
  return { name, resource, old: named(from), new: named(to) };
}

function edited(object: KubeObject, edits: readonly Edit[], random: Random): KubeObject {
  const copy = JSON.parse(JSON.stringify(object)) as KubeObject;
  const edit = random.weighted(edits, ({ weight }) => weight);
  const slots = slotsIn(copy, structOf(copy)).filter(
    (slot) => !isFixed(slot, copy) && edit?.fits(slot, slot.owner[slot.field.name]),
  );
  const slot = random.weighted(slots, weightOf);
  if (edit && slot) slot.owner[slot.field.name] = edit.make(slot, slot.owner[slot.field.name], random);
  return JSON.parse(JSON.stringify(copy)) as KubeObject;
}

/** A volume has thirty sources, and a second one is always refused. */
function weightOf({ struct, field }: Slot): number {
  if (struct.name === "Volume" || (struct.name === "PersistentVolumeSpec" && field.struct)) return 1;
  if (RARE_FIELDS.includes(field.name) || (field.name === "metadata" && struct.name !== "ObjectMeta")) return 3;
  return /^(replicas|strategy|updateStrategy|env|ports|volumes|image|resources|immutable|type)$/.test(field.name)
    ? 90
    : 30;
}

/** The object's name stays, and so do the nodes that a DaemonSet runs on, since manifests do not list nodes. */
function isFixed({ owner, field }: Slot, object: KubeObject): boolean {
  if (owner === object) return field.name === "metadata";
  return object.kind === "DaemonSet" && /^(nodeName|nodeSelector|affinity)$/.test(field.name);
}

function slotsIn(owner: Json | undefined, struct: Struct | undefined): Slot[] {
  if (Array.isArray(owner)) return owner.flatMap((item) => slotsIn(item, struct));
  if (!struct || !isObject(owner)) return [];
  return editableFields(struct).flatMap((field) => [
    { owner, struct, field },
    ...slotsIn(owner[field.name], field.struct),
  ]);
}
