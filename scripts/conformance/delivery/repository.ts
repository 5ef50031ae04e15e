import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../scenario-file.ts";
import { REPOSITORY_URL } from "./contract.ts";

/** Makes an empty repository on the branch `main`. Its few files are written directly, which saves two processes. */
export function createRepository(directory: string): void {
  for (const folder of ["objects", "refs"]) mkdirSync(join(directory, ".git", folder), { recursive: true });
  writeFileSync(join(directory, ".git/HEAD"), "ref: refs/heads/main\n");
  writeFileSync(join(directory, ".git/config"), `[remote "origin"]\nurl = ${REPOSITORY_URL}\n`);
}

/** Adds a commit for each set of files, which is then all that the repository holds. */
export function commit(directory: string, commits: readonly Files[], hasParent = false): void {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const input = commits.flatMap((files, index) => [
    `commit refs/heads/main\ncommitter Test <test@example.com> 1700000000 +0000\n${data("Change")}`,
    hasParent && index === 0 ? "from refs/heads/main^0\n" : "",
    "deleteall\n",
    ...Object.entries(files).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`),
  ]);
  execFileSync("git", ["-c", "core.fsync=none", "fast-import", "--quiet"], { cwd: directory, input: input.join("") });
}
