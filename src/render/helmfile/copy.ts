import { digestOf } from "../../manifest/digest.ts";
import type { Json, JsonObject } from "../../manifest/json.ts";
import { asGoString } from "./guard.ts";
import type { Templates } from "./template.ts";

/** An entry of the `values` of an environment, a helmfile or a nested helmfile. Its output is only data to helmfile. */
export type StateValues = { readonly inline: JsonObject } | { readonly text: string; readonly templates?: Templates };

/** A document of a helmfile whose template has run, with nothing left in it that helmfile must not act on. */
export interface SafeDocument {
  readonly fields: JsonObject;
  /** The environments that it declares. Only the one in use has `environment`. */
  readonly environments: readonly string[];
  readonly environment?: { readonly fields: JsonObject; readonly values: readonly StateValues[] };
  readonly values: readonly StateValues[];
  readonly bases: readonly (readonly StatePart[])[];
}

/** What lies between two `---`. A probe is a guarded template, whose output helmfile prints and does not read. */
export type StatePart =
  { readonly documents: readonly SafeDocument[] } | { readonly probe: string; readonly data: string };

/** One helmfile in one environment. */
export interface BuildJob {
  readonly environment: string;
  readonly parts: readonly StatePart[];
  /** Of the probe, or else of the releases. */
  readonly templates: Templates;
  /** What the helmfile above it passes down. */
  readonly overrides: readonly StateValues[];
  readonly selectors?: readonly string[];
  readonly lock?: string;
  /** Only its probe is wanted, so all but its values is left out. */
  readonly isProbe?: boolean;
}

/** A job as files. Each directory is named after its content, so jobs share what is alike. */
export interface Copy {
  readonly directory: string;
  readonly files: ReadonlyMap<string, string>;
  /** For `helmfiles`, in a file of a directory beside these. */
  readonly entry: JsonObject;
  readonly templates: ReadonlyMap<string, Templates>;
}

const STATE_FILE = "state.yaml.gotmpl";
export const PROBE_OUTPUT = "rollcall-output:";

export function copyOf(job: BuildJob): Copy {
  const files = new Map<string, string>();
  const templates = new Map([[job.templates.id, job.templates]]);
  const store = (contents: readonly (readonly [string, string])[], key?: Json) => {
    const directory = digestOf(contents, key ?? null).slice(0, 32);
    for (const [name, text] of contents) files.set(`${directory}/${name}`, text);
    return directory;
  };
  const valuesEntry = (values: StateValues): Json => {
    if ("inline" in values) return values.inline;
    const name = values.templates ? "values.yaml.gotmpl" : "values.yaml";
    if (values.templates) templates.set(values.templates.id, values.templates);
    return `../${store([[name, values.text], ...(values.templates?.definitions() ?? [])])}/${name}`;
  };
  const documentText = ({ fields, environments, environment, values, bases }: SafeDocument) => {
    const inUse = environment && { ...environment.fields, values: environment.values.map(valuesEntry) };
    return quotedYaml({
      ...(!job.isProbe && fields),
      environments: Object.fromEntries(environments.map((name) => [name, (name === job.environment && inUse) || {}])),
      values: values.map(valuesEntry),
      bases: bases.map((parts) => `../${store([[STATE_FILE, stateText(parts)]])}/${STATE_FILE}`),
    });
  };
  const partText = (part: StatePart) => {
    if ("documents" in part) return `{{ ${asGoString(part.documents.map(documentText).join("---\n"))} }}`;
    const output = `{{ tpl ${asGoString(part.probe)} ${part.data} | b64enc }}`;
    return `environments: { {{ ${asGoString(JSON.stringify(job.environment))} }}: {} }\ncommonLabels: { output: "${PROBE_OUTPUT}${output}" }`;
  };
  // helmfile refuses a file in which it sees no key before it runs the template.
  const stateText = (parts: readonly StatePart[]): string =>
    parts.map((part) => `hooks: []\n${partText(part)}\n`).join("---\n");

  const passed = { values: job.overrides.map(valuesEntry), ...(job.selectors && { selectors: [...job.selectors] }) };
  const lock = job.lock === undefined ? [] : [["state.lock", job.lock] as const];
  const directory = store([[STATE_FILE, stateText(job.parts)], ...job.templates.definitions(), ...lock], passed);
  return { directory, files, templates, entry: { path: `../${directory}/${STATE_FILE}`, ...passed } };
}

/**
 * JSON under each key, so that Go cannot take any text of the repository for a merge key or a line break. Nor for an
 * action, since a helmfile before version 1 runs every file as a template.
 */
export function quotedYaml(fields: JsonObject): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const lines = Object.entries(fields).map(([key, value = null]) => `${key}: ${JSON.stringify(value)}\n`);
  return lines.join("").replace(/[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]|\{(?=\{)/g, escape);
}
