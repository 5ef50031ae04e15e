import { mkdirSync, writeFileSync } from "node:fs";
import { bundle } from "./build/bundle.ts";
import { PAGE_ASSETS, pageAssets } from "./build/page.ts";

// With a directory, only the bundle is built, there. Without one, everything that is committed but generated.
const [elsewhere] = process.argv.slice(2);
if (elsewhere === undefined) writeFileSync(PAGE_ASSETS, pageAssets());
await bundle(elsewhere ?? "dist");
if (elsewhere === undefined) {
  const { configJsonSchema } = await import("../src/preflight/config/validate.ts");
  const { jsonSchema } = await import("./schemas/report.ts");
  const { fillDocs } = await import("./build/docs.ts");
  mkdirSync("schemas", { recursive: true });
  for (const [name, schema] of Object.entries({ config: configJsonSchema(), report: jsonSchema() }))
    writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  await fillDocs();
}
