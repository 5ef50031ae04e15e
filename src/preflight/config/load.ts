import type { Sided } from "../../apiserver/contract.ts";
import { FileError, formatPlace, UnavailableFileError, UsageError } from "../../manifest/errors.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { DraftProblem } from "../../report/draft.ts";
import { childOf, readText, type FileTree } from "../../source/tree.ts";
import type { Config } from "./schema.ts";
import { asFoundOn, expandGlobs } from "./target-globs.ts";
import type { Exists } from "./target-pairs.ts";
import { trustedConfigs } from "./trust.ts";

export const DEFAULT_CONFIG = ".rollcall.yaml";
/** The names that are looked for when no file is named. */
export const CONFIG_NAMES = [DEFAULT_CONFIG, ".rollcall.yml"];

export interface ConfigFile {
  readonly tree: FileTree;
  readonly path: string;
}

export function configIn(tree: FileTree, directory: string): ConfigFile | undefined {
  const path = CONFIG_NAMES.map((name) => childOf(directory, name)).find((file) => tree.kind(file) === "file");
  return path === undefined ? undefined : { tree, path };
}

interface LoadedConfig {
  /** What each side is rendered with. Both hold the same guarded settings: those of the old side. */
  readonly configs: Sided<Config> & { readonly underBase?: Sided<Config> };
  readonly problems: readonly DraftProblem[];
}

export async function loadConfig(files: Sided<ConfigFile | undefined>, trees: Sided<FileTree>): Promise<LoadedConfig> {
  const read = async (file: ConfigFile | undefined) => {
    const config = await readConfig(file);
    return config instanceof FileError ? { config, unmatched: [] } : expandGlobs(config, trees);
  };
  const [old, next] = await Promise.all([read(files.old), read(files.new)]);
  const has = (tree: FileTree) => (path: string) => tree.kind(path) !== undefined;
  const exists = { old: has(trees.old), new: has(trees.new) };
  const { configs, problems } = pairConfigs({ old: old.config, new: next.config }, files, exists);
  const found = (sides: Sided<Config>) => ({ old: asFoundOn("old", sides.old), new: asFoundOn("new", sides.new) });
  const unmatched = next.unmatched.map((glob): DraftProblem => ({
    code: "target-missing",
    severity: "warning",
    message: `Nothing matches ${code(glob)}, which is listed in ${code("targets")}`,
    place: files.new && { file: files.new.tree.display(files.new.path) },
  }));
  return {
    configs: { ...found(configs), underBase: configs.underBase && found(configs.underBase) },
    problems: [...problems, ...unmatched],
  };
}

function pairConfigs(
  { old, new: next }: Sided<Config | FileError>,
  files: Sided<ConfigFile | undefined>,
  exists: Exists,
): LoadedConfig {
  if (next instanceof FileError) {
    if (old instanceof FileError) throw new UsageError(`${formatPlace(next.place)}: ${next.message}`);
    const message = `The configuration is invalid: ${next.message}`;
    return {
      configs: trustedConfigs(old, old, exists),
      problems: [{ code: "config-invalid", severity: "error", message, place: next.place }],
    };
  }
  const file = files.new ?? files.old;
  const place = file && { file: file.tree.display(file.path) };
  if (old instanceof FileError) {
    const message =
      "The configuration on the base is invalid, so the default gate judges this change, which repairs it.";
    // The base's list of targets cannot be read, so the repaired list stands in for it.
    const configs = {
      ...trustedConfigs({ targets: next.targets, discover: next.discover }, next, exists),
      underBase: undefined,
    };
    return { configs, problems: [{ code: "config-repaired", severity: "warning", message, place }] };
  }
  const configs = trustedConfigs(old, next, exists);
  const { waiting } = configs;
  if (waiting.length === 0) return { configs, problems: [] };
  const message = `This change edits ${listOf(waiting.map(code), 8)} in the configuration. That counts once it is merged; the base's settings judge this change.`;
  return { configs, problems: [{ code: "config-changed", severity: "warning", message, place }] };
}

async function readConfig(file: ConfigFile | undefined): Promise<Config | FileError> {
  if (!file) return {};
  // The schema library is the slowest thing to load, and most runs have no configuration.
  const { parseConfig } = await import("./validate.ts");
  try {
    return parseConfig(await readText(file.tree, file.path), file.tree.display(file.path));
  } catch (error) {
    // It may well be valid, and without it the gate would be the default one.
    if (error instanceof UnavailableFileError) throw new UsageError(`${formatPlace(error.place)}: ${error.message}`);
    if (error instanceof FileError) return error;
    throw error;
  }
}
