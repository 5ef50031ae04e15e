import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { context } from "@actions/github";
import { UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import { typeOnDisk } from "../../source/disk.ts";
import { Git } from "../../source/git/git.ts";
import { isFork, repositoryName, repositoryUrl, type Event } from "../event.ts";
import { History } from "./history.ts";

const SEARCH_DEPTH = 2;

export interface WorkspaceCheckout {
  readonly git: Git;
  readonly history: History;
  /** The URL that it was cloned from. */
  readonly origin?: string;
}

type Setting = readonly [key: string, value: string];

export function inWorkspace(path = ""): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? "", path);
}

/** Undefined when the workspace has no checkout, or several of which none is clearly this repository's. */
export async function openCheckout(
  workingDirectory: string | undefined,
  event: Event,
  token: string,
): Promise<WorkspaceCheckout | undefined> {
  const directory = workingDirectory === undefined ? await findCheckout() : inWorkspace(workingDirectory);
  if (directory === undefined) return undefined;
  if (!typeOnDisk(directory))
    throw new UsageError(`The working directory ${code(workingDirectory ?? "")} does not exist.`);
  const plain = gitIn(directory);
  const [isRepository, origin, settings] = await Promise.all([
    plain.isRepository(),
    originOf(plain),
    credentials(plain, token),
  ]);
  if (!isRepository) return undefined;
  const git = gitIn(directory, settings);
  // A fork's author decides where the fork's branches point, so the old side must not come from there.
  const isOfFork =
    event.kind === "pull-request" && isFork(event.pull) && names(origin, event.pull.head.repo?.full_name);
  return { git, origin, history: new History(git, isOfFork ? `${repositoryUrl()}.git` : "origin") };
}

/** Settings go through the environment, which keeps them out of arguments and files. */
function gitIn(directory: string, settings: readonly Setting[] = []): Git {
  // In a container job the checkout belongs to another user, and git would refuse it.
  const all = [...[inWorkspace(), directory].map((path): Setting => ["safe.directory", path]), ...settings];
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const environment: Record<string, string> = { GIT_CONFIG_COUNT: String(first + all.length) };
  for (const [index, [key, value]] of all.entries()) {
    environment[`GIT_CONFIG_KEY_${first + index}`] = key;
    environment[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return new Git(directory, { environment });
}

/** Sends the token to this server alone, unless the checkout kept one: GitHub refuses two `Authorization` headers. */
async function credentials(git: Git, token: string): Promise<Setting[]> {
  const server = `${context.serverUrl}/`;
  const kept = await git.ask(["config", "--get-urlmatch", "http.extraheader", server]);
  if (token === "" || /^authorization:/im.test(kept ?? "")) return [];
  const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
  return [[`http.${server}.extraheader`, `Authorization: basic ${basic}`]];
}

async function findCheckout(): Promise<string | undefined> {
  const found = checkoutsIn(inWorkspace(), SEARCH_DEPTH);
  if (found.length <= 1) return found[0];
  const origins = await Promise.all(found.map((directory) => originOf(gitIn(directory))));
  const own = found.filter((_, index) => names(origins[index], repositoryName()));
  return own.length === 1 ? own[0] : undefined;
}

function checkoutsIn(directory: string, depth: number): string[] {
  if (existsSync(join(directory, ".git"))) return [directory];
  if (depth === 0) return [];
  const below = readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return below.flatMap(({ name }) => checkoutsIn(join(directory, name), depth - 1));
}

function originOf(git: Git): Promise<string | undefined> {
  return git.ask(["config", "remote.origin.url"]);
}

/** Whether a URL ends in `owner/name`. */
function names(url = "", repository = ""): boolean {
  return /[^/:]+\/[^/]+$/.exec(url.replace(/(?:\.git)?\/?$/, ""))?.[0].toLowerCase() === repository.toLowerCase();
}
