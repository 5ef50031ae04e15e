import { run } from "../../src/preflight/run.ts";
import { repositoryWithoutCheckout, tempDirectory } from "./files.ts";

export const REPOSITORY_URL = "https://github.com/example/platform";

/** The report of `rollcall diff` on two files. Each side is text, an object or a list of objects. */
export function diff(old, next, options = {}) {
  const directory = tempDirectory({ "old.yaml": old, "new.yaml": next });
  return run({ command: "diff", directory, old: "old.yaml", new: "new.yaml", ...options });
}

/** The report of `rollcall check` on a repository of `files`, for a commit that makes `changes`. */
export function check(files, changes, options = {}) {
  return checkLastCommit(repositoryWithoutCheckout(files, changes), options);
}

export function checkLastCommit(directory, options = {}) {
  const defaults = { paths: [], base: "HEAD^", head: "HEAD", branch: "main", repoUrls: [REPOSITORY_URL] };
  return run({ command: "check", directory, cacheDirectory: tempDirectory(), ...defaults, ...options });
}

/** `["Deployment/web: roll"]`, sorted, without the findings that are `none`. */
export function effects(report) {
  const moving = report.findings.filter(({ effect }) => effect !== "none");
  return moving.map(({ kind, name, effect }) => `${kind}/${name}: ${effect}`).sort();
}

/** The only finding on `Kind/name`. */
export function findingOn(report, key) {
  const found = report.findings.filter(({ kind, name }) => `${kind}/${name}` === key);
  if (found.length !== 1) throw new Error(`${found.length} findings on ${key} in ${JSON.stringify(report, null, 1)}`);
  return found[0];
}

/** The files of the `unread-change` problems. */
export function unreadFiles(report) {
  return report.problems.filter(({ code }) => code === "unread-change").map(({ file }) => file);
}
