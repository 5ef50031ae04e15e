// Follows internal/bundlereader/style.go of rancher/fleet v0.16.1.
// Follows internal/bundlereader/charturl.go of rancher/fleet v0.16.1.

import { code } from "../../manifest/messages.ts";
import { isWithin, resolveInTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { isChart } from "../helm/file.ts";
import type { ChartSource, RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import { missingPath, type Contents } from "./contents.ts";
import type { BundleSettings } from "./settings.ts";

const ARCHIVE_URL = /^(https?:\/\/[^?]+)\/(([^/?]+?)(?:-(v?\d+\.\d+\.\d+[^/?]*))?\.(?:tgz|tar\.gz)(?:\?.*)?)$/;
/** `git::https://…`, `git@host:…` or `github.com/…`. */
const OTHER_ADDRESS = /:|^[\w-]+(?:\.[\w-]+)+\//;

/** Undefined for a bundle of manifests or a kustomization. Throws `RenderError`. */
export async function chartSourceOf(
  side: Side,
  { directory, tree }: Contents,
  settings: BundleSettings,
): Promise<ChartSource | undefined> {
  const [chart = "", repository, version] = ["chart", "repo", "version"].map((key) => settings.text("helm", key));
  if (repository?.startsWith("oci://")) return { repository, name: "", version };
  if (repository) return { repository, name: chart, version };
  if (chart.startsWith("oci://")) return inRegistry(chart, version);
  const [, holder, archive, name = "", archiveVersion] = ARCHIVE_URL.exec(chart) ?? [];
  if (holder) return { repository: holder, name, version: archiveVersion, archive };

  const place = settings.placeOf("helm", "chart");
  const path = resolveInTree(directory, chart);
  if (path === undefined || !side.tree.kind(path)) {
    if (!OTHER_ADDRESS.test(chart)) throw await missingPath(side, directory, chart, place);
    const message = "Its chart is not in a Helm repository, a registry or an archive, so Rollcall does not download it";
    throw new RenderError("unsupported", message, { place });
  }
  if (isWithin(path, directory) && isChart(tree, path)) return { tree, path };
  if (path === directory) return undefined;
  const cause = isWithin(path, directory) ? "is no directory with a `Chart.yaml`" : "lies outside the bundle";
  throw new RenderError("uncertain", `The chart ${code(chart)} ${cause}, so Fleet does not find it`, { place });
}

function inRegistry(address: string, version: string | undefined): RemoteChart {
  const [, repository = address, tag] = /^(oci:\/\/.*\/[^:/@]+):([^:/]+)$/.exec(address) ?? [];
  return { repository, name: "", version: version ?? tag };
}
