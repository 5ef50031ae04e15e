import { context } from "@actions/github";
import { UsageError } from "../manifest/errors.ts";
import { code } from "../manifest/messages.ts";
import type { Job } from "./deliver.ts";
import { describeFailure, isRefusal } from "./github/client.ts";
import * as log from "./log.ts";

/** A re-run is handed the event as it first was. Its result would count for a pull request that has another base by now. */
export async function checkBaseOfRerun({ event, settings, client }: Job): Promise<void> {
  const isRerun = Number(process.env.GITHUB_RUN_ATTEMPT) > 1;
  // A shard gives no verdict, and its token need not read pull requests.
  if (!isRerun || event.kind !== "pull-request" || settings.isShard) return;
  const { number, base } = event.pull;
  let current: string;
  try {
    current = (await client().rest.pulls.get({ ...context.repo, pull_number: number })).data.base.ref;
  } catch (error) {
    const cause = `GitHub did not tell whether the base is still ${code(base.ref)} (${describeFailure(error)}).`;
    if (settings.token !== "" && !isRefusal(error)) throw new UsageError(`${cause} Re-run this job.`);
    return log.warn(`${cause} The token needs ${code("pull-requests: read")}.`);
  }
  if (current === base.ref) return;
  const cause = `This run was started for the base ${code(base.ref)}, and the pull request's base is now ${code(current)}.`;
  throw new UsageError(`${cause} Start a new run, by a push or an edit of the description.`);
}
