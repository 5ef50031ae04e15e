import { compareVersions, crosses, isVersion } from "../../manifest/version.ts";
import type { ClusterView } from "../contract.ts";
import type { ReleaseHistory, Releases } from "../versions/releases.ts";
import type { CompiledKind } from "./compile.ts";
import { appliesTo } from "./conditions.ts";
import type { OperatorModel, Outcome, Subject } from "./model.ts";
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

export function historyOf(model: OperatorModel, { releases }: CompiledKind, cluster: ClusterView): ReleaseHistory {
  const { name, oldest } = model;
  return { name, oldest, releases, newest: model.newest ?? newestSeen(releases, name, cluster) };
}

/** A model that names no newest release holds for all releases, so the newest one in sight is used. */
function newestSeen(releases: readonly string[], name: string, cluster: ClusterView): string {
  const known = cluster.versions(name);
  const versions = [...releases, known.old?.version ?? "", known.new?.version ?? ""].filter(isVersion);
  return versions.sort(compareVersions).at(-1) ?? "0.0";
}
