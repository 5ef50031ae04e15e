// Follows applicationset/utils/utils.go of argoproj/argo-cd v3.5.1.

import type { Failure } from "../../contract.ts";
import { RenderError } from "../../failure.ts";
import { isParseError, QUOTED, runTemplates, type TemplateJob } from "../../go-templates.ts";
import type { Side } from "../../side.ts";

/** The functions that Argo CD has and Helm lacks. */
const FUNCTIONS = `
{{- define "normalize" }}{{ regexReplaceAll "[^a-z0-9.-]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}
{{- define "slugify" }}
  {{- $words := . | last | lower | replace "&" "and" | replace "@" "at" | replace "'" "" }}
  {{- $slug := regexReplaceAll "[^a-z0-9]+" $words "-" | trimAll "-" }}
  {{- $most := 50 }}
  {{- $atWord := true }}
  {{- range initial . }}{{ if kindIs "bool" . }}{{ $atWord = . }}{{ else }}{{ $most = int . }}{{ end }}{{ end }}
  {{- $whole := regexFind "^.+-" (trunc (add1 $most | int) $slug) }}
  {{- if and $atWord $whole (gt (len $slug) $most) }}{{ trimSuffix "-" $whole }}
  {{- else }}{{ trunc $most $slug | trimAll "-" }}{{ end }}
{{- end }}
`;

/** Helm has the same engine and library as Argo CD. */
export function runGoTemplates(side: Side, jobs: readonly TemplateJob[]): Promise<Map<string, string>[]> {
  return runTemplates(side, jobs, { functions: FUNCTIONS, forHelm, explain });
}

const ACTION = new RegExp(`\\{\\{(?:${QUOTED}|[^"\`])*?\\}\\}`, "g");
const ARGUMENT = `${QUOTED}|\\((?:[^()]|\\([^()]*\\))*\\)|[\\w.$]+`;
const OWN_CALL = new RegExp(`${QUOTED}|(?<![\\w.$])(?:(normalize)\\b|slugify\\b((?:\\s+(?:${ARGUMENT}))*))`, "g");
const FIELD_CHAIN = new RegExp(`${QUOTED}|(?<![\\w.$)])((?:\\$\\w*)?(?:\\.[A-Za-z_]\\w*){2,})`, "g");

function forHelm(text: string): string {
  return text.replace(ACTION, (action) => forgiveMissingFields(includeOwnFunctions(action)));
}

function includeOwnFunctions(action: string): string {
  return action.replace(OWN_CALL, (quoted, normalize?: string, slugifyArguments?: string) => {
    if (normalize) return 'include "normalize"';
    // `slugify` takes any number of arguments, and `include` takes one.
    return slugifyArguments === undefined ? quoted : `list${includeOwnFunctions(slugifyArguments)} | include "slugify"`;
  });
}

/** When there is no `a`, `.a.b` is a missing value in Argo CD and an error in Helm. Helm allows `(.a).b`. */
function forgiveMissingFields(action: string): string {
  return action.replace(
    FIELD_CHAIN,
    (quoted, chain?: string) => chain?.split(/(?=\.)/).reduce((inner, field) => `(${inner})${field}`) ?? quoted,
  );
}

function explain({ kind, message }: Failure): RenderError {
  if (kind !== "broken") return new RenderError(kind, `Its Go templates are run with Helm: ${message}`);
  if (isParseError(message)) {
    const name = /function "(\w+)" not defined/.exec(message)?.[1];
    return new RenderError("broken", `A Go template does not parse${name ? `: there is no function \`${name}\`` : ""}`);
  }
  const action = /at <([^<>\n]*)>:(?![^]*at <)/.exec(message)?.[1]?.replace(/[()]|"[^"]*"/g, "");
  return new RenderError(
    "uncertain",
    `A Go template fails on one of the rows${action ? `, at \`${action.trim()}\`` : ""}`,
  );
}
