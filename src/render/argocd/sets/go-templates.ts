// Follows applicationset/utils/utils.go of argoproj/argo-cd v3.5.1.

import { stringAt } from "../../../manifest/json.ts";
import { UNSTABLE } from "../../../manifest/placeholder.ts";
import { treeOf } from "../../../source/derived-trees.ts";
import type { Failure } from "../../contract.ts";
import { helmRecipe } from "../../helm/recipe.ts";
import type { Side } from "../../side.ts";
import { RenderError } from "../../failure.ts";
import type { Parameters } from "./parameters.ts";

interface Job {
  readonly parameters: Parameters;
  readonly texts: readonly string[];
}

/** One ConfigMap for each job, with each text's output in base64, where neither Helm nor YAML can alter it. */
const DRIVER = `{{- range $index, $job := .Files.Get "jobs.json" | mustFromJson }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "{{ $index }}"
data:
{{- range $job.files }}
  {{ . }}: "{{ include (print "set/templates/" .) (deepCopy $job.parameters) | b64enc }}"
{{- end }}
{{- end }}
`;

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

/** Runs Go templates with Sprig, by making a chart of them: Helm has the same engine and library as Argo CD. */
export async function runGoTemplates(side: Side, jobs: readonly Job[]): Promise<Map<string, string>[]> {
  const files = new Map([...new Set(jobs.flatMap((job) => job.texts))].map((text, index) => [text, `_${index}.tpl`]));
  if (files.size === 0) return [];
  const data = jobs.map(({ parameters, texts }) => ({ parameters, files: texts.map((text) => files.get(text)) }));
  const tree = treeOf([
    ["Chart.yaml", "apiVersion: v2\nname: set\nversion: 0.0.0\n"],
    ["jobs.json", JSON.stringify(data)],
    ["templates/driver.yaml", DRIVER],
    ["templates/_functions.tpl", FUNCTIONS],
    ...[...files].map(([text, file]) => [`templates/${file}`, forHelm(text)] as const),
  ]);
  const recipe = await helmRecipe(side, {
    chart: { tree, path: "" },
    releaseName: "set",
    values: [],
    capabilities: { apiVersions: [] },
  });
  const { manifests, failures } = await recipe.render();
  if (failures[0]) throw explain(failures[0]);
  const outputs = new Map(manifests.map(({ object }) => [object.metadata.name, object]));
  return jobs.map(({ texts }, index) => {
    const outputOf = (text: string) => {
      const encoded = stringAt(outputs.get(String(index)), "data", files.get(text) ?? "") ?? "";
      return encoded.includes(UNSTABLE) ? UNSTABLE : Buffer.from(encoded, "base64").toString();
    };
    return new Map(texts.map((text) => [text, outputOf(text)]));
  });
}

const QUOTED = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[^]*?\*\//.source;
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

const PARSE_ERROR = /parse error|not defined|undefined variable|unexpected|unclosed|unterminated|bad character/;

/** Helm's own words name its scratch files and can quote parameters, so only the kind of fault is passed on. */
function explain({ kind, message }: Failure): RenderError {
  if (kind !== "broken") return new RenderError(kind, `Its Go templates are run with Helm: ${message}`);
  if (PARSE_ERROR.test(message) && !message.includes("at <")) {
    const name = /function "(\w+)" not defined/.exec(message)?.[1];
    return new RenderError("broken", `A Go template does not parse${name ? `: there is no function \`${name}\`` : ""}`);
  }
  const action = /at <([^<>\n]*)>:(?![^]*at <)/.exec(message)?.[1]?.replace(/[()]|"[^"]*"/g, "");
  return new RenderError(
    "uncertain",
    `A Go template fails on one of the rows${action ? `, at \`${action.trim()}\`` : ""}`,
  );
}
