import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { groupBy } from "../../../src/manifest/collections.ts";
import { requireIsolation, startArgoCd } from "../../control-plane/argo-cd.ts";
import { isolateNetwork } from "../../control-plane/network.ts";
import { findArgoProgram, findPrograms } from "../../control-plane/programs.ts";
import { startControlPlane } from "../../control-plane/start.ts";
import type { Options } from "../options.ts";
import { ArgoCd, isForArgoCd, OWNER_KINDS } from "./argocd.ts";
import { Cluster } from "./cluster.ts";
import { compare, type Comparison } from "./compare.ts";
import type { Change, Observation, Tool, ToolName } from "./contract.ts";
import { generateChange } from "./generate/change.ts";
import { Helm, isForHelm } from "./helm.ts";
import { observe, type Unobserved } from "./observe.ts";
import { predict } from "./predict.ts";
import { withProgramsOf } from "./programs.ts";
import { readRecording, record } from "./recordings.ts";
import { OWN_SCENARIOS, readScenarios, saveScenario, titleOf } from "./scenarios.ts";
import { describe, meetsGoal, shorten, summarize } from "./summary.ts";

const CHANGES = 150;
const BATCH = 50;

const inTurn = pLimit(availableParallelism());

/** Compares Rollcall with the real tool, on scenarios and on generated changes. */
export function runDeliveries(name: ToolName, options: Options): Promise<boolean> {
  const { scenarios: paths = options.changes === undefined, changes = options.scenarios ? 0 : CHANGES } = options;
  const given = readScenarios(paths === true ? [OWN_SCENARIOS] : paths || []).filter((one) => isWanted(one, options));
  const scenarios = given.filter(name === "argocd" ? isForArgoCd : isForHelm);

  return withProgramsOf(name, async () => {
    const { tool, cluster, kubernetes } = await start(name, options, scenarios);
    const versions = { tool: name, version: tool.version, kubernetes };
    console.log(`${titleOf(versions)}, seed ${options.seed}`);
    if (given.length > scenarios.length)
      console.log(`${given.length - scenarios.length} scenarios are not for this tool`);

    const comparisons: Promise<Comparison>[] = [];
    const unobserved: Unobserved[] = [];
    const take = async (batch: readonly Change[]) => {
      const { seen, unobserved: left } = await observe(batch, tool, cluster);
      for (const { change, cause, message } of left)
        console.log(`${change.name} is left out: ${cause}\n  ${shorten(message)}`);
      unobserved.push(...left);
      comparisons.push(...seen.map((one) => judge({ ...versions, ...one }, options)));
      return seen.length;
    };
    for (const scenario of scenarios) {
      await take([scenario]);
      await cluster.empty();
    }
    // A change that is left out is made up for, unless so many are that something else must be wrong.
    for (let [next, done] = [0, 0]; done < changes && next < 2 * changes;) {
      const batch = Array.from({ length: Math.min(BATCH, changes - done) }, () =>
        generateChange(name, options.seed, next++),
      );
      const wanted = batch.filter((change) => isWanted(change, options));
      done += batch.length - wanted.length + (await take(wanted));
      console.error(`${done} changes observed`);
    }

    const isMet = conclude(await Promise.all(comparisons));
    for (const [cause, { length }] of groupBy(unobserved, (one) => one.cause))
      console.log(`Left out: ${length}, as ${cause}`);
    // A change that hangs may be just the one that Rollcall gets wrong.
    return isMet && unobserved.every(({ cause }) => cause !== "it did not settle");
  });
}

/** Compares Rollcall with what was recorded. */
export async function replayDeliveries(options: Options): Promise<boolean> {
  const observations = (options.replay ?? [])
    .flatMap(readRecording)
    .filter(({ tool, change }) => tool === (options.tool ?? tool) && isWanted(change, options));
  const comparisons: Comparison[] = [];
  for (const [tool, some] of groupBy(observations, (one) => one.tool))
    comparisons.push(...(await withProgramsOf(tool, () => Promise.all(some.map((one) => judge(one, options))))));
  return conclude(comparisons);
}

async function start(name: ToolName, { kubernetes: release }: Options, scenarios: readonly Change[]) {
  // What is missing is installed while there is still a network.
  findPrograms(release);
  if (name === "argocd") (["argocd", "redis-server"] as const).forEach(findArgoProgram);
  await isolateNetwork();
  if (name === "argocd") requireIsolation();

  const plane = await startControlPlane(release);
  const cluster = new Cluster(plane.api);
  const hasSets = scenarios.some((change) => JSON.stringify(change).includes("ApplicationSet"));
  const tool: Tool =
    name === "argocd" ? new ArgoCd(plane, cluster, await startArgoCd(plane, hasSets)) : new Helm(plane, cluster);
  // Argo CD deletes in the foreground, which the garbage collector finishes. It starts last, to know Argo CD's kinds.
  plane.startControllers(name === "argocd" ? ["namespace", "garbagecollector"] : ["namespace"]);
  await cluster.start(name === "argocd" ? OWNER_KINDS : []);
  return { tool, cluster, kubernetes: plane.version };
}

function isWanted({ name }: Change, { only = "" }: Options): boolean {
  return new RegExp(only).test(name);
}

async function judge(observation: Observation, options: Options): Promise<Comparison> {
  if (options.record) record(options.record, observation);
  const comparison = compare(observation, await inTurn(() => predict(observation)));
  if (!comparison.agrees || options.verbose) console.log(describe(comparison, options.verbose));
  if (!comparison.agrees && options.save) saveScenario(options.save, comparison);
  return comparison;
}

/** Scenarios are chosen and not drawn, so they are counted apart, and each group must meet the goal. */
function conclude(comparisons: readonly Comparison[]): boolean {
  if (comparisons.length === 0) throw new Error("There was nothing to compare.");
  const groups = groupBy(
    comparisons,
    ({ observation }) => `${titleOf(observation)}, ${observation.change.mark ? "generated changes" : "scenarios"}`,
  );
  for (const [title, group] of groups) console.log(summarize(title, group));
  return [...groups.values()].every(meetsGoal);
}
