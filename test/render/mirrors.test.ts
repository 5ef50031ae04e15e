import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { replayHistory } from "../../src/preflight/history.ts";
import { addressAt, mirrorFor } from "../../src/render/remote/mirrors.ts";
import { publishProblem } from "../../src/report/publish.ts";
import { createRedactor } from "../../src/report/redaction/redactor.ts";
import { headline } from "../../src/report/summary.ts";
import { tempDirectory, tempRepository, writeFiles } from "../support/files.ts";
import { check, checkLastCommit } from "../support/run.ts";
import { checkCluster, helmRelease, source } from "./flux/support.ts";
import { changes, chart, deploymentTemplate, failures, packagedChart, setEnvironment } from "./support/charts.ts";
import { repositoryFiles, serve, serveFiles, startRegistry } from "./support/servers.ts";

/** Used only in runs that are offline. */
const ORIGIN = "https://charts.test/stable";
const BUMP = ["app:1.0.0 → app:1.1.0"];
const archives = () => Object.fromEntries(["1.0.0", "1.1.0"].map((version) => [version, packagedChart(version)]));
const using = (repository, version, files = {}) =>
  chart(
    "web",
    { "templates/deployment.yaml": null, ...files },
    { dependencies: [{ name: "db", repository, version }] },
  );
const bump = (repository, options = {}) => check(using(repository, "1.0.0"), using(repository, "^1"), options);
const unpacked = (directory, version, tag = version, metadata = {}) =>
  chart(
    directory,
    { "values.yaml": { tag }, "templates/deployment.yaml": deploymentTemplate({ name: "db" }) },
    { name: "db", version, ...metadata },
  );
const application = (source) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name: "db", namespace: "argocd" },
  spec: { destination: { name: "other", namespace: "shop" }, source },
});
const messages = (report) => report.problems.map(({ code, message }) => `${code}: ${message}`);

let helmHome;
beforeEach(() => {
  helmHome = tempDirectory();
  setEnvironment({ HELM_CONFIG_HOME: helmHome, HELM_CACHE_HOME: helmHome, DOCKER_CONFIG: helmHome });
});

it.each([
  ["https://a.test", "https://m.test/all"],
  ["https://user:word@A.test:443/x/?token=1", "https://m.test/all/x"],
  ["https://a.test/charts/x", "https://m.test/some/x"],
  ["https://a.test/charts-old", "https://m.test/all/charts-old"],
  ["https://a.test/charts/../../x", "https://m.test/all/x"],
  ["https://a.test/..%2fx", undefined],
  ["https://a.test.other.test", undefined],
  ["https://a.test:8443", undefined],
  ["oci://a.test", undefined],
  ["oci://registry-1.docker.io/team/db", "oci://m.test/hub/team/db"],
])("%s is mirrored at %s", (address, expected) => {
  const match = mirrorFor(
    [
      { from: "https://a.test/charts", to: "https://m.test/some/" },
      { from: "https://a.test", to: "https://m.test/all" },
      { from: "oci://docker.io", to: "oci://m.test/hub" },
    ],
    address,
  );
  expect(match && addressAt(match)).toBe(expected);
});

it.each([
  ["charts.test=.", /FROM=TO/],
  [ORIGIN, /FROM=TO/],
  [`${ORIGIN}=s3://bucket`, /no directory, and no valid URL/],
  [`${ORIGIN}=file:///a%2fb`, /is no directory/],
  [`${ORIGIN}=user:word@m.test/x`, /: `m.test\/x` is no directory/],
  ["user:word@charts.test=.", /not `charts.test`/],
  [`${ORIGIN}?token=word=.`, /leave out the query of `[^?]*`\.$/],
  [`${ORIGIN}=no/such`, /`no\/such` is no directory/],
])("--mirror %s is refused", async (mirror, message) => {
  await expect(bump(ORIGIN, { offline: true, mirrors: [mirror] })).rejects.toThrow(message);
});

describe("a mirror at a URL", () => {
  it("serves the index and its links with its own login, and its charts stay apart in the cache", async () => {
    const origin = await serve((_request, response) => response.writeHead(404).end());
    const mirror = await serveFiles(repositoryFiles(archives(), `${origin.url}/`));
    const repositories = [
      { name: "origin", url: origin.url, username: "origin", password: "a", pass_credentials_all: true },
      { name: "mirror", url: mirror.url, username: "mirror", password: "b" },
    ];
    writeFiles(helmHome, { "repositories.yaml": { repositories } });
    const options = { cacheDirectory: tempDirectory(), mirrors: [`${origin.url}=${mirror.url}`] };
    expect(changes(await check(using(origin.url, "1.0.0"), using("@origin", "^1"), options))).toEqual(BUMP);
    expect(new Set(mirror.requests.map(({ authorization }) => authorization))).toEqual(
      new Set([`Basic ${btoa("mirror:b")}`]),
    );
    expect(origin.requests).toEqual([]);

    const again = (more) => check({ "README.md": "" }, using(origin.url, "1.0.0"), { ...options, ...more });
    expect(failures(await again({ offline: true }))).toEqual([]);
    expect(messages(await again({ offline: true, mirrors: [] }))).toEqual([expect.stringMatching(/not in the cache/)]);
  });

  it.each(["URL", "directory"])("stands in for the archives alone, as a %s, and gets no login", async (form) => {
    const files = repositoryFiles(archives());
    const [storage, mirror] = [await serveFiles({}), await serveFiles(files)];
    const origin = await serveFiles(repositoryFiles(archives(), `${storage.url}/`));
    const repositories = [{ name: "own", url: origin.url, username: "u", password: "p", pass_credentials_all: true }];
    writeFiles(helmHome, { "repositories.yaml": { repositories } });
    const options = { cacheDirectory: tempDirectory() };
    const to = form === "URL" ? mirror.url : tempDirectory(files);
    expect(changes(await bump(origin.url, { ...options, mirrors: [`${storage.url}=${to}`] }))).toEqual(BUMP);
    expect([...storage.requests, ...mirror.requests.filter(({ authorization }) => authorization)]).toEqual([]);
    expect(failures(await bump(origin.url, { ...options, offline: true }))).toHaveLength(1);
  });

  it("is open to a stranger's change, but leads it to no other host", async () => {
    const [origin, other] = [await serveFiles({}), await serveFiles(repositoryFiles(archives()))];
    const mirror = await serveFiles({
      ...repositoryFiles(archives()),
      "away/index.yaml": repositoryFiles(archives(), `${other.url}/`)["index.yaml"],
    });
    const base = { ".rollcall.yaml": { mirrors: [{ from: origin.url, to: mirror.url }] } };
    const add = async (url) => messages(await check(base, using(url, "1.0.0"), { untrusted: true }));
    expect(await add(origin.url)).toEqual([]);
    for (const url of [`${origin.url}/away`, mirror.url])
      expect(await add(url)).toEqual([expect.stringMatching(/neither uses nor allows/)]);
    expect([...origin.requests, ...other.requests]).toEqual([]);
  });

  it("may be a registry, whose gaps are not taken for the source's", async () => {
    const [host, origin] = [await startRegistry(), await serveFiles({})];
    for (const archive of Object.values(archives())) {
      const file = join(tempDirectory({ "db.tgz": archive }), "db.tgz");
      execFileSync("helm", ["push", "--plain-http", file, `oci://${host}/proxy/team`], { stdio: "pipe" });
    }
    const address = `oci://${origin.host}/team`;
    const mirrors = [`oci://${origin.host}=oci://${host}/proxy`, `${origin.url}=oci://${host}/proxy/team`];
    expect(changes(await check(using(origin.url, "1.0.0"), using(address, "^1"), { mirrors }))).toEqual(BUMP);
    const ask = async (from, options) => messages(await check({ "README.md": "" }, using(from, "9.0.0"), options));
    expect(await ask(address, { mirrors: [`oci://${origin.host}=http://${host}/proxy`] })).toEqual([
      expect.stringMatching(/^download-failed: .* is not in the mirror/),
    ]);
    expect(origin.requests).toEqual([]);
    expect(await ask(`oci://${host}/proxy/team`)).toEqual([expect.stringMatching(/^missing-version/)]);
    expect(await ask(address)).toEqual([expect.stringMatching(/^download-failed: .* HTTP 404/)]);
  });
});

describe("a directory", () => {
  it("gives archives and unpacked charts to an offline run, and is read anew each time", async () => {
    const directory = tempDirectory({
      "stable/db-1.0.0.tgz": packagedChart("1.0.0"),
      ...unpacked("stable/db", "1.1.0"),
      ...unpacked("incubator/db", "1.9.0"),
    });
    const options = { offline: true, cacheDirectory: tempDirectory(), mirrors: [`https://charts.test=${directory}`] };
    expect(changes(await bump(ORIGIN, options))).toEqual(BUMP);
    writeFiles(directory, { "stable/db-1.0.0.tgz": packagedChart("1.0.0", "rebuilt") });
    expect(changes(await bump(ORIGIN, options))).toEqual(["app:rebuilt → app:1.1.0"]);
    expect(readdirSync(options.cacheDirectory)).toEqual([]);
  });

  it("that lies in the repository gives the base's copy, which a change can neither edit nor take away", async () => {
    const directory = tempRepository(
      { ...using(ORIGIN, "1.0.0"), "vendor/db-1.0.0.tgz": packagedChart("1.0.0") },
      { ...using(ORIGIN, "1.1.0"), "vendor/db-1.0.0.tgz": null, "vendor/db-1.1.0.tgz": packagedChart("1.1.0") },
    );
    const options = { offline: true, mirrors: [`${ORIGIN}=vendor`], mirrorRoot: directory };
    expect(changes(await checkLastCommit(directory, options))).toEqual(BUMP);
    expect(failures(await checkLastCommit(directory, { ...options, untrusted: true }))).toHaveLength(1);
  });

  it("is not left by a chart's name", async () => {
    const outer = tempDirectory({ "mirror/README.md": "", ...unpacked("private/db", "1.0.0") });
    const source = { repoURL: ORIGIN, chart: "../private/db", targetRevision: "1.0.0" };
    const next = { "argo/db.yaml": application(source) };
    const report = await check({ "README.md": "" }, next, { offline: true, mirrors: [`${ORIGIN}=${outer}/mirror`] });
    expect(messages(report)).toEqual([expect.stringMatching(/is not in the mirror/)]);
  });

  it("serves Flux, Argo CD and Kustomize", async () => {
    const directory = tempDirectory(repositoryFiles(archives()));
    const options = { offline: true, mirrors: [`oci://r.test=${directory}`, `${ORIGIN}=${directory}`] };
    const flux = (ref) => ({
      "setup/source.yaml": source("OCIRepository", "db", { url: "oci://r.test/team/db", ref }),
      "apps/release.yaml": helmRelease({
        chart: undefined,
        chartRef: { kind: "OCIRepository", name: "db", namespace: "flux-system" },
      }),
    });
    expect(changes(await checkCluster(flux({ tag: "1.0.0" }), flux({ semver: "1.x" }), options))).toEqual(BUMP);
    const others = (version) => ({
      "overlay/kustomization.yaml": { helmCharts: [{ name: "db", repo: ORIGIN, version }] },
      "argo/db.yaml": application({ repoURL: "r.test/team", chart: "db", targetRevision: version }),
    });
    expect(changes(await check(others("1.0.0"), others("1.1.0"), options))).toEqual([...BUMP, ...BUMP]);
  });

  it.each([
    ["lacks the version", () => unpacked("db", "2.0.0"), /is not in the mirror/],
    ["has a damaged archive", () => ({ "db-1.1.0.tgz": "damaged" }), /not a chart archive/],
    ["has a misnamed archive", () => ({ "db-1.1.0.tgz": packagedChart("2.0.0") }), /another chart or version/],
    [
      "has a chart that needs itself",
      () => unpacked("db", "1.1.0", "1", { dependencies: [{ name: "db", repository: ORIGIN }] }),
      /depends on itself/,
    ],
  ])("that %s blocks nothing", async (_fault, files, message) => {
    const mirrors = [`${ORIGIN}=${tempDirectory(files())}`];
    expect((await bump(ORIGIN, { offline: true, mirrors, failOn: "missing-version" })).problems).toMatchObject([
      { code: "download-failed", blocking: false, message: expect.stringMatching(message) },
    ]);
  });
});

describe("the configuration's mirrors", () => {
  const config = (to) => ({ ".rollcall.yaml": { mirrors: [{ from: ORIGIN, to }], ignore: ["vendor/**"] } });
  const base = () => ({ ...config("vendor"), ...using(ORIGIN, "^1"), ...unpacked("vendor/db", "1.0.0") });

  it("take a version that the base holds from the base", async () => {
    const next = { "vendor/db/values.yaml": { tag: "edited" }, "web/values.yaml": { db: { other: true } } };
    const report = await check(base(), next, { offline: true });
    expect(changes(report)).toEqual([]);
    expect(messages(report)).toEqual([expect.stringMatching(/^mirror-changed: This change edits `vendor\/db`/)]);
  });

  it("take a new version from the change, unless it is a stranger's", async () => {
    const next = { ...using(ORIGIN, "1.1.0"), "vendor/db-1.1.0.tgz": packagedChart("1.1.0") };
    const own = await check(base(), next, { offline: true });
    expect(changes(own)).toEqual(BUMP);
    expect(messages(own)).toEqual([expect.stringMatching(/^mirror-changed: This change adds `vendor\/db-1.1.0.tgz`/)]);
    const strangers = await check(base(), next, { offline: true, untrusted: true });
    expect(messages(strangers)).toContainEqual(expect.stringMatching(/not in the mirror/));
  });

  it("are those of each commit in a history, which shares its renders", async () => {
    const directory = tempRepository(base(), { "web/values.yaml": { db: { tag: "own" } } }, config("nowhere"), {
      "web/values.yaml": {},
    });
    const request = { command: "check", directory, paths: ["web"], count: 3, offline: true };
    const { commits } = await replayHistory({ ...request, cacheDirectory: tempDirectory() });
    expect(commits[0].problems).toMatchObject([{ message: expect.stringMatching(/`nowhere`: it is no directory/) }]);
    expect(commits[2]).toMatchObject({ effects: { roll: 1 }, problems: [] });
  });

  it("are the base's", async () => {
    const next = { ...config("other"), ...using(ORIGIN, "1.1.0"), "other/db-1.1.0.tgz": packagedChart("1.1.0") };
    expect(messages(await check(base(), next, { offline: true })).sort()).toEqual([
      expect.stringMatching(/^config-changed: .*`mirrors`/),
      expect.stringMatching(/^download-failed: .* not in the mirror `vendor`/),
    ]);
  });

  it.each(["../up", "/etc", "file:///etc"])("may not name %s", async (to) => {
    expect((await check(base(), config(to), { offline: true })).problems).toMatchObject([{ code: "config-invalid" }]);
  });
});

describe("a version that the source lacks", () => {
  const ask = async (old, next, options = {}) => {
    const { url } = await serveFiles(repositoryFiles(archives()));
    const report = await check(using(url, old), using(url, next, { "values.yaml": { edited: true } }), options);
    return report.problems;
  };

  it("is said plainly, and blocks on request", async () => {
    const message = expect.stringMatching(/`db` at `9.0.0` .* this release will fail/);
    expect(await ask("1.0.0", "9.0.0")).toMatchObject([{ code: "missing-version", blocking: false, message }]);
    for (const failOn of ["missing-version", "unanalysed"])
      expect(await ask("8.0.0", "9.x", { failOn })).toMatchObject([{ code: "missing-version", blocking: true }]);
  });

  it.each([
    ["the base asks for it too", "9.0.0", "9.0.0"],
    ["only the base asks for it", "9.0.0", "1.0.0"],
    ["it is a variable", "1.0.0", "${VERSION}"],
  ])("is not held against the change when %s", async (_case, old, next) => {
    expect(await ask(old, next, { failOn: "missing-version" })).toMatchObject([
      { code: "download-failed", blocking: false },
    ]);
  });

  it("is said although the cache still has it", async () => {
    const files = repositoryFiles(archives());
    const { url } = await serveFiles(files);
    const options = { cacheDirectory: tempDirectory(), failOn: "missing-version" };
    const [old, next] = [using(url, "1.0.0"), using(url, "1.1.0")];
    await check(old, next, options);
    files["index.yaml"] = repositoryFiles({})["index.yaml"];
    const report = await check(old, next, options);
    expect(report.problems).toMatchObject([{ code: "missing-version", blocking: true }]);
    expect(headline(report)).toMatch(/^1 chart version not published · 1 roll/);
    expect((await check(old, { "web/values.yaml": { db: { tag: "own" } } }, options)).problems).toEqual([]);
  });
});

it.each([
  [
    "a version that the index lacks",
    "",
    "9.0.0",
    (url) => `The chart \`db\` at \`9.0.0\` from \`${url}\` is not in the repository's index`,
  ],
  ["a tag that the registry lacks", "oci", "9.0.0", (url) => `\`${url}/db\` answered HTTP 404`],
  [
    "a refusal",
    "/private",
    "1.0.0",
    (url) =>
      `\`${url}/index.yaml\` answered HTTP 401. It needs credentials: use \`helm repo add\` or \`helm registry login\``,
  ],
])("%s keeps the id of its first wording", async (_case, where, version, firstWording) => {
  const server = await serve(({ url }, response) =>
    response.writeHead(/private/.test(url) ? 401 : /manifests/.test(url) ? 404 : 200).end('{"entries":{},"tags":[]}'),
  );
  const url = where === "oci" ? `oci://${server.host}` : server.url + where;
  const [{ id, target, file }] = (await check({ "README.md": "" }, using(url, version))).problems;
  const first = { code: "download-failed", target, place: { file }, message: firstWording(url) };
  expect(id).toBe(publishProblem(first, createRedactor([])).id);
});
