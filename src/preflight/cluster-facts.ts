import type { Sided } from "../apiserver/contract.ts";
import type { Registry } from "../controllers/registry.ts";
import type { ClusterConfig, Config } from "./config/schema.ts";
import { parseApiVersions, parseControllers } from "./options.ts";
import type { RunOptions } from "./request.ts";

export interface GivenVersion extends Sided<string> {
  readonly source: "option" | "configuration";
}

/** What the user says runs in a cluster on each side. */
export interface ClusterFacts {
  readonly versions: Readonly<Record<string, GivenVersion>>;
  readonly apiVersions: Sided<readonly string[]>;
}

export interface GivenFacts {
  readonly everywhere: ClusterFacts;
  readonly byCluster: Readonly<Record<string, ClusterFacts>>;
}

export function factsOf({ everywhere, byCluster }: GivenFacts, cluster: string | undefined): ClusterFacts {
  return (cluster !== undefined && Object.hasOwn(byCluster, cluster) && byCluster[cluster]) || everywhere;
}

/** An option beats a cluster's configuration, which beats the configuration for all clusters. */
export function givenFacts(options: RunOptions, configs: Sided<Config>, registry: Registry): GivenFacts {
  const versions = Object.entries(parseControllers(options.controllers ?? [], registry));
  const apiVersions = parseApiVersions(options.apiVersions);
  const resolve = (old: ClusterConfig = {}, next: ClusterConfig = {}): ClusterFacts => {
    const named = ({ controllers = {} }: ClusterConfig) =>
      Object.entries(controllers).map(([name, version]) => [registry.canonicalName(name) ?? name, version] as const);
    const before = new Map([...named(configs.old), ...named(old)]);
    const configured = [...named(configs.new), ...named(next)].map(
      ([name, version]) => [name, { old: before.get(name) ?? version, new: version }] as const,
    );
    const from = (source: GivenVersion["source"], entries: (readonly [string, Sided<string>])[]) =>
      entries.map(([name, given]) => [name, { old: bare(given.old), new: bare(given.new), source }] as const);
    return {
      versions: Object.fromEntries([...from("configuration", configured), ...from("option", versions)]),
      apiVersions: apiVersions ?? {
        old: [...(configs.old.apiVersions ?? []), ...(old.apiVersions ?? [])],
        new: [...(configs.new.apiVersions ?? []), ...(next.apiVersions ?? [])],
      },
    };
  };
  const clusters = Object.entries(configs.new.clusters ?? {});
  return {
    everywhere: resolve(),
    byCluster: Object.fromEntries(clusters.map(([name, next]) => [name, resolve(configs.old.clusters?.[name], next)])),
  };
}

function bare(version: string): string {
  return version.replace(/^v/, "");
}

/** Whether an unchanged manifest may fare differently on the new side. */
export function factsChange({ versions, apiVersions }: ClusterFacts, registry: Registry): boolean {
  const acts = Object.entries(versions).some(
    ([name, { old, new: next }]) => old !== next || registry.actsOnEveryCommit(name, next),
  );
  return acts || apiVersions.old.some((entry) => !apiVersions.new.includes(entry));
}
