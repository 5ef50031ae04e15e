import { isBuiltIn } from "../apiserver/kinds.ts";
import type { Registry } from "../controllers/registry.ts";
import { isGitOpsKind } from "../delivery/registry.ts";
import { cached, once } from "../manifest/collections.ts";
import { jsonEqual } from "../manifest/json.ts";
import type { Manifest } from "../manifest/manifest.ts";
import { groupKindOf, nameOf, namespaceOf } from "../manifest/object.ts";
import { factsChange, factsOf } from "./cluster-facts.ts";
import { mayShareCluster, type ComparedTarget, type TargetSide } from "./comparison.ts";
import type { Plan, PlannedTarget } from "./plan.ts";

/** Built-in kinds that workloads read, or that act on workloads. */
const SHARED_KINDS = new Set([
  "ConfigMap",
  "Secret",
  "Namespace",
  "Service",
  "PodTemplate",
  "PersistentVolumeClaim",
  "HorizontalPodAutoscaler.autoscaling",
  "CustomResourceDefinition.apiextensions.k8s.io",
]);
/** How an object in another target attaches itself to a workload. */
const REFERRER = /targetRef|workloadRef/i;
const MOST_NAMES = 100;

/** What must be read besides the edits, because of what they change or of what changes in the clusters. */
export class Reach {
  private readonly spreads = once(() =>
    this.edits.flatMap((target) => {
      const spread = spreadOf(target, this.plan.registry);
      return [target.old, target.new].flatMap((side) => (side ? [{ cluster: side.delivery.cluster, spread }] : []));
    }),
  );
  private readonly scopes = new Map<string | undefined, RegExp | "all" | "nothing">();

  constructor(
    private readonly edits: readonly ComparedTarget[],
    private readonly plan: Plan,
  ) {}

  async unchangedTargets(): Promise<PlannedTarget[]> {
    const unchanged = this.plan.targets.filter((target) => !target.changed);
    const isReached = await Promise.all(
      unchanged.map(async (target) => {
        const scope = this.scopeAround(target);
        const { recipe } = target.latest;
        return typeof scope === "string"
          ? scope === "all"
          : (await recipe.mentions(scope)) && recipe.mentions(REFERRER);
      }),
    );
    return unchanged.filter((_, position) => isReached[position]);
  }

  /** How much of a target's cluster is reached. A pattern matches the names of the edited workloads. */
  private scopeAround({
    latest: {
      delivery: { cluster },
    },
  }: PlannedTarget): RegExp | "all" | "nothing" {
    return cached(this.scopes, cluster, () => {
      const near = this.spreads()
        .filter((other) => mayShareCluster(cluster, other.cluster))
        .map(({ spread }) => spread);
      if (near.includes("cluster") || factsChange(factsOf(this.plan.judging.facts, cluster))) return "all";
      const names = [...new Set(near.flat())].map((name) => name.replace(/[^\w-]/g, "."));
      if (names.length > MOST_NAMES) return "all";
      return names.length === 0 ? "nothing" : new RegExp(`(?<![\\w-])(?:${names.join("|")})(?![\\w-])`);
    });
  }
}

/** How far a target's changes reach: its whole cluster, or only what names these edited workloads. */
function spreadOf(target: ComparedTarget, registry: Registry): "cluster" | string[] {
  const placeOf = ({ delivery }: TargetSide) => `${delivery.cluster}/${delivery.namespace}/${delivery.instance}`;
  if (target.old && target.new && placeOf(target.old) !== placeOf(target.new)) return "cluster";
  const [old, next] = [target.old?.rendered, target.new?.rendered];
  const keyOf = ({ object }: Manifest) => `${groupKindOf(object)}/${namespaceOf(object)}/${nameOf(object)}`;
  const before = new Map(old?.manifests.map((manifest) => [keyOf(manifest), manifest]));
  const after = new Map(next?.manifests.map((manifest) => [keyOf(manifest), manifest]));
  // What goes may be declared by another target too, or be what another target refers to.
  if ([...before.keys()].some((key) => !after.has(key))) return "cluster";
  const installsController = (manifest?: Manifest) =>
    manifest !== undefined && registry.detectVersions(manifest).length > 0;
  const names: string[] = [];
  for (const [key, manifest] of after) {
    const earlier = before.get(key);
    if (jsonEqual(earlier?.object, manifest.object)) continue;
    const kind = groupKindOf(manifest.object);
    const isContained = isBuiltIn(kind) ? !SHARED_KINDS.has(kind) : isGitOpsKind(kind);
    if (!isContained || installsController(earlier) || installsController(manifest)) return "cluster";
    if (registry.controllerOf(kind)) names.push(nameOf(manifest.object));
  }
  return names;
}
