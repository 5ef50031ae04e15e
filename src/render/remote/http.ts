import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest, type RequestOptions } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpsProxyAgent } from "https-proxy-agent";
import pLimit from "p-limit";
import pRetry from "p-retry";
import { rethrowMachineError } from "../../manifest/errors.ts";
import type { Json } from "../../manifest/json.ts";
import { formatBytes, LIMITS } from "../../manifest/limits.ts";
import { RenderError } from "../failure.ts";
import { displayAddress } from "../network.ts";
import type { Side } from "../side.ts";
import { authorities } from "./authorities.ts";
import { proxyFor } from "./proxy.ts";

export interface Download {
  readonly url: string;
  /** The address that the repository's files give, which led to `url`. */
  readonly referrer?: string;
  readonly accept?: string;
  /** Sent to the origin of `url` alone. */
  readonly authorization?: string;
  readonly tls?: Pick<RequestOptions, "cert" | "key" | "rejectUnauthorized"> & { readonly caFile?: string };
  readonly method?: "HEAD" | "POST";
  /** The body of a POST. It may hold credentials, so it follows no redirect to another origin. */
  readonly form?: URLSearchParams;
}

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

const MOST_REDIRECTS = 8;
const SILENT_SECONDS = 20;
const LONGEST_PAUSE_SECONDS = 10;
const RETRIES = { retries: 3, minTimeout: 200, maxRetryTime: 30_000 };
const TRANSIENT = /^(?:ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT|EAI_AGAIN|HTTP (?:408|429|5\d\d))$/;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(?:GET_ISSUER|VERIFY_LEAF)/;
const limit = pLimit(8);

/** A reply that asks for another try. */
class Busy extends Error {
  constructor(
    status: number,
    readonly seconds: number,
  ) {
    super(`HTTP ${status}`);
  }
}

/** The seconds to wait for a `Retry-After`, which is a number of seconds or a date. */
export function pauseFor(retryAfter = "", now = Date.now()): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
  return asked > 0 ? Math.min(asked, LONGEST_PAUSE_SECONDS) : 0;
}

/** The body of a successful reply. Throws `RenderError`. */
export async function download(side: Side, request: Download): Promise<Buffer> {
  return bodyOf(await get(side, request), request.url);
}

export function bodyOf({ status, body }: Reply, url: string): Buffer {
  if (status === 200) return body;
  const hint = status === 401 || status === 403 ? ". Log in with `helm repo add` or `helm registry login`" : "";
  throw new RenderError("unreachable", `${displayAddress(url)} answered HTTP ${status}${hint}`);
}

/** Follows redirects as far as the network policy allows, and retries what is transient. Throws `RenderError`. */
export async function get(side: Side, request: Download): Promise<Reply> {
  let { url } = request;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    side.network.check(url, request.referrer ?? request.url);
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new RenderError("unreachable", `${displayAddress(url)} is not an HTTP address`);
    const isSameOrigin = new URL(url).origin === new URL(request.url).origin;
    const sent = isSameOrigin ? request : { ...request, authorization: undefined, form: undefined };
    const reply = await withRetries({ ...sent, url }, side.session.programs.seconds);
    const { location } = reply.headers;
    if (reply.status < 300 || reply.status >= 400 || !location || !URL.canParse(location, url)) return reply;
    url = new URL(location, url).href;
  }
  throw new RenderError("unreachable", `${displayAddress(request.url)} redirects too often`);
}

async function withRetries(request: Download, seconds: number): Promise<Reply> {
  const causeOf = (error: Error) => (error as NodeJS.ErrnoException).code ?? error.message;
  try {
    return await pRetry(() => limit(() => getOnce(request, seconds)), {
      ...RETRIES,
      async shouldRetry({ error }) {
        if (error instanceof Busy) await sleep(Math.min(error.seconds, seconds) * 1000);
        return TRANSIENT.test(causeOf(error));
      },
    });
  } catch (error) {
    rethrowMachineError(error);
    const cause = causeOf(error as Error);
    const hint = UNTRUSTED.test(cause)
      ? ". Its certificate is not trusted. Add the authority to the system's store, or name its file in `SSL_CERT_FILE`"
      : "";
    throw new RenderError("unreachable", `${displayAddress(request.url)} could not be downloaded (${cause})${hint}`);
  }
}

async function getOnce({ url, accept, authorization, tls, method, form }: Download, seconds: number): Promise<Reply> {
  const proxy = proxyFor(url);
  const isSecure = url.startsWith("https:");
  const options = {
    ...(isSecure && { ...tls, ca: authorities(tls?.caFile) }),
    method,
    agent: proxy ? new HttpsProxyAgent(proxy, proxy.startsWith("https:") ? { ca: authorities() } : {}) : undefined,
    headers: {
      "user-agent": "rollcall",
      ...(accept && { accept }),
      ...(authorization && { authorization }),
      ...(form && { "content-type": "application/x-www-form-urlencoded" }),
    },
    timeout: Math.min(seconds, SILENT_SECONDS) * 1000,
    signal: AbortSignal.timeout(seconds * 1000),
  };
  return new Promise((resolve, reject) => {
    const fail = (error: Error) =>
      reject(error.name === "AbortError" ? new Error(`not done in ${seconds} seconds`) : error);
    const outgoing = (isSecure ? httpsRequest : httpRequest)(
      url,
      options,
      (incoming) => void receive(incoming).then(resolve, fail),
    );
    outgoing.on("timeout", () => outgoing.destroy(new Error("ETIMEDOUT"))).on("error", fail);
    outgoing.end(form?.toString());
  });
}

async function receive(incoming: IncomingMessage): Promise<Reply> {
  const { statusCode: status = 0, headers } = incoming;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.renderOutputBytes)
      throw new Error(`larger than ${formatBytes(LIMITS.renderOutputBytes)}`);
    chunks.push(chunk);
  }
  if (TRANSIENT.test(`HTTP ${status}`)) throw new Busy(status, pauseFor(headers["retry-after"]));
  return { status, headers, body: Buffer.concat(chunks) };
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
}

/** A reply that is not JSON has no fields. */
export function jsonOf(body: Buffer | undefined): Json {
  try {
    return JSON.parse(String(body)) as Json;
  } catch {
    return null;
  }
}
