import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

export const REPOSITORY = "acme/platform";
export const TOKEN = "token-of-this-job";
export const BOT = "github-actions[bot]";

const COMMENT_CHARACTERS = 65_536;

/**
 * A stand-in for a GitHub Enterprise server on loopback, with one pull request: REST under `/api/v3`, and the
 * repository `origin` over git's HTTP protocol. Tests change its fields to change what it answers.
 */
export async function startGitHub(origin) {
  const github = {
    url: "",
    pull: undefined,
    comments: [],
    reviews: [],
    /** The commits that the pull request is associated with. */
    commits: [],
    permissions: { author: "write", maintainer: "admin", reader: "read" },
    /** Whose token it is. */
    login: BOT,
    /** `METHOD path` of each REST request, without the repository. */
    requests: [],
    faults: [],
    /** Answers requests that match `pattern` with a failure. With `isCarriedOut`, they take effect all the same. */
    fail(pattern, status, { times = Infinity, headers = {}, message = "Failed", isCarriedOut = false } = {}) {
      github.faults.push({ pattern, status, times, headers, message, isCarriedOut });
    },
    /** Answers requests that match `pattern` with this text. With `isCutOff`, the connection ends before the reply does. */
    garble(pattern, text, { status = 200, times = Infinity, isCutOff = false, isCarriedOut = false } = {}) {
      const headers = isCutOff ? { "content-length": text.length + 100, connection: "close" } : {};
      github.faults.push({ pattern, times, isCarriedOut, reply: { status, headers, body: Buffer.from(text) } });
    },
    addComment(login, body) {
      const comment = { id: github.comments.length + 1, user: { login }, body };
      github.comments.push(comment);
      return comment;
    },
    addReview(login, body, fields = {}) {
      github.reviews.push({ user: { login }, body, state: "COMMENTED", author_association: "MEMBER", ...fields });
    },
  };
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const url = new URL(request.url, github.url);
      const answer = url.pathname.startsWith("/api/v3/")
        ? rest(github, request, url, body)
        : git(origin, request, body);
      response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
      response.end(Buffer.isBuffer(answer.body) ? answer.body : JSON.stringify(answer.body));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}

function refusal(status, message, headers = {}) {
  return { status, headers, body: { message } };
}

function rest(github, request, url, body) {
  const path = decodeURIComponent(url.pathname).replace("/api/v3", "").replace(`/repos/${REPOSITORY}`, "");
  const line = `${request.method} ${path}`;
  github.requests.push(line);
  if (request.headers.authorization !== `token ${TOKEN}`) return refusal(401, "Bad credentials");
  const fault = github.faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
  const answer = !fault || fault.isCarriedOut ? route(github, line, url, body) : undefined;
  if (!fault) return answer;
  fault.times--;
  return fault.reply ?? refusal(fault.status, fault.message, fault.headers);
}

function route(github, line, url, body) {
  const { login, pull, comments, permissions } = github;
  const text = body.length > 0 ? JSON.parse(body).body : undefined;
  if (text?.length > COMMENT_CHARACTERS) return refusal(422, "Body is too long");
  const routes = {
    "GET /user": () => (login.endsWith("[bot]") ? refusal(403, "Not accessible by integration") : { body: { login } }),
    "GET /pulls/7": () => ({ body: pull }),
    "GET /pulls/7/reviews": () => page(github.reviews, url),
    "GET /issues/7/comments": () => page(comments, url),
    "POST /issues/7/comments": () => ({ status: 201, body: github.addComment(login, text) }),
    "PATCH /issues/comments/(\\d+)": (id) => ({ body: Object.assign(comments[id - 1], { body: text }) }),
    "GET /commits/(\\w+)/pulls": (commit) => page(github.commits.includes(commit) ? [pull] : [], url),
    "GET /collaborators/(.+)/permission": (name) => ({ body: { permission: permissions[name] ?? "none" } }),
  };
  for (const [pattern, answer] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern}$`).exec(line);
    if (match) return answer(match[1]);
  }
  return refusal(404, "Not Found");
}

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const number = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", String(number + 1));
  const headers = items.length > number * size ? { link: `<${url.href}>; rel="next"` } : {};
  return { headers, body: items.slice((number - 1) * size, number * size) };
}

export function basicAuthorization(token) {
  return `basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

/** A private repository. Like GitHub, it refuses a request with two credentials. */
function git(origin, request, body) {
  const [credentials, ...more] = request.headersDistinct.authorization ?? [];
  if (more.length > 0) return refusal(400, "Duplicate header");
  if (credentials !== basicAuthorization(TOKEN)) return refusal(401, "Authentication failed");
  const isAdvertisement = request.method === "GET";
  const args = ["upload-pack", "--stateless-rpc", ...(isAdvertisement ? ["--advertise-refs"] : []), origin];
  const input = request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body;
  const { stdout } = spawnSync("git", args, { input, env: { ...process.env, GIT_PROTOCOL: "version=2" } });
  const type = `application/x-git-upload-pack-${isAdvertisement ? "advertisement" : "result"}`;
  return { headers: { "content-type": type }, body: stdout };
}
