import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import pLimit from "p-limit";
import { groupBy } from "../../../src/manifest/collections.ts";
import { isolateNetwork } from "../../control-plane/network.ts";
import { findPrograms } from "../../control-plane/programs.ts";
import { startControlPlane } from "../../control-plane/start.ts";
import { installProgram } from "../../tools/install.ts";
import type { Options } from "../options.ts";
import { formatScenario } from "../scenario-file.ts";
import { compare, type Check } from "./compare.ts";
import { describeEdits, generateKustomizationChange, sideOf, type KustomizationChange } from "./generate.ts";
import { Flux } from "./observe.ts";
import { predict } from "./predict.ts";

const CHANGES = 150;
/** The goal: at most one change in this many disagrees, and the gate is never wrong. */
const TOLERANCE = 100;

/** Compares Rollcall with `flux build` and `flux diff` on generated changes to a Kustomization. */
export async function runFlux(options: Options): Promise<boolean> {
  const { seed, changes = CHANGES, only = "" } = options;
  if (options.scenarios ?? options.record) throw new Error("--scenarios and --record are not for Flux.");
  // What is missing is installed while there is still a network.
  findPrograms(options.kubernetes);
  const program = installProgram("flux");
  process.env.PATH = `${dirname(installProgram("kustomize"))}${delimiter}${process.env.PATH}`;
  await isolateNetwork();
  const plane = await startControlPlane(options.kubernetes);
  const flux = await Flux.start(program, plane);
  console.log(`flux ${flux.version} on Kubernetes ${plane.version}, seed ${seed}`);

  const results: Check[][] = [];
  const take = async (generated: KustomizationChange) => {
    if (!new RegExp(only).test(generated.name)) return true;
    const observation = await flux.observe(generated);
    if (!observation) return false;
    const { change } = observation;
    const checks = compare(observation, await predict(change, plane.version, flux.version));
    results.push(checks);
    const shown = checks.filter((check) => options.verbose === true || !agrees(check));
    if (shown.length > 0)
      console.log([`${change.name}: ${describeEdits(change)}`, ...shown.map(describe)].join("\n  "));
    if (options.save && !checks.every(agrees)) save(options.save, change);
    return true;
  };
  const inTurn = pLimit(availableParallelism());
  let [drawn, done] = [0, 0];
  // A change that is left out is made up for, unless so many are that something else must be wrong.
  while (done < changes && drawn < 2 * changes) {
    const batch = Array.from({ length: changes - done }, () => generateKustomizationChange(seed, drawn++));
    done += (await inTurn.map(batch, take)).filter(Boolean).length;
  }
  if (results.length === 0) throw new Error("There was nothing to compare.");
  const wrong = results.filter((checks) => !checks.every(agrees)).length;
  console.log(`${results.length} changes, of which ${wrong} disagree. Left out: ${drawn - done}, whose old side fails`);
  for (const [question, checks] of groupBy(results.flat(), (check) => check.question)) {
    const seen = [...groupBy(checks, (check) => check.seen)].map(([word, { length }]) => `${length} ${word}`);
    console.log(`${question}: ${checks.filter(agrees).length} of ${checks.length} agree (${seen.join(", ")})`);
  }
  const gates = results.flat().filter(({ question }) => question === "gate");
  return done >= changes && wrong * TOLERANCE <= results.length && gates.every(agrees);
}

function agrees({ faults }: Check): boolean {
  return faults.length === 0;
}

function describe({ question, subject, seen, faults }: Check): string {
  return [`${question}${subject && ` of ${subject}`}: ${seen}`, ...faults].join("\n    ");
}

/** The file has both sides. Whoever keeps it writes the right answer in. */
function save(directory: string, change: KustomizationChange): void {
  const sides = { old: sideOf(change, "old").files, new: sideOf(change, "new").files };
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, `${change.name}.txt`), formatScenario({ about: [describeEdits(change)] }, sides));
}
