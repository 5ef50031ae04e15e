// Follows internal/builder/resourceset.go of controlplaneio-fluxcd/flux-operator v0.58.1.

import { isObject, type Json, type JsonObject } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { isOpaque } from "../../../manifest/placeholder.ts";
import type { Failure, Outline } from "../../contract.ts";
import { RenderError } from "../../failure.ts";
import { isParseError, QUOTED, runTemplates } from "../../go-templates.ts";
import { outlineOfText } from "../../outline.ts";
import type { Side } from "../../side.ts";

/**
 * The words that mean the same to the operator and to Helm, and give the same result each time. No other reaches Helm,
 * whose own functions can read files and look up hosts.
 */
const SHARED_WORDS = new Set(
  `if else end range with break continue true false nil and or not len index slice print printf println html js urlquery
  eq ne lt le gt ge add add1 adler32sum all any append atoi b32dec b32enc b64dec b64enc base biggest cat ceil chunk clean
  coalesce compact concat contains deepEqual default dict dig dir div duration empty ext fail first float64 floor
  fromJson get has hasKey hasPrefix hasSuffix indent initial int int64 isAbs join kindIs kindOf last list lower max maxf
  min minf mod mul mustAppend mustChunk mustCompact mustFirst mustFromJson mustHas mustInitial mustLast mustPrepend
  mustPush mustRegexFind mustRegexFindAll mustRegexMatch mustRegexReplaceAll mustRegexReplaceAllLiteral mustRegexSplit
  mustRest mustReverse mustSlice mustToJson mustToPrettyJson mustToRawJson mustUniq mustWithout nindent omit pick pluck
  plural prepend push quote regexFind regexFindAll regexMatch regexQuoteMeta regexReplaceAll regexReplaceAllLiteral
  regexSplit repeat replace rest reverse round seq set sha1sum sha256sum sortAlpha split splitList splitn squote sub
  substr ternary title toDecimal toJson toPrettyJson toRawJson toString toStrings trim trimAll trimPrefix trimSuffix
  trimall trunc tuple typeIs typeIsLike typeOf uniq unset until untilStep upper urlJoin urlParse without`.split(/\s+/),
);

const INPUTS = "$rollcallInputs";

const OWN_WORDS = new Map([
  ["inputs", INPUTS],
  ["slugify", 'include "slugify"'],
  ["toYaml", 'include "toYaml"'],
  ["mustToYaml", 'include "toYaml"'],
  // Helm's gives an object with the error where Sprig's gives nothing.
  ["fromJson", "mustFromJson"],
]);

/**
 * Helm reads every number as a float, which prints and compares otherwise, and its `toYaml` drops the last line break.
 * `slugify` gives up on letters outside ASCII, which the operator spells out from a table.
 */
const FUNCTIONS = `
{{- define "integers" }}
  {{- range $key, $value := . }}
    {{- if kindIs "map" $value }}{{ include "integers" $value }}
    {{- else if kindIs "float64" $value }}{{ if eq $value (floor $value) }}{{ $_ := set $ $key (int64 $value) }}{{ end }}
    {{- else if kindIs "slice" $value }}
      {{- $items := list }}
      {{- range $item := $value }}
        {{- $box := dict "item" $item }}{{ include "integers" $box }}{{ $items = append $items $box.item }}
      {{- end }}
      {{- $_ := set $ $key $items }}
    {{- end }}
  {{- end }}
{{- end }}
{{- define "toYaml" }}{{ toYaml . }}{{ "\\n" }}{{ end }}
{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" . }}{{ fail "not ASCII" }}{{ end }}
  {{- $words := lower . | replace "&" "and" | replace "@" "at" | replace "'" "" | replace "\\"" "" }}
  {{- $slug := regexReplaceAll "[^a-z0-9_]+" $words "-" | trimAll "-_" }}
  {{- $whole := regexFind "^.+-" (trunc 64 $slug) }}
  {{- if and $whole (gt (len $slug) 63) }}{{ trimSuffix "-" $whole }}{{ else }}{{ trunc 63 $slug }}{{ end }}
{{- end }}
`;

export const ACTION = new RegExp(`<<((?:${QUOTED}|[^"\`/]|/(?!\\*))*?)>>`, "g");
const TOKEN = new RegExp(`${QUOTED}|'(?:[^'\\\\]|\\\\.)+'|\\d[\\w.]*|\\.[A-Za-z_]\\w*|\\$?\\w+|[^]`, "g");

/** Each template's output for each set of inputs. Throws `RenderError`. */
export async function evaluate(
  side: Side,
  templates: readonly string[],
  rows: readonly JsonObject[],
): Promise<(template: string, row: number) => string> {
  const texts = [...new Set(templates.filter((text) => text.includes("<<")))];
  const jobs = rows.map((parameters) => ({ parameters, texts }));
  const outputs = await runTemplates(side, jobs, { functions: FUNCTIONS, forHelm, explain });
  return (template, row) => outputs[row]?.get(template) ?? template;
}

function forHelm(template: string): string {
  const parts = template.split(ACTION).map((part, index) => {
    if (index % 2 === 1) return `{{${actionForHelm(part)}}}`;
    if (part.includes("<<")) throw new RenderError("broken", "A template has a `<<` that no `>>` closes");
    return part.replaceAll("{", '{{"{"}}');
  });
  return `{{ include "integers" . }}{{ ${INPUTS} := . }}${parts.join("")}`;
}

/** A key that is missing fails the operator's build, and not Helm's. So `a.b` becomes a look-up that does fail. */
function actionForHelm(action: string): string {
  const groups: string[][] = [[]];
  for (const [token] of action.matchAll(TOKEN)) {
    const group = groups.at(-1) ?? [];
    if (token === "(") groups.push([token]);
    else if (token === ")" && groups.length > 1) groups.splice(-2, 2, [...(groups.at(-2) ?? []), `${group.join("")})`]);
    else if (/^\.(?!_\d)[A-Za-z_]/.test(token)) {
      const holder = /^[$(].*[\w)]$|^\$$/s.test(group.at(-1) ?? "") ? group.pop() : ".";
      group.push(`(index (pluck "${token.slice(1)}" ${holder}) 0)`);
    } else if (/^[A-Za-z_]/.test(token)) group.push(wordForHelm(token, action));
    else if (token === "{" || token === "}") throw new RenderError("broken", "A template has a brace in an action");
    else group.push(token);
  }
  return groups.flat().join("");
}

function wordForHelm(word: string, action: string): string {
  // The order of a map's keys is left to chance.
  const isShared = SHARED_WORDS.has(word) || (word === "keys" && action.includes("sortAlpha"));
  const known = OWN_WORDS.get(word) ?? (isShared ? word : undefined);
  if (known !== undefined) return known;
  throw new RenderError("unsupported", `A template uses ${code(word)}, which Rollcall does not evaluate`);
}

function explain({ kind, message }: Failure): RenderError {
  // Without Helm, the ResourceSet is named as not analysed, and the run goes on.
  if (kind !== "broken") return new RenderError("unsupported", `Its templates are run with Helm: ${message}`);
  if (isParseError(message)) return new RenderError("broken", "A template does not parse");
  const key = /<index \(pluck "(\w+)"[^<>]*>:\s*error calling index: [^\n]*out of range/.exec(message)?.[1];
  return key === undefined
    ? new RenderError("uncertain", "A template fails on one of the inputs")
    : new RenderError("broken", `A template reads ${code(key)}, which one of the inputs lacks`);
}

/** An action that prints at the start of a line may give objects of any kind. */
export function outlineOfTemplates(templates: readonly string[]): Outline {
  const text = templates.join("\n").replace(ACTION, "{{$1}}");
  const writesObjects = /^\{\{(?!-?\s*(?:if|else|end|range|with|\$\w+\s*:?=|\/\*))(?![^\n]*indent [1-9])/m.test(text);
  return writesObjects ? { kinds: "any", namespaces: "any" } : outlineOfText(text);
}

const ONLY_PRINTS = /^-?\s*inputs(?:\.\w+)+\s*(?:\|\s*s?quote\s*)?-?$/;

/** Whether a value that only the cluster knows may decide something. One that is only printed stays a placeholder. */
export function restsOnHiddenValue(templates: readonly string[], rows: readonly JsonObject[]): boolean {
  const hidden = new Set(rows.flatMap(keysOfHidden));
  const actions = templates.flatMap((text) => [...text.matchAll(ACTION)].map(([, action = ""]) => action));
  return actions.some(
    (action) =>
      isOpaque(action) ||
      (hidden.size > 0 &&
        !ONLY_PRINTS.test(action) &&
        (/\binputs\b(?!\.|\s+")/.test(action) || action.split(/[^\w-]+/).some((word) => hidden.has(word)))),
  );
}

function keysOfHidden(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(keysOfHidden);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => (isOpaque(item) ? [key, ...keysOfHidden(item)] : []));
}
