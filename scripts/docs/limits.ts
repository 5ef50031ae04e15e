import { formatBytes, LIMITS } from "../../src/manifest/limits.ts";
import { referenceTable } from "./table.ts";

const count = (value: number) => value.toLocaleString("en");

export function markdown(): string {
  return referenceTable(
    ["What", "Limit"],
    [
      ["One file", formatBytes(LIMITS.fileBytes)],
      ["One YAML document", formatBytes(LIMITS.documentBytes)],
      ["Nesting in a document", `${LIMITS.nestingDepth} levels`],
      ["Values in a document once its aliases are expanded", count(LIMITS.expandedValues)],
      ["Values in one file, or in a renderer's output", count(LIMITS.valuesPerFile)],
      ["Objects or documents in one file, or in a renderer's output", count(LIMITS.objectsPerTarget)],
      ["Targets", count(LIMITS.targets)],
      ["Kustomizations, Applications or bases inside one another", `${LIMITS.recursionDepth} levels`],
      [
        "One run of Helm or Kustomize",
        `${LIMITS.renderSeconds} seconds (\`--render-timeout\`); on Linux, 900 MiB of memory`,
      ],
      ["Its output", formatBytes(LIMITS.renderOutputBytes)],
    ],
  );
}
