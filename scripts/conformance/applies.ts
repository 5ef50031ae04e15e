import { appendFileSync } from "node:fs";
import { generateChange } from "./changes.ts";
import { ObservedCluster } from "./cluster.ts";
import { compare, type Agreement } from "./compare.ts";
import type { Options } from "./options.ts";
import { describeDisagreement, summarize } from "./summary.ts";

const BATCH = 250;
/** The goal: fewer than one change in this many disagrees. */
const TOLERANCE = 1000;

/** Compares Rollcall with a real control plane on generated changes. */
export async function runApplies(options: Options): Promise<boolean> {
  if (options.scenarios ?? options.only ?? options.save ?? options.verbose)
    throw new Error("--scenarios, --only, --save and --verbose need --tool.");
  const cluster = await ObservedCluster.start(options.kubernetes, options.controllers);
  const { version } = cluster.plane;
  console.log(`Kubernetes ${version}, seed ${options.seed}`);

  const comparisons: Agreement[] = [];
  const [usable, wrong] = [new Set<string>(), new Set<string>()];
  const note = (comparison: Agreement) => {
    const { question, agrees, observation } = comparison;
    comparisons.push(comparison);
    if (!agrees) console.log(describeDisagreement(comparison));
    if (question === "change") usable.add(observation.change.name);
    if (question === "change" && !agrees) wrong.add(observation.change.name);
  };
  for (let first = 0; usable.size < (options.changes ?? 2000); first += BATCH) {
    const changes = Array.from({ length: BATCH }, (_, index) => generateChange(options.seed, first + index));
    for (const mode of ["client-side", "server-side"] as const)
      for (const observation of await cluster.observe(changes, mode)) {
        if (options.record) appendFileSync(options.record, `${JSON.stringify({ version, ...observation })}\n`);
        for (const comparison of await compare(observation, version)) note(comparison);
      }
    console.error(`${usable.size} changes so far`);
  }
  console.log(summarize(comparisons));
  return wrong.size * TOLERANCE < usable.size;
}
