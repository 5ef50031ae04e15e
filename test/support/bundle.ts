import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { inject } from "vitest";

/** Where the tests' set-up has built the bundle, so that they run the source as it is now. */
export const BUNDLE = inject("bundle");

/** These make a short run cheaper. The first spares the HTTP parser's WebAssembly an optimisation that never pays off. */
export const QUICK_START = ["--liftoff-only", "--require", join(import.meta.dirname, "compile-cache.cjs")];

/** Runs the bundled CLI. */
export function rollcall(args, options = {}) {
  const settings = { encoding: "utf8", maxBuffer: 2 ** 28, ...options } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...QUICK_START, `${BUNDLE}/cli.js`, ...args],
    settings,
  );
  return { status, stdout, stderr };
}
