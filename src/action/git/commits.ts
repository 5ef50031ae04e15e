import { context } from "@actions/github";
import { once } from "../../manifest/collections.ts";
import { UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import { defaultBranch, isFork, type Event, type PullRequest } from "../event.ts";
import type { History } from "./history.ts";

interface Commits {
  readonly base: string;
  readonly head: string;
}

/** The two commits to compare, both present in the checkout. `named` holds the inputs that override the event. */
export async function commitsToCompare(history: History, event: Event, named: Partial<Commits> = {}): Promise<Commits> {
  if (named.base === undefined && named.head === undefined) return commitsOf(history, event);
  const unseenHead = event.kind === "pull-request" && event.isOnBase ? event.pull.head.sha : undefined;
  const head = await history.resolve(named.head ?? unseenHead ?? "HEAD");
  const base = named.base ?? (await commitsOf(history, event)).base;
  const common = await history.mergeBase(await history.resolve(base), head);
  if (unseenHead && common === head) {
    const advice = "Under `pull_request_target` the checkout is the base, so leave out the inputs `base` and `head`.";
    throw new UsageError(`The base would be compared with itself. ${advice}`);
  }
  return { base: common, head };
}

async function commitsOf(history: History, event: Event): Promise<Commits> {
  if (event.kind === "pull-request") return (await testMerge(history, event.pull)) ?? branchOff(history, event.pull);
  if (event.kind === "other") return sinceDefaultBranch(history, await history.resolve("HEAD"));
  if (event.head === undefined) {
    const head = await history.resolve("HEAD");
    return { base: head, head };
  }
  const head = await history.require(event.head);
  return event.base === undefined
    ? sinceDefaultBranch(history, head)
    : { base: await history.require(event.base), head };
}

/**
 * GitHub's merge of the pull request, against its first parent. `pull.base.sha` can be older than that parent, and
 * would blame other people's changes on this pull request.
 */
async function testMerge(history: History, pull: PullRequest): Promise<Commits | undefined> {
  const candidates = [
    () => history.find(context.sha),
    // A fork could pass a merge of its own making for GitHub's.
    () => (isFork(pull) ? undefined : history.resolve("HEAD")),
    () => history.remoteRef(`refs/pull/${pull.number}/merge`),
  ];
  const tipOfBase = once(async () => (await history.branch(pull.base.ref)) ?? history.require(pull.base.sha));
  let isRetargeted = false;
  for (const candidate of candidates) {
    const head = await candidate();
    const [base, merged] = head === undefined ? [] : await history.parentsOf(head);
    // GitHub merges in the background, so its merge can still be of an earlier push.
    if (!head || !base || merged !== pull.head.sha) continue;
    if (await isOnBase(history, await history.require(base), await tipOfBase(), pull)) return { base, head };
    isRetargeted = true;
  }
  if (!isRetargeted) return undefined;
  // The commit where the head left its new base may be the very tip of the old one, so make the merge here.
  const [base, head] = [await tipOfBase(), await history.require(pull.head.sha)];
  const merge = (await history.mergeBase(base, head)) === head ? undefined : await history.merge(base, head);
  return merge === undefined ? undefined : { base, head: merge };
}

/**
 * After a pull request is retargeted, GitHub can keep its merge into the old base. A merge into the present one has
 * its first parent between the event's `base.sha` and the branch's tip.
 */
async function isOnBase(history: History, parent: string, tip: string, pull: PullRequest): Promise<boolean> {
  if (parent === tip) return true;
  if (!(await history.contains(tip, parent))) return false;
  const known = await history.find(pull.base.sha);
  return known !== undefined && history.contains(parent, known);
}

/** Without a merge commit: the head, against the commit where it left the base branch. */
async function branchOff(history: History, pull: PullRequest): Promise<Commits> {
  const head = await history.require(pull.head.sha);
  // Once the pull request is merged, the base branch contains its head. Only the event then tells where the branch was.
  for (const candidate of [() => history.branch(pull.base.ref), () => history.require(pull.base.sha)]) {
    const tip = await candidate();
    const base = tip && (await history.mergeBase(tip, head));
    if (base && base !== head) return { base, head };
  }
  throw new UsageError(
    `The pull request's head is already part of ${code(pull.base.ref)}, so there is no change to judge.`,
  );
}

/** For an event with no old side: what the commit adds to the default branch, or else what it changed itself. */
async function sinceDefaultBranch(history: History, head: string): Promise<Commits> {
  const name = defaultBranch();
  const tip = name && (await history.branch(name));
  const common = tip ? await history.mergeBase(tip, head) : head;
  return { base: common === head ? await history.before(head) : common, head };
}
