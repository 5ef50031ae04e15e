import { relative, resolve } from "node:path";
import { UsageError } from "../manifest/errors.ts";
import { CONFIG_NAMES } from "../preflight/config/load.ts";
import type { CheckRequest, DiffRequest, RunOptions } from "../preflight/request.ts";
import { toSlashes } from "../source/disk.ts";
import { resolveInTree } from "../source/tree.ts";
import { defaultBranch, repositoryUrl, type Event } from "./event.ts";
import { inWorkspace, type WorkspaceCheckout } from "./git/checkout.ts";
import { commitsToCompare } from "./git/commits.ts";
import type { Inputs, RunSubject } from "./inputs.ts";
import * as log from "./log.ts";

/** What the pipeline is asked, from the inputs, the event and the checkout. */
export async function requestFor(
  subject: Exclude<RunSubject, { mode: "merge" }>,
  inputs: Inputs,
  event: Event,
  checkout: WorkspaceCheckout | undefined,
): Promise<CheckRequest | DiffRequest> {
  if (subject.mode === "diff") {
    const directory = inWorkspace(inputs.workingDirectory);
    const options = optionsFor(inputs.options, event, directory, checkout?.origin);
    const files = (options.config === undefined ? CONFIG_NAMES : [options.config]).map((name) =>
      resolve(directory, name),
    );
    const oldConfig = checkout && (await configOnBase(checkout, event, files));
    return { ...options, command: "diff", directory, old: subject.old, new: subject.new, oldConfig };
  }
  if (!checkout) {
    const advice = "Run `actions/checkout` first. If it is in a subfolder, name that in `working-directory`.";
    throw new UsageError(`No checkout of this repository was found. ${advice}`);
  }
  const { git, history, origin } = checkout;
  const { base, head } = await commitsToCompare(history, event, subject);
  log.info(`Comparing ${base} with ${head}.`);
  return {
    ...optionsFor(inputs.options, event, git.directory, origin),
    command: "check",
    directory: git.directory,
    paths: subject.paths,
    base,
    head,
    exactBase: true,
    defaultBranch: defaultBranch(),
    fetchEnvironment: git.options.environment,
  };
}

function optionsFor(given: RunOptions, event: Event, directory: string, origin?: string): RunOptions {
  return {
    ...given,
    branch: given.branch ?? event.branch,
    untrusted: given.untrusted || event.untrusted,
    repoUrls: [...(given.repoUrls ?? []), repositoryUrl(), ...(origin ? [origin] : [])],
    mirrorRoot: directory,
    cacheDirectory: given.cacheDirectory && resolve(directory, given.cacheDirectory),
    onTrace: log.isDebugging() ? log.debug : undefined,
    inStep: log.inStep,
  };
}

/**
 * Rendered files are judged by the base's rules too, or a pull request could edit its own gate. The answer is empty
 * when the change adds the file, and undefined when git has no part in it.
 */
async function configOnBase(
  { git, history }: WorkspaceCheckout,
  event: Event,
  files: string[],
): Promise<string | undefined> {
  if (event.kind === "other") return undefined;
  const { base, head } = await commitsToCompare(history, event);
  const prefix = await git.output(["rev-parse", "--show-prefix"]);
  const paths = files.flatMap((file) => resolveInTree(prefix, toSlashes(relative(git.directory, file))) ?? []);
  const at = async (commit: string) => {
    const ids = await Promise.all(
      paths.map((path) => git.ask(["rev-parse", "--verify", "--quiet", `${commit}:${path}`])),
    );
    const id = ids.find((found) => found !== undefined);
    return id && git.output(["cat-file", "blob", id]);
  };
  return (await at(base)) ?? ((await at(head)) === undefined ? undefined : "");
}
