// Follows pkg/chart/common/util/jsonschema.go of helm/helm v4.2.4.

import { isUtf8 } from "node:buffer";
import { cached, once } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { decodeText } from "../../manifest/documents.ts";
import { isObject, type Json } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { toYaml } from "../../manifest/yaml.ts";
import { scratchDirectory } from "../../source/scratch.ts";
import { defineCache } from "../cache.ts";
import { writeScratchFiles } from "../scratch-files.ts";
import type { Side } from "../side.ts";
import { metadataOf, type ChartFile, type ChartFiles } from "./chart-files.ts";
import { CHART_FILE } from "./file.ts";
import { LOOKUP_HELPER, withOwnLookup } from "./lookup.ts";
import { chartVersionIn } from "./metadata.ts";
import { asMaskable, defaultValuesOf, mergeValues, parseValues, valuesAsData, type ValuesText } from "./values.ts";
import { atLaterTime, atRevision, volatilityOf, withLastApis, type Volatility } from "./volatility.ts";

export interface ChartEdits {
  readonly buildMetadata?: string;
  readonly defaultValues?: readonly ValuesText[];
}

/** What `helm template` has no flag for, and is written into the templates. */
export interface TemplateEdits {
  readonly revision?: number;
  readonly isLater?: boolean;
  /** How many API versions the cluster serves. They are the last that Helm is given. */
  readonly apiCount?: number;
  /** The template that answers `lookup`. */
  readonly lookup?: string;
}

/** A scratch copy of a chart, which all its releases share. */
export interface StagedChart {
  readonly inTemplates: Volatility;
  /** In values and other files, which a template may pass to `tpl`. */
  readonly inData: Volatility;
  /** Its default values, when they are the repository's own. */
  maskable(): KubeObject;
  directory(edits: TemplateEdits): string;
}

const TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//;
const CRD_FILE = /^(?:charts\/[^/]+\/)*crds\//;

const staged = defineCache<StagedChart>();

export function stageChart({ session }: Side, chart: ChartFiles, edits: ChartEdits): StagedChart {
  return staged(session, [chart, digestOf(edits)], () => {
    const files = new Map([...chart].flatMap(([path, file]) => forHelm(path, file)));
    for (const [path, text] of editedFiles(chart, edits)) files.set(path, Buffer.from(text));
    const texts = [...files]
      .filter(([path, content]) => !path.endsWith(".md") && content.includes("{{") && isUtf8(content))
      .map(([path, content]) => ({ path, text: content.toString(), isTemplate: TEMPLATE.test(path) }));
    const templates = texts.filter(({ isTemplate }) => isTemplate);
    const textsOf = (areNotes: boolean) =>
      templates.flatMap(({ path, text }) => (path.endsWith("NOTES.txt") === areNotes ? text : []));
    const directories = new Map<string, string>();
    const write = (wanted: TemplateEdits) => {
      const directory = scratchDirectory();
      const copy = new Map<string, string | Buffer>(files);
      for (const { path, text } of templates) copy.set(path, editedTemplate(text, wanted));
      if (wanted.lookup !== undefined) copy.set(LOOKUP_HELPER, wanted.lookup);
      writeScratchFiles(directory, copy);
      return directory;
    };
    return {
      // The notes give no object, but may fail an upgrade.
      inTemplates: { ...volatilityOf(textsOf(false)), ...(volatilityOf(textsOf(true)).phase && { phase: true }) },
      inData: volatilityOf(texts.flatMap(({ text, isTemplate }) => (isTemplate ? [] : text))),
      maskable: once(() =>
        asMaskable(
          valuesAsData([...defaultValuesOf(chart), ...(edits.defaultValues ?? [])].filter(({ file }) => file)),
        ),
      ),
      directory: (wanted) => cached(directories, digestOf(wanted), () => write(wanted)),
    };
  });
}

function editedTemplate(template: string, { revision, isLater, apiCount, lookup }: TemplateEdits): string {
  let text = isLater ? atLaterTime(template) : template;
  if (revision !== undefined) text = atRevision(text, revision);
  if (apiCount !== undefined) text = withLastApis(text, apiCount);
  return lookup === undefined ? text : withOwnLookup(text);
}

function forHelm(path: string, { content }: ChartFile): [string, Buffer][] {
  if (/(?:^|\/)values\.schema\.json$/.test(path) && !isSelfContained(content)) return [];
  // A bundle that `helm template` wrote has the lines by which its output is split, and would be taken for templates.
  if (CRD_FILE.test(path) && content.includes("# Source: "))
    return [[path, Buffer.from(content.toString().replace(/^# Source: /gm, "# From: "))]];
  const isUtf16 = /^(?:fffe|feff)/.test(content.toString("hex", 0, 2));
  const isSource = TEMPLATE.test(path) || /(?:^|\/)(?:Chart|values)\.yaml$/.test(path);
  return [[path, isUtf16 && isSource ? Buffer.from(decodeText(content)) : content]];
}

function editedFiles(chart: ChartFiles, { buildMetadata, defaultValues }: ChartEdits): Map<string, string> {
  const files = new Map<string, string>();
  if (defaultValues) files.set("values.yaml", toYaml(defaultValues.flatMap(parseValues).reduce(mergeValues, {})));
  if (buildMetadata !== undefined) {
    const version = `${chartVersionIn(metadataOf(chart))?.replace(/\+.*/, "")}+${buildMetadata}`;
    const text = decodeText(chart.get(CHART_FILE)?.content ?? Buffer.alloc(0));
    // Helm reads an unquoted `appVersion: 1.10` in a way of its own, so the rest of the text stays as it is.
    const edited = text.replace(/^version:.*/m, () => `version: ${JSON.stringify(version)}`);
    files.set(CHART_FILE, edited === text ? toYaml({ ...metadataOf(chart), version }) : edited);
  }
  return files;
}

const KNOWN_DRAFT = /^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?$/;

/** Helm follows a schema's references to any URL or file, so a schema that has one is not checked. */
function isSelfContained(schema: Buffer): boolean {
  const staysInside = (value: Json | undefined): boolean => {
    if (Array.isArray(value)) return value.every(staysInside);
    if (!isObject(value)) return true;
    return Object.entries(value).every(([key, item]) => {
      if (typeof item !== "string") return staysInside(item);
      return key === "$schema" ? KNOWN_DRAFT.test(item) : !/^\$\w*ref$/i.test(key) || item.startsWith("#");
    });
  };
  try {
    return staysInside(JSON.parse(decodeText(schema)) as Json);
  } catch {
    return !/[$\\]/.test(schema.toString());
  }
}
