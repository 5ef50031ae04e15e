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

const STAND_IN = /<(name|release|namespace)>/g;

/** The ways to word a finding's text with stand-ins for its own names. */
export function wordingsOf(text: string, finding: Finding): string[] {
  const wordings = new Set(READINGS.map((names) => standingIn(text, finding, names)));
  return [...wordings].filter((wording) => wording !== text && filledIn(wording, finding) === text);
}

export function filledIn(wording: string, finding: Finding): string {
  return wording.replace(STAND_IN, (_, which: OwnName) => finding[which] ?? "\0");
}

/** One wording for the texts of all these findings, if there is one. */
export function withOwnNames(findings: readonly Finding[], textOf: (finding: Finding) => string): string | undefined {
  const texts = findings.map((finding) => ({ finding, text: textOf(finding) }));
  const fitsAll = (wording: string) => texts.every(({ finding, text }) => filledIn(wording, finding) === text);
  for (const { finding, text } of texts) {
    const wording = wordingsOf(text, finding).find(fitsAll);
    if (wording !== undefined) return wording;
  }
  return undefined;
}

/** The text with all of the finding's names stood in for. Texts that come out equal may share a wording. */
export function withoutOwnNames(text: string, finding: Finding): string {
  return standingIn(text, finding, ["name", "release", "namespace"]).replace(STAND_IN, "<>");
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
