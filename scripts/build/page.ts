import { buildSync } from "esbuild";

export const PAGE_ASSETS = "src/report/html/assets.generated.json";

/** The script and the style of the HTML report, as the text of `PAGE_ASSETS`. The source then runs without a build. */
export function pageAssets(): string {
  const compile = (file: string) => {
    const entryPoints = [`src/report/html/browser/${file}`];
    const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false, logLevel: "warning" });
    return outputFiles[0]?.text.trim();
  };
  return `${JSON.stringify({ script: compile("main.ts"), style: compile("page.css") }, null, 2)}\n`;
}
