import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { chart, installScript } from "../render/support/charts.ts";
import { BUNDLE } from "../support/bundle.ts";
import { tempDirectory, tempRepository } from "../support/files.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts a check of a chart. `ended` tells how it ended, and what it left in its temporary directory. */
function startCheck(nodeArgs: string[] = []) {
  const cwd = tempRepository(chart("web"), { "web/values.yaml": { tag: "2" } });
  const TMPDIR = tempDirectory();
  const env = { ...process.env, TMPDIR, NODE_DISABLE_COMPILE_CACHE: "1" };
  const child = spawn(process.execPath, [...nodeArgs, join(BUNDLE, "cli.js"), "check", "--base", "HEAD^"], {
    cwd,
    env,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "close"), text(child.stdout)]).then(([[, signal], stdout]) => ({
    signal,
    stdout,
    left: readdirSync(TMPDIR),
  }));
  return { child, ended };
}

describe("a signal ends the run, and leaves no program and no scratch file", () => {
  it.each([...SIGNALS, "SIGKILL"] as const)("%s while a renderer runs", async (signal) => {
    const pipe = join(tempDirectory(), "pipe");
    execFileSync("mkfifo", [pipe]);
    // The pipe ends once no renderer, and nothing that one started, holds it open.
    installScript("helm", `[ $1 = version ] && exit; exec > '${pipe}'; echo started; sleep 600 & wait`);
    const { child, ended } = startCheck();
    const renderers = createReadStream(pipe);
    const gone = once(renderers, "end");
    await once(renderers, "data");
    child.kill(signal);
    expect(await ended).toEqual({ signal, stdout: "", left: [] });
    await gone;
  });

  it.each(SIGNALS)("%s in the middle of synchronous work", async (signal) => {
    // The report's last step looks at the terminal. This raises the signal there, and tells if the work went on.
    const hook = `Object.defineProperty(process.stdout, "columns", { get() {
      process.kill(process.pid, "${signal}");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);
      require("node:fs").writeSync(1, "went on");
    } });`;
    const { ended } = startCheck(["--require", join(tempDirectory({ "hook.cjs": hook }), "hook.cjs")]);
    expect(await ended).toEqual({ signal, stdout: "", left: [] });
  });
});
