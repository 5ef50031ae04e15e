// Follows pkg/repo/v1/index.go of helm/helm v4.2.4.

import semver from "semver";

/** Helm also takes `v1.2` for a version. */
function parse(version: string): semver.SemVer | null {
  const complete = version.replace(
    /^v?(\d+)(?:\.(\d+))?(?=$|[-+])/,
    (_all, major: string, minor = "0") => `${major}.${minor}.0`,
  );
  return semver.parse(complete, { loose: true });
}

/** Whether a version is in a range as Helm writes it: commas mean "and", and `!=` is allowed. No range means any release. */
export function satisfies(version: string, range: string | undefined): boolean {
  if (version === range) return true;
  const parsed = parse(version);
  if (!parsed) return false;
  return (range || "*").split("||").some((alternative) => {
    const excluded = [...alternative.matchAll(/!=\s*([^\s,]+)/g)].map(([, other = ""]) => other);
    const rest = alternative
      .replace(/!=\s*[^\s,]+/g, "")
      .replaceAll(",", " ")
      .replace("=>", ">=")
      .replace("=<", "<=");
    // One pre-release in the range, as in `>=1.0.0-0`, lets in those of every version.
    const options = { includePrerelease: /[\dx*]-\w/.test(rest) };
    return (
      isRange(rest) &&
      semver.satisfies(parsed, rest, options) &&
      !excluded.some((other) => semver.satisfies(parsed, other))
    );
  });
}

export function isRange(text: string): boolean {
  return semver.validRange(text.replaceAll(",", " ").replaceAll("!=", "=")) !== null;
}

/** The version that Helm would choose. */
export function highestMatching(versions: readonly string[], range: string | undefined): string | undefined {
  if (range !== undefined && versions.includes(range)) return range;
  const matching = versions.filter((version) => satisfies(version, range));
  return matching.sort((a, b) => semver.compareBuild(parse(b) ?? b, parse(a) ?? a))[0];
}
