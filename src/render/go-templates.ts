import { stringAt, type JsonObject } from "../manifest/json.ts";
import { UNSTABLE } from "../manifest/placeholder.ts";
import { treeOf } from "../source/derived-trees.ts";
import type { Failure } from "./contract.ts";
import type { RenderError } from "./failure.ts";
import { helmRecipe } from "./helm/recipe.ts";
import type { Side } from "./side.ts";

export interface TemplateJob {
  readonly parameters: JsonObject;
  readonly texts: readonly string[];
}

/** How one tool's Go templates differ from Helm's. */
export interface TemplateDialect {
  /** A `define` for each function that the tool has and Helm lacks. */
  readonly functions: string;
  forHelm(text: string): string;
  /** Helm's own words name its scratch files and can quote parameters, so they must not be passed on. */
  explain(failure: Failure): RenderError;
}

/** A string or a comment in an action. */
export const QUOTED = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[^]*?\*\//.source;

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

/** Runs Go templates with Sprig, by making a chart of them. Gives each job's outputs by their texts. */
export async function runTemplates(
  side: Side,
  jobs: readonly TemplateJob[],
  dialect: TemplateDialect,
): Promise<Map<string, string>[]> {
  const files = new Map([...new Set(jobs.flatMap((job) => job.texts))].map((text, index) => [text, `_${index}.tpl`]));
  if (files.size === 0) return [];
  const data = jobs.map(({ parameters, texts }) => ({ parameters, files: texts.map((text) => files.get(text)) }));
  const tree = treeOf([
    ["Chart.yaml", "apiVersion: v2\nname: set\nversion: 0.0.0\n"],
    ["jobs.json", JSON.stringify(data)],
    ["templates/driver.yaml", DRIVER],
    ["templates/_functions.tpl", dialect.functions],
    ...[...files].map(([text, file]) => [`templates/${file}`, dialect.forHelm(text)] as const),
  ]);
  const recipe = await helmRecipe(side, {
    chart: { tree, path: "" },
    releaseName: "set",
    values: [],
    templateOnly: true,
  });
  const { manifests, failures } = await recipe.render();
  if (failures[0]) throw dialect.explain(failures[0]);
  const outputs = new Map(manifests.map(({ object }) => [object.metadata.name, object]));
  return jobs.map(({ texts }, index) => {
    const outputOf = (text: string) => {
      const encoded = stringAt(outputs.get(String(index)), "data", files.get(text) ?? "") ?? "";
      return encoded.includes(UNSTABLE) ? UNSTABLE : Buffer.from(encoded, "base64").toString();
    };
    return new Map(texts.map((text) => [text, outputOf(text)]));
  });
}

export function isParseError(message: string): boolean {
  const signs = /parse error|not defined|undefined variable|unexpected|unclosed|unterminated|bad character/;
  return signs.test(message) && !message.includes("at <");
}
