import { execFileSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeEach, describe, expect, it } from "vitest";
import { parseYaml } from "../../src/manifest/yaml.ts";
import { pauseFor } from "../../src/render/remote/http.ts";
import { proxyFor } from "../../src/render/remote/proxy.ts";
import { chooseTag } from "../../src/render/remote/tags.ts";
import { highestMatching } from "../../src/render/remote/versions.ts";
import { tempDirectory, writeFiles } from "../support/files.ts";
import { check } from "../support/run.ts";
import { changes, chart, failures, installScript, packagedChart, setEnvironment } from "./support/charts.ts";
import { READER, repositoryFiles, serve, serveFiles, startRegistry } from "./support/servers.ts";

const BASIC = `Basic ${btoa(`${READER.user}:${READER.password}`)}`;
const BUMP = ["app:1.0.0 → app:1.1.0"];
const archives = () =>
  Object.fromEntries(["1.0.0", "1.1.0", "2.0.0"].map((version) => [version, packagedChart(version)]));
const using = (repository, version, files = {}) =>
  chart(
    "web",
    { "templates/deployment.yaml": null, ...files },
    { dependencies: [{ name: "db", repository, version }] },
  );
const bump = (repository, options = {}) => check(using(repository, "1.0.0"), using(repository, "^1"), options);
const downloads = (server) => server.paths().filter((path) => /\.tgz$|blobs/.test(path));

let helmHome;
beforeEach(() => {
  helmHome = tempDirectory();
  setEnvironment({ HELM_CONFIG_HOME: helmHome, HELM_CACHE_HOME: helmHome, DOCKER_CONFIG: helmHome });
});

describe("a Helm repository", () => {
  it("is asked once what a range means, for both sides", async () => {
    const server = await serveFiles(repositoryFiles(archives()));
    const report = await check(
      using(server.url, "^1"),
      using(server.url, "^1", { "values.yaml": { db: { tag: "own" } } }),
    );
    expect(changes(report)).toEqual(["app:1.1.0 → app:own"]);
    expect(server.paths()).toEqual(["/index.yaml", "/db-1.1.0.tgz"]);
  });

  it("gives the version of the lock file", async () => {
    const server = await serveFiles(repositoryFiles(archives()));
    const locked = (version) =>
      using(server.url, ">=1", { "Chart.lock": { dependencies: [{ name: "db", repository: server.url, version }] } });
    expect(changes(await check(locked("1.0.0"), locked("1.1.0")))).toEqual(BUMP);
  });

  it("fills a cache that spares downloads, mends itself, and serves a run without the network", async () => {
    const server = await serveFiles(repositoryFiles(archives()));
    const cacheDirectory = tempDirectory();
    await bump(server.url, { cacheDirectory });
    const [damaged] = readdirSync(join(cacheDirectory, "charts"));
    writeFileSync(join(cacheDirectory, "charts", damaged), "damaged");
    expect(changes(await bump(server.url, { cacheDirectory }))).toEqual(BUMP);
    expect(downloads(server)).toHaveLength(3);

    server.requests.length = 0;
    expect(changes(await bump(server.url, { cacheDirectory, offline: true }))).toEqual(BUMP);
    expect(failures(await bump(server.url, { offline: true }))).toMatchObject([
      { code: "download-failed", blocking: false },
    ]);
    expect(server.requests).toEqual([]);
  });

  it("is an error when its chart cannot be kept in the cache", async () => {
    const server = await serveFiles(repositoryFiles(archives()));
    const cacheDirectory = join(tempDirectory({ file: "" }), "file");
    await expect(bump(server.url, { cacheDirectory })).rejects.toThrow(/The chart cache .* could not be written/);
  });

  it("writes nothing to a cache that has its answer", async () => {
    const server = await serveFiles(repositoryFiles(archives()));
    const cacheDirectory = tempDirectory();
    const records = join(cacheDirectory, "versions");
    const inodes = () => readdirSync(records).map((name) => statSync(join(records, name)).ino);
    await bump(server.url, { cacheDirectory });
    const before = inodes();
    await bump(server.url, { cacheDirectory });
    expect(inodes()).toEqual(before);
  });

  it("is asked again after a transient fault", async () => {
    const faults = [(response) => response.writeHead(503).end(), (response) => response.destroy()];
    const server = await serveFiles(repositoryFiles(archives()), (_request, response) =>
      Boolean(faults.shift()?.(response)),
    );
    expect(changes(await bump(server.url))).toEqual(BUMP);
  });

  it.each([
    ["has no index", () => ({}), /HTTP 404/],
    ["is a web page", () => ({ "index.yaml": "<html>" }), /no valid `index.yaml`/],
    ["sends other bytes", () => ({ ...repositoryFiles(archives()), "db-1.1.0.tgz": "other" }), /published digest/],
  ])("that %s does not block", async (_fault, files, message) => {
    const report = await bump((await serveFiles(files())).url);
    expect(failures(report)).toMatchObject([
      { code: "download-failed", blocking: false, file: "web/Chart.yaml", message: expect.stringMatching(message) },
    ]);
  });

  it("is believed over the digests of its index, with a note", async () => {
    const files = repositoryFiles(archives());
    const index = files["index.yaml"].replace(/[\da-f]{64}/g, "a".repeat(64));
    const server = await serveFiles({ ...files, "index.yaml": index });
    const cacheDirectory = tempDirectory();
    for (const offline of [false, true]) {
      const report = await bump(server.url, { cacheDirectory, offline });
      expect(changes(report)).toEqual(BUMP);
      expect(report.problems).toMatchObject([{ code: "digest-differs", severity: "note" }]);
    }
  });

  it("that never answers is given up", async () => {
    const server = await serve(() => {});
    const report = await bump(server.url, { renderTimeout: "1" });
    expect(failures(report)).toMatchObject([{ code: "download-failed", blocking: false }]);
  });

  it("is reached through a proxy, and trusted by the authority of `helm repo add`", async () => {
    const template =
      '{{ $pair := genSelfSignedCert "charts.test" nil (list "charts.test") 1 }}{{ dict "cert" $pair.Cert "key" $pair.Key | toJson }}';
    const maker = tempDirectory(chart("pair", { "templates/deployment.yaml": template }));
    const [pair] = parseYaml(execFileSync("helm", ["template", join(maker, "pair")], { encoding: "utf8" }), "");
    const files = repositoryFiles(archives());
    const origin = createServer(pair, ({ url }, response) => response.end(files[url.slice(1)]));
    const proxy = await serve(() => {});
    proxy.server.on("connect", (_request, socket) =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n", () => origin.emit("connection", socket)),
    );
    const repositories = [{ name: "own", url: "https://charts.test", caFile: join(helmHome, "ca.pem") }];
    setEnvironment({
      https_proxy: proxy.url,
      HTTPS_PROXY: proxy.url,
      no_proxy: "",
      NO_PROXY: "",
    });
    expect(failures(await bump("https://charts.test"))).toMatchObject([
      { message: expect.stringMatching(/SELF_SIGNED.*SSL_CERT_FILE/) },
    ]);
    setEnvironment({ SSL_CERT_DIR: tempDirectory({ "own.pem": pair.cert }) });
    expect(changes(await bump("https://charts.test"))).toEqual(BUMP);
    setEnvironment({ SSL_CERT_DIR: "" });
    writeFiles(helmHome, { "repositories.yaml": { repositories }, "ca.pem": pair.cert });
    expect(changes(await bump("https://charts.test"))).toEqual(BUMP);
  });

  it("gets the credentials of `helm repo add`, which go to no other host", async () => {
    const charts = archives();
    const storage = await serveFiles(repositoryFiles(charts));
    const server = await serveFiles(repositoryFiles(charts), (request, response) => {
      if (request.headers.authorization !== BASIC) return Boolean(response.writeHead(401).end());
      return (
        request.url.endsWith(".tgz") && Boolean(response.writeHead(302, { location: storage.url + request.url }).end())
      );
    });
    expect(failures(await bump(server.url))).toMatchObject([
      { message: expect.stringContaining("Log in with `helm repo add`") },
    ]);
    const repositories = [{ name: "own", url: `${server.url}/`, username: READER.user, password: READER.password }];
    writeFileSync(join(helmHome, "repositories.yaml"), JSON.stringify({ repositories }));
    expect(changes(await check(using(server.url, "1.0.0"), using("@own", "1.1.0")))).toEqual(BUMP);
    expect(storage.requests.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  });
});

describe("on a stranger's pull request", () => {
  it("only hosts that the old side uses or allows are contacted", async () => {
    const files = repositoryFiles(archives());
    const [known, other] = [await serveFiles(files), await serveFiles(files)];
    expect(changes(await bump(known.url, { untrusted: true }))).toEqual(BUMP);

    const allowing = { ".rollcall.yaml": { allowedHosts: [other.host] } };
    const [old, next] = [using(known.url, "1.0.0"), using(other.url, "1.1.0")];
    const refused = await check(old, { ...next, ...allowing }, { untrusted: true });
    expect(failures(refused)).toMatchObject([
      { blocking: false, message: expect.stringContaining("neither uses nor allows") },
    ]);
    expect(other.requests).toEqual([]);
    expect(changes(await check({ ...old, ...allowing }, next, { untrusted: true }))).toEqual(BUMP);
  });

  it("a new address on a known host cannot lead to another", async () => {
    const charts = archives();
    const other = await serveFiles(repositoryFiles(charts));
    const known = await serveFiles({
      ...repositoryFiles(charts),
      "fork/index.yaml": repositoryFiles(charts, `${other.url}/`)["index.yaml"],
    });
    const report = await check(using(known.url, "1.0.0"), using(`${known.url}/fork`, "1.1.0"), { untrusted: true });
    expect(failures(report)).toMatchObject([{ code: "download-failed" }]);
    expect(other.requests).toEqual([]);
  });
});

describe("an OCI registry", () => {
  const helm = (...args) => execFileSync("helm", [...args, "--plain-http"], { stdio: "pipe" });
  const push = (host, version, archive) =>
    helm("push", join(tempDirectory({ [`db-${version}.tgz`]: archive }), `db-${version}.tgz`), `oci://${host}/charts`);
  const pushAll = (host) => ["1.0.0", "1.1.0"].forEach((version) => push(host, version, packagedChart(version)));

  it("is read with the login of `helm registry login`, or of a credential helper", async () => {
    const host = await startRegistry({ needsLogin: true });
    helm("registry", "login", host, "--username", READER.user, "--password", READER.password);
    pushAll(host);
    expect(changes(await bump(`oci://${host}/charts`))).toEqual(BUMP);

    writeFileSync(join(helmHome, "registry/config.json"), "{}");
    expect(failures(await bump(`oci://${host}/charts`))).toMatchObject([
      { blocking: false, message: expect.stringContaining("HTTP 401") },
    ]);

    installScript(
      "docker-credential-test",
      `echo '${JSON.stringify({ Username: READER.user, Secret: READER.password })}'`,
    );
    writeFileSync(
      join(helmHome, "config.json"),
      JSON.stringify({ credHelpers: { [host]: "test" }, auths: { [host]: { auth: btoa("reader:outdated") } } }),
    );
    expect(changes(await bump(`oci://${host}/charts`))).toEqual(BUMP);
  });

  it("is read with a token, and a tag that moves is not served from the cache", async () => {
    const host = await startRegistry();
    pushAll(host);
    const gate = await serve(({ url, headers }, response) => {
      if (url.startsWith("/token")) response.end(JSON.stringify({ token: "granted" }));
      else if (headers.authorization !== "Bearer granted")
        response.writeHead(401, { "www-authenticate": `Bearer realm="${gate.url}/token",service="test"` }).end();
      else
        get(`http://${host}${url}`, { headers }, (reply) =>
          reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
        );
    });
    const cacheDirectory = tempDirectory();
    expect(changes(await bump(`oci://${gate.host}/charts`, { cacheDirectory }))).toEqual(BUMP);

    push(host, "1.1.0", packagedChart("1.1.0", "rebuilt"));
    gate.requests.length = 0;
    expect(changes(await bump(`oci://${gate.host}/charts`, { cacheDirectory }))).toEqual(["app:1.0.0 → app:rebuilt"]);
    expect(downloads(gate)).toHaveLength(1);
    expect(gate.requests.filter(({ url }) => url.endsWith("/1.0.0")).map(({ method }) => method)).not.toContain("GET");
  });

  it("exchanges an identity token, from the file or from a helper", async () => {
    const forms = [];
    const registry = await serve(async (request, response) => {
      if (request.url === "/token") {
        forms.push(Object.fromEntries(new URLSearchParams(await text(request))));
        response.end(JSON.stringify({ access_token: "granted" }));
      } else if (request.headers.authorization === "Bearer granted") response.end(JSON.stringify({ tags: [] }));
      else response.writeHead(401, { "www-authenticate": `Bearer realm="${registry.url}/token",service="s"` }).end();
    });
    installScript("docker-credential-test", `echo '{"Username": "<token>", "Secret": "from-helper"}'`);
    const entry = { auth: btoa("nobody:"), identitytoken: "from-file" };
    for (const config of [{ auths: { [registry.host]: entry } }, { credsStore: "test" }]) {
      writeFileSync(join(helmHome, "config.json"), JSON.stringify(config));
      const report = await check({ "README.md": "" }, using(`oci://${registry.host}/charts`, "^1"));
      expect(report.problems).toMatchObject([{ code: "missing-version" }]);
    }
    const form = { grant_type: "refresh_token", service: "s", scope: "repository:charts/db:pull" };
    expect(forms).toMatchObject(["from-file", "from-helper"].map((token) => ({ ...form, refresh_token: token })));
  });
});

it.each([
  [undefined, "v2.1"],
  ["1.2.0", "1.2.0"],
  ["~1.2", "1.2.10"],
  ["1.x", "1.10.0+build"],
  [">= 1.2, < 1.10", "1.2.10"],
  ["^1.2, != 1.10.0", "1.2.10"],
  [">=1.0.0-0", "3.0.0-rc.1"],
  ["<1 || 1.2.0", "1.2.0"],
  ["4.x", undefined],
  ["*-0", "3.0.0-rc.1"],
  ["1.x-0", "1.10.0+build"],
  ["~1.2-0", "1.2.10"],
  [">=1.0-0", "3.0.0-rc.1"],
  ["01.02.x", "1.2.10"],
  ["~0.0.0", "v2.1"],
  ["1.2 - 1.9", "1.2.10"],
  [">1.2, !=2", "1.10.0+build"],
])("the range %s means %s", (range, version) => {
  expect(highestMatching(["1.2.0", "1.2.10", "1.10.0+build", "v2.1", "3.0.0-rc.1", "latest"], range)).toBe(version);
});

it.each([
  [">=1.0.0", undefined, "1.1.5+a"],
  [">=1.0.0", "semver", "v1.2.0"],
  ["1.1", undefined, "1.1"],
  ["1.1", "tag", "1.1"],
  ["1.1", "version", "1.1.5+a"],
  ["1.x", "tag", "1.x"],
])("in a registry, %s in Flux's field %s means the tag %s", async (version, fluxField, tag) => {
  const tags = ["1.1.0", "1.1.5_a", "v1.2.0", "1.3", "2", "1234567", "latest"];
  expect(await chooseTag({ repository: "oci://r.test", name: "db", version, fluxField }, async () => tags)).toBe(tag);
});

it.each([
  ["corp.test", "https://charts.corp.test", true],
  ["corp.test", "https://corp.test", true],
  ["corp.test", "https://notcorp.test", false],
  [".corp.test", "https://corp.test", false],
  ["a.test, *.CORP.test", "https://charts.corp.test", true],
  ["corp.test:443", "https://corp.test", true],
  ["corp.test:8443", "https://corp.test", false],
  ["192.0.2.0/24", "https://192.0.2.9", true],
  ["192.0.2.0/29,2.9,192.0.2.0/99", "https://192.0.2.9", false],
  ["2001:db8::/32", "https://[2001:db8::1]", true],
  ["[2001:db8:0::1]:443", "https://[2001:db8::1]", true],
  ["a.test,*", "https://corp.test", true],
  ["", "https://corp.test", false],
])("NO_PROXY=%s spares %s the proxy: %s", (NO_PROXY, url, isSpared) => {
  expect(proxyFor(url, { NO_PROXY, https_proxy: "proxy.test:3128" })).toBe(
    isSpared ? undefined : "http://proxy.test:3128",
  );
});

it.each([
  [{ ALL_PROXY: "http://all.test" }, "http://all.test"],
  [{ all_proxy: "http://all.test", npm_config_https_proxy: "http://npm.test" }, "http://npm.test"],
  [{ ALL_PROXY: "http://all.test", HTTPS_PROXY: "http://own.test" }, "http://own.test"],
  [{ ALL_PROXY: "http://all.test", npm_config_no_proxy: "*corp.test" }, undefined],
  [{ ALL_PROXY: "socks5://all.test" }, undefined],
])("under %j the proxy is %s", (environment, proxy) => {
  expect(proxyFor("https://corp.test", environment)).toBe(proxy);
});

it.each([
  ["3", 3],
  ["3600", 10],
  ["Thu, 01 Jan 1970 00:00:05 GMT", 5],
  ["soon", 0],
  [undefined, 0],
])("Retry-After: %s is a pause of %s seconds", (header, seconds) => {
  expect(pauseFor(header, 0)).toBe(seconds);
});
