import { CODES, type CodeKind } from "../../src/codes/table.ts";
import { HAZARDS } from "../../src/controllers/hazards/hazards.ts";
import { compareText } from "../../src/manifest/json.ts";
import { code } from "../../src/manifest/messages.ts";
import { referenceTable } from "./table.ts";

interface CodeEntry {
  readonly kind: CodeKind;
  readonly name: string;
  readonly meaning: string;
}

const TITLES: Record<CodeKind, string> = { reason: "Reasons", hazard: "Hazards", problem: "Problems" };
const KINDS = Object.keys(TITLES) as CodeKind[];

/** The central table joined with the codes that the hazards declare, in alphabetical order. */
export function allCodes(): CodeEntry[] {
  const entriesOf = (kind: CodeKind, meanings: Readonly<Record<string, string>>) =>
    Object.entries(meanings).map(([name, meaning]) => ({ kind, name, meaning }));
  return [
    ...KINDS.flatMap((kind) => entriesOf(kind, CODES[kind])),
    ...HAZARDS.flatMap(({ codes }) => entriesOf("hazard", codes)),
  ].sort((a, b) => compareText(a.name, b.name));
}

export function markdown(): string {
  const sections = KINDS.map((kind) => {
    const rows = allCodes()
      .filter((entry) => entry.kind === kind)
      .map(({ name, meaning }) => [code(name), meaning]);
    return `## ${TITLES[kind]}\n\n${referenceTable(["Code", "Meaning"], rows)}`;
  });
  return sections.join("\n\n");
}
