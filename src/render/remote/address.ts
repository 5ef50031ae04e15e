import { code } from "../../manifest/messages.ts";
import { isOpaque } from "../../manifest/placeholder.ts";
import { RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { displayAddress } from "../network.ts";
import type { Mirror } from "./mirrors.ts";

export function isOci({ repository }: RemoteChart): boolean {
  return repository.startsWith("oci://");
}

/** Where a chart's versions are listed: its Helm repository, or its own name in a registry. */
export function addressOf(chart: RemoteChart): string {
  const repository = chart.repository.replace(/\/+$/, "");
  return isOci(chart) && chart.name ? `${repository}/${chart.name}` : repository;
}

/** As its `Chart.yaml` has it. */
export function chartNameOf({ name, repository }: RemoteChart): string {
  return (name || repository).split("/").filter(Boolean).at(-1) ?? "";
}

/** The source has answered, and lacks the chart. That says nothing when only the cluster knows what is asked for. */
export function notAtSource(chart: RemoteChart, predicate: string): RenderError {
  const asked = [chart.repository, chart.name, chart.version, chart.digest].join(" ");
  const kind = isOpaque(asked) || /\$[{(\w]|\{\{/.test(asked) ? "unreachable" : "absent";
  return new RenderError(kind, `${describeChart(chart)} ${predicate}`);
}

export function notInMirror(chart: RemoteChart, { to }: Mirror): RenderError {
  const message = `${describeChart(chart)} is not in the mirror ${displayAddress(to)}, though the source may have it`;
  return new RenderError("unreachable", message);
}

/** The start of a sentence. */
export function describeChart({ name, repository, ...chart }: RemoteChart): string {
  const version = chart.digest ?? chart.version;
  const which = name ? code(name) : displayAddress(repository);
  return `The chart ${which}${version ? ` at ${code(version)}` : ""}${name ? ` from ${displayAddress(repository)}` : ""}`;
}
