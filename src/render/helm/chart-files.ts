// Follows pkg/chart/v2/loader/load.go of helm/helm v4.2.4.

import { gunzipSync } from "node:zlib";
import { decodeText } from "../../manifest/documents.ts";
import { FileError } from "../../manifest/errors.ts";
import type { JsonObject } from "../../manifest/json.ts";
import { formatBytes, LIMITS } from "../../manifest/limits.ts";
import { childOf, parentOf, resolveInTree } from "../../source/tree.ts";
import { CHART_FILE } from "./file.ts";
import { dependenciesIn, parseChartFile } from "./metadata.ts";

export interface ChartFile {
  readonly content: Buffer;
  /** Its name in reports. Absent for a file that comes out of an archive. */
  readonly shown?: string;
}

/** A chart with all its subcharts unpacked, so that Helm reads nothing that was not looked at. By path from its root. */
export type ChartFiles = ReadonlyMap<string, ChartFile>;

const SUBCHART_ARCHIVE = /^(?:charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;

/** `file` names the archive in errors. Throws `FileError`. */
export function unpackChart(archive: Buffer, file: string): Promise<ChartFiles> {
  return unpack(archive, file, { bytes: LIMITS.renderOutputBytes, archives: MOST_ARCHIVES });
}

const MOST_ARCHIVES = 500;

async function unpack(archive: Buffer, file: string, left: { bytes: number; archives: number }): Promise<ChartFiles> {
  const { unpackTar } = await import("modern-tar");
  const files = new Map<string, ChartFile>();
  try {
    const tar = gunzipSync(archive, { maxOutputLength: left.archives-- > 0 ? Math.max(left.bytes, 1) : 1 });
    left.bytes -= tar.length;
    for (const { header, data } of await unpackTar(tar)) {
      const path = resolveInTree("", header.name.replaceAll("\\", "/").replace(/^[^/]*\/?/, ""));
      if (path && header.type === "file") files.set(path, { content: Buffer.from(data ?? []) });
    }
  } catch {
    const limit = formatBytes(LIMITS.renderOutputBytes);
    throw new FileError(`not a chart archive, or larger than the limit of ${limit} once unpacked`, { file });
  }
  if (!files.has(CHART_FILE)) throw new FileError(`the archive has no ${CHART_FILE}`, { file });
  return unpackSubcharts(files, (content) => unpack(content, file, left));
}

export async function unpackSubcharts(
  files: ChartFiles,
  open: (archive: Buffer, file: string) => Promise<ChartFiles> = unpackChart,
): Promise<ChartFiles> {
  const result = new Map(files);
  for (const [path, { content, shown }] of files) {
    if (!SUBCHART_ARCHIVE.test(path)) continue;
    result.delete(path);
    for (const [inner, file] of await open(content, shown ?? path)) result.set(`${path}.d/${inner}`, file);
  }
  return result;
}

/** The `Chart.yaml` of the chart or subchart in `directory`. Throws `FileError`. */
export function metadataOf(files: ChartFiles, directory = ""): JsonObject {
  const path = childOf(directory, CHART_FILE);
  const file = files.get(path);
  return file ? parseChartFile(decodeText(file.content), file.shown ?? path) : {};
}

export function subchartDirectories(files: ChartFiles, directory = ""): string[] {
  const holder = childOf(directory, "charts");
  const isSubchartFile = (path: string) => path.endsWith(`/${CHART_FILE}`) && parentOf(parentOf(path)) === holder;
  return [...files.keys()].filter(isSubchartFile).map(parentOf);
}

/** The file that Helm calls `web/charts/db/templates/a.yaml`, where `db` is a subchart's name or alias. */
export function fileCalled(files: ChartFiles, helmPath: string): ChartFile | undefined {
  const locate = (directory: string, rest: string): ChartFile | undefined => {
    const [, alias, inner] = /^charts\/([^/]+)\/(.*)/.exec(rest) ?? [];
    if (inner === undefined) return files.get(childOf(directory, rest));
    const name = dependenciesIn(metadataOf(files, directory)).find((entry) => entry.alias === alias)?.name ?? alias;
    const subchart = subchartDirectories(files, directory).find(
      (candidate) => metadataOf(files, candidate).name === name,
    );
    return subchart === undefined ? undefined : locate(subchart, inner);
  };
  return locate("", helmPath.replace(/^[^/]*\//, ""));
}
