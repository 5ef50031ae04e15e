import type { Finding } from "./model.ts";

// A text about many workloads says `<name>`, `<release>` or `<namespace>` where each has its own. Putting a workload's
// names back gives exactly its own text, so the shared one is true of all.

type OwnName = "name" | "release" | "namespace";

/** The names to stand in for, plainest first. A workload's name often holds its release's, so it is replaced first. */
const READINGS: readonly (readonly OwnName[])[] = [
  ["name"],
  ["release"],
  ["namespace"],
  ["name", "release"],
  ["name", "namespace"],
  ["release", "namespace"],
  ["name", "release", "namespace"],
];

const STAND_IN = /<(?:name|release|namespace)>/;

/** Every way to word the texts of these findings as one, by standing in for their own names. */
export function sharedWordings(findings: readonly Finding[], textOf: (finding: Finding) => string): string[] {
  const [first, ...others] = findings;
  const text = first ? textOf(first) : "";
  if (!first || STAND_IN.test(text)) return [];
  const wordings = READINGS.flatMap((names) => {
    const wording = standingIn(text, first, names);
    const fits = (other: Finding) =>
      !STAND_IN.test(textOf(other)) && standingIn(textOf(other), other, names) === wording;
    return wording !== text && others.every(fits) ? wording : [];
  });
  return [...new Set(wordings)];
}

export function withOwnNames(findings: readonly Finding[], textOf: (finding: Finding) => string): string | undefined {
  return sharedWordings(findings, textOf)[0];
}

/** The text with all of the finding's names stood in for. Texts that come out equal may share a wording. */
export function withoutOwnNames(text: string, finding: Finding): string {
  return standingIn(text, finding, ["name", "release", "namespace"]).replace(new RegExp(STAND_IN, "g"), "<>");
}

function standingIn(text: string, finding: Finding, names: readonly OwnName[]): string {
  return names.reduce((result, which) => replaceName(result, finding[which], `<${which}>`), text);
}

/** Only whole words between backticks are replaced: `api` is not in `rapid`, nor in our own words. */
function replaceName(text: string, name: string | null | undefined, standIn: string): string {
  if (!name || name.includes("*") || !text.includes(name)) return text;
  return text.replace(/`[^`]*`/g, (span) =>
    span.replaceAll(name, (found, at: number) =>
      /[\p{L}\d<]/u.test(span.charAt(at - 1)) || /[\p{L}\d]/u.test(span.charAt(at + name.length)) ? found : standIn,
    ),
  );
}
