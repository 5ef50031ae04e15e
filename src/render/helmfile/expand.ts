import { groupBy } from "../../manifest/collections.ts";
import { checkTargetCount } from "../../manifest/limits.ts";
import { code } from "../../manifest/messages.ts";
import type { Expansion, GivenTargets } from "../discovery/contract.ts";
import { trace, type Side } from "../side.ts";
import { peekText } from "../texts.ts";
import { resolveDeployment, deploymentId, type HelmfileDeployment } from "./deployment.ts";
import { environmentsOf } from "./environments.ts";
import { DEFAULT_FILE, isBootstrap, nameOfRoot } from "./roots.ts";

export interface HelmfileState {
  readonly deployments: ReadonlyMap<string, HelmfileDeployment>;
  /** The files that were nested in others. One that is let go is switched off, and does not come back as a root. */
  readonly parts: ReadonlySet<string>;
}

export async function expandHelmfiles(
  side: Side,
  given: GivenTargets,
  previous: HelmfileState | undefined,
): Promise<Expansion<HelmfileState>> {
  const deployments: HelmfileDeployment[] = [];
  const parts = new Set<string>();
  // Flux takes over the releases that set it up, and reports on them itself.
  const hasFlux = given.ofOtherTools.some(({ type }) => type === "flux-kustomization");
  const files = (given.markers ?? []).filter((file) => !(hasFlux && isBootstrap(file)));
  for (const wave of await inWaves(side, files)) {
    const roots = wave.filter(
      (file) => !parts.has(file) && !(previous?.parts.has(file) && staysNested(side, file, previous)),
    );
    const made = await Promise.all(
      [...groupBy(roots, nameOfRoot).values()].map((files) => deploymentsOf(side, files, given, previous)),
    );
    for (const part of made.flat().flatMap((deployment) => deployment.parts)) parts.add(part);
    deployments.push(...made.flat());
  }
  const isPart = ({ files }: HelmfileDeployment) =>
    deployments.some((other) => other.isResolved && files.every((file) => other.parts.includes(file)));
  const kept = deployments.filter((deployment) => !isPart(deployment));
  const targets = kept.flatMap(({ target, releases }) => [target, ...releases]);
  checkTargetCount(targets.length);
  for (const { target } of kept) trace(side, `${code(target.id)} is a root, since no other helmfile uses it`);
  return {
    targets,
    owns: { files: new Set(targets.flatMap(({ recipe }) => recipe.sourcePaths)) },
    notices: [],
    state: { deployments: new Map(kept.map((deployment) => [deployment.target.id, deployment])), parts },
  };
}

/** When the helmfile above it is deleted, it is probably applied by itself. */
function staysNested({ tree }: Side, file: string, { deployments }: HelmfileState): boolean {
  return [...deployments.values()].some(
    ({ parts, files }) => parts.includes(file) && files.some((root) => tree.kind(root)),
  );
}

/** Those that may use others come first, so that a part is seldom resolved as a root in vain. */
async function inWaves(side: Side, files: readonly string[]): Promise<string[][]> {
  const ranked = await Promise.all(
    files.map(async (path) => {
      const usesOthers = /^(?:helmfiles|bases):/m.test((await peekText(side, { tree: side.tree, path })) ?? "");
      const depth = nameOfRoot(path).split("/").length;
      return { path, rank: DEFAULT_FILE.test(path) ? depth : usesOthers ? 1000 + depth : 2000 };
    }),
  );
  const waves = groupBy(
    ranked.sort((a, b) => a.rank - b.rank),
    ({ rank }) => rank,
  );
  return [...waves.values()].map((wave) => wave.map(({ path }) => path));
}

async function deploymentsOf(
  side: Side,
  files: readonly string[],
  { bare }: GivenTargets,
  previous: HelmfileState | undefined,
) {
  const declared = await Promise.all(
    files.map(async (file) => (await environmentsOf(side, file)).map((environment) => ({ file, environment }))),
  );
  const root = nameOfRoot(files[0] ?? "");
  const made = await Promise.all(
    [...groupBy(declared.flat(), ({ environment }) => environment.name)].map(async ([name, uses]) => {
      const old = previous?.deployments.get(deploymentId(root, name));
      // The base decides, or a change could soften its findings in `default` by declaring a second environment.
      const isDoubtful =
        old?.environment.isDoubtful !== false && uses.every(({ environment }) => environment.isDoubtful);
      const deployment = await resolveDeployment(
        side,
        uses.map(({ file }) => file),
        { name, isDoubtful },
        bare,
        old,
      );
      const works =
        deployment.isResolved && deployment.releases.every(({ recipe }) => recipe.knownFailure?.kind !== "uncertain");
      return isDoubtful && !works && !old ? [] : [deployment];
    }),
  );
  const own = made.flat();
  // A fault may come before the environments are declared, and they are not removed for that.
  const lost = [...(previous?.deployments.values() ?? [])].filter(
    (old) => nameOfRoot(old.files[0] ?? "") === root && !own.some(({ target }) => target.id === old.target.id),
  );
  if (lost.length === 0 || own.every(({ isResolved }) => isResolved)) return own;
  return [
    ...own.filter(({ isResolved, target }) => isResolved || previous?.deployments.has(target.id)),
    ...(await Promise.all(lost.map((old) => resolveDeployment(side, files, old.environment, bare, old)))),
  ];
}
