const VERSION = /^v?(\d+)\.(\d+)(?:\.(\d+))?/;

export interface ParsedVersion {
  readonly major: number;
  readonly minor: number;
  readonly patch?: number;
}

/** A suffix is ignored: a release candidate behaves as its release, and `-eks-1` or `-distroless` changes no rule. */
export function parseVersion(text: string | undefined): ParsedVersion | undefined {
  const [found, major, minor, patch] = VERSION.exec(text ?? "") ?? [];
  if (found === undefined) return undefined;
  return { major: Number(major), minor: Number(minor), patch: patch === undefined ? undefined : Number(patch) };
}

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

function compare(a: string, b: string, missingPatchOfB: number): number {
  const [left, right] = [parseVersion(a), parseVersion(b)];
  if (!left || !right) return Number.NaN;
  const [leftPatch, rightPatch] = [left.patch ?? Infinity, right.patch ?? missingPatchOfB];
  const byPatch = leftPatch === rightPatch ? 0 : leftPatch - rightPatch;
  return Math.sign(left.major - right.major || left.minor - right.minor || byPatch);
}

/** A version with no patch number means its newest patch. NaN when either is no version. */
export function compareVersions(a: string, b: string): number {
  return compare(a, b, Infinity);
}

/** A bound with no patch number stands for the first release of its minor, so `1.4.0` is at least `1.4`. */
export function isAtLeast(version: string, bound: string): boolean {
  return compare(version, bound, 0) >= 0;
}

export function isAtMost(version: string, bound: string): boolean {
  return compareVersions(version, bound) <= 0;
}

export function isBetween(version: string, first: string, last: string): boolean {
  return isAtLeast(version, first) && isAtMost(version, last);
}

/** Whether an upgrade or downgrade has `release` or later on one side, and an earlier version on the other. */
export function crosses(hop: { readonly old: string; readonly new: string }, release: string): boolean {
  return isAtLeast(hop.old, release) !== isAtLeast(hop.new, release);
}

/** `1.4` for `1.4.2`. */
export function minorOf(version: string): string {
  return VERSION.exec(version)?.slice(1, 3).join(".") ?? version;
}
