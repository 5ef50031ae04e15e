import { kindsIn } from "../../src/controllers/runs-nothing/controller.ts";
import { EXCEPTIONS, RUNS_NOTHING } from "../../src/controllers/runs-nothing/table.ts";
import { referenceTable } from "./table.ts";

/** The table of kinds that run nothing, topic by topic, and its exceptions. */
export function markdown(): string {
  const topics = Object.entries(RUNS_NOTHING).map(([topic, groups]) => {
    const rows = Object.entries(groups).map(([group, kinds]) => [
      `\`${group}\``,
      kinds === "*" ? "Every kind" : kindsIn(kinds).join(", "),
    ]);
    return `### ${topic}\n\n${referenceTable(["Group", "Kinds"], rows)}`;
  });
  const exceptions = EXCEPTIONS.map(({ kinds, because }) => [kinds.map((kind) => `\`${kind}\``).join(", "), because]);
  return [...topics, `### Exceptions\n\n${referenceTable(["Kinds", "Has no model when"], exceptions)}`].join("\n\n");
}
