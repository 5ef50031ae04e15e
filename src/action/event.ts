import { context } from "@actions/github";

const DEPENDABOT = "dependabot[bot]";

/** What GitHub's events and its API both say of a pull request. */
export interface PullRequest {
  readonly number: number;
  readonly user?: { readonly login: string } | null;
  /** `repo` is null once a fork is deleted. */
  readonly head: { readonly sha: string; readonly repo?: { readonly full_name?: string } | null };
  readonly base: { readonly sha: string; readonly ref: string };
}

interface Payload {
  readonly pull_request?: PullRequest;
  readonly merge_group?: Readonly<Record<"base_sha" | "base_ref" | "head_sha" | "head_ref", string>>;
  readonly repository?: { readonly default_branch?: string };
  readonly ref?: string;
  readonly before?: string;
  readonly after?: string;
  readonly commits?: readonly { readonly id: string }[];
}

export interface PullEvent {
  readonly kind: "pull-request";
  readonly pull: PullRequest;
  /** Under `pull_request_target`, the workflow and its checkout are the base's. */
  readonly isOnBase: boolean;
  /** Forks and Dependabot get a read-only token, unless the repository or the workflow gives them more. */
  readonly mayBeReadOnly: boolean;
}

interface QueueEvent {
  readonly kind: "merge-group";
  readonly base: string;
  readonly head: string;
  readonly number?: number;
}

interface PushEvent {
  readonly kind: "push";
  /** Absent for a new branch or tag. */
  readonly base?: string;
  /** Absent when the push deletes its ref. */
  readonly head?: string;
  /** The newest first. */
  readonly commits: readonly string[];
}

/** What started the run. */
export type Event = (PullEvent | QueueEvent | PushEvent | { readonly kind: "other" }) & {
  /** The branch that takes the change. */
  readonly branch?: string;
  /** The new side may come from a stranger. */
  readonly untrusted: boolean;
};

export function readEvent(): Event {
  const payload = context.payload as Payload;
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const isOnBase = context.eventName === "pull_request_target";
    const mayBeReadOnly = (isFork(pull) && !isOnBase) || [pull.user?.login, context.actor].includes(DEPENDABOT);
    return { kind: "pull-request", pull, isOnBase, mayBeReadOnly, branch: pull.base.ref, untrusted: isFork(pull) };
  }
  if (group) {
    const number = Number(/\/pr-(\d+)-[^/]*$/.exec(group.head_ref)?.[1]) || undefined;
    const { base_sha: base, head_sha: head } = group;
    return { kind: "merge-group", base, head, number, branch: branchOf(group.base_ref), untrusted: false };
  }
  if (context.eventName === "push") return pushEvent(payload);
  return { kind: "other", untrusted: ["workflow_run", "issue_comment"].includes(context.eventName) };
}

function pushEvent({ before, after = context.sha, ref = context.ref, commits = [] }: Payload): Event {
  const [base, head] = [before, after].map((id) => (id && /[^0]/.test(id) ? id : undefined));
  const pushed = head === undefined ? [] : [...new Set([head, ...commits.map(({ id }) => id).reverse()])];
  return { kind: "push", base, head, commits: pushed, branch: base && branchOf(ref), untrusted: false };
}

function branchOf(ref = ""): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

export function isFork({ head: { repo } }: PullRequest): boolean {
  const own = repositoryName();
  return repo === null || (repo?.full_name ?? own).toLowerCase() !== own.toLowerCase();
}

export function defaultBranch(): string | undefined {
  return (context.payload as Payload).repository?.default_branch;
}

/** `owner/name` */
export function repositoryName(): string {
  return `${context.repo.owner}/${context.repo.repo}`;
}

export function repositoryUrl(): string {
  return `${context.serverUrl}/${repositoryName()}`;
}
