import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE_ASSETS, pageAssets } from "../../scripts/build/page.ts";
import { formatReport } from "../../src/report/format.ts";
import { plainText } from "../../src/report/plain-text.ts";
import { useBrowser } from "../support/browser.ts";
import { rollcall } from "../support/bundle.ts";
import { tempDirectory } from "../support/files.ts";
import { configMap, deployment, statefulSet } from "../support/objects.ts";
import { diff } from "../support/run.ts";
import { finding, problem, rejection, report } from "./sample.ts";

const open = useBrowser();
const pageOf = (found, options = {}) => formatReport(found, "html", options);

function changeOf({ target, cluster, apiVersion, kind, namespace, name }, more = {}) {
  const object = { target, cluster, apiVersion, kind, namespace, name };
  const edit = "@@ -1,2 +1,2 @@\n spec:\n-  image: app:1\n+  image: app:2\n";
  return { ...object, change: "changed", accountedAs: "finding", highlights: [], diff: edit, ...more };
}

const withChanges = (findings, others = [], more = {}) =>
  report(findings, { changes: [...findings.map((one) => changeOf(one)), ...others], ...more });

/** The names in the items of a section that no filter hides. */
const namesIn = (page, section) =>
  page.$$eval(`#${section} [data-effect]:not([hidden])`, (items) =>
    items.map((item) => item.querySelector("code").textContent),
  );

/** Neither folded nor hidden. Playwright's own test also depends on what the browser has laid out by then. */
const isShown = (locator) => locator.evaluate((element) => element.checkVisibility());

const poll = (read) => expect.poll(read, { interval: 20, timeout: 30_000 });

/** The text of the item that a link led to, once it has the focus and nothing covers it. */
const arrivedAt = (page) => () =>
  page.evaluate(() => {
    const item = document.querySelector(":target");
    const { left, top } = document.activeElement.getBoundingClientRect();
    const isSeen =
      item?.contains(document.activeElement) && item.contains(document.elementFromPoint(left + 5, top + 5));
    return isSeen ? item.innerText : "";
  });

/** A chart bump with one change of each sort. */
function bump() {
  const object = (apiVersion, kind, fields, metadata = {}) => ({
    apiVersion,
    kind,
    metadata: { name: "app", ...metadata },
    ...fields,
  });
  const side = (version) => [
    object("v1", "ServiceAccount", {}, { labels: { "helm.sh/chart": `app-${version}` } }),
    object("v1", "Service", { spec: { type: version === 1 ? "LoadBalancer" : "ClusterIP", ports: [{ port: 80 }] } }),
    object(
      "apiextensions.k8s.io/v1",
      "CustomResourceDefinition",
      {
        spec: {
          group: "example.com",
          scope: "Namespaced",
          names: { kind: "Widget", plural: "widgets" },
          versions: [
            {
              name: "v1",
              served: true,
              storage: true,
              schema: { openAPIV3Schema: { type: "object", description: `Wording ${version}` } },
            },
          ],
        },
      },
      { name: "widgets.example.com" },
    ),
    configMap("settings", { level: String(version) }),
    deployment("reader", { container: { envFrom: [{ configMapRef: { name: "settings" } }] } }),
    deployment("web", { image: `app:${version}` }),
    statefulSet("db", { spec: { serviceName: `db-${version}` } }),
  ];
  return { "old.yaml": side(1), "new.yaml": side(2) };
}

const bumpReport = () => diff(...Object.values(bump()));

it("has the script and the style that their source gives; `npm run build` writes them", () => {
  expect(readFileSync(PAGE_ASSETS, "utf8")).toBe(pageAssets());
});

it("shows the bundled CLI's verdict, the way out and every object, and loads nothing", async () => {
  const cwd = tempDirectory(bump());
  const { status, stdout } = rollcall(["diff", "old.yaml", "new.yaml", "--format", "html"], { cwd });
  const { page, incidents } = await open(stdout);
  expect(status).toBe(1);
  expect(await page.innerText("header")).toMatch(
    /^Rollcall: 1 rejected · 1 roll \(3 pods\) · 1 stale\s+The gate failed/,
  );
  const [{ acceptId }] = (await bumpReport()).findings;
  await page.getByRole("button", { name: "Copy" }).click();
  expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(`rollcall-accept: ${acceptId} reason`);

  const titles = await page.locator(".title").allTextContents();
  expect(titles).toHaveLength(6);
  expect(titles[0]).toMatch(/^Service default\/app type LoadBalancer → ClusterIP/);
  expect(await isShown(page.getByText("helm.sh/chart: app-2"))).toBe(false);
  expect(await isShown(page.getByText("1 object changed only in version labels"))).toBe(true);
  await page.getByRole("button", { name: "Expand all" }).click();
  expect(await isShown(page.getByText("helm.sh/chart: app-2"))).toBe(true);
  expect(await isShown(page.getByText("Wording 2"))).toBe(false);
  await page.getByText("The diff with its 1 description").click();
  expect(await isShown(page.getByText("Wording 2"))).toBe(true);
  expect(incidents).toEqual([]);

  const fetched = await page.evaluate(() => fetch("data:,x").then(Boolean, () => false));
  expect(fetched).toBe(false);
});

it("leads by keyboard from a finding to its diff and back, and to the diff of its cause", async () => {
  const { page, incidents } = await open(pageOf(await bumpReport()), { viewport: { width: 1000, height: 400 } });
  const follow = (name) => page.getByRole("link", { name }).press("Enter");
  await page.getByRole("button", { name: "Collapse all" }).press("Enter");
  await follow("Deployment default/web");
  await poll(arrivedAt(page)).toMatch(/^Deployment default\/web[^]*\+ +image: app:2/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await poll(arrivedAt(page)).toBe("Deployment default/web");

  await page.getByLabel("Effect").selectOption("stale");
  await poll(() => namesIn(page, "objects")).toEqual([]);
  await follow("ConfigMap default/settings");
  await poll(arrivedAt(page)).toMatch(/^ConfigMap default\/settings[^]*level/);
  await page.keyboard.press("Enter");
  await follow("ConfigMap default/settings");
  await poll(arrivedAt(page)).toContain("level");
  expect(incidents).toEqual([]);
});

it("filters by effect, cluster, namespace and text, and hides no problem", async () => {
  const warnings = [{ code: "single-writer", message: "claim `uploads` is ReadWriteOnce" }];
  const findings = [
    finding("web", { cluster: "staging", warnings }),
    finding("api", { cluster: "production" }),
    rejection("db", { cluster: "production", namespace: "data" }),
  ];
  const role = changeOf(
    { ...findings[1], kind: "ClusterRole", namespace: null, name: "reader" },
    { accountedAs: "other", diff: "@@ -0,0 +1,1 @@\n+verbs: [Watch]\n" },
  );
  const { page } = await open(pageOf(withChanges(findings, [role], { problems: [problem("edge", "no chart")] })));
  const shown = async () => [(await namesIn(page, "findings")).join(), (await namesIn(page, "objects")).join()];
  const choose = (name, label) => page.getByLabel(name, { exact: true }).selectOption({ label });
  const clear = () => page.getByRole("button", { name: "Clear" }).click();

  await choose("Cluster", "production");
  await poll(shown).toEqual(["data/db,shop/api", "reader,shop/api,data/db"]);
  await choose("Effect", "roll");
  await poll(shown).toEqual(["shop/api", "shop/api"]);
  expect(await page.getByRole("navigation").innerText()).toMatch(/Findings: 1 of 3\s+Objects: 1 of 4/);
  await choose("Effect", "(no finding)");
  await poll(shown).toEqual(["", "reader"]);
  expect(await isShown(page.getByText("No finding matches"))).toBe(true);
  expect(await isShown(page.getByText("no chart"))).toBe(true);
  await clear();
  await choose("Namespace", "data");
  await poll(shown).toEqual(["data/db", "data/db"]);
  await clear();
  await page.getByRole("searchbox").fill("watch VERBS");
  await poll(shown).toEqual(["", "reader"]);
  await page.getByRole("searchbox").fill("uploads");
  await poll(shown).toEqual(["shop/web", ""]);
  await clear();
  await poll(() => page.getByRole("navigation").innerText()).toMatch(/Findings: 3\s+Objects: 4/);
});

it("keeps hostile names and diffs as text", async () => {
  const markup = `"'></script></style></pre><!--<script>console.log(1)</script><img src=x onerror=console.log(2)>&amp;`;
  const text = `${markup}\u202egnp.exe\u001b[2J\0\r\n::error::##[group]`;
  const make = (value) => {
    const place = { file: value, line: 1 };
    const names = { target: value, cluster: value, kind: value, namespace: value };
    const reasons = [{ code: "template-changed", message: `${value} \`${value}\``, ...place }];
    const gate = { because: value, acceptable: true };
    const first = rejection(value, { ...names, reasons, warnings: reasons, gate });
    const edit = `@@ -1,1 +1,1 @@ ${value}\n-a: ${value}\n+a: ${value}!\n`;
    const changes = [changeOf(first, { diff: edit, highlights: [value] })];
    const found = report([first, finding("web", { accepted: value })], {
      changes,
      problems: [problem(value, value, place)],
      tools: { helm: value },
    });
    return pageOf(found, { fileUrl: (file) => `files/${file}` });
  };
  const html = make(text);
  expect(plainText(html)).toBe(html);
  const { page, incidents } = await open(html);
  const tags = await page.$$eval("body *", (all) => all.map(({ localName }) => localName));
  expect(tags.filter((tag) => /^(?:script|img|style)$/.test(tag))).toEqual(["script"]);
  expect(await page.$$eval("[onerror], [src]", ({ length }) => length)).toBe(0);
  expect(await page.textContent("ins")).toBe(`+a: ${markup}U+202Egnp.exeU+001B[2JU+0000U+000D\n`);
  await page.getByLabel("Namespace").selectOption({ index: 1 });
  await poll(() => page.textContent("#findings-count")).toBe("1 of 2");
  await page.locator(".members a").click();
  await poll(arrivedAt(page)).toContain(markup);
  expect(incidents).toEqual([]);
});

it("can be read in light and in dark, in a narrow window, and without its script", async () => {
  const html = pageOf(await bumpReport());
  const { page } = await open(html, { viewport: { width: 360, height: 700 }, javaScriptEnabled: false });
  const measure = () => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const paint = (colour) => {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((level) => (level / 255) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const behind = (element) => {
      if (element !== document.body) behind(element.parentElement);
      return paint(getComputedStyle(element).backgroundColor);
    };
    const contrasts = [...document.querySelectorAll("body *")].map((element) => {
      const levels = [behind(element), paint(getComputedStyle(element).color)];
      return Math.max(...levels) / Math.min(...levels);
    });
    return { isDark: behind(document.body) < 0.2, isLegible: Math.min(...contrasts) >= 4.5 };
  };
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(measure)).toEqual({ isDark: colorScheme === "dark", isLegible: true });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.isVisible("#filters")).toBe(false);
  expect(await isShown(page.getByText("image: app:2"))).toBe(true);
});

it("finds one of 5,000 workloads and its diff, and lays out only those near the window", async () => {
  const findings = Array.from({ length: 5000 }, (_, at) =>
    finding(`web-${at}`, { namespace: `team-${at % 50}` }, `image changed: \`app:1\` → \`app:2.${at}\``),
  );
  const { page, incidents } = await open(pageOf(withChanges(findings)));
  const isLaidOut = (title) => title.checkVisibility({ contentVisibilityAuto: true });
  expect(await page.$eval("#object-4000 .title", isLaidOut)).toBe(false);
  // Hiding thousands of list items holds the browser up for seconds.
  expect(await page.$eval("#object-1", (item) => getComputedStyle(item).display)).not.toBe("list-item");
  await page.fill("input", "app:2.4321");
  await poll(() => namesIn(page, "findings")).toEqual(["team-21/web-4321"]);
  await page.click("#finding-4322 a");
  await poll(arrivedAt(page)).toMatch(/^Deployment team-21\/web-4321[^]*image: app:2/);
  await page.click("button[type=reset]");
  await poll(() => page.textContent("#objects-count")).toBe("5000");
  await page.evaluate(() => (location.hash = "#object-3000"));
  await poll(arrivedAt(page)).toContain("web-2999");
  expect(incidents).toEqual([]);
});
