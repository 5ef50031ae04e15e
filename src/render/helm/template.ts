// Follows pkg/cmd/template.go of helm/helm v4.2.4.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { FileError, rethrowMachineError } from "../../manifest/errors.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import type { YamlDialect } from "../../manifest/yaml-schema.ts";
import { scratchDirectory } from "../../source/scratch.ts";
import type { Rendered } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { defineCache } from "../cache.ts";
import { writeScratchFiles } from "../scratch-files.ts";
import type { Side } from "../side.ts";
import { fileCalled, type ChartFiles } from "./chart-files.ts";
import type { LoadedChart } from "./chart.ts";
import { failRender } from "./errors.ts";
import { HELM } from "./program.ts";
import type { HelmRequest } from "./request.ts";
import { stageChart } from "./stage.ts";
import { markUnstable } from "./unstable.ts";
import { asMaskable, readValues, valuesAsData } from "./values.ts";
import { volatilityOf, type Volatility } from "./volatility.ts";

async function prepare(side: Side, request: HelmRequest, { files, digest }: LoadedChart) {
  const { values = [], setFile = [], defaultValues, buildMetadata, templateOnly } = request;
  const texts = await readValues(side, files, [...values, ...setFile.map(({ file }) => file)]);
  const chart = stageChart(side, files, {
    buildMetadata: buildMetadata === "digest" ? digest?.replace(/^\w+:/, "").slice(0, 12) : buildMetadata?.text,
    defaultValues: defaultValues && (await readValues(side, files, defaultValues)),
    countsRevisions: !templateOnly,
  });
  const flags = flagsOf(request, writeValues(texts.map(({ text }) => text)));
  const run = async (directory: string) => {
    const args = [...flags, "--", request.releaseName, directory];
    const { status, stdout, stderr } = await side.session.programs.render(HELM, args);
    return status === 0
      ? readOutput(side, stdout.toString(), files, request.dialect)
      : failRender(stderr, request, files, texts);
  };
  return { texts, chart, run };
}

/** Runs `helm template` once, even if the chart's output may vary. */
export async function renderOnce(side: Side, request: HelmRequest, loaded: LoadedChart): Promise<Manifest[]> {
  const { chart, run } = await prepare(side, request, loaded);
  return run(chart.directory());
}

/** Runs `helm template`: once, or twice when the chart's output may vary. */
export async function renderChart(side: Side, request: HelmRequest, loaded: LoadedChart): Promise<Rendered> {
  const { templateOnly } = request;
  const { texts, chart, run } = await prepare(side, request, loaded);
  const manifests = await run(chart.directory());
  const inValues = volatilityOf([
    ...texts.map(({ text }) => text),
    ...(request.set ?? []),
    ...(request.setString ?? []),
  ]);
  const uses = (feature: keyof Volatility) => chart.inTemplates[feature] || chart.inData[feature] || inValues[feature];
  const secrets = [chart.maskable(), asMaskable(valuesAsData(texts, request))];
  const mayVary = uses("random") || uses("clock") || uses("lookup") || (!templateOnly && uses("revision"));
  if (!mayVary) return { manifests, failures: [], notices: [], secrets };
  // In templates, `now` is rewritten to a later time. In values and other files it may belong to another program's
  // template and must stay as it is, so a real second has to pass.
  if (chart.inData.clock || inValues.clock) await setTimeout(1000);
  const again = await run(chart.nextDeployDirectory()).catch((error: unknown) => {
    rethrowMachineError(error);
    return run(chart.directory());
  });
  return { ...markUnstable(manifests, again, uses("lookup") && !templateOnly), secrets };
}

function writeValues(texts: readonly string[]): string[] {
  if (texts.length === 0) return [];
  const directory = scratchDirectory();
  const files = texts.map((text, index) => [`values-${index}`, text] as const);
  writeScratchFiles(directory, files);
  return files.map(([name]) => join(directory, name));
}

/** Each value is joined to its flag, so that none can be read as an option. */
function flagsOf(request: HelmRequest, valuesFiles: readonly string[]): string[] {
  const { values = [], setFile = [], capabilities } = request;
  const each = (flag: string, list: readonly (string | undefined)[] = []) =>
    list.filter(Boolean).map((value) => `--${flag}=${value}`);
  const switches = {
    "--include-crds": request.includeCrds,
    "--no-hooks": request.skipHooks,
    "--skip-tests": request.skipTests,
    "--skip-schema-validation": request.skipSchemaValidation,
    "--is-upgrade": request.isUpgrade,
  };
  return [
    ...each("namespace", [request.namespace || "default"]),
    ...each("kube-version", [capabilities?.kubernetes]),
    ...each("api-versions", capabilities?.apiVersions),
    ...each("values", valuesFiles.slice(0, values.length)),
    ...each("set", request.set),
    ...each("set-string", request.setString),
    ...each("set-literal", request.setLiteral),
    ...each(
      "set-file",
      setFile.map(({ key }, index) => `${plainKey(key)}=${valuesFiles[values.length + index]}`),
    ),
    ...Object.entries(switches).flatMap(([flag, isOn]) => (isOn ? flag : [])),
  ];
}

/** With `=` in the key, Helm would take what follows for a file to read. */
function plainKey(key: string): string {
  if (/[=,]|\\$/.test(key))
    throw new RenderError("unsupported", `${code(key.split(/[=,]/)[0] ?? "")} is followed by more than a key`);
  return key;
}

const origins = defineCache<{ file?: string }>();

function readOutput(side: Side, output: string, chart: ChartFiles, dialect?: YamlDialect): Manifest[] {
  return output.split(/^(?=---\n# Source: )/m).flatMap((part) => {
    const source = /^---\n# Source: (.*)/.exec(part)?.[1] ?? "";
    const { file } = origins(side.session, [chart, source], () => ({ file: fileCalled(chart, source)?.shown }));
    try {
      // Lines of the output are not lines of the template.
      return side.session.reader
        .read(part, source, dialect)
        .map(({ object }) => ({ object, origin: file === undefined ? undefined : { file } }));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new RenderError("broken", `In the output of ${code(source)}: ${error.message}`, {
        place: file === undefined ? undefined : { file },
      });
    }
  });
}
