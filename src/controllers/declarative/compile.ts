import { compareVersions, parseVersion } from "../../manifest/version.ts";
import { leavesCountToAutoscaler } from "../kubernetes/replicas.ts";
import { asWorkload } from "./hazards.ts";
import type { RulePath } from "./match.ts";
import type { FieldRule, KindModel } from "./model.ts";
import { patternOf } from "./pattern.ts";

/** What follows from a kind's table alone, and so is worked out once for all of its objects. */
export interface CompiledKind {
  /** Of its own rules, and then of those that its `replicas` and `holds` imply. */
  readonly paths: readonly RulePath[];
  /** One from each range in which its rules differ, oldest first. */
  readonly releases: readonly string[];
}

const LEFT_TO_AUTOSCALER: FieldRule = {
  paths: ["spec.replicas"],
  test: (_field, subject) => leavesCountToAutoscaler(asWorkload(subject)),
  effect: "none",
  because: "server-side apply leaves the count to the autoscaler",
};

export function compileKind(kind: KindModel): CompiledKind {
  const rules = [...(kind.rules ?? []), ...scalingRules(kind), ...pausingRules(kind)];
  const bounds = rules.flatMap(({ versions }) => [versions?.from, versions?.before]).filter((bound) => bound != null);
  return {
    paths: rules.flatMap((rule) => rule.paths.map((path) => ({ rule, pattern: patternOf(path) }))),
    releases: [...new Set(bounds.flatMap((bound) => [releaseBefore(bound), bound]))].sort(compareVersions),
  };
}

function scalingRules({ replicas, runs }: KindModel): FieldRule[] {
  const because = runs === "nodes" ? "only the number of nodes follows" : undefined;
  const scales: FieldRule[] = replicas ? [{ paths: [replicas], effect: "scale", because }] : [];
  return replicas === "spec.replicas" ? [LEFT_TO_AUTOSCALER, ...scales] : scales;
}

function pausingRules({ holds = [] }: KindModel): FieldRule[] {
  const paths = holds.flatMap(({ when = [] }) =>
    when.flatMap((condition) => ("is" in condition ? condition.path : [])),
  );
  return [{ paths, effect: "none", because: "it holds back changes, or lets those that waited start now" }];
}

/** Gives a release just below a rule's bound, which stands for all the releases that the bound excludes. */
function releaseBefore(bound: string): string {
  const { major = 0, minor = 0, patch = 0 } = parseVersion(bound) ?? {};
  if (patch > 0) return `${major}.${minor}.${patch - 1}`;
  return minor > 0 ? `${major}.${minor - 1}` : `${Math.max(0, major - 1)}.0`;
}
