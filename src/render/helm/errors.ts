// Follows pkg/engine/engine.go of helm/helm v4.2.4.

import { isOpaque } from "../../manifest/placeholder.ts";
import { RenderError } from "../failure.ts";
import { shorten, tidyError, withoutValues } from "../program-errors.ts";
import { fileCalled, type ChartFiles } from "./chart-files.ts";
import type { HelmRequest } from "./request.ts";
import { asMaskable, defaultValuesOf, parseValues, valuesAsData, type ValuesText } from "./values.ts";
import { volatilityOf } from "./volatility.ts";

/** `web/templates/a.yaml:12:3` */
const LOCATION = /([^\s"'(]+?\/templates\/[^\s"':)]+)(?::(\d+))?/g;
/** The templates and includes that led to an error. The failure's place says as much, and stays out of its id. */
const WAY_TO_LOCATION = /^.*\/templates\/[^\s"':)]+:\d+(?::\d+)?\)?:? (?:executing "[^"]*" )?/;
const LACK_OF_VALUES =
  /execution error|nil pointer|values don't meet|wrong type for value|invalid value; expected|untyped nil|is nil, not|can't evaluate field|(?:invalid type|incompatible types) for comparison|on zero Value|interface conversion: interface \{\} is nil/;
const MOST_LOCATIONS = 200;
const SCRATCH_PATH = /[^\s"']*[/\\]rollcall-\w{6}[/\\]d\w{6}[/\\]?/g;

/** Throws what a failed `helm template` means. */
export function failRender(
  stderr: string,
  request: HelmRequest,
  chart: ChartFiles,
  values: readonly ValuesText[],
): never {
  const defaults = defaultValuesOf(chart);
  if (/failed to parse \S*values-\d+|cannot load values\.yaml/.test(stderr))
    for (const text of [...defaults, ...values.slice(0, request.values?.length ?? 0)]) parseValues(text);

  const given = valuesAsData(values, request);
  const known = [...given, ...valuesAsData(defaults)];
  const locations = [...stderr.matchAll(LOCATION)];
  const [, template = "", line] = locations.findLast((location) => location[2]) ?? locations.at(-1) ?? [];
  const file = fileCalled(chart, template);
  // Helm gives the cause after a thousand lines of callers, which is more than is kept of its output.
  const isEndless = locations.length > MOST_LOCATIONS;
  const said = tidyError(isEndless ? "a template includes itself without end" : stderr.replace(SCRATCH_PATH, ""))
    .replace(/(?<=failed parsing --set\S* data)[^]*/, "")
    .replace(file?.shown === undefined ? "" : WAY_TO_LOCATION, "");
  const doubt = isOpaque(given)
    ? "some values are known only in the cluster"
    : doubtAbout(stderr, request, file?.content.toString() ?? "");
  const message = `Helm failed${doubt ? `, perhaps because ${doubt}` : ""}: ${shorten(withoutValues(said, known))}`;
  throw new RenderError(doubt ? "uncertain" : "broken", message, {
    place:
      file?.shown === undefined ? undefined : { file: file.shown, line: line === undefined ? undefined : Number(line) },
    sensitive: [asMaskable(known)],
    ...(LACK_OF_VALUES.test(stderr) && { mayLackValues: true }),
  });
}

/** What was guessed here, and may be otherwise in the cluster. */
function doubtAbout(stderr: string, { capabilities, templateOnly }: HelmRequest, template: string): string | undefined {
  if (/^Error: unknown flag/m.test(stderr)) return "it is too old for a setting of this release";
  if (/requires kubeVersion/.test(stderr) && !capabilities?.kubernetes) return "the Kubernetes version is not given";
  if (/parse error/.test(stderr)) return undefined;
  if (!templateOnly && volatilityOf([template]).lookup) return "`lookup` finds nothing without a cluster";
  const asksForApis = /execution error/.test(stderr) && template.includes(".Capabilities.APIVersions");
  return asksForApis && !capabilities?.apiVersions.length ? "the cluster's API versions are not given" : undefined;
}
