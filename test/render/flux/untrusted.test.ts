import { expect, it } from "vitest";
import { check } from "../../support/run.ts";
import { serveFiles } from "../support/servers.ts";
import { bootstrap, helmRelease, kustomization, source } from "./support.ts";

it("does not let a retired tree vouch for the host of a release that a stranger restores", async () => {
  const server = await serveFiles({});
  const sourceRef = { kind: "HelmRepository", name: "charts", namespace: "flux-system" };
  const release = (version) => [
    source("HelmRepository", "charts", { url: server.url }),
    helmRelease({}, { chart: "db", version, sourceRef }, "db"),
  ];
  const old = { ...bootstrap(), "archive/db/all.yaml": [...release("1.0.0"), kustomization("gone")] };
  const restored = { "archive/db/all.yaml": null, "clusters/prod/db.yaml": release("1.0.1") };
  const options = { untrusted: true, offline: false };

  expect((await check(old, restored, options)).problems).toMatchObject([
    { code: "download-failed", blocking: false, message: expect.stringContaining("neither uses nor allows") },
  ]);
  expect(server.requests).toEqual([]);

  await check({ ...old, ".rollcall.yaml": { allowedHosts: [server.host] } }, restored, options);
  expect(server.paths()).toContain("/index.yaml");
});
