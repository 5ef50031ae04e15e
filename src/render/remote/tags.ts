// Follows pkg/registry/client.go of helm/helm v4.2.4.
// Follows internal/helm/repository/oci_chart_repository.go of fluxcd/source-controller v1.9.1.

import { compileGoRegexp } from "../../manifest/go-regexp.ts";
import { RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { highestMatching, isFullVersion, isRange, isChartVersion } from "./versions.ts";

/** The tag that a chart's version means, with `+` for `_` where it was chosen. Tags are listed only for a range. */
export async function chooseTag(chart: RemoteChart, list: () => Promise<string[]>): Promise<string | undefined> {
  const { version, tagFilter, fluxField } = chart;
  if (version && isLiteral(version, fluxField)) return version;
  const tags = (await list()).filter(tagFilter ? matcherOf(tagFilter) : () => true);
  const versions = tags.map((tag) => tag.replaceAll("_", "+"));
  return highestMatching(
    versions.filter((tag) => isFullVersion(tag, { allowsV: fluxField === "semver" })),
    version,
  );
}

/** Helm takes `1.1` for a tag, and a HelmChart takes it for a range. */
function isLiteral(version: string, field: RemoteChart["fluxField"]): boolean {
  if (field === "tag" || field === "semver") return field === "tag";
  return (
    !isRange(version) || (field === "version" ? isFullVersion(version, { allowsV: true }) : isChartVersion(version))
  );
}

function matcherOf(filter: string): (tag: string) => boolean {
  const pattern = compileGoRegexp(filter);
  if (!pattern) throw new RenderError("broken", "The filter for the chart's tags is not a regular expression");
  return (tag) => pattern.test(tag);
}
