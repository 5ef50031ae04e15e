import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { sha256 } from "../../../src/manifest/digest.ts";
import { toYaml } from "../../../src/manifest/yaml.ts";
import { tempDirectory } from "../../support/files.ts";

/** A server on loopback that lists the requests it gets. */
export async function serve(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, method: request.method, authorization: request.headers.authorization });
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  const host = `127.0.0.1:${server.address().port}`;
  return { server, host, url: `http://${host}`, requests, paths: () => requests.map(({ url }) => url) };
}

/** A static server of `{ path: content }`. `intercept` may answer a request itself, by returning true. */
export function serveFiles(files, intercept = (_request, _response) => false) {
  return serve((request, response) => {
    if (intercept(request, response)) return;
    const content = files[request.url.slice(1)];
    response.writeHead(content === undefined ? 404 : 200).end(content);
  });
}

/** The files of a Helm repository with these `{ version: archive }` of the chart `db`. */
export function repositoryFiles(archives, base = "") {
  const versions = Object.entries(archives);
  const db = versions.map(([version, archive]) => ({
    name: "db",
    version,
    digest: sha256(archive),
    urls: [`${base}db-${version}.tgz`],
  }));
  return {
    "index.yaml": toYaml({ apiVersion: "v1", entries: { another: [], db, last: [] } }),
    ...Object.fromEntries(versions.map(([version, archive]) => [`db-${version}.tgz`, archive])),
  };
}

export const READER = { user: "reader", password: "open-sesame" };
const READER_HASH = "$2a$04$KOCcmh45luioDU7bFvFUse8APJ78tf7uxPNL1SikIonBQjcmY7e8W";

/** The real registry, on loopback. Returns its host. */
export async function startRegistry({ needsLogin = false } = {}) {
  const directory = tempDirectory({ htpasswd: `${READER.user}:${READER_HASH}\n` });
  const auth = needsLogin ? { auth: { htpasswd: { realm: "test", path: join(directory, "htpasswd") } } } : {};
  const storage = { filesystem: { rootdirectory: join(directory, "data") } };
  const config = tempDirectory({ "config.yml": { version: "0.1", storage, http: { addr: "127.0.0.1:0" }, ...auth } });
  const registry = spawn("docker-registry", ["serve", join(config, "config.yml")], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void registry.kill());
  return new Promise<string>((resolve, reject) => {
    let log = "";
    registry.stderr.on("data", (chunk) => {
      const host = /listening on (127\.0\.0\.1:\d+)/.exec((log += chunk))?.[1];
      if (host) resolve(host);
    });
    registry.on("error", reject).on("exit", () => reject(new Error(`The registry ended: ${log}`)));
  });
}
