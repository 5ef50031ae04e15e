import { context } from "@actions/github";
import { once } from "../manifest/collections.ts";
import { explainFailure, stackFrames } from "../manifest/errors.ts";
import { applyAcceptances, parseAcceptances } from "../preflight/gate/acceptance.ts";
import { errorReport, mergeParts, run, runShard } from "../preflight/run.ts";
import { readParts } from "../preflight/shards/files.ts";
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

/** Answers whether the step passes. */
export async function runAction(): Promise<boolean> {
  const settings = takeSettings();
  const job = { settings, event: readEvent(), client: once(() => createClient(settings.token)) };
  const outcome = await judge(job).catch((error: unknown) => {
    stackFrames(error).forEach(log.debug);
    return { report: errorReport(explainFailure(error)) };
  });
  if (outcome === undefined) return true;
  await deliver(outcome, job);
  return outcome.report.result === "pass";
}

/** A shard has no outcome: the job that merges the parts gives the verdict. */
async function judge(job: Job): Promise<RunOutcome | undefined> {
  const inputs = readInputs();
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
    commit,
    lineMap: isPull ? linesInHead(checkout, commit, event.pull.head.sha) : undefined,
  };
}

async function handOn(part: string, shard: string): Promise<undefined> {
  setFileOutput("part", `part-${shard.replace("/", "-of-")}.json`, part);
  await writeSummary(`### Rollcall: shard ${shard} is rendered\n\nThe job that merges the parts has the report.\n`);
}

/** For a job that has no checkout to ask. */
function commitOf(event: Event): string {
  return event.kind === "pull-request" && event.isOnBase ? event.pull.head.sha : context.sha;
}
