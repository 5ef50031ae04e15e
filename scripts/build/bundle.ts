import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";

/** Large packages that most runs never use. Node reads all of a file before it runs any, so each gets its own. */
const ON_DEMAND = /^(?:zod|semver|modern-tar|https-proxy-agent)$/;

/** The same for code that cannot await. Such a module exports one default function, and is read at its first call. */
const LAZY = /\.lazy\.ts$/;

/** CommonJS, since Node's loader for ES modules alone takes a fifth of a small run. */
const OPTIONS = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // On Node 20, js-yaml's CommonJS build parses a document in less than half the time of its ES module.
  alias: { "js-yaml": createRequire(import.meta.url).resolve("js-yaml") },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
} as const satisfies BuildOptions;

const MINIFIED = { minify: true, lineLimit: 200 } as const;

/** Builds the CLI and the Action, which then run without `node_modules`. */
export async function bundle(directory: string): Promise<void> {
  rmSync(directory, { recursive: true, force: true });
  const onDemand: Record<string, string> = {};
  const entryPoints = { program: "src/cli/main.ts", action: "src/action/main.ts" };
  const own = await build({
    ...OPTIONS,
    ...MINIFIED,
    entryPoints,
    outdir: directory,
    supported: { "dynamic-import": false },
    plugins: [setAside(onDemand)],
  });
  const packages = await build({ ...OPTIONS, ...MINIFIED, entryPoints: onDemand, outdir: join(directory, "packages") });
  await build({
    ...OPTIONS,
    entryPoints: { cli: "src/cli/launcher.ts" },
    outdir: directory,
    external: ["./program.js"],
  });
  writeFileSync(join(directory, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(
    join(directory, "licenses.txt"),
    licencesOf(Object.keys({ ...own.metafile.inputs, ...packages.metafile.inputs })),
  );
}

/** Leaves the large packages out, and notes each in `found` under the name of its file. */
function setAside(found: Record<string, string>): Plugin {
  return {
    name: "set-aside",
    setup(builder) {
      builder.onResolve({ filter: ON_DEMAND }, ({ path }) => {
        found[path] = path;
        return { path: `./packages/${path}.js`, external: true };
      });
      builder.onResolve({ filter: /^\.\/packages\// }, ({ path }) => ({ path, external: true }));
      builder.onLoad({ filter: LAZY }, ({ path }) => {
        const name = basename(path).replace(LAZY, "");
        found[name] = path;
        return { contents: `export default () => require("./packages/${name}.js").default();` };
      });
    },
  };
}

function licencesOf(inputs: readonly string[]): string {
  const packages = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = [...new Set(packages)].sort().map((directory) => {
    const { name, license } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8")) as Record<
      string,
      string
    >;
    const file = readdirSync(directory).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(join(directory, file), "utf8").replaceAll("\r", "").trim() : ""}\n`;
  });
  return notices.join("\n---\n\n");
}
