import { cached } from "../../manifest/collections.ts";
import { compareVersions, crosses, isVersion, parseVersion } from "../../manifest/version.ts";
import type { ClusterView } from "../contract.ts";
import type { ReleaseHistory, Releases } from "../versions/releases.ts";
import { appliesTo } from "./conditions.ts";
import type { KindModel, OperatorModel, Outcome, Subject } from "./model.ts";
import { becauseOf } from "./reasons.ts";

/** The message names no object, so that all of an operator's objects share one row. */
export function outcomeOfUpgrade({ upgrades = [] }: OperatorModel, subject: Subject, releases: Releases): Outcome {
  const rule = upgrades.find(
    (candidate) =>
      (candidate.kinds?.includes(subject.kind.kind) ?? true) &&
      (candidate.crossing?.some((release) => crosses(releases, release)) ?? true) &&
      appliesTo(candidate, subject),
  );
  const because = rule ? becauseOf(rule) : "its model does not say what an upgrade does";
  const at = releases.known.new?.at;
  return {
    effect: rule?.effect ?? "unknown",
    certainty: rule ? (rule.certainty ?? "certain") : "possible",
    reasons: [{ code: "operator-upgraded", message: `${releases.label}: ${because}`, fix: rule?.fix, at }],
    downtime: rule?.downtime,
  };
}

const releasesByRules = new WeakMap<object, string[]>();

export function historyOf(model: OperatorModel, { rules = [] }: KindModel, cluster: ClusterView): ReleaseHistory {
  const releases = cached(releasesByRules, rules, () => {
    const bounds = rules.flatMap(({ versions }) => [versions?.from, versions?.before]).filter((bound) => bound != null);
    return [...new Set(bounds.flatMap((bound) => [releaseBefore(bound), bound]))].sort(compareVersions);
  });
  const { name, oldest } = model;
  return { name, oldest, releases, newest: model.newest ?? newestSeen(releases, name, cluster) };
}

/** A model that names no newest release holds for all releases, so the newest one in sight is used. */
function newestSeen(releases: readonly string[], name: string, cluster: ClusterView): string {
  const known = cluster.versions(name);
  const versions = [...releases, known.old?.version ?? "", known.new?.version ?? ""].filter(isVersion);
  return versions.sort(compareVersions).at(-1) ?? "0.0";
}

/** Gives a release just below a rule's bound, which stands for all the releases that the bound excludes. */
function releaseBefore(bound: string): string {
  const { major = 0, minor = 0, patch = 0 } = parseVersion(bound) ?? {};
  if (patch > 0) return `${major}.${minor}.${patch - 1}`;
  return minor > 0 ? `${major}.${minor - 1}` : `${Math.max(0, major - 1)}.0`;
}
