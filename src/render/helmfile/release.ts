import { digestOf } from "../../manifest/digest.ts";
import { once } from "../../manifest/collections.ts";
import { canonicalJson, stringAt, stringsAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { fingerprintFiles } from "../../source/tree.ts";
import type { Failure, Notice, Recipe, Rendered, Target } from "../contract.ts";
import type { BareTarget } from "../discovery/contract.ts";
import { failed, failureOf, RenderError } from "../failure.ts";
import { asGuess, asUncertain } from "../guesses.ts";
import { isChart } from "../helm/file.ts";
import { helmRecipe } from "../helm/recipe.ts";
import { isRemote, type ChartSource } from "../helm/request.ts";
import { joinReads, settingsReadsOf } from "../reads.ts";
import { fixedRecipe, mapRecipe, placedRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import { chartOfRelease, isOn } from "./chart.ts";
import { blindChoices } from "./choices.ts";
import { leftOutOf } from "./fields.ts";
import { filesNamedIn } from "./files.ts";
import type { ResolvedRelease } from "./resolve.ts";
import { Sources } from "./sources.ts";
import { helmfileValuesOf } from "./values.ts";

export interface ReleaseSetting {
  readonly id: string;
  /** The id of its helmfile's target. */
  readonly parent: string;
  readonly cluster?: string;
  readonly bare: readonly BareTarget[];
  readonly isGuess: boolean;
}

export interface ReleaseTarget {
  readonly target: Target;
  readonly resolved: ResolvedRelease;
  readonly sources: Sources;
  /** It is not installed here, but the result of a function that Git does not know may switch it on. */
  readonly ifInstalled?: { readonly switchedBy: string; readonly recipe: Recipe };
}

export async function releaseTargetOf(
  side: Side,
  resolved: ResolvedRelease,
  setting: ReleaseSetting,
): Promise<ReleaseTarget> {
  const { spec } = resolved;
  const { id, parent, cluster } = setting;
  const sources = new Sources(side);
  const place = placeOf(side, resolved);
  const { recipe, merged, path } = await recipeOf(side, resolved, sources, setting).catch((error: unknown): Made => {
    const failure = failureOf(error, place);
    const read = [...sources.files(), ...filesNamedIn(side.tree, resolved.loader.directory, canonicalJson(spec))];
    sources.note(read);
    const values = valueAt(resolved.state, "renderedvalues");
    return { recipe: fixedRecipe(failed(failure), [failure.message, spec, values, fingerprintFiles(side.tree, read)]) };
  });
  const isInstalled = spec.installed !== false;
  const switchedBy = isInstalled ? undefined : blindChoices([resolved.loader.sources], [])[0]?.cause;
  const doubted = isInstalled
    ? withDoubts(side, recipe, resolved, sources, setting)
    : fixedRecipe(switchedBy ? asGuess(failed()) : failed(), "uninstalled");
  const reads = settingsReadsOf(
    side,
    sources.files().map((file) => ({ tree: side.tree, path: file })),
  );
  const object = declarationOf(spec);
  const withValues = once(() => ({
    ...object,
    spec: { ...(object.spec as JsonObject), values: isInstalled ? merged?.() : undefined },
  }));
  const target: Target = {
    id,
    type: "helmfile-release",
    ...(path !== undefined && { path: side.tree.display(path) || "." }),
    delivery: {
      tool: "helmfile",
      cluster,
      namespace: stringAt(spec, "namespace"),
      isUninstalled: !isInstalled,
      helm: {
        name: stringAt(spec, "name"),
        takesOwnership: isOn(resolved, "takeOwnership"),
        forcesConflicts: isOn(resolved, "forceConflicts"),
      },
    },
    // A release that is switched off still accounts for its files, whose change then deploys nothing.
    recipe: placedRecipe(
      { ...doubted, ...joinReads([isInstalled ? recipe : { ...recipe, releases: [] }, reads]) },
      place,
    ),
    owner: {
      manifest: { object, origin: { file: place.file, lineOf: () => place.line } },
      target: parent,
      get resolved() {
        return withValues();
      },
    },
  };
  return { target, resolved, sources, ...(switchedBy && { ifInstalled: { switchedBy, recipe } }) };
}

interface Made {
  readonly recipe: Recipe;
  readonly merged?: () => JsonObject;
  /** Of a chart in the repository. */
  readonly path?: string;
}

async function recipeOf(
  side: Side,
  release: ResolvedRelease,
  sources: Sources,
  setting: ReleaseSetting,
): Promise<Made> {
  const { spec } = release;
  const { flags, merged } = await helmfileValuesOf(side, release, sources);
  let chart: ChartSource;
  try {
    chart = chartOfRelease(side, release);
  } catch (error) {
    const files = flags.setFile?.map(({ file }) => ("tree" in file ? file.path : "")) ?? [];
    sources.note(files);
    const given = [merged(), flags.set, flags.setString, fingerprintFiles(side.tree, files)];
    return { recipe: fixedRecipe(failed(failureOf(error)), [spec.chart, spec.version, given]), merged };
  }
  const path = isRemote(chart) ? undefined : chart.path;
  if (path !== undefined && side.tree.kind(path) === "directory" && !isChart(side.tree, path))
    return { recipe: directoryRecipe(side, path, [flags.set, merged()], sources, setting), merged, path };
  const known = side.settings.capabilities(setting.cluster);
  const recipe = await helmRecipe(side, {
    chart,
    releaseName: stringAt(spec, "name") ?? "",
    namespace: stringAt(spec, "namespace"),
    capabilities: {
      ...known,
      kubernetes: known.kubernetes ?? stringAt(spec, "kubeVersion"),
      apiVersions: [...known.apiVersions, ...stringsAt(spec, "apiVersions")],
    },
    ...flags,
    skipTests: true,
    skipSchemaValidation: isOn(release, "skipSchemaValidation"),
    ...(path === undefined && { place: placeOf(side, release) }),
  });
  return { recipe, merged, path };
}

/** helmfile makes a chart of a kustomization or of manifests, and edits them on the way. They are shown as written. */
function directoryRecipe(
  side: Side,
  path: string,
  values: unknown,
  sources: Sources,
  { bare }: ReleaseSetting,
): Recipe {
  const files = side.tree.files(path);
  sources.note(files);
  const failure = unsupported(`${code(path || ".")} is no chart, and what helmfile makes of it is not followed`);
  const written = bare.find(({ treePath }) => treePath === path)?.recipe ?? fixedRecipe(failed(), "no objects");
  return mapRecipe(side, written, [values, path, fingerprintFiles(side.tree, files)], (rendered) =>
    asGuess({ ...rendered, failures: [...rendered.failures, failure] }),
  );
}

/** Adds what stands between Helm's output here and what helmfile deploys. */
function withDoubts(side: Side, recipe: Recipe, release: ResolvedRelease, sources: Sources, setting: ReleaseSetting) {
  const { spec, state, loader } = release;
  const both = [loader.sources, sources];
  const unknowns = both.flatMap((one) => one.unknowns());
  const leftOut = [...loader.leftOut, ...leftOutOf(spec)].filter(([key]) => key !== "hooks");
  const patches = filesNamedIn(side.tree, loader.directory, canonicalJson(leftOut));
  sources.note(patches);
  const commands = sources.unknowns().filter(({ unknown }) => unknown === "command");
  const unfollowed = [...new Set([...leftOut.map(([key]) => key), ...commands.map(({ name }) => name)])].sort();
  const secrets = both.flatMap(({ hiddenFiles }) => [...hiddenFiles]);
  const { trees } = side;
  const secretsDiffer =
    trees && secrets.some(([path, id]) => id && trees.old.contentId(path) !== trees.new.contentId(path));
  const key = {
    unfollowed,
    // A patch may be a template, and so change with the environment's values.
    inputs: digestOf(
      leftOut,
      commands.map(({ digest }) => digest).sort(),
      fingerprintFiles(side.tree, patches),
      patches.length > 0 ? state.renderedvalues : null,
    ),
    lacking: secrets.flatMap(([path, id]) => (id === undefined && !/::|:\/\//.test(path) ? path : [])),
    variables: [
      ...new Set(unknowns.flatMap(({ unknown, strings }) => (unknown === "variable" ? (strings[0] ?? []) : []))),
    ].sort(),
    encrypted:
      sources.hiddenFiles.size > 0 ? digestOf([...sources.hiddenFiles].map(([path, id]) => id ?? path)) : undefined,
    isGuess:
      setting.isGuess ||
      unfollowed.length > 0 ||
      isOn(release, "reuseValues") ||
      both.some(({ isGuess }) => isGuess) ||
      blindChoices([loader.sources], [sources]).length > 0 ||
      unknowns.some(({ use, unknown }) => use !== "printed" || unknown === "command"),
    // A new ciphertext may hold the same secret. Both sides agree on this, so it changes no fingerprint by itself.
    secretsDiffer: secretsDiffer && sources.hiddenFiles.size > 0,
  };
  const { variables: _variables, ...fingerprinted } = key;
  const mapped = mapRecipe(side, recipe, fingerprinted, (rendered): Rendered => {
    const names = listOf(unfollowed.map(code));
    const own =
      unfollowed.length > 0
        ? [unsupported(`The release is shown without its ${names}, which Rollcall does not follow`)]
        : [];
    // The pipeline may pass further values.
    const failures = [...rendered.failures.map((one) => (one.mayLackValues ? asUncertain(one) : one)), ...own];
    const result = { ...rendered, failures, encrypted: key.encrypted };
    return key.isGuess || key.secretsDiffer ? asGuess(result) : result;
  });
  const render = async () => {
    const rendered = await mapped.render();
    const notices = rendered.manifests.length > 0 ? noticesOn(key.variables, key.lacking) : [];
    return { ...rendered, notices: [...rendered.notices, ...notices] };
  };
  return { ...mapped, render };
}

function noticesOn(variables: readonly string[], lacking: readonly string[]): Notice[] {
  const messages = [
    variables.length > 0 &&
      `Git does not know ${listOf(variables.map(code))}, so a placeholder or the default stands in.`,
    lacking.length > 0 &&
      `The repository lacks ${listOf(lacking.map(code))}, so the release is rendered without those values.`,
  ];
  return messages.flatMap((message) => (message ? [{ code: "unknown-value", message }] : []));
}

function unsupported(message: string): Failure {
  return new RenderError("unsupported", message).failure;
}

/** A release is no object of a cluster. This stands for it in a report when its chart cannot be rendered. */
function declarationOf(spec: JsonObject): KubeObject {
  const { chart, version, installed = true } = spec;
  const metadata = { name: stringAt(spec, "name"), namespace: stringAt(spec, "namespace") };
  // A URL may hold a token.
  const shown = stringAt(chart)?.replace(/(?<=\/\/)[^/]*@|\?.*/g, "");
  return {
    apiVersion: "helmfile.readthedocs.io/v1",
    kind: "Release",
    metadata,
    spec: { chart: shown, version, installed },
  };
}

/** helmfile keeps no positions, so this is the first line under `releases` that gives the name. */
function placeOf({ tree }: Side, { spec, loader }: ResolvedRelease): Place {
  for (const [file, text] of loader.texts) {
    const lines = text.split("\n");
    const start = lines.findIndex((line) => line.startsWith("releases:"));
    const at = lines.findIndex(
      (line, index) => index > start && /\bname: *["']?([\w.-]+)/.exec(line)?.[1] === spec.name,
    );
    if (start >= 0 && at >= 0) return { file: tree.display(file), line: at + 1 };
  }
  return { file: tree.display(loader.file) };
}
