import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { BIN } from "../../scripts/tools/install.ts";
import { tempDirectory } from "./files.ts";

/** Starts one browser for a test file. Gives a function that opens a page from a file, as a user would. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    // The browser looks up its maker's hosts by itself.
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND"];
    browser = await chromium.launch({ executablePath: join(BIN, "chromium"), args });
  });
  afterAll(() => browser?.close());

  return async (html, options = {}) => {
    const file = join(tempDirectory(), "report.html");
    writeFileSync(file, html);
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const url = pathToFileURL(file).href;
    /** Whatever the page asked for or complained of. A violation of its policy is a console message. */
    const incidents: string[] = [];
    page.on("request", (request) => request.url() === url || incidents.push(`request: ${request.url()}`));
    page.on("console", (message) => incidents.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => incidents.push(`error: ${error.message}`));
    await page.goto(url);
    return { page, incidents };
  };
}
