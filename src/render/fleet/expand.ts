// Follows internal/cmd/cli/apply/apply.go of rancher/fleet v0.16.1.

import { posix } from "node:path";
import type { Sided } from "../../apiserver/contract.ts";
import { stringAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { childOf, isWithin, parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import type { Target } from "../contract.ts";
import { clusterAround } from "../discovery/bare-target.ts";
import type { BareTarget, Expansion, GivenTargets } from "../discovery/contract.ts";
import { RenderError } from "../failure.ts";
import { CHART_FILE, isChart } from "../helm/file.ts";
import { trace, type Side } from "../side.ts";
import { plainBundle, readBundle, type Bundle } from "./bundle.ts";
import { contentsOf } from "./contents.ts";
import { BUNDLE_FILES, bundleFileIn } from "./file.ts";
import { BundleSettings } from "./settings.ts";
import { bundleTarget } from "./target.ts";
import { variantsOf } from "./variants.ts";

/** Each directory with a `fleet.yaml` is a bundle, also inside another. */
export async function expandFleet(
  side: Side,
  { markers = [], bare }: GivenTargets,
  previous: ReadonlySet<string> = new Set(),
): Promise<Expansion<ReadonlySet<string>>> {
  const directories = [...new Set([...markers.map(parentOf), ...previous])];
  const pairs = (await Promise.all(directories.map((directory) => onBothSides(side, directory)))).filter(
    (pair) => pair[side.name],
  );
  const targets = (await Promise.all(pairs.map((pair) => targetsOf(side, pair)))).flat();
  const bundles = new Set(pairs.flatMap((pair) => pair[side.name]?.directory ?? []));
  const parts = await Promise.all(targets.map((target) => idlePartsOf(side, target, bare)));
  const files = new Set([...parts.flat(), ...targets.flatMap(({ recipe }) => recipe.sourcePaths)]);
  return { targets, owns: { files }, notices: [], state: bundles };
}

/**
 * The files that a target does not read, and that are no targets of their own all the same: overlays, what
 * `.fleetignore` names, and all of a bundle that cannot be read. Other manifests beside a chart may be applied by hand.
 */
async function idlePartsOf(side: Side, { treePath: directory = "", recipe }: Target, bare: readonly BareTarget[]) {
  const inside = bare.filter(({ treePath }) => isWithin(treePath, directory));
  // At the top, that would be all the rest of the repository.
  if (recipe.knownFailure) return directory === "" ? [] : inside.flatMap(({ ownFiles }) => ownFiles);
  const { tree } = await contentsOf(side, directory);
  const overlays = childOf(directory, "overlays");
  const isIgnored = (file: string) => !tree.kind(file) && !/(?:^|\/)\./.test(file.slice(directory.length));
  return inside.flatMap(({ type, ownFiles }) =>
    ownFiles.filter((file) => isIgnored(file) || (type === "manifests" && isWithin(file, overlays))),
  );
}

/** This side's bundle in a directory, and the same bundle on the other side. */
async function onBothSides(side: Side, directory: string): Promise<Partial<Sided<Bundle>>> {
  const { trees = { old: side.tree, new: side.tree } } = side;
  const old = await readBundle(side, trees.old, directory);
  const next = await readBundle(side, trees.new, directory, old !== undefined);
  if (old && next) return { old, new: next };
  if (next) return { old: await namesake(side, next, trees.new, trees.old), new: next };
  if (!old) return {};
  const moved = await namesake(side, old, trees.old, trees.new);
  // The new side comes upon a bundle that has moved in its new directory.
  if (moved) return side.name === "old" ? { old, new: moved } : {};
  return { old, new: remainsOf(old, trees.new) };
}

/** A bundle that sets `name` is still the same in another directory. `other` is the tree to look in. */
async function namesake(side: Side, bundle: Bundle, own: FileTree, other: FileTree): Promise<Bundle | undefined> {
  const name = stringAt(bundle.fields, "name");
  if (!name) return undefined;
  const onlyIn = async (tree: FileTree, without: FileTree) => {
    const files = tree.files("").filter((file) => BUNDLE_FILES.includes(posix.basename(file)));
    const directories = files.map(parentOf).filter((directory) => !bundleFileIn(without, directory));
    const bundles = await Promise.all(directories.map((directory) => readBundle(side, tree, directory)));
    return bundles.filter((one) => one?.fields.name === name);
  };
  const [here, there] = [await onlyIn(own, other), await onlyIn(other, own)];
  return here.length === 1 && there.length === 1 ? there[0] : undefined;
}

/** A GitRepo that names a directory deploys its manifests without a `fleet.yaml` too. */
function remainsOf({ directory }: Bundle, tree: FileTree): Bundle | undefined {
  if (tree.kind(directory) !== "directory") return undefined;
  const files = tree.files(directory).filter((file) => /(?:^|\/)[^./][^/]*\.ya?ml$/.test(file));
  const nested = files.filter((file) => BUNDLE_FILES.includes(posix.basename(file))).map(parentOf);
  const isLeft = (file: string) => !nested.some((top) => top !== directory && isWithin(file, top));
  return files.some(isLeft) ? plainBundle(tree, directory) : undefined;
}

async function targetsOf(side: Side, pair: Partial<Sided<Bundle>>): Promise<Target[]> {
  const bundle = pair[side.name];
  if (!bundle) return [];
  // A side that is absent or cannot be read is taken to select clusters as the other does.
  const readable = [pair.old, pair.new].flatMap((one) => (one && !one.failure ? one : []));
  const { variants, isCutOff } = variantsOf({ old: readable[0] ?? bundle, new: readable.at(-1) ?? bundle });
  const top = childOf((pair.new ?? bundle).directory, "fleet.yaml");
  const lostItsFile = pair.new !== undefined && pair.new.file === undefined;
  const targets = variants.flatMap((variant) => {
    const id = variant.name ? `${top}@${variant.name}` : top;
    const settingsOn = (name: "old" | "new") => {
      const [one, customisations] = [pair[name], variant[name]];
      const isUnmeant = one && customisations?.length === 0 && needsCustomisation(side.trees?.[name] ?? side.tree, one);
      return one && customisations && !isUnmeant
        ? new BundleSettings(one, one.failure ? [] : customisations)
        : undefined;
    };
    const both = { old: settingsOn("old"), new: settingsOn("new") };
    const settings = both[side.name];
    if (!settings || [both.old, both.new].every((one) => !one || hasIgnoredSource(side, one))) return [];
    const isGuess = variant.isGuess || lostItsFile;
    trace(side, `${code(id)} is a Fleet target${isGuess ? ", though it may be that no cluster gets it" : ""}`);
    const cluster = variant.cluster ?? clusterAround(side, { id, path: bundle.directory });
    return bundleTarget(side, { id, cluster, settings, both, isGuess });
  });
  if (!isCutOff) return Promise.all(targets);
  const message = "Its customisations overlap in too many ways to render each";
  const settings = new BundleSettings({ ...bundle, failure: new RenderError("unsupported", message).failure }, []);
  const rest = { id: `${top}@overlaps`, cluster: undefined, settings, both: {}, isGuess: true };
  return Promise.all([...targets, bundleTarget(side, rest)]);
}

/** Whether the configuration's `ignore` names the kustomization or the chart that these settings render. */
function hasIgnoredSource(side: Side, settings: BundleSettings): boolean {
  const isIgnored = (directory = "", name: string) => {
    const file = resolveInTree(settings.bundle.directory, `./${directory}/${name}`);
    return file !== undefined && side.settings.isIgnored(file);
  };
  const [built, chart] = [settings.text("kustomize", "dir"), settings.text("helm", "chart")];
  if (built) return isIgnored(built, "kustomization.yaml");
  return chart !== undefined && !settings.text("helm", "repo") && !chart.includes(":") && isIgnored(chart, CHART_FILE);
}

/** With a chart or a kustomization only in its customisations, the plain bundle is a heap of their parts. */
function needsCustomisation(tree: FileTree, { fields, directory, customisations }: Bundle): boolean {
  const namesSource = (options: typeof fields) =>
    Boolean(
      stringAt(options, "kustomize", "dir") || stringAt(options, "helm", "chart") || stringAt(options, "helm", "repo"),
    );
  if (namesSource(fields) || isChart(tree, directory) || tree.kind(childOf(directory, "kustomization.yaml")))
    return false;
  const deploying = customisations.filter((one) => one.fields.doNotDeploy !== true);
  return deploying.length > 0 && deploying.every((one) => namesSource(one.fields));
}
