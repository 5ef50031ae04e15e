import {
  boolCoreTag,
  boolYaml11Tag,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  DUMP_SCHEMA,
  mapTag,
  mergeTag,
  NOT_RESOLVED,
  nullCoreTag,
  Schema,
  seqTag,
  strTag,
} from "js-yaml";

const NUMBER_START = "+-.0123456789".split("");
const INTEGER = /^([-+]?)(?:0[xX]([\da-fA-F]+)|0[oO]?([0-7]+)|0[bB]([01]+)|(0|[1-9]\d*))$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

/** Go's `ParseInt` with base 0, after dropping underscores: `0644` and `0o644` are octal, and `12:30` is no number. */
const goInteger = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: NUMBER_START,
  identify: Number.isInteger,
  resolve(source) {
    const [match, sign, hex, octal, binary, decimal] = INTEGER.exec(source.replaceAll("_", "")) ?? [];
    if (!match) return NOT_RESOLVED;
    const magnitude = parseInt(hex ?? octal ?? binary ?? decimal ?? "", hex ? 16 : octal ? 8 : binary ? 2 : 10);
    return sign === "-" && magnitude > 0 ? -magnitude : magnitude;
  },
});

/**
 * Go needs no dot in a float, so `129e6` and `089` are numbers. One that overflows stays text, as many commit hashes
 * do.
 */
const goFloat = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: NUMBER_START,
  identify: (value) => typeof value === "number" && !Number.isInteger(value),
  resolve(source) {
    const plain = source.replaceAll("_", "");
    return FLOAT.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : NOT_RESOLVED;
  },
});

const binaryAsText = defineScalarTag("tag:yaml.org,2002:binary", {
  identify: () => false,
  resolve: (source) => Buffer.from(source, "base64").toString(),
});

/** Go's parsers skip a tag that they do not know, such as `!vault`. */
const unknownTags = ["!", "tag:"].flatMap((prefix) => {
  const anyTag = { matchByTagPrefix: true, identify: () => false };
  const { create, addPair, has, keys, get } = mapTag;
  return [
    defineScalarTag(prefix, { ...anyTag, resolve: (source) => source }),
    defineSequenceTag(prefix, { ...anyTag, create: seqTag.create, addItem: seqTag.addItem }),
    defineMappingTag(prefix, { ...anyTag, create, addPair, has, keys, get }),
  ];
});

const sharedTags = [strTag, seqTag, nullCoreTag, goInteger, binaryAsText, ...unknownTags];

/** go-yaml v2 merges where `<<` stands, so the merged map overrides the keys above it. */
const mergeInPlace = defineMappingTag(mapTag.tagName, {
  ...mapTag,
  finalize: undefined,
  has: () => false,
  addPair(object, key, value) {
    if (key !== "<<" || typeof value !== "object") return mapTag.addPair(object, key, value);
    // Of several merged maps, the first wins.
    for (const merged of [value].flat().reverse())
      for (const [name, item] of Object.entries(merged ?? {})) mapTag.addPair(object, name, item);
    return "";
  },
});

/**
 * - `kubectl`: also Helm and the API server. `yes` is a boolean, and the last of two equal keys wins.
 * - `kustomize`: `yes` is text, a key beats a merged one, and two equal keys are an error.
 * - `configuration`: the same without floats, so that version `1.30` does not become 1.3.
 * - `text`: every scalar but null is text, as when Go reads it into a string.
 */
export const YAML_DIALECTS = {
  kubectl: new Schema([...sharedTags, goFloat, boolYaml11Tag, mergeInPlace]),
  kustomize: new Schema([...sharedTags, goFloat, boolCoreTag, mapTag, mergeTag]),
  configuration: new Schema([...sharedTags, boolCoreTag, mapTag, mergeTag]),
  text: new Schema([strTag, seqTag, nullCoreTag, binaryAsText, ...unknownTags, mapTag, mergeTag]),
};

export type YamlDialect = keyof typeof YAML_DIALECTS;

/** Text that Go takes for a number, such as `0X1`, must be quoted too. */
export const OUTPUT_SCHEMA = DUMP_SCHEMA.withTags(
  [goInteger, goFloat].map((tag) => ({ ...tag, tagName: `${tag.tagName}/go`, identify: () => false })),
);
