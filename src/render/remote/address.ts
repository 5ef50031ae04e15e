import { code } from "../../manifest/messages.ts";
import type { RemoteChart } from "../helm/request.ts";
import { displayAddress } from "../network.ts";

export function isOci({ repository }: RemoteChart): boolean {
  return repository.startsWith("oci://");
}

/** Where a chart's versions are listed: its Helm repository, or its own name in a registry. */
export function addressOf(chart: RemoteChart): string {
  const repository = chart.repository.replace(/\/+$/, "");
  return isOci(chart) && chart.name ? `${repository}/${chart.name}` : repository;
}

/** The start of a sentence. */
export function describeChart({ name, version, repository }: RemoteChart): string {
  const which = name ? code(name) : displayAddress(repository);
  return `The chart ${which}${version ? ` at ${code(version)}` : ""}${name ? ` from ${displayAddress(repository)}` : ""}`;
}
