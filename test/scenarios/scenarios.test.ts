import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runScenario } from "../support/scenario.ts";

const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".txt"),
);

it.each(files.sort())("%s", async (file) => {
  const { faults, seen } = await runScenario(readFileSync(join(import.meta.dirname, file), "utf8"));
  expect(faults, `These lines do not hold. Rollcall answered:\n${seen}\n`).toEqual([]);
});
