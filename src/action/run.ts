import { context } from "@actions/github";
import { once } from "../manifest/collections.ts";
import { explainFailure, isMachineFault, stackFrames } from "../manifest/errors.ts";
import { applyAcceptances, parseAcceptances } from "../preflight/gate/acceptance.ts";
import { errorReport, mergeParts, run, runShard } from "../preflight/run.ts";
import { readParts } from "../preflight/shards/files.ts";
import { flushStdout } from "../source/streams.ts";
import { withAcceptances } from "./acceptances/accept.ts";
import { deliver, type Job, type RunOutcome } from "./deliver.ts";
import { readEvent, type Event } from "./event.ts";
import { inWorkspace, openCheckout } from "./git/checkout.ts";
import { linesInHead } from "./git/lines.ts";
import { createClient } from "./github/client.ts";
import { readInputs, takeSettings, type Inputs } from "./inputs.ts";
import * as log from "./log.ts";
import { setFileOutput, writeSummary } from "./outputs.ts";
import { requestFor } from "./request.ts";
import { checkBaseOfRerun } from "./retarget.ts";

const STEP_STATUS = { passed: 0, failed: 1, machineFault: 2 } as const;

/** Answers with the exit status. */
export async function runAction(): Promise<number> {
  const settings = takeSettings();
  const job = { settings, event: readEvent(), client: once(() => createClient(settings.token)) };
  let isFaulty = false;
  const outcome = await judge(job).catch((error: unknown) => {
    isFaulty = isMachineFault(error);
    stackFrames(error).forEach(log.debug);
    return { report: errorReport(explainFailure(error)) };
  });
  if (outcome === undefined) return STEP_STATUS.passed;
  const isDelivered = await deliver(outcome, job);
  if (isFaulty || !isDelivered) return STEP_STATUS.machineFault;
  return outcome.report.result === "pass" ? STEP_STATUS.passed : STEP_STATUS.failed;
}

/** A shard has no outcome: the job that merges the parts gives the verdict. */
async function judge(job: Job): Promise<RunOutcome | undefined> {
  const inputs = readInputs();
  await checkBaseOfRerun(job);
  const outcome = await compare(inputs, job);
  if (outcome === undefined) return undefined;
  const report = applyAcceptances(outcome.report, parseAcceptances(inputs.accept, "accepted in the workflow"));
  const accepted = await log.inStep("Read the acceptances", () => withAcceptances(report, job.event, job.client));
  return { ...outcome, report: accepted };
}

async function compare(inputs: Inputs, { event, settings }: Job): Promise<RunOutcome | undefined> {
  const { subject, shard } = inputs;
  if (subject.mode === "merge") {
    const parts = readParts(inWorkspace(inputs.workingDirectory), subject.parts);
    const report = await log.inStep("Merge the parts", () => mergeParts(parts, inputs.options.failOn));
    return { report, commit: commitOf(event) };
  }
  const { checkout, request } = await log.inStep("Find the two sides", async () => {
    const checkout = await openCheckout(inputs.workingDirectory, event, settings.token);
    return { checkout, request: await requestFor(subject, inputs, event, checkout) };
  });
  if (shard !== undefined) return handOn(await runShard(request, shard), shard);
  const commit = request.command === "check" ? request.head : undefined;
  const isPull = commit && checkout && event.kind === "pull-request";
  return {
    report: await run(request),
    commit: isPull && checkout.history.isOwnMerge(commit) ? event.pull.head.sha : commit,
    lineMap: isPull ? linesInHead(checkout, commit, event.pull.head.sha) : undefined,
  };
}

async function handOn(part: string, shard: string): Promise<undefined> {
  await writeSummary(`### Rollcall: shard ${shard} is rendered\n\nThe job that merges the parts has the report.\n`);
  await flushStdout();
  // Last, so that a shard that fails hands nothing on.
  setFileOutput("part", `part-${shard.replace("/", "-of-")}.json`, part);
}

/** For a job that has no checkout to ask. */
function commitOf(event: Event): string {
  return event.kind === "pull-request" && event.isOnBase ? event.pull.head.sha : context.sha;
}
