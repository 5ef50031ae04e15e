import type { Sided } from "../../../apiserver/contract.ts";
import { once } from "../../../manifest/collections.ts";
import { decodeText } from "../../../manifest/documents.ts";
import { jsonEqual, objectsAt, stringAt, type JsonObject } from "../../../manifest/json.ts";
import type { Place } from "../../../manifest/manifest.ts";
import type { FieldPath } from "../../../manifest/path.ts";
import { toYaml } from "../../../manifest/yaml.ts";
import { childOf, isWithin } from "../../../source/tree.ts";
import { satisfies } from "../../remote/versions.ts";
import { metadataOf, subchartDirectories, type ChartFiles } from "../chart-files.ts";
import { CHART_FILE } from "../file.ts";
import { chartVersionIn, dependenciesIn, parseChartFile } from "../metadata.ts";
import type { ChartVersions } from "./contract.ts";
import { locate } from "./lines.ts";

/** A new version of a chart, or of one of its dependencies. */
export interface ChartEdit {
  readonly chart: ChartVersions;
  readonly isDependency: boolean;
  readonly place?: Place;
  /** The new chart as it would be without this edit. */
  readonly undone: () => ChartFiles;
}

/**
 * `isPinned` says that the version decides which files are deployed. Where it does not, the version is only a label,
 * and an edit to a template beside it is no part of it.
 */
export function chartEditsBetween(files: Sided<ChartFiles>, isPinned: boolean): ChartEdit[] {
  const bumps = bumpsBelow(files, { old: "", new: "" });
  const dependencies = bumps.map((bump) => ({
    chart: bump.chart,
    isDependency: true,
    place: placeOfBump(files, bump),
    undone: once(() => withDependencyOf("old", files.new, files, bump)),
  }));
  const chart = versionsOf(metadataOf(files.old), metadataOf(files.new));
  if (!chart) return dependencies;
  const place = placeIn(files.new, CHART_FILE, [chart.isAppVersion ? "appVersion" : "version"]);
  const undone = once(() =>
    isPinned
      ? bumps.reduce((result, bump) => withDependencyOf("new", result, files, bump), files.old)
      : withOldMetadata(files),
  );
  return [{ chart, isDependency: false, place, undone }, ...dependencies];
}

function versionsOf(old: JsonObject, next: JsonObject): ChartVersions | undefined {
  const [oldName = "", name = ""] = [stringAt(old, "name"), stringAt(next, "name")];
  const versions = { old: chartVersionIn(old) ?? "", new: chartVersionIn(next) ?? "" };
  if (oldName !== name) return { name, oldName, ...versions };
  if (versions.old !== versions.new) return { name, ...versions };
  const [before, after] = [old, next].map(({ appVersion }) => chartVersionIn({ version: appVersion }));
  return before && after && before !== after ? { name, old: before, new: after, isAppVersion: true } : undefined;
}

/** A dependency with a new version: its directory, and that of the chart which declares it. */
interface Bump {
  readonly chart: ChartVersions;
  readonly directory: Sided<string>;
  readonly parent: Sided<string>;
}

/** Only a chart in the repository counts, since the author does not choose the dependencies of any other. */
function bumpsBelow(files: Sided<ChartFiles>, parent: Sided<string>): Bump[] {
  if (files.new.get(childOf(parent.new, CHART_FILE))?.shown === undefined) return [];
  const earlier = subchartDirectories(files.old, parent.old).map((at) => ({ at, ...metadataOf(files.old, at) }));
  return subchartDirectories(files.new, parent.new).flatMap((at) => {
    const metadata = metadataOf(files.new, at);
    const index = earlier.findIndex((other) => stringAt(other, "name") === metadata.name);
    const [old] = index < 0 ? [] : earlier.splice(index, 1);
    if (!old) return [];
    const [chart, directory] = [versionsOf(old, metadata), { old: old.at, new: at }];
    return chart && !chart.isAppVersion ? [{ chart, directory, parent }] : bumpsBelow(files, directory);
  });
}

/** `chart`, which is of the other side, with this dependency as `side` has it. */
function withDependencyOf(side: "old" | "new", chart: ChartFiles, files: Sided<ChartFiles>, bump: Bump): ChartFiles {
  const other = side === "old" ? "new" : "old";
  const [from, to] = [bump.directory[side], bump.directory[other]];
  const result = new Map([...chart].filter(([path]) => !isWithin(path, to)));
  for (const [path, file] of files[side]) if (isWithin(path, from)) result.set(to + path.slice(from.length), file);
  // Helm gives a subchart its alias and its condition only while it has the version that is asked for.
  const list = listOfDependencies(chart, bump.parent[other]);
  const dependencies = objectsAt(list.content, "dependencies").map((entry) =>
    entry.name === bump.chart.name && satisfies(bump.chart[other], chartVersionIn(entry))
      ? { ...entry, version: bump.chart[side] }
      : entry,
  );
  return result.set(list.path, { content: Buffer.from(toYaml({ ...list.content, dependencies })) });
}

function withOldMetadata(files: Sided<ChartFiles>): ChartFiles {
  const [old, { dependencies }] = [metadataOf(files.old), metadataOf(files.new)];
  const file = jsonEqual(old.dependencies, dependencies) ? files.old.get(CHART_FILE) : undefined;
  return new Map(files.new).set(CHART_FILE, file ?? { content: Buffer.from(toYaml({ ...old, dependencies })) });
}

function listOfDependencies(files: ChartFiles, directory: string, names = ["requirements.yaml", CHART_FILE]) {
  const path = names.map((name) => childOf(directory, name)).find((candidate) => files.has(candidate)) ?? "";
  const file = files.get(path);
  return { path, content: file ? parseChartFile(decodeText(file.content), path) : {} };
}

/** The line that was edited: in the declaration, else in the lock file, else in the dependency's own `Chart.yaml`. */
function placeOfBump(files: Sided<ChartFiles>, { chart, parent, directory }: Bump): Place | undefined {
  const editedIn = (names?: string[]) => {
    const earlier = dependenciesIn(listOfDependencies(files.old, parent.old, names).content);
    const { path, content } = listOfDependencies(files.new, parent.new, names);
    const index = dependenciesIn(content).findIndex(
      (entry) =>
        entry.name === chart.name &&
        satisfies(chart.new, entry.version) &&
        !earlier.some(
          ({ name, alias, version }) => name === entry.name && alias === entry.alias && version === entry.version,
        ),
    );
    return index < 0 ? undefined : placeIn(files.new, path, ["dependencies", index, "version"]);
  };
  return (
    editedIn() ??
    editedIn(["Chart.lock", "requirements.lock"]) ??
    placeIn(files.new, childOf(directory.new, CHART_FILE), ["version"]) ??
    placeIn(files.new, listOfDependencies(files.new, parent.new).path, ["dependencies"])
  );
}

function placeIn(files: ChartFiles, path: string, field: FieldPath): Place | undefined {
  const file = files.get(path);
  if (file?.shown === undefined) return undefined;
  return { file: file.shown, line: locate(decodeText(file.content))[0]?.lineOf(field) };
}

/** The paths at which two charts differ. */
export function differingFiles(a: ChartFiles, b: ChartFiles): string[] {
  const isSame = (path: string) => {
    const [one, other] = [a.get(path), b.get(path)];
    return one !== undefined && other !== undefined && one.content.equals(other.content);
  };
  return a === b ? [] : [...new Set([...a.keys(), ...b.keys()])].filter((path) => !isSame(path));
}
