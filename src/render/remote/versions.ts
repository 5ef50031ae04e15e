// Follows pkg/repo/v1/index.go of helm/helm v4.2.4.
// Follows constraints.go of Masterminds/semver v3.4.0.

import semver, { type SemVer } from "semver";

/** Helm also takes `v1.2` and `2024.01.5` for versions. */
function parse(version: string): SemVer | null {
  const [, major, minor = 0, patch = 0, rest] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+].+|)$/.exec(version) ?? [];
  return major === undefined ? null : semver.parse(`${major}.${minor}.${patch}${rest}`, { loose: true });
}

export function isChartVersion(text: string): boolean {
  return parse(text) !== null;
}

/** Whether a tag is a version in full, as `1234567` and `1.3` are not. Flux allows a `v` before it, and Helm does not. */
export function isFullVersion(tag: string, { allowsV }: { allowsV: boolean }): boolean {
  return (allowsV ? /^v?\d\S*$/ : /^\d\S*$/).test(tag) && semver.valid(tag) !== null;
}

/** One comparison of a range, such as `>=1.2`. */
interface Term {
  readonly operator: string;
  /** With zeros for what is left open. */
  readonly bound: SemVer;
  /** How many of the three numbers are given. */
  readonly given: number;
}

const TERM = /^(!=|[<>]=?|=[<>]?|~>?|\^|)v?((?:\d+|[xX*])(?:\.(?:\d+|[xX*])){0,2})(-[\w.-]+)?(?:\+[\w.-]+)?$/;

/** The alternatives of a range. npm's ranges look the same, but differ on pre-releases, `!=` and leading zeros. */
function parseRange(range: string): Term[][] | undefined {
  const alternatives = range.split("||").map((alternative) =>
    alternative
      .trim()
      .replace(/\s+/g, " ")
      .replace(/(?<![^ ,])([^ ,]+) - /g, ">=$1 <=")
      .replace(/([<>=~^]) /g, "$1")
      .split(/[ ,]+/)
      .map(parseTerm),
  );
  return alternatives.every((terms) => terms.every((term) => term !== undefined)) ? alternatives : undefined;
}

function parseTerm(text: string): Term | undefined {
  const [, operator, written = "", prerelease = ""] = TERM.exec(text) ?? [];
  const numbers = /^[\d.]*/.exec(written)?.[0].split(".").filter(Boolean) ?? [];
  const bound = parse(`${numbers.join(".") || 0}${prerelease}`);
  return operator === undefined || !bound ? undefined : { operator, bound, given: numbers.length };
}

function holds(version: SemVer, { operator, bound, given }: Term): boolean {
  const order = version.compare(bound);
  const numbers = [bound.major, bound.minor, bound.patch];
  const shares = (count: number) =>
    [version.major, version.minor, version.patch].slice(0, count).every((number, index) => number === numbers[index]);
  // `1.2` stands for all of 1.2.x.
  const isWithin = given === 3 ? order === 0 : shares(given);
  switch (operator) {
    case "!=":
      return !isWithin;
    case ">":
      return order > 0 && (given === 0 || !isWithin);
    case "<":
      return order < 0;
    case ">=":
    case "=>":
      return order >= 0;
    case "<=":
    case "=<":
      return order <= 0 || (given < 3 && shares(given || 2));
    case "~":
    case "~>":
      return order >= 0 && ((given === 3 && numbers.every((number) => number === 0)) || shares(Math.min(given, 2)));
    case "^":
      return order >= 0 && shares(Math.min(given || 3, numbers.findIndex(Boolean) + 1 || 3));
    default:
      return order >= 0 && isWithin;
  }
}

/** Whether a version is in a range as Helm reads it. No range means any release. */
export function satisfies(version: string, range: string | undefined): boolean {
  if (version === range) return true;
  const parsed = parse(version);
  if (!parsed) return false;
  return (parseRange(range || "*") ?? []).some(
    (terms) =>
      // One pre-release in the range, as in `>=1.0.0-0`, lets in those of every version.
      (parsed.prerelease.length === 0 || terms.some(({ bound }) => bound.prerelease.length > 0)) &&
      terms.every((term) => holds(parsed, term)),
  );
}

export function isRange(text: string): boolean {
  return parseRange(text) !== undefined;
}

/** The version that Helm would choose. */
export function highestMatching(versions: readonly string[], range: string | undefined): string | undefined {
  if (range !== undefined && versions.includes(range)) return range;
  const matching = versions.filter((version) => satisfies(version, range));
  return matching.sort((a, b) => semver.compareBuild(parse(b) ?? b, parse(a) ?? a))[0];
}
