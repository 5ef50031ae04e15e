// Compares Rollcall with a real control plane on generated changes. docs/accuracy.md describes the method.
import { appendFileSync } from "node:fs";
import { Command } from "commander";
import { generateChange } from "./changes.ts";
import { ObservedCluster } from "./cluster.ts";
import { compare, type Agreement } from "./compare.ts";
import { describeDisagreement, summarize } from "./summary.ts";

const BATCH = 250;
/** The goal: fewer than one change in this many disagrees. */
const TOLERANCE = 1000;

const options = new Command("npm run conformance --")
  .option("--kubernetes <release>", "the control plane's release", "1.34")
  .option("--changes <count>", "how many changes, not counting those whose old side the server refuses", Number, 2000)
  .option("--seed <text>", "the same seed gives the same changes", new Date().toISOString())
  .option("--no-controllers", "run the API server alone, which is quicker")
  .option("--record <file>", "append every observation to this file, as JSON lines")
  .parse()
  .opts<{ kubernetes: string; changes: number; seed: string; controllers: boolean; record?: string }>();

const cluster = await ObservedCluster.start(options.kubernetes, options.controllers);
const { version } = cluster.plane;
console.log(`Kubernetes ${version}, seed ${options.seed}`);

const comparisons: Agreement[] = [];
const [usable, wrong] = [new Set<string>(), new Set<string>()];
for (let first = 0; usable.size < options.changes; first += BATCH) {
  const changes = Array.from({ length: BATCH }, (_, index) => generateChange(options.seed, first + index));
  for (const mode of ["client-side", "server-side"] as const)
    for (const observation of await cluster.observe(changes, mode)) {
      if (options.record) appendFileSync(options.record, `${JSON.stringify({ version, ...observation })}\n`);
      for (const comparison of await compare(observation, version)) note(comparison);
    }
  console.error(`${usable.size} changes so far`);
}
console.log(summarize(comparisons));
process.exit(wrong.size * TOLERANCE < usable.size ? 0 : 1);

function note(comparison: Agreement): void {
  const { question, agrees, observation } = comparison;
  comparisons.push(comparison);
  if (!agrees) console.log(describeDisagreement(comparison));
  if (question === "change") usable.add(observation.change.name);
  if (question === "change" && !agrees) wrong.add(observation.change.name);
}
