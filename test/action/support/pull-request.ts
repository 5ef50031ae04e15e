import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { commit, git, tempDirectory, tempRepository } from "../../support/files.ts";
import { deployment } from "../../support/objects.ts";
import { REPOSITORY, startGitHub } from "./github.ts";
import { runStep } from "./runner.ts";

export const WEB = "apps/web.yaml";
export const BASE = { [WEB]: deployment("web"), "apps/api.yaml": deployment("api") };
export const NEW_IMAGE = { [WEB]: deployment("web", { image: "app:2" }) };
export const NEW_SELECTOR = { [WEB]: withSelector("web", "front") };
/** What someone else merges while the pull request is open. */
const OTHER_CHANGE = { "apps/api.yaml": deployment("api", { image: "app:9" }) };

export function withSelector(name, tier) {
  return deployment(name, {
    spec: { selector: { matchLabels: { app: name, tier } } },
    podMetadata: { labels: { tier } },
  });
}

/** Pull request 7, which makes `changes`. Its base has moved on since, and `base.sha` lags as it does on GitHub. */
export async function openPullRequest(
  changes,
  { base = BASE, meanwhile = OTHER_CHANGE, author = "author", from = REPOSITORY, body = "" } = {},
) {
  const origin = tempRepository(base);
  const start = git(origin, "rev-parse", "HEAD");
  git(origin, "branch", "feature");
  const tip = commit(origin, meanwhile);
  const github = await startGitHub(origin);

  const pull = {
    origin,
    github,
    start,
    tip,
    head: "",
    merge: "",

    push(files) {
      git(origin, "switch", "--quiet", "feature");
      pull.head = commit(origin, files);
      git(origin, "switch", "--quiet", "--detach", "main");
      git(origin, "merge", "--quiet", "--no-ff", "--no-edit", "feature");
      pull.merge = git(origin, "rev-parse", "HEAD");
      git(origin, "update-ref", "refs/pull/7/merge", pull.merge);
      github.pull = {
        body,
        ...github.pull,
        number: 7,
        user: { login: author },
        author_association: "MEMBER",
        head: { sha: pull.head, ref: "feature", repo: from && { full_name: from } },
        base: { sha: start, ref: "main" },
      };
    },

    /** What actions/checkout leaves behind: one commit, and no branch. Answers with the workspace. */
    checkout(sha = pull.merge, { path = "", url = `file://${origin}`, workspace = tempDirectory() } = {}) {
      const directory = join(workspace, path);
      mkdirSync(directory, { recursive: true });
      git(directory, "init", "--quiet");
      git(directory, "remote", "add", "origin", url);
      git(directory, "fetch", "--quiet", "--depth=1", `file://${origin}`, sha);
      git(directory, "checkout", "--quiet", "--detach", sha);
      return workspace;
    },

    /** The event for the pull request as it is now. It can be run later, as a slow job or a re-run is. */
    event(fields = {}) {
      const { sha = pull.merge } = fields;
      const workspace = fields.workspace ?? pull.checkout(sha);
      const event = { name: "pull_request", payload: { pull_request: structuredClone(github.pull) }, ...fields };
      return { run: (more = {}) => runStep(github, { ...event, sha, workspace, ...more }) };
    },

    run: (fields = {}) => pull.event(fields).run(),
  };
  pull.push(changes);
  return pull;
}

export function blockingId({ report }) {
  return [...report.findings, ...report.problems].find(({ blocking }) => blocking).acceptId;
}
