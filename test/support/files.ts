import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { onTestFinished } from "vitest";
import { toYaml } from "../../src/manifest/yaml.ts";

/** Text stays as it is; an object becomes a YAML document, and a list becomes several. */
export function asText(content) {
  if (typeof content === "string") return content;
  return [content].flat().map(toYaml).join("---\n");
}

function asContent(content) {
  return Buffer.isBuffer(content) ? content : asText(content);
}

/** Writes `{ path: content }`. A null content removes the file. */
export function writeFiles(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(directory, path);
    if (content === null) {
      rmSync(file, { recursive: true });
      continue;
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, asContent(content));
  }
}

/** A directory with these files, removed when the test ends. */
export function tempDirectory(files = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "test-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  writeFiles(directory, files);
  return directory;
}

const GIT_SETTINGS = [
  "user.name=Test",
  "user.email=test@example.com",
  "commit.gpgSign=false",
  "core.autocrlf=false",
  // These save a process or a wait for the disk in each of several thousand commands.
  "core.fsync=none",
  "fastimport.unpackLimit=0",
  "init.templateDir=",
  "maintenance.auto=false",
].flatMap((setting) => ["-c", setting]);

function runGit(directory, args, input?) {
  const options = { cwd: directory, input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 } as const;
  return execFileSync("git", [...GIT_SETTINGS, ...args], options).trim();
}

export function git(directory, ...args) {
  return runGit(directory, args);
}

/** Commits these changes and returns the commit. */
export function commit(directory, files, message = "Change") {
  writeFiles(directory, files);
  git(directory, "add", "--all");
  git(directory, "commit", "--quiet", "--allow-empty", "--message", message);
  return git(directory, "rev-parse", "HEAD");
}

/** A repository on branch `main`, with one commit for each set of changes. */
export function tempRepository(...commits) {
  const directory = repositoryWithoutCheckout(...commits);
  if (commits.length > 0) git(directory, "reset", "--quiet", "--hard");
  return directory;
}

/** The same with no files on disk, which is enough to compare two commits. */
export function repositoryWithoutCheckout(...commits) {
  const directory = tempDirectory();
  git(directory, "init", "--quiet", "--initial-branch=main");
  const stream = commits.flatMap(importCommands).map((part) => Buffer.from(part));
  runGit(directory, ["fast-import", "--quiet"], Buffer.concat(stream));
  return directory;
}

/** One commit, as `git fast-import` reads it. */
function importCommands(files) {
  const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
  const quoted = (path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return [
    `commit refs/heads/main\ncommitter Test <test@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`,
    ...data("Change\n"),
    ...Object.entries(files).flatMap(([path, content]) =>
      content === null
        ? [`D ${quoted(posix.normalize(path))}\n`]
        : [`M 644 inline ${quoted(posix.normalize(path))}\n`, ...data(asContent(content))],
    ),
  ];
}
