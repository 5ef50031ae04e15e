import type { Place } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { RenderError } from "../failure.ts";

/** helmfile quotes values and whole files in its errors, so only the causes that can hold none are passed on. */
const CAUSES = [
  /map has no entry for key "[\w.-]*"/,
  /(?:nil pointer evaluating|can't evaluate field) [\w .{}*]*/,
  /no value exists? for key "[\w.-]*"/,
  /duplicate release "[\w.-]*"/,
  /tried to inherit inexistent release template "[\w.-]*"/,
  /no resolved dependency found for "[\w./-]*"/,
  /encountered empty chart while reading release "[\w.-]*"/,
  /cyclic inheritance detected|recursive references can't be resolved|nested `base` helmfile is unsupported/,
  /failed to (?:load environment values file|parse condition)|wrong (?:type for value|number of args)/,
  /no template "[\w.-]*"|cannot unmarshal !!\w+|field \w+ not found|unknown flag: [\w-]*/,
];
const PARSE_ERROR =
  /stringTemplate:\d+: (unexpected (?:EOF|\{\{\w+\}\}|"\W" in \w+)|unclosed [a-z ]+|missing value for \w+|undefined variable "\$\w*")/;

/** Only a fault of syntax is sure to fail in the pipeline too, which may pass values and variables of its own. */
export function explainBuildError(stderr: string, place: Place): RenderError {
  const syntax = PARSE_ERROR.exec(stderr)?.[1];
  if (syntax !== undefined) return new RenderError("broken", `A template cannot be parsed: ${syntax}`, { place });
  const called = [...stderr.matchAll(/error calling (\w+):/g)].at(-1)?.[1];
  const cause =
    CAUSES.map((pattern) => pattern.exec(stderr)?.[0].trim()).find(Boolean) ??
    (called !== undefined && !/^(?:tpl|include)$/.test(called) ? `a call of ${code(called)} did` : undefined);
  const said = cause ?? `its message may quote values, so run ${code("helmfile build")} to see it`;
  return new RenderError("uncertain", `helmfile failed: ${said}`, { place });
}
