import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { compare } from "../../scripts/conformance/delivery/compare.ts";
import { predict } from "../../scripts/conformance/delivery/predict.ts";
import { withProgramsOf } from "../../scripts/conformance/delivery/programs.ts";
import { readRecording } from "../../scripts/conformance/delivery/recordings.ts";
import { describe } from "../../scripts/conformance/delivery/summary.ts";
import { groupBy } from "../../src/manifest/collections.ts";

const directory = join(import.meta.dirname, "../cases/delivery");
const recorded = readdirSync(directory).flatMap((file) => readRecording(join(directory, file)));

it.each([...groupBy(recorded, ({ tool }) => tool)])("agrees with what %s did", async (tool, observations) => {
  const disagreements: string[] = [];
  await withProgramsOf(tool, async () => {
    for (const observation of observations) {
      const comparison = compare(observation, await predict(observation));
      if (!comparison.agrees) disagreements.push(describe(comparison));
    }
  });
  expect(disagreements).toEqual([]);
});
