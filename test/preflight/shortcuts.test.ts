import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { mixedEstates, PLANTED } from "../support/estates.ts";
import { tempRepository } from "../support/files.ts";
import { holds } from "../support/properties.ts";
import { checkLastCommit } from "../support/run.ts";

const RUNS = Number(process.env.RUNS ?? 24);

// One estate serves both comparisons, since making and rendering it is most of the cost.
it("gives the same report when everything is rendered, and from shards, whose parts hold no secret", async () => {
  await holds(RUNS, fc.tuple(mixedEstates, fc.integer({ min: 1, max: 3 })), async ([{ files, changes }, count]) => {
    const directory = tempRepository(files, changes);
    const failOn = "downtime";
    const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD", failOn } as const;
    const shards = Array.from({ length: count }, (_, at) => `${at + 1}/${count}`);
    const [plain, everything, parts] = await Promise.all([
      checkLastCommit(directory, { failOn }),
      checkLastCommit(directory, { failOn, renderAll: true }),
      Promise.all(shards.map(async (name) => ({ name, text: await runShard(request, name) }))),
    ]);
    // Each of the others renders more, so it may have used one more program.
    expect({ ...everything, targets: [], tools: {} }).toEqual({ ...plain, targets: [], tools: {} });
    const merged = await mergeParts(parts);
    expect({ ...merged, tools: {} }).toEqual({ ...plain, tools: {} });
    expect(merged.tools).toMatchObject(plain.tools);
    expect(JSON.stringify([parts, plain])).not.toContain(PLANTED);
  });
});
