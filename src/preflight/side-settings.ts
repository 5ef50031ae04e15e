import picomatch from "picomatch";
import type { SideSettings } from "../render/settings.ts";
import { isWithin } from "../source/tree.ts";
import { factsOf, type GivenFacts } from "./cluster-facts.ts";
import type { Config } from "./config/schema.ts";
import { listedTarget, treePath } from "./config/targets.ts";
import type { Revision } from "./revisions/revisions.ts";

export function sideSettings(
  side: "old" | "new",
  revision: Revision,
  config: Config,
  facts: GivenFacts,
  set: readonly string[],
): SideSettings {
  const { paths } = revision;
  // A path inside a listed target stands for that target, so that it keeps its cluster and its rules.
  const overlap = (a: string, b: string) => isWithin(a, b) || isWithin(b, a);
  const listed = (config.targets ?? [])
    .map(listedTarget)
    .filter(({ path }) => paths.length === 0 || paths.some((root) => overlap(path, root)));
  const roots = paths.length > 0 ? paths : [""];
  const clusters = new Map(Object.entries(config.clusters ?? {}));
  return {
    roots: config.discover ? roots : paths.filter((root) => !listed.some(({ path }) => overlap(path, root))),
    listed,
    rootChart: { values: revision.values, set },
    clusters: [...clusters].map(([name, { path, server, labels, annotations }]) => ({
      name,
      path: path && treePath(path),
      server,
      labels,
      annotations,
    })),
    sources: (config.sources ?? []).map((source) => ({ ...source, path: treePath(source.path) })),
    plugins: new Map(Object.entries(config.plugins ?? {})),
    commands: new Map(Object.entries(config.commands ?? {})),
    isIgnored: ignoreTest(config.ignore ?? []),
    capabilities(cluster) {
      const { versions, apiVersions } = factsOf(facts, cluster);
      return { kubernetes: versions.kubernetes?.[side], apiVersions: apiVersions[side], cluster };
    },
    knowledge(cluster) {
      const own = cluster === undefined ? undefined : clusters.get(cluster);
      const objects = [...(config.objects ?? []), ...(own?.objects ?? [])].map(({ kind, name, namespace, data }) => ({
        apiVersion: "v1",
        kind,
        metadata: { name, namespace },
        [kind === "Secret" ? "stringData" : "data"]: data,
      }));
      const { versions } = factsOf(facts, cluster);
      const [flux, argoCd] = [versions.flux?.[side], versions.argocd?.[side]];
      return { variables: { ...config.variables, ...own?.variables }, objects, flux, argoCd };
    },
  };
}

/** A pattern that matches a directory covers all below it, and one that starts with `!` makes an exception. */
export function ignoreTest(patterns: readonly string[]): (path: string) => boolean {
  const matcherOf = (given: readonly string[]) => {
    const globs = given.map((pattern) => pattern.replace(/^\.?\/|\/$/g, "") || "**");
    return picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
  };
  const isException = (pattern: string) => /^!(?!\()/.test(pattern);
  const ignored = matcherOf(patterns.filter((pattern) => !isException(pattern)));
  const excepted = matcherOf(patterns.filter(isException).map((pattern) => pattern.slice(1)));
  return (path) => ignored(path) && !excepted(path);
}
