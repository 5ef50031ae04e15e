import { get as httpGet, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { get as httpsGet, type RequestOptions } from "node:https";
import { HttpsProxyAgent } from "https-proxy-agent";
import pLimit from "p-limit";
import pRetry from "p-retry";
import { getProxyForUrl } from "proxy-from-env";
import { rethrowMachineError } from "../../manifest/errors.ts";
import type { Json } from "../../manifest/json.ts";
import { formatBytes, LIMITS } from "../../manifest/limits.ts";
import { RenderError } from "../failure.ts";
import { displayAddress, isLoopback } from "../network.ts";
import type { Side } from "../side.ts";

export interface Download {
  readonly url: string;
  /** The address that the repository's files give, which led to `url`. */
  readonly referrer?: string;
  readonly accept?: string;
  /** Sent to the origin of `url` alone. */
  readonly authorization?: string;
  readonly tls?: Pick<RequestOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;
}

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

const MOST_REDIRECTS = 8;
const SILENT_SECONDS = 20;
const RETRIES = { retries: 3, minTimeout: 200, maxRetryTime: 30_000 };
const TRANSIENT = /^(?:ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT|EAI_AGAIN|HTTP (?:408|429|5\d\d))$/;
const limit = pLimit(8);

/** The body of a successful reply. Throws `RenderError`. */
export async function download(side: Side, request: Download): Promise<Buffer> {
  return bodyOf(await get(side, request), request.url);
}

export function bodyOf({ status, body }: Reply, url: string): Buffer {
  if (status === 200) return body;
  const hint =
    status === 401 || status === 403 ? ". It needs credentials: use `helm repo add` or `helm registry login`" : "";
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
    const reply = await withRetries(
      { ...request, url, authorization: isSameOrigin ? request.authorization : undefined },
      side.session.programs.seconds,
    );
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
      shouldRetry: ({ error }) => TRANSIENT.test(causeOf(error)),
    });
  } catch (error) {
    rethrowMachineError(error);
    throw new RenderError(
      "unreachable",
      `${displayAddress(request.url)} could not be downloaded (${causeOf(error as Error)})`,
    );
  }
}

async function getOnce({ url, accept, authorization, tls }: Download, seconds: number): Promise<Reply> {
  const proxy = isLoopback(url) ? "" : getProxyForUrl(url);
  const options = {
    ...tls,
    agent: proxy ? new HttpsProxyAgent(proxy) : undefined,
    headers: { "user-agent": "rollcall", ...(accept && { accept }), ...(authorization && { authorization }) },
    timeout: Math.min(seconds, SILENT_SECONDS) * 1000,
    signal: AbortSignal.timeout(seconds * 1000),
  };
  return new Promise((resolve, reject) => {
    const fail = (error: Error) =>
      reject(error.name === "AbortError" ? new Error(`not done in ${seconds} seconds`) : error);
    const outgoing = (url.startsWith("http:") ? httpGet : httpsGet)(
      url,
      options,
      (incoming) => void receive(incoming).then(resolve, fail),
    );
    outgoing.on("timeout", () => outgoing.destroy(new Error("ETIMEDOUT"))).on("error", fail);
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
  if (TRANSIENT.test(`HTTP ${status}`)) throw new Error(`HTTP ${status}`);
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
