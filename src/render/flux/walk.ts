import { cached } from "../../manifest/collections.ts";
import { isWithin } from "../../source/tree.ts";
import type { Notice, Target } from "../contract.ts";
import { asGuess } from "../guesses.ts";
import { alsoReading, settingsReadsOf } from "../reads.ts";
import { mapRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import { VisitedSet, type WalkPosition } from "../visited.ts";
import { Catalog } from "./catalog.ts";
import { dataDeclaredBy, fluxObjectsDeclaredBy } from "./declarations.ts";
import { withDependents } from "./dependencies.ts";
import { planKustomization } from "./kustomization.ts";
import {
  directoryOf,
  fluxObjectFrom,
  isKustomization,
  isReconciler,
  keyOfReference,
  type FluxObject,
  type Reference,
} from "./objects.ts";
import { raceOf } from "./race.ts";
import { reconcilerOf, RECONCILERS } from "./reconcilers.ts";
import { operatorRoot, type FluxRoot } from "./roots.ts";
import type { FluxScan } from "./scan.ts";
import type { FluxState, ReleaseState, RootState } from "./state.ts";

export interface WalkContext {
  readonly side: Side;
  readonly scan: FluxScan;
  /** Absent on the old side. */
  readonly previous?: FluxState;
}

export interface FluxTree extends RootState, Pick<FluxState, "declared" | "releases" | "lookedUp"> {
  readonly notices: readonly Notice[];
}

/** An object that makes a target, and how it was reached. */
interface Step extends WalkPosition {
  readonly declared: FluxObject;
  readonly cluster?: string;
}

/** Each pass resolves one more link of a chain, such as a ConfigMap of variables whose own name is a variable. */
const MOST_PASSES = 5;

/** Follows a root's tree, and again if something was needed before it was found. No build runs twice. */
export async function walkRoot(context: WalkContext, root: FluxRoot): Promise<FluxTree> {
  let walk = new Walk(context, root);
  for (let pass = 1; ; pass++) {
    const tree = await walk.run();
    if (walk.isSettled() || pass === MOST_PASSES) return tree;
    walk = new Walk(context, root, walk.catalogs);
  }
}

/** One pass over a root's tree. */
class Walk {
  readonly catalogs = new Map<string | undefined, Catalog>();
  private readonly targets: Target[] = [];
  private readonly visited: VisitedSet<Step>;
  private readonly declared = new Map<string, ReadonlyMap<string, FluxObject>>();
  private readonly releases = new Map<string, ReleaseState>();
  private readonly lookedUp = new Map<string, readonly FluxObject[]>();
  /** Targets that declare no Flux object, and are rendered only if they may hold something that is missing. */
  private readonly unread: Target[] = [];

  constructor(
    private readonly context: WalkContext,
    private readonly root: FluxRoot,
    private readonly lastPass?: ReadonlyMap<string | undefined, Catalog>,
  ) {
    this.visited = new VisitedSet(context.side.tree);
  }

  async run(): Promise<FluxTree> {
    const fromEntries = await this.childrenOfAll(this.root.entryTargets.map((target) => ({ target, ancestors: [] })));
    const top = (await this.topKustomization()) ?? (await this.selfManaging(fromEntries));
    let steps = top ? [this.stepTo(top, this.root.cluster, [])] : fromEntries;
    while (steps.length > 0) {
      const waiting = new Set(steps.map(({ declared }) => reconcilerOf(declared.manifest)));
      const due = RECONCILERS.find((reconciler) => waiting.has(reconciler));
      const isDue = ({ declared }: Step) => reconcilerOf(declared.manifest) === due;
      const visits = await Promise.all(
        steps
          .filter((step) => isDue(step) && this.visited.admit(step))
          .map(async (step) => ({ ancestors: step.ancestors, target: await this.plan(step) })),
      );
      this.targets.push(...visits.map(({ target }) => target));
      const followed = visits.filter(({ target }) => !this.visited.isPastLimits(target.id));
      steps = [...steps.filter((step) => !isDue(step)), ...(await this.childrenOfAll(followed))];
    }
    await this.readProviders();
    const { targets, notices } = withDependents(this.targets);
    return {
      root: this.root,
      targets,
      notices: [...this.visited.notices, ...notices],
      entryTargets: top ? [] : this.root.entryTargets,
      declared: this.declared,
      releases: this.releases,
      lookedUp: this.lookedUp,
    };
  }

  isSettled(): boolean {
    return [...this.catalogs.values()].every((catalog) => catalog.isSettled());
  }

  private catalogOf(cluster: string | undefined): Catalog {
    const { root } = this;
    const { side, scan } = this.context;
    return cached(this.catalogs, cluster, () => {
      const configured = side.settings.knowledge(cluster).objects.map((object) => fluxObjectFrom({ object }));
      const findIn = (objects: readonly FluxObject[], reference: Reference) =>
        objects.find((object) => keyOfReference(object) === keyOfReference(reference));
      const fallback = (reference: Reference) => findIn(root.given, reference) ?? scan.sourceFor(reference);
      return this.lastPass?.get(cluster)?.next() ?? new Catalog((reference) => findIn(configured, reference), fallback);
    });
  }

  /** The root's Kustomization. Its own build may patch it, and from the second pass on the patched one counts. */
  private async topKustomization(): Promise<FluxObject | undefined> {
    const { kustomization, instance, cluster, directory } = this.root;
    const catalog = this.catalogOf(cluster);
    const builtInstance = instance && catalog.ask(instance);
    const made = builtInstance && (await this.madeBy(builtInstance));
    const built = kustomization && (catalog.ask(kustomization) ?? made);
    return built && directoryOf(built) === directory ? built : kustomization;
  }

  /**
   * The root Kustomization of a FluxInstance. When the tree applies the instance, the root has reconciled the change by
   * the time that a patch can tell it to stop, so it prunes as it did before.
   */
  private async madeBy(instance: FluxObject): Promise<FluxObject | undefined> {
    const { side, previous } = this.context;
    const rootOf = async (one: FluxObject) => (await operatorRoot(side, one, this.root.syncFile ?? ""))?.kustomization;
    const made = await rootOf(instance);
    const earlier = [...(previous?.declared ?? [])]
      .filter(([id]) => id.startsWith(`${this.root.name}/`))
      .flatMap(([, declared]) => declared.get(keyOfReference(instance)) ?? []);
    const before = earlier[0] && (await rootOf(earlier[0]));
    if (!made || !before) return made;
    return {
      ...made,
      spec: { ...made.spec, prune: before.spec.prune, suspend: made.spec.suspend && before.spec.suspend },
    };
  }

  /**
   * Finds a Kustomization that applies its own file, such as one in `cluster/sync.yaml` with the path `./cluster`. It
   * is the top of the tree, as bootstrap's `flux-system` would be, whatever it is called.
   */
  private async selfManaging(steps: readonly Step[]): Promise<FluxObject | undefined> {
    const { side } = this.context;
    for (const { declared, cluster } of steps) {
      if (!isKustomization(declared.manifest) || !isWithin(this.root.directory, directoryOf(declared))) continue;
      const { recipe } = await planKustomization({ side, catalog: this.catalogOf(cluster), cluster }, declared);
      if (recipe.sourcePaths.some((path) => side.tree.display(path) === declared.manifest.origin?.file))
        return declared;
    }
    return undefined;
  }

  private stepTo(declared: FluxObject, cluster: string | undefined, ancestors: readonly string[]): Step {
    const prefix = cluster === this.root.cluster ? this.root.name : cluster;
    return { id: `${prefix}/${keyOfReference(declared)}`, declared, cluster, ancestors };
  }

  private async plan(step: Step): Promise<Target> {
    const { id, declared, cluster, ancestors } = step;
    const { side, previous } = this.context;
    const catalog = this.catalogOf(cluster);
    const used: (FluxObject | undefined)[] = [declared];
    const ask = (reference: Reference) => {
      used.push(catalog.ask(reference));
      return used.at(-1);
    };
    const list = catalog.list.bind(catalog);
    const context = { side, catalog: { ask, list }, cluster };
    const isTop = ancestors.length === 0;
    const planner = await reconcilerOf(declared.manifest)?.load();
    if (!planner) throw new Error(`No reconciler plans a ${declared.kind}`);
    const position = { id, previous, assumed: isTop && this.root.assumed };
    const { pinned, resolved, release, ...plan } = await planner(context, declared, position);
    this.lookedUp.set(
      id,
      used.flatMap((object) => object ?? []),
    );
    const unnoted = { ...context, catalog: { ask: catalog.ask.bind(catalog), list } };
    const race = await raceOf({ planner, context: unnoted, position, declared, plan, parent: ancestors.at(-1) });
    if (release) this.releases.set(id, release);
    // A root that is pinned to a tag declares its own pin. Read at v2, `clusters/prod` still says `tag: v1`, because
    // the pin was moved after v2 was cut. So keep the pin that we came with.
    if (isTop && pinned) for (const given of this.root.given) catalog.add(given);
    // An upgrade of Flux that waits keeps nothing else waiting.
    const inputs = used.filter((object) => object?.kind !== "Deployment");
    const heldBack = inputs.find((object) => object?.heldBack)?.heldBack ?? plan.delivery.heldBack;
    const manifest = { ...declared.manifest, origin: resolved?.origin ?? declared.manifest.origin };
    const owner = { manifest, target: ancestors.at(-1), resolved: resolved?.object };
    const owners = [...ancestors, id].map((each) => this.visited.get(each)?.declared);
    const isGuess = owners.some((one) => one?.guessed) || [...owners, ...inputs].some((one) => one?.isRacing);
    const built = isGuess ? mapRecipe(side, plan.recipe, "guess", asGuess) : plan.recipe;
    // No target need render a source that was applied by hand, but this one depends on its file.
    const scanned = used.flatMap((object) =>
      object?.path === undefined ? [] : { tree: side.tree, path: object.path },
    );
    const whole = alsoReading(built, settingsReadsOf(side, scanned));
    const recipe = this.visited.isPastLimits(id) ? this.visited.cutOff(step, whole) : whole;
    return { ...plan, id, recipe, delivery: { ...plan.delivery, heldBack, race }, owner };
  }

  private async childrenOfAll(visits: readonly { target: Target; ancestors: readonly string[] }[]): Promise<Step[]> {
    const declarations = await Promise.all(visits.map(({ target }) => fluxObjectsDeclaredBy(this.context, target)));
    return visits.flatMap(({ target, ancestors }, index) => {
      const declared = declarations[index];
      if (!declared) this.unread.push(target);
      return this.register(target, declared ?? [])
        .filter(({ manifest }) => isReconciler(manifest))
        .map((child) => this.stepTo(child, this.clusterOf(target), [...ancestors, target.id]));
    });
  }

  private clusterOf(target: Target): string | undefined {
    return this.root.entryTargets.some((entry) => entry === target) ? this.root.cluster : target.delivery.cluster;
  }

  private register(target: Target, declared: readonly FluxObject[]): readonly FluxObject[] {
    const catalog = this.catalogOf(this.clusterOf(target));
    for (const object of declared) catalog.add(object);
    this.declared.set(target.id, new Map(declared.map((object) => [keyOfReference(object), object])));
    return declared;
  }

  private async readProviders(): Promise<void> {
    const missing = [...this.catalogs.values()].flatMap((catalog) => catalog.missing());
    const provided = await dataDeclaredBy(this.context, this.unread, missing);
    for (const { target, declared } of provided) this.register(target, declared);
  }
}
