import { expect, it } from "vitest";
import { formatReport } from "../../src/report/format.ts";
import { linksOf } from "../../src/report/html/links.ts";
import { claim, deployment } from "../support/objects.ts";
import { diff } from "../support/run.ts";
import { finding, report } from "./sample.ts";

const change = (kind, name, more = {}) => ({ ...finding(name), kind, accountedAs: "other", ...more });

it("links a finding to what it names in its own cluster, and to the release that makes its target", () => {
  const target = "production/HelmRelease/shop/web";
  const web = finding("web", { target, cluster: "production" }, "key `a` of ConfigMap `app` changed");
  const changes = [
    change("ConfigMap", "app", { cluster: "staging" }),
    change("ConfigMap", "app", { cluster: "production", namespace: "other" }),
    change("ConfigMap", "app", { cluster: "production" }),
    change("HelmRelease", "api", { cluster: "production", accountedAs: "target" }),
    change("HelmRelease", "web", { cluster: "production", accountedAs: "target" }),
    change("Deployment", "web", { cluster: "staging", accountedAs: "finding" }),
  ];
  const links = linksOf(report([web], { changes, targets: [{ id: target, parent: "apps" }] }), [web]);
  expect(links.causesOf(web).map(links.anchorOf)).toEqual(["object-3", "object-5"]);
  expect(links.changeOf(web)).toBeUndefined();
});

it("shows a rename as one object with the diff between the two, and has no link that leads nowhere", async () => {
  const found = await diff([claim("data"), deployment("web")], [claim("data-v2"), deployment("site")]);
  const html = formatReport(found, "html");
  const all = (pattern) => [...html.matchAll(pattern)].map(([, name]) => name);
  const linked = all(/ href="#([^"]+)"/g);
  expect(all(/ id="(object-\d+)"/g).sort()).toEqual(["object-1", "object-2"]);
  expect(linked).toEqual(expect.arrayContaining(["object-1", "object-2"]));
  expect(html.replace(/<[^>]+>/g, "")).toMatch(/^- +name: data\n\+ +name: data-v2$/m);
  expect(all(/ id="([^"]+)"/g)).toEqual(expect.arrayContaining(linked));
});

it("only names the objects when diffs are turned off", async () => {
  const found = await diff(deployment(), deployment("web", { metadata: { labels: { team: "checkout" } } }));
  expect(formatReport(found, "html")).toContain("team: checkout");
  const named = formatReport(found, "html", { diff: false });
  expect(named).toContain("default/web");
  expect(named).not.toContain("team: checkout");
});
