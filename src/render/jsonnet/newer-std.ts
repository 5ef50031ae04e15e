// Follows stdlib/std.jsonnet of google/jsonnet v0.22.0.

/**
 * The short functions that `std` gained after 0.18, which Debian 12 ships. One is used only where the installed Jsonnet
 * lacks it. The parameters keep their names, since a call may give those.
 */
export const NEWER_STD: ReadonlyMap<string, string> = new Map(
  Object.entries({
    all: "(arr) std.foldl(function(holds, item) holds && item, arr, true)",
    any: "(arr) std.foldl(function(holds, item) holds || item, arr, false)",
    contains: "(arr, elem) std.count(arr, elem) > 0",
    equalsIgnoreCase: "(str1, str2) std.asciiUpper(str1) == std.asciiUpper(str2)",
    flattenDeepArray: "(value) local flat(v) = if std.isArray(v) then std.flatMap(flat, v) else [v]; flat(value)",
    isEmpty: "(str) std.length(str) < 1",
    isNull: '(v) std.type(v) == "null"',
    objectKeysValues: "(o) std.map(function(name) { key: name, value: o[name] }, std.objectFields(o))",
    objectRemoveKey: "(obj, key) { [name]: obj[name] for name in std.objectFields(obj) if name != key }",
    remove: "(arr, elem) local at = std.find(elem, arr); if at == [] then arr else arr[0:at[0]] + arr[at[0] + 1:]",
    round: "(x) std.floor(0.5 + x)",
    sum: "(arr) std.foldl(function(total, item) total + item, arr, 0)",
    trim: String.raw`(str) std.stripChars(str, "\t\n\f\r \u0085\u00a0")`,
  }),
);
