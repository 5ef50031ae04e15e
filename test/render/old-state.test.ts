import { describe, expect, it } from "vitest";
import { discover } from "../../src/render/discover.ts";
import { NetworkPolicy } from "../../src/render/network.ts";
import { treeOf } from "../../src/source/derived-trees.ts";
import { application, applicationSet } from "../support/argocd.ts";
import { deployment } from "../support/objects.ts";
import { apps, bootstrap, CHART, helmRelease } from "./flux/support.ts";
import { serveFiles } from "./support/servers.ts";
import { idsOf, sideWith, targetIn } from "./support/sides.ts";

const NOTHING = {
  search: { manifestFiles: { tree: treeOf([]), paths: new Set() }, renderers: new Map() },
  tools: new Map(),
  replaced: new Set(),
  addresses: new Set(),
};
const stateOf = async (files) => (await discover(sideWith(files, { name: "old" }))).state;
const withSearch = (search) => ({ ...NOTHING, search: { ...NOTHING.search, ...search } });

describe("a given old state", () => {
  const web = { "web/app.yaml": deployment() };

  it("makes a damaged file a manifest", async () => {
    const files = { "web/app.yaml": "replicas: 2\n" };
    expect(idsOf(await discover(sideWith(files), NOTHING))).toEqual([]);
    const manifestFiles = { tree: sideWith(web).tree, paths: new Set(["web/app.yaml"]) };
    const { targets } = await discover(sideWith(files), withSearch({ manifestFiles }));
    expect((await targets[0].recipe.render()).failures).toMatchObject([{ kind: "broken" }]);
  });

  it("keeps what a kustomization used from becoming a target", async () => {
    const files = { ...web, "web/kustomization.yaml": { resources: [] }, "prod/kustomization.yaml": { resources: [] } };
    expect(idsOf(await discover(sideWith(files), NOTHING))).toEqual(["prod", "web"]);
    const previous = withSearch({ renderers: new Map([["kustomize", new Map([["prod", ["web"]]])]]) });
    const discovery = await discover(sideWith(files), previous);
    expect(idsOf(discovery)).toEqual(["prod"]);
    expect(discovery.notices).toMatchObject([{ code: "no-longer-used" }]);
  });

  it("keeps a replaced target away, and passes that on", async () => {
    const discovery = await discover(sideWith(web), { ...NOTHING, replaced: new Set(["web"]) });
    expect(idsOf(discovery)).toEqual([]);
    expect([...discovery.state.replaced]).toEqual(["web"]);
  });

  it("decides which hosts a stranger's change may contact", async () => {
    const server = await serveFiles({});
    const files = { "app/kustomization.yaml": { resources: [`${server.url}/base.yaml`] } };
    const failureWith = async (previous) => {
      const { targets } = await discover(sideWith(files, { session: { offline: false, allowedHosts: [] } }), previous);
      return (await targets[0].recipe.render()).failures[0].message;
    };
    expect(await failureWith(NOTHING)).toContain("neither uses nor allows that host");
    expect(server.requests).toEqual([]);
    expect(await failureWith(await stateOf(files))).toContain("answered HTTP 404");
    expect(await failureWith(undefined)).toContain("answered HTTP 404");
  });
});

describe("the network policy", () => {
  const policy = new NetworkPolicy({ offline: false, allowedHosts: [] }, new Set(["https://a.example/base"]));

  it("lets only an address of the old side vouch for others", () => {
    expect(() => policy.within("https://a.example/base").check("https://b.example/x")).not.toThrow();
    expect(() => policy.within("https://a.example/fork").check("https://b.example/x")).toThrow("not contacted");
  });
});

describe("the state of another session", () => {
  const cluster = (name) => ({
    ...bootstrap(name),
    [`clusters/${name}/apps.yaml`]: Object.values(apps())[0],
    "apps/web.yaml": deployment(),
  });

  it("keeps a Flux cluster's name when its directory moves, as often as it is used", async () => {
    const previous = await stateOf(cluster("prod"));
    const ids = (name) => ["apps", "flux-system"].map((last) => `${name}/Kustomization/flux-system/${last}`);
    expect(idsOf(await discover(sideWith(cluster("live")), previous))).toEqual(ids("prod"));
    expect(idsOf(await discover(sideWith(cluster("edge")), previous))).toEqual(ids("prod"));
    expect(idsOf(await discover(sideWith(cluster("live"))))).toEqual(ids("live"));
  });

  it("tells that Flux does not pack an edited chart again", async () => {
    const files = { ...bootstrap(), ...apps(), ...CHART, "apps/web.yaml": helmRelease() };
    const edited = { ...files, "charts/web/values.yaml": { selector: "web", image: { tag: "2" } } };
    const release = async (previous) =>
      targetIn(await discover(sideWith(edited), previous), "prod/HelmRelease/shop/web").delivery;
    expect((await release(await stateOf(files))).chartNotRebuilt).toBe(true);
    expect((await release(undefined)).chartNotRebuilt).toBeUndefined();
  });

  it("keeps an Argo CD cluster's name when the change names it", async () => {
    const destination = { server: "https://east.example", namespace: "shop" };
    const files = { "root.yaml": application("web", { spec: { destination } }), "apps/web/a.yaml": deployment() };
    const settings = { clusters: [{ name: "east", server: destination.server }] };
    const clusterWith = async (previous) =>
      targetIn(await discover(sideWith(files, { settings }), previous), "in-cluster/Application/argocd/web").delivery
        .cluster;
    expect(await clusterWith(await stateOf(files))).toBe("https://east.example");
    expect(await clusterWith(undefined)).toBe("east");
  });

  it("keeps the Applications of a set that only creates", async () => {
    const filesFor = (path) => ({
      "set.yaml": applicationSet(
        [{ list: { elements: [{ name: "web" }] } }],
        application("web", { source: { path } }),
        {
          syncPolicy: { applicationsSync: "create-only" },
        },
      ),
      "a/app.yaml": deployment(),
      "b/app.yaml": deployment(),
    });
    const pathWith = async (previous) =>
      targetIn(await discover(sideWith(filesFor("b")), previous), "in-cluster/Application/argocd/web").treePath;
    expect(await pathWith(await stateOf(filesFor("a")))).toBe("a");
    expect(await pathWith(undefined)).toBe("b");
  });
});

describe("a session", () => {
  it("carries nothing from one discovery to the next", async () => {
    const old = sideWith({ "root.yaml": application("web"), "apps/web/a.yaml": deployment() }, { name: "old" });
    const next = { ...sideWith({ "apps/web/a.yaml": deployment() }), session: old.session };
    const { state } = await discover(old);
    expect(idsOf(await discover(next, state))).toEqual([]);
    expect(idsOf(await discover(next))).toEqual(["apps/web"]);
  });
});
