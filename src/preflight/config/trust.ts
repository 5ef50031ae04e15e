import type { Sided } from "../../apiserver/contract.ts";
import { jsonEqual, type Json } from "../../manifest/json.ts";
import type { ClusterConfig, Config } from "./schema.ts";
import { pairTargets, type Exists } from "./target-pairs.ts";

/** Settings that decide how a change is judged. They come from the old side, so no change can weaken its own gate. */
const POLICY_KEYS = [
  "rules",
  "failOn",
  "ignore",
  "models",
  "allowedHosts",
  "mirrors",
  "plugins",
  "commands",
  "apply",
  "prune",
  "force",
] as const;

interface TrustedConfigs extends Sided<Config> {
  /** The keys whose edits do not count until the change is merged. */
  readonly waiting: readonly string[];
  /** Set when the change edits what is rendered, or how. It is then also judged as the base's configuration renders it. */
  readonly underBase?: Sided<Config>;
}

/** Each side's configuration as it is used: its own facts about the cluster, and the old side's policy. */
export function trustedConfigs(old: Config, next: Config, exists: Exists): TrustedConfigs {
  const discovers = ({ discover, targets }: Config) => discover ?? targets === undefined;
  const targets = pairTargets(old.targets ?? [], next.targets ?? [], { exists, discovers: discovers(old) });
  const shared = {
    ...Object.fromEntries(POLICY_KEYS.map((key) => [key, old[key]])),
    discover: discovers(old) || discovers(next),
    // The first mapping that fits a source is used.
    sources: [...(old.sources ?? []), ...(next.sources ?? [])],
  };
  const clusters = Object.keys({ ...old.clusters, ...next.clusters }).map((name) => {
    const [before, after] = [old.clusters?.[name], next.clusters?.[name]];
    const { path, server } = before ?? after ?? {};
    return {
      name,
      old: { ...before, ...knowledge(before, after), path, server },
      new: { ...(after ?? before), ...knowledge(after, before), path, server },
      isWaiting: after !== undefined && (after.path !== path || after.server !== server),
    };
  });
  const sideOf = (side: "old" | "new"): Config => ({
    ...(side === "old" ? knowledge(old, next) : knowledge(next, old)),
    ...shared,
    targets: targets.flatMap((pair) => pair[side] ?? []),
    clusters: Object.fromEntries(clusters.map((cluster) => [cluster.name, cluster[side]])),
  });
  const waiting = [
    ...POLICY_KEYS.filter((key) => !jsonEqual(old[key] as Json, next[key] as Json)),
    ...(targets.some(({ isWaiting }) => isWaiting) ? ["targets"] : []),
    ...(clusters.some(({ isWaiting }) => isWaiting) ? ["clusters"] : []),
  ];
  const baseOn = (side: "old" | "new"): Config => ({
    ...old,
    discover: discovers(old),
    targets: targets.flatMap(({ underBase }) => underBase?.[side] ?? []),
  });
  const isEdited = !jsonEqual(withoutPolicy(old), withoutPolicy(next));
  const underBase = isEdited ? { old: baseOn("old"), new: baseOn("new") } : undefined;
  return { old: sideOf("old"), new: sideOf("new"), waiting, underBase };
}

function withoutPolicy(config: Config): Json {
  return Object.fromEntries(
    Object.entries(config).filter(([key]) => !POLICY_KEYS.some((policy) => policy === key)),
  ) as Json;
}

/** What only one side says about the cluster holds for both: writing a fact down is no change to it. */
function knowledge(own: ClusterConfig = {}, other: ClusterConfig = {}): ClusterConfig {
  const isOwn = ({ kind, name, namespace }: NonNullable<ClusterConfig["objects"]>[number]) =>
    own.objects?.some((object) => object.kind === kind && object.name === name && object.namespace === namespace);
  return {
    controllers: { ...other.controllers, ...own.controllers },
    apiVersions: own.apiVersions ?? other.apiVersions,
    variables: { ...other.variables, ...own.variables },
    objects: [...(own.objects ?? []), ...(other.objects ?? []).filter((object) => !isOwn(object))],
  };
}
