// Follows pkg/app/app.go of helmfile/helmfile v1.5.2.

import {
  isObject,
  listAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import type { Failure } from "../contract.ts";
import { failureOf, RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import type { BuildJob, StateValues } from "./copy.ts";
import { entriesOf, expandPath, filesNamedIn, missingFile, pathInRevision } from "./files.ts";
import { STATE_EXTENSION } from "./roots.ts";
import { runJob } from "./run.ts";
import { StateLoader } from "./state.ts";

/** A release as helmfile prints it: with its templates inherited, its expressions run and its version locked. */
export interface ResolvedRelease {
  readonly spec: JsonObject;
  /** The helmfile that declares it, as printed and as loaded. */
  readonly state: JsonObject;
  readonly loader: StateLoader;
  readonly job: BuildJob;
}

/** A helmfile and those nested in it, in one environment. */
export interface Resolution {
  readonly releases: readonly ResolvedRelease[];
  readonly loaders: readonly StateLoader[];
  readonly failures: readonly Failure[];
}

interface Nesting {
  readonly overrides: readonly StateValues[];
  readonly selectors?: readonly string[];
  readonly above: readonly string[];
}

const MOST_FILES = 2000;

export function resolveHelmfile(side: Side, root: string, environment: string): Promise<Resolution> {
  let count = 0;
  const visit = async (file: string, { overrides, selectors, above }: Nesting): Promise<Resolution> => {
    const loader = new StateLoader(side, file, environment, overrides);
    const attempt = async (work: () => Promise<Resolution>) =>
      work().catch((error: unknown) => failing(side, loader, error));
    let isPassedOver = false;
    const found = await attempt(async () => {
      if (above.includes(file) || above.length > LIMITS.recursionDepth || ++count > MOST_FILES)
        throw new RenderError("uncertain", "Its nested helmfiles form a cycle, or are too many");
      const job = await loader.load();
      isPassedOver = !job;
      if (!job) return joined([]);
      const nested = loader.nested.map((entry) =>
        attempt(async () => {
          const nesting = {
            overrides: await loader.stateValues(listAt(entry, "values")),
            selectors: Array.isArray(valueAt(entry, "selectors")) ? stringsAt(entry, "selectors") : selectors,
            above: [...above, file],
          };
          return joined(await Promise.all(nestedFiles(side, loader, entry).map((path) => visit(path, nesting))));
        }),
      );
      return joined(await Promise.all([...nested, attempt(() => build(side, loader, { ...job, selectors }))]));
    });
    // A file that every environment passes over is no part of this helmfile, and may be applied by itself.
    return isPassedOver ? found : { ...found, loaders: [loader, ...found.loaders] };
  };
  return visit(root, { overrides: [], above: [] });
}

function joined(parts: readonly Resolution[]): Resolution {
  return {
    releases: parts.flatMap(({ releases }) => releases),
    loaders: parts.flatMap(({ loaders }) => loaders),
    failures: parts.flatMap(({ failures }) => failures),
  };
}

/** What a helmfile that fails would read is not known, but a change to a file that it names must show the failure. */
function failing(side: Side, loader: StateLoader, error: unknown): Resolution {
  const failure = failureOf(error, { file: side.tree.display(loader.file) });
  const named = (text: string) => filesNamedIn(side.tree, loader.directory, text);
  const others = [...loader.declared].filter(([name]) => name !== loader.environment);
  const own = named(JSON.stringify(loader.declared.get(loader.environment) ?? []));
  const ofOthers = new Set(named(JSON.stringify(others)));
  loader.sources.note([...own, ...named([...loader.texts.values()].join("\n")).filter((path) => !ofOthers.has(path))]);
  return { releases: [], loaders: [], failures: [failure] };
}

function nestedFiles({ tree }: Side, { directory, missingFileHandler = "Error" }: StateLoader, entry: Json): string[] {
  const written = stringAt(entry) ?? stringAt(entry, "path") ?? "";
  const paths = expandPath(tree, directory, written);
  if (paths.length === 0 && missingFileHandler === "Error") throw missingFile(pathInRevision(directory, written));
  return paths.flatMap((path) =>
    tree.kind(path) === "file" ? path : entriesOf(tree, path).filter((file) => STATE_EXTENSION.test(file)),
  );
}

async function build(side: Side, loader: StateLoader, loaded: BuildJob): Promise<Resolution> {
  const { directory, file, lockFile, sources } = loader;
  const lockPath =
    lockFile === undefined ? file.replace(STATE_EXTENSION, ".lock") : pathInRevision(directory, lockFile);
  const hasLock = lockPath !== file && side.tree.kind(lockPath) === "file";
  const job = { ...loaded, lock: hasLock ? await sources.read(lockPath) : undefined };
  const [state] = parseYaml(await runJob(side, job), side.tree.display(file), "kustomize");
  if (!isObject(state)) throw new RenderError("uncertain", "helmfile passed over the file");
  const releases = objectsAt(state, "releases").filter((spec) => isEnabled(spec, state));
  return { releases: releases.map((spec) => ({ spec, state, loader, job })), loaders: [], failures: [] };
}

/** A release whose condition does not hold is passed over like one that is not there. It is not uninstalled. */
function isEnabled(release: JsonObject, state: JsonObject): boolean {
  const keys = stringAt(release, "condition")?.split(".");
  if (!keys) return true;
  const holder = valueAt(state, "renderedvalues", ...keys.slice(0, -1));
  if (keys.at(-1) !== "enabled" || !isObject(holder))
    throw new RenderError("uncertain", "The `condition` of a release names nothing in the environment's values");
  return holder.enabled === true;
}

export function contextOf({ spec, state, loader }: ResolvedRelease): string | undefined {
  return stringAt(spec, "kubeContext") ?? stringAt(state, "environments", loader.environment, "kubeContext");
}
