import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { run } from "../src/preflight/run.ts";
import type { Report } from "../src/report/model.ts";
import { scratchDirectory } from "../src/source/scratch.ts";

/** The report for a pull request that turns an example's `old` directory into its `new` one. */
export function checkExample(name: string): Promise<Report> {
  const directory = scratchDirectory();
  const identity = ["-c", "user.name=Example", "-c", "user.email=example@example.com", "-c", "core.autocrlf=false"];
  const git = (...args: string[]) => execFileSync("git", [...identity, ...args], { cwd: directory });
  git("init", "--quiet", "--initial-branch=main");
  for (const side of ["old", "new"]) {
    git("read-tree", "--empty");
    git("--work-tree", resolve("examples", name, side), "add", "--all");
    git("commit", "--quiet", "--no-gpg-sign", "--message", side);
  }
  const repoUrls = ["https://github.com/example/platform"];
  const options = { offline: true, allowCommands: true, repoUrls };
  return run({ command: "check", directory, paths: [], base: "HEAD^", head: "HEAD", ...options });
}
