// Follows pkg/tmpl/context_funcs.go of helmfile/helmfile v1.5.2.

import { placeholderFor, UNSTABLE } from "../../manifest/placeholder.ts";

/**
 * The words that a template keeps: Go's keywords, and the functions of Go, Sprig and helmfile whose result follows from
 * their arguments. It lists what is allowed, so that a function of a later helmfile is refused and not run.
 */
export const PURE_WORDS = new Set(
  `if else end range with define template block break continue nil true false
  and or not len index slice eq ne lt le gt ge print printf println html js urlquery
  toYaml fromYaml setValueAtPath get getOrNil sprigGet required include fail
  abbrev abbrevboth trunc trim trimAll trimall trimSuffix trimPrefix upper lower title untitle substr repeat nospace
  initials swapcase snakecase camelcase kebabcase wrap wrapWith contains hasPrefix hasSuffix quote squote cat indent
  nindent replace plural sha1sum sha256sum sha512sum adler32sum toString toStrings atoi int int64 float64 seq toDecimal
  split splitList splitn join sortAlpha until untilStep add1 add sub div mod mul add1f addf subf divf mulf biggest max
  min maxf minf ceil floor round default empty coalesce all any compact mustCompact ternary deepCopy mustDeepCopy
  fromJson toJson toPrettyJson toRawJson mustFromJson mustToJson mustToPrettyJson mustToRawJson typeOf typeIs
  typeIsLike kindOf kindIs deepEqual base dir clean ext isAbs osBase osClean osDir osExt osIsAbs b64enc b64dec b32enc
  b32dec tuple list dict set unset hasKey pluck keys pick omit merge mergeOverwrite mustMerge mustMergeOverwrite values
  append push mustAppend mustPush prepend mustPrepend first mustFirst rest mustRest last mustLast initial mustInitial
  reverse mustReverse uniq mustUniq without mustWithout has mustHas mustSlice concat dig chunk mustChunk semver
  semverCompare regexMatch mustRegexMatch regexFindAll mustRegexFindAll regexFind mustRegexFind regexReplaceAll
  mustRegexReplaceAll regexReplaceAllLiteral mustRegexReplaceAllLiteral regexSplit mustRegexSplit regexQuoteMeta
  urlParse urlJoin derivePassword decryptAES date dateInZone date_in_zone dateModify date_modify mustDateModify
  must_date_modify toDate mustToDate unixEpoch duration durationRound htmlDate htmlDateInZone`.split(/\s+/),
);

/** Why a stand-in's result is not the real one. */
export type Unknown = "variable" | "secret" | "command" | "varying";

export interface StandIn {
  /** A template that is given the list of arguments, and prints the result as JSON. */
  readonly body: string;
  readonly unknown?: Unknown;
}

/** A long name ends in its digest, so that the placeholder is a valid label and still tells two variables apart. */
const NAMED = `{{ $name := regexReplaceAll "[^a-z0-9]+" (first . | lower) "-" | trimAll "-" }}
{{- if gt (len $name) 32 }}{{ $name = print (trunc 26 $name) (sha256sum $name | trunc 6) }}{{ end }}
{{- print "${placeholderFor("")}-" $name | toJson }}`;
const hashed = (name: string) => `{{ printf "${placeholderFor(name)}-v%s" (toJson . | sha256sum | trunc 6) | toJson }}`;
const VARYING: StandIn = { body: `"${UNSTABLE}"`, unknown: "varying" };

/** What takes the place of each function that would run a command, ask a server, or give another result next time. */
export const STAND_INS: ReadonlyMap<string, StandIn> = new Map([
  ["requiredEnv", { body: NAMED, unknown: "variable" }],
  ["env", { body: NAMED, unknown: "variable" }],
  ["unsetEnv", { body: '""', unknown: "variable" }],
  [
    "expandenv",
    {
      body: `{{ regexReplaceAll "[$][{]?\\\\w+[}]?" (first .) "${placeholderFor("variable")}" | toJson }}`,
      unknown: "variable",
    },
  ],
  ["exec", { body: hashed("exec"), unknown: "command" }],
  ["envExec", { body: hashed("exec"), unknown: "command" }],
  ["getHostByName", { body: hashed("address"), unknown: "secret" }],
  ["fetchSecretValue", { body: hashed("secret"), unknown: "secret" }],
  // The references stay, and get their placeholders with those of the other values.
  ["expandSecretRefs", { body: "{{ first . | toJson }}", unknown: "secret" }],
  ...["randAlpha", "randAlphaNum", "randAscii", "randNumeric", "randBytes", "uuidv4", "bcrypt", "htpasswd"].map(
    (name) => [name, VARYING] as const,
  ),
]);

/** The functions whose answers come from the revision. */
export const FILE_FUNCTIONS = ["readFile", "readDir", "readDirEntries", "isFile", "isDir", "tpl"];

/** `now` takes no arguments, so it may stand wherever a value does. */
export const FIXED_TIME = '(toDate "2006-01-02" "2000-01-01")';
