import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { messageOf } from "../../manifest/errors.ts";
import * as log from "../log.ts";

export type Client = ReturnType<typeof getOctokit>;

const ANSWER_MILLISECONDS = 30_000;
export const FIRST_RETRY_MILLISECONDS = 500;
export const RETRIES = 3;
/** How long a run waits for all its rate limits together. The hourly limit may take longer, and is then an error. */
const PATIENCE_SECONDS = 180;

/** GitHub's REST API. Server errors are retried, and rate limits are waited out. */
export function createClient(token: string): Client {
  if (token === "") throw new Error("the input `github-token` is empty");
  let patience = PATIENCE_SECONDS;
  const shouldWait = (seconds: number, _request: unknown, _client: unknown, retried: number) => {
    if (retried >= RETRIES || seconds > patience) return false;
    patience -= seconds;
    log.info(`GitHub's rate limit was reached. Trying again in ${seconds} s.`);
    return true;
  };
  const options = {
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    retry: {
      retries: RETRIES,
      retryAfterBaseValue: FIRST_RETRY_MILLISECONDS,
      doNotRetry: Array.from({ length: 100 }, (_, index) => 400 + index),
    },
  };
  return getOctokit(token, options, eachAttempt, throttling, retry);
}

/** Comes first among the plugins, so that it runs again for each of their retries. */
function eachAttempt({ hook }: Pick<Client, "hook">): void {
  hook.before("request", ({ request }) => {
    request.signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  });
  // The throttling plugin knows a secondary limit by its wording alone. GitHub's docs go by status and headers.
  hook.error("request", (error) => {
    const headers = "response" in error ? error.response?.headers : undefined;
    const isPrimary = headers?.["x-ratelimit-remaining"] === "0";
    if (headers?.["retry-after"] !== undefined || (statusOf(error) === 429 && !isPrimary))
      error.message += " (secondary rate limit)";
    throw error;
  });
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}

/** "403 Resource not accessible by integration". A proxy may answer with a whole page, so it is cut short. */
export function describeFailure(error: unknown): string {
  const message = messageOf(error).replace(/ - https:\S+/, "");
  return `${statusOf(error) ?? ""} ${message.slice(0, 160)}`.trim();
}
