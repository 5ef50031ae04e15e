import type { Sided } from "../../apiserver/contract.ts";
import type { ReasonCode } from "../../codes/table.ts";
import { groupBy } from "../../manifest/collections.ts";
import { code } from "../../manifest/messages.ts";
import { compareVersions, isAtLeast, isAtMost, isVersion, minorOf } from "../../manifest/version.ts";
import type { ClusterView, ControllerVersion } from "../contract.ts";
import { leastCertain, type Certainty, type Effect, type Reason, type Verdict } from "../verdict.ts";

/** The releases of a controller that its rules were read at. */
export interface ReleaseHistory {
  /** As `--controller` spells it. */
  readonly name: string;
  /** Anything later is not modelled. With no patch number, the whole minor is. */
  readonly newest: string;
  /** Anything earlier is not modelled. */
  readonly oldest?: string;
  /** Oldest first: every release, or at least one from each range in which the rules differ. */
  readonly releases?: readonly string[];
  /** The rules hold for a downgrade too. Otherwise one is `unknown`. */
  readonly modelsDowngrades?: boolean;
}

/** The release that runs on each side. They are equal when the controller stays as it is. */
export interface Releases extends Sided<string> {
  readonly changed: boolean;
  /** `lws 0.2.0 → 0.4.2`, or `lws 0.4.2`, for messages. */
  readonly label: string;
  /** Each side as it was given or detected. */
  readonly known: Sided<ControllerVersion | undefined>;
}

type Judge = (releases: Releases) => Verdict | undefined;

/** A verdict with one of these effects already warns of the worst that an unmodelled release could do. */
const DISRUPTIVE: readonly Effect[] = ["rejected", "delete", "recreate", "roll"];

/**
 * Runs a controller's rules at the cluster's releases, and adds what every controller says about versions: an assumed
 * one where it matters, and a hop that is not modelled. `judge` must be pure, since it may be asked about several.
 */
export function judgeAtReleases(history: ReleaseHistory, cluster: ClusterView, judge: Judge): Verdict | undefined {
  return judgeAt(history, cluster.versions(history.name), judge);
}

/** For a new object, which only ever meets the release that runs after the merge. */
export function judgeAtCurrentRelease(
  history: ReleaseHistory,
  cluster: ClusterView,
  judge: Judge,
): Verdict | undefined {
  const known = cluster.versions(history.name);
  return judgeAt(history, { old: undefined, new: known.new ?? known.old }, judge);
}

function judgeAt(history: ReleaseHistory, known: Releases["known"], judge: Judge): Verdict | undefined {
  const blindHop = unreadableHop(history, known);
  if (blindHop)
    return judgeAcrossGap(blindHop, "possible", judgeAt(history, { old: undefined, new: known.new }, judge));
  const [before, after] = [readable(known.old) ?? readable(known.new), readable(known.new) ?? readable(known.old)];
  if (!before || !after) return judgeAssumingNewest(history, judge);
  const releases = releasesFor(history, resolve(history, before.version), resolve(history, after.version), known);
  const certainty = leastCertain(before.certainty, after.certainty);
  const gap = releases.changed ? gapIn(history, releases) : undefined;
  if (gap) return judgeAcrossGap(gap, certainty, judge(steadyAt(history, releases.new)));
  const verdict = judge(releases);
  if (!verdict) return undefined;
  return isModelled(history, releases.new) ? atMost(certainty, verdict) : extrapolated(history, releases, verdict);
}

/** The release that runs after the merge, or the newest modelled one. */
export function currentRelease(history: ReleaseHistory, cluster: ClusterView): string {
  const known = cluster.versions(history.name);
  return resolve(history, (readable(known.new) ?? readable(known.old))?.version ?? history.newest);
}

function readable(known: ControllerVersion | undefined): ControllerVersion | undefined {
  return known && isVersion(known.version) ? known : undefined;
}

/**
 * A move to or from a tag such as `main`, a bare digest or a range of charts names no release, but is still an upgrade.
 */
function unreadableHop({ name }: ReleaseHistory, { old, new: next }: Releases["known"]): Reason | undefined {
  if (!old || !next || old.version === next.version || (readable(old) && readable(next))) return undefined;
  return {
    code: "version-unreadable",
    message: `${name} moves from ${code(old.version)} to ${code(next.version)}, which does not tell the releases`,
    fix: `Give them with \`--controller ${name}=OLD..NEW\` or in \`.rollcall.yaml\`.`,
  };
}

/** Gives a version with no patch number its newest known patch. */
function resolve({ releases = [], newest }: ReleaseHistory, version: string): string {
  if (version !== minorOf(version)) return version;
  return [...releases, newest].findLast((release) => minorOf(release) === version) ?? version;
}

function releasesFor({ name }: ReleaseHistory, old: string, next: string, known: Releases["known"]): Releases {
  const changed = old !== next;
  return { old, new: next, changed, known, label: changed ? `${name} ${old} → ${next}` : `${name} ${next}` };
}

function steadyAt(history: ReleaseHistory, release: string): Releases {
  return releasesFor(history, release, release, { old: undefined, new: undefined });
}

function isModelled({ oldest, newest }: ReleaseHistory, version: string): boolean {
  return isAtMost(version, newest) && (oldest === undefined || isAtLeast(version, oldest));
}

function judgeAssumingNewest(history: ReleaseHistory, judge: Judge): Verdict | undefined {
  const verdict = judge(steadyAt(history, history.newest));
  const effect = verdict?.effect ?? "none";
  const byEffect = groupBy(history.releases ?? [], (release) => judge(steadyAt(history, release))?.effect ?? "none");
  byEffect.delete(effect);
  const [otherEffect, others] = [...byEffect].at(-1) ?? [];
  if (!others) return verdict;
  const assumption: Reason = {
    code: "version-assumed",
    message: `assuming ${history.name} ${history.newest}; under ${others.at(-1)} the effect is ${otherEffect}`,
    fix: `Give the version with \`--controller ${history.name}=VERSION\` or in \`.rollcall.yaml\`.`,
  };
  return withCaveat(verdict ?? { effect, certainty: "likely", reasons: [] }, assumption);
}

/** The message names no object, so that all of a controller's objects share one row. */
function gapIn(history: ReleaseHistory, releases: Releases): Reason | undefined {
  const fix = "Check its release notes for changes to the pods that it manages.";
  const gap = (cause: ReasonCode, why: string) => ({ code: cause, message: `${releases.label} ${why}`, fix });
  const sides = [releases.old, releases.new];
  if (sides.some((version) => !isAtMost(version, history.newest)))
    return gap("version-unmodelled", `is past ${history.newest}, the newest release that Rollcall models`);
  if (sides.some((version) => !isModelled(history, version)))
    return gap("version-unmodelled", `is before ${history.oldest}, the oldest release that Rollcall models`);
  if (compareVersions(releases.old, releases.new) > 0 && !history.modelsDowngrades)
    return gap("version-downgraded", "is a downgrade, which Rollcall does not model");
  return undefined;
}

function judgeAcrossGap(gap: Reason, certainty: Certainty, edit: Verdict | undefined): Verdict {
  if (edit && DISRUPTIVE.includes(edit.effect) && edit.certainty !== "possible") return withCaveat(edit, gap);
  const edits = edit && edit.effect !== "none" ? edit.reasons : [];
  return { effect: "unknown", certainty: leastCertain(certainty, "possible"), reasons: [gap, ...edits] };
}

function extrapolated(history: ReleaseHistory, releases: Releases, verdict: Verdict): Verdict {
  const nearest = isAtMost(releases.new, history.newest) ? history.oldest : history.newest;
  const message = `${releases.label} is not modelled, so this follows the rules of ${nearest}`;
  const extended = withCaveat(verdict, { code: "version-unmodelled", message });
  // A release that nobody has read is never called safe.
  return verdict.effect === "none" ? { ...extended, effect: "unknown", certainty: "possible" } : extended;
}

function withCaveat(verdict: Verdict, caveat: Reason): Verdict {
  return { ...atMost("likely", verdict), reasons: [...verdict.reasons, caveat] };
}

function atMost(certainty: Certainty, verdict: Verdict): Verdict {
  return certainty === "certain" ? verdict : { ...verdict, certainty: leastCertain(certainty, verdict.certainty) };
}
