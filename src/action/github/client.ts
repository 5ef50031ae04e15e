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
function eachAttempt({ hook, request: { endpoint } }: Pick<Client, "hook" | "request">): void {
  hook.before("request", ({ request }) => {
    request.signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  });
  hook.after("request", async ({ data }, options) => {
    const { isWholeReply } = await import("./replies.ts");
    const request = endpoint.parse(options);
    if (!isWholeReply(request.method, request.url, data)) throw new BadReply(request);
  });
  hook.error("request", async (error, options) => {
    const { isWholeRefusal } = await import("./replies.ts");
    // Callers take a 404 for "there is none", and Octokit takes a 409 for an empty list.
    const isFalseAbsence = statusOf(error) === 404 && "response" in error && !isWholeRefusal(error.response?.data);
    throw isFalseAbsence || statusOf(error) === 409 ? new BadReply(endpoint.parse(options)) : error;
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

/** It has the fields of a gateway's error, so that it is retried as one. */
class BadReply extends Error {
  readonly status = 502;

  constructor(readonly request: object) {
    super("the reply is cut off, or is not what GitHub sends");
  }
}

/** GitHub says that this token may not do that. A rate limit has the same status, but passes. */
export function isRefusal(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}

/** "403 Resource not accessible by integration". A proxy may answer with a whole page, so it is cut short. */
export function describeFailure(error: unknown): string {
  if (error instanceof BadReply) return error.message;
  const message = messageOf(error).replace(/ - https:\S+/, "");
  return `${statusOf(error) ?? ""} ${message.slice(0, 160)}`.trim();
}
