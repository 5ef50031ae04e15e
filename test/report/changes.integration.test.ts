import { parsePatch } from "diff";
import { describe, expect, it } from "vitest";
import { formatReport } from "../../src/report/format.ts";
import { renderMarkdown } from "../../src/report/markdown/markdown.ts";
import { claim, deployment, statefulSet } from "../support/objects.ts";
import { diff } from "../support/run.ts";
import { toHtml } from "./sample.ts";

const object = (apiVersion, kind, name, more = {}, labels = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...(Object.keys(labels).length > 0 && { labels }) },
  ...more,
});
const settings = (data, name = "settings", labels = {}) => object("v1", "ConfigMap", name, { data }, labels);
const role = (...rules) => object("rbac.authorization.k8s.io/v1", "ClusterRole", "reader", { rules });
const rule = (resources, verbs, more = {}) => ({ apiGroups: [""], resources, verbs, ...more });
const binding = (name, ...users) =>
  object("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "readers", {
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name },
    subjects: users.map((user) => ({ kind: "User", name: user })),
  });
const accountBinding = (more) => ({
  ...binding("view"),
  kind: "RoleBinding",
  metadata: { name: "readers", namespace: "shop" },
  subjects: [{ kind: "ServiceAccount", name: "web", ...more }],
});
const service = (type) => object("v1", "Service", "edge", { spec: { type, ports: [{ port: 443 }] } });
const policy = (apiVersion, kind) => object(apiVersion, kind, "closed", { spec: { podSelector: {} } });
const web = (...containers) =>
  object("apps/v1", "Deployment", "web", {
    spec: {
      selector: { matchLabels: { app: "web" } },
      template: { metadata: { labels: { app: "web" } }, spec: { containers } },
    },
  });
const definition = (properties) =>
  object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "kites.example.com", {
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Kite", plural: "kites" },
      versions: [
        { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object", properties } } },
      ],
    },
  });
const UNCHANGED = settings({}, "unchanged");
const changeOf = async (old, next) =>
  (await diff([UNCHANGED, old ?? []].flat(), [UNCHANGED, next ?? []].flat())).changes[0];
const numbered = (count, edit = (line, _at) => line) =>
  Array.from({ length: count }, (_, at) => `${edit(`line ${at}`, at)}\n`).join("");

describe("an object's diff", () => {
  it("leads to the field that differs, past its neighbours", async () => {
    const side = (image) => web({ name: "proxy", image: "proxy:1" }, { name: "app", image, args: ["serve"] });
    expect((await changeOf(side("app:1"), side("app:2"))).diff).toBe(
      [
        "@@ -1,6 +1,6 @@",
        " spec:",
        "   template:",
        "     spec:",
        "       containers:",
        "         - name: app",
        "-          image: app:1",
        "+          image: app:2",
        "",
      ].join("\n"),
    );
  });

  it("compares a file line by line, tabs and all, and names it after a gap", async () => {
    const edited = numbered(30, (line, at) => (at === 20 ? "\tline twenty" : line));
    const { diff: text } = await changeOf(settings({ "app.conf": numbered(30) }), settings({ "app.conf": edited }));
    expect(text.split("\n")).toEqual([
      '@@ -20,7 +20,7 @@ data["app.conf"]',
      ...[17, 18, 19].map((at) => `     line ${at}`),
      "-    line 20",
      "+    \tline twenty",
      ...[21, 22, 23].map((at) => `     line ${at}`),
      "",
    ]);
    expect(parsePatch(text)[0].hunks).toHaveLength(1);
  });

  it.each([
    ["a number that becomes text", { spec: { a: 1 } }, { spec: { a: "1" } }],
    ["a last line break", { spec: { a: "x\ny\n" } }, { spec: { a: "x\ny" } }],
    ["line endings", { spec: { a: "x\ny\n" } }, { spec: { a: "x\r\ny\r\n" } }],
    ["an emptied list", { spec: { a: [1] } }, { spec: { a: [] } }],
    ["a null", { spec: {} }, { spec: { a: null } }],
    [
      "the order of named items",
      { spec: { a: [{ name: "x" }, { name: "y" }] } },
      { spec: { a: [{ name: "y" }, { name: "x" }] } },
    ],
    ["a key called constructor", { spec: { a: 1 } }, { spec: { a: 1, constructor: "x" } }],
    [
      "a text that is replaced as a whole",
      { spec: { a: numbered(1600) } },
      { spec: { a: numbered(1600, (line) => `${line}!`) } },
    ],
  ])("shows %s", async (_, old, next) => {
    const change = await changeOf(
      object("example.com/v1", "Kite", "k", old),
      object("example.com/v1", "Kite", "k", next),
    );
    expect(parsePatch(change.diff)[0].hunks.flatMap(({ lines }) => lines)).toContainEqual(
      expect.stringMatching(/^[-+]/),
    );
  });

  it("is given for each of the objects that share a generateName", async () => {
    const side = (...modes) => modes.map((mode) => ({ ...settings({ mode }), metadata: { generateName: "run-" } }));
    const { changes } = await diff(side("slow", "same"), side("fast", "same"));
    expect(changes).toMatchObject([{ name: "run-", diff: expect.stringContaining("+  mode: fast") }]);
  });

  it("has all of an object that is added or removed", async () => {
    const lines = ["apiVersion: v1", "kind: ConfigMap", "metadata:", "  name: settings", "data:", "  mode: fast"];
    const text = (mark) => lines.map((line) => `${mark}${line}\n`).join("");
    expect((await changeOf(undefined, settings({ mode: "fast" }))).diff).toBe(`@@ -0,0 +1,6 @@\n${text("+")}`);
    expect((await changeOf(settings({ mode: "fast" }), undefined)).diff).toBe(`@@ -1,6 +0,0 @@\n${text("-")}`);
  });
});

describe("highlights", () => {
  const READ_PODS = rule(["pods"], ["get", "list"]);
  it.each([
    [
      "a further resource",
      role(READ_PODS),
      role(rule(["pods", "secrets"], ["get", "list"])),
      ["now allows `get, list` on `secrets`"],
    ],
    [
      "a further verb",
      role(READ_PODS),
      role(READ_PODS, rule(["pods"], ["get", "delete"])),
      ["now allows `delete` on `pods`"],
    ],
    [
      "a name that no longer limits",
      role(rule(["secrets"], ["get"], { resourceNames: ["a"] })),
      role(rule(["secrets"], ["get"])),
      ["now allows `get` on `secrets`"],
    ],
    [
      "a group's subresource",
      role(),
      role(rule(["deployments/scale"], ["patch"], { apiGroups: ["apps"] })),
      ["now allows `patch` on `deployments.apps/scale`"],
    ],
    [
      "a URL",
      role({ nonResourceURLs: ["/logs/*"], verbs: ["get"] }),
      role({ nonResourceURLs: ["/logs/a", "/metrics"], verbs: ["get"] }),
      ["now allows `get` on `/metrics`"],
    ],
    ["no narrowed role", role(rule(["*"], ["*"])), role(READ_PODS), []],
    ["no rule that is only split", role(READ_PODS), role(rule(["pods"], ["list"]), rule(["pods"], ["get"])), []],
    ["no removed role", role(READ_PODS), undefined, []],
    [
      "a further subject",
      binding("view", "a"),
      binding("view", "a", "b"),
      ["now gives `ClusterRole/view` to `User/b`"],
    ],
    ["another role", binding("view", "a"), binding("admin", "a"), ["now gives `ClusterRole/admin` to `User/a`"]],
    ["no namespace that is only written out", accountBinding({}), accountBinding({ namespace: "shop" }), []],
    ["no removed subject", binding("view", "a", "b"), binding("view", "a"), []],
    ["a Service's type", service("LoadBalancer"), service(undefined), ["type `LoadBalancer` → `ClusterIP`"]],
    ["no default type that is written out", service(undefined), service("ClusterIP"), []],
    ["a new load balancer", undefined, service("LoadBalancer"), ["type `LoadBalancer`"]],
    [
      "a removed NetworkPolicy",
      policy("networking.k8s.io/v1", "NetworkPolicy"),
      undefined,
      [expect.stringContaining("traffic")],
    ],
    [
      "a removed policy of Cilium",
      policy("cilium.io/v2", "CiliumNetworkPolicy"),
      undefined,
      [expect.stringContaining("traffic")],
    ],
    ["no new NetworkPolicy", undefined, policy("networking.k8s.io/v1", "NetworkPolicy"), []],
  ])("name %s", async (_, old, next, expected) => {
    expect((await changeOf(old, next)).highlights).toEqual(expected);
  });
});

describe("the comment", () => {
  const summariesOf = (markdown) =>
    [...markdown.matchAll(/<(?:summary|p)>(.*?)<\/(?:summary|p)>/g)].map(([, text]) => text.replace(/<\/?code>/g, ""));

  it("puts highlights first, counts descriptions, and gives version labels one line", async () => {
    const side = (version, type, description) => [
      ...["a", "b", "c"].map((name) => settings({}, name, { "helm.sh/chart": `shop-${version}` })),
      definition({ size: { type: "string", description }, description: { type: "string", description } }),
      service(type),
    ];
    const report = await diff(side(1, "ClusterIP", "Old words."), side(2, "NodePort", "New words."));
    const markdown = renderMarkdown(report);
    expect(summariesOf(markdown)).toEqual([
      "🔎 Service default/edge: type ClusterIP → NodePort",
      "• CustomResourceDefinition kites.example.com: 2 descriptions changed",
      "3 objects: only version labels changed",
    ]);
    expect(markdown).toContain("ConfigMap `default/a`, ConfigMap `default/b`, ConfigMap `default/c`");
    expect(markdown).not.toContain("New words");
    expect(report.changes.find(({ descriptions }) => descriptions).diff).toContain("New words");
  });

  it("folds objects that have a row together, and those that edit one key to their own values", async () => {
    const names = ["a", "b", "c", "d"];
    const workloads = ["api", "db", "web"];
    const side = (tag, labelsOf) => [
      ...workloads.map((name) => deployment(name, { image: `${name}:${tag}` })),
      ...names.map((name) => settings({}, name, { app: "shop", ...labelsOf(name) })),
    ];
    const report = await diff(
      side(1, () => ({})),
      side(2, (name) => ({ team: name })),
    );
    expect(summariesOf(renderMarkdown(report))).toEqual([
      "4 objects that change team",
      ...names.map((name) => `ConfigMap default/${name}`),
      "3 more objects",
      ...workloads.map((name) => `Deployment default/${name}`),
    ]);
  });

  it("lists a rename as one, with the diff between its two objects", async () => {
    const report = await diff([claim("data")], [claim("data-v2")]);
    const markdown = renderMarkdown(report);
    expect(report.changes.map(({ change }) => change)).toEqual(["removed", "added"]);
    expect(summariesOf(markdown)).toEqual(["PersistentVolumeClaim default/data (renamed to data-v2)"]);
    expect(markdown).toContain(" metadata:\n-  name: data\n+  name: data-v2\n```");
  });

  it("does not take the labels of a claim template for mere version labels", async () => {
    const side = (version) => ({
      ...statefulSet("db"),
      spec: {
        ...statefulSet("db").spec,
        volumeClaimTemplates: [{ metadata: { name: "d", labels: { chart: version } } }],
      },
    });
    expect((await changeOf(side("db-1"), side("db-2"))).onlyVersionLabels).toBe(false);
  });

  it("shows a colour code that is the only difference", async () => {
    const report = await diff([settings({ motd: "a\nb\n" })], [settings({ motd: "\u001b[31ma\nb\n" })]);
    expect(renderMarkdown(report)).toContain("+    ␛[31ma");
  });

  it("shows a CRD's new field, also one that is called description", async () => {
    const change = await changeOf(
      definition({}),
      definition({ description: { type: "string", description: "Words." } }),
    );
    expect(change.descriptions).toEqual({
      count: 1,
      diffWithout: expect.stringMatching(/\+ +description:\n\+ +type: string\n$/),
    });
  });

  it("drops the longest diffs before anything else, and says so", async () => {
    const side = (word) => [
      web({ name: "app", image: `app:${word}` }),
      settings({ file: numbered(3000, (line) => `${line} is ${word} and long`) }, "long"),
      settings({ mode: word }, "short"),
    ];
    const report = await diff(side("old"), side("new"));
    const comment = renderMarkdown(report);
    expect(Buffer.byteLength(comment)).toBeLessThan(2000);
    for (const kept of ["+  mode: new", "default/long", "`app:old` → `app:new`", "Left out to fit: 1 diff."])
      expect(comment).toContain(kept);
    expect(renderMarkdown(report, { maxBytes: 1_000_000 })).toContain("line 2999 is new");
  });

  it("fits whatever the room, and never shows a diff while a name is cut", async () => {
    const side = (word) => Array.from({ length: 60 }, (_, at) => settings({ mode: `${word} ${at}` }, `settings-${at}`));
    const report = await diff(side("old"), side("new"));
    for (let maxBytes = 200; maxBytes < 14_000; maxBytes += 97) {
      const comment = renderMarkdown(report, { maxBytes });
      expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(maxBytes);
      expect(comment.includes("```diff") && comment.match(/settings-\d+/g).length < 60).toBe(false);
    }
  });

  it("keeps a file's text and an object's name as text", async () => {
    const file = "```\n</details><img src=x>\n````\n@team\n::error::no\n\u001b[2J\n";
    const named = { ...role(rule(["<img src=x>"], ["get"])), metadata: { name: "</summary><img src=x>*a*" } };
    const report = await diff([UNCHANGED], [UNCHANGED, settings({ file }), named]);
    const html = toHtml(renderMarkdown(report));
    expect(html).not.toContain("<img");
    expect(html.match(/<\/details>/g)).toHaveLength(2);
    expect(html.replace(/<code[^]*?<\/code>/g, "")).not.toContain("@team");
    expect(formatReport(report, "text", { diff: true })).not.toMatch(/^\s*::|\p{Cc}\[2J/mu);
  });
});

it("names objects in the terminal and shows diffs on request, and the reverse in Markdown", async () => {
  const report = await diff([settings({ mode: "slow" })], [settings({ mode: "fast" })]);
  const shows = (format, wanted) => {
    const text = formatReport(report, format, { diff: wanted });
    return [text.includes("default/settings"), text.includes("+  mode: fast")];
  };
  expect([shows("text", undefined), shows("markdown", false)]).toEqual([
    [true, false],
    [true, false],
  ]);
  expect([shows("text", true), shows("markdown", undefined)]).toEqual([
    [true, true],
    [true, true],
  ]);
});
