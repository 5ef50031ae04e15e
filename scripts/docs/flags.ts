import { createProgram } from "../../src/cli/program.ts";
import { groupBy } from "../../src/manifest/collections.ts";
import { referenceTable } from "./table.ts";

export function markdown(): string {
  const uses = createProgram(() => {}).commands.flatMap((command) =>
    command.options.map((option) => ({ command, option })),
  );
  const rows = [...groupBy(uses, ({ option }) => option.flags)].map(([flags, found]) => {
    const { description = "", argChoices } = found[0]?.option ?? {};
    const choices = argChoices ? `: ${argChoices.join(", ")}` : "";
    return [`\`${flags}\``, found.map(({ command }) => command.name()).join(", "), description + choices];
  });
  return referenceTable(["Flag", "Commands", "Meaning"], rows);
}
