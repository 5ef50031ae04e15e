import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeParts, runShard } from "../../src/preflight/run.ts";
import { mixedEstates, PLANTED } from "../support/estates.ts";
import { tempRepository } from "../support/files.ts";
import { holds } from "../support/properties.ts";
import { checkLastCommit } from "../support/run.ts";

const RUNS = Number(process.env.RUNS ?? 30);

it("gives the same answer as rendering everything", async () => {
  const answerOf = ({ result, findings, problems, controllers, otherChanges }) => ({
    result,
    findings,
    problems,
    controllers,
    otherChanges,
  });
  await holds(RUNS, mixedEstates, async ({ files, changes }) => {
    const repository = tempRepository(files, changes);
    const everything = await checkLastCommit(repository, { renderAll: true, failOn: "downtime" });
    expect(answerOf(await checkLastCommit(repository, { failOn: "downtime" }))).toEqual(answerOf(everything));
  });
});

it("gives the same report from shards, whose parts hold no secret", async () => {
  await holds(RUNS, fc.tuple(mixedEstates, fc.integer({ min: 1, max: 4 })), async ([{ files, changes }, count]) => {
    const directory = tempRepository(files, changes);
    const request = { command: "check", directory, paths: [], base: "HEAD^", head: "HEAD" } as const;
    const shards = Array.from({ length: count }, (_, at) => `${at + 1}/${count}`);
    const parts = await Promise.all(shards.map(async (name) => ({ name, text: await runShard(request, name) })));
    // Shards render more than one run does, so they may have used one more program.
    const [merged, single] = [await mergeParts(parts), await checkLastCommit(directory)];
    expect({ ...merged, tools: {} }).toEqual({ ...single, tools: {} });
    expect(merged.tools).toMatchObject(single.tools);
    expect(JSON.stringify(parts)).not.toContain(PLANTED);
  });
});
