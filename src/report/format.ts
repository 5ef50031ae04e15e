import pageRenderer from "./html/page.lazy.ts";
import type { HtmlOptions } from "./html/parts.ts";
import { renderMarkdown } from "./markdown/markdown.ts";
import type { Report } from "./model.ts";
import { UNPRINTABLE } from "./plain-text.ts";
import { renderText, type TextOptions } from "./text.ts";

export type ReportFormat = "text" | "markdown" | "json" | "html";

/** The report as text that ends in a line break. */
export function formatReport(report: Report, format: ReportFormat, options: TextOptions & HtmlOptions = {}): string {
  if (format === "text") return renderText(report, options);
  if (format === "html") return pageRenderer()(report, options);
  return format === "markdown" ? renderMarkdown(report, { diff: options.diff }) : formatJson(report);
}

/** Values stay exact. What a terminal or a CI runner would act on is written as an escape. */
export function formatJson(value: object): string {
  const json = JSON.stringify(value, null, 2)
    .replace(/[^ -~\n]+/g, (run) => run.replace(UNPRINTABLE, escaped))
    .replace(/##(?=(?:vso)?\[)/g, escaped);
  return `${json}\n`;
}

function escaped(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
