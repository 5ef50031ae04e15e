import { context } from "@actions/github";
import pRetry from "p-retry";
import { once } from "../../manifest/collections.ts";
import type { PullRequest } from "../event.ts";
import * as log from "../log.ts";
import { describeFailure, FIRST_RETRY_MILLISECONDS, isRefusal, RETRIES, statusOf, type Client } from "./client.ts";

const WORKFLOW_BOT = "github-actions[bot]";
/** GitHub allows 65,536 characters. */
const COMMENT_BYTES = 65_000;

interface CommentText {
  readonly render: (maxBytes: number) => string;
  /** Without news, an earlier comment is corrected, but no new one is posted. */
  readonly hasNews: boolean;
}

interface Posted {
  readonly id: number;
  readonly body?: string;
  readonly user: { readonly login: string } | null;
}

/** The one comment that a key has on a pull request. */
export class PullRequestComment {
  constructor(
    private readonly client: Client,
    private readonly pull: PullRequest,
    private readonly key = "default",
  ) {}

  /** A comment whose creation failed may exist all the same, so another attempt starts by looking for it. */
  publish(text: CommentText): Promise<void> {
    return pRetry(() => this.upsert(text), {
      retries: RETRIES,
      minTimeout: FIRST_RETRY_MILLISECONDS,
      shouldRetry: ({ error }) => error instanceof UncertainCreation,
    });
  }

  private async upsert(text: CommentText): Promise<void> {
    const earlier = await this.find();
    if (!earlier && !text.hasNews) return;
    if (await this.isSuperseded(earlier))
      return log.info("The pull request has a newer commit or another base, whose run will comment.");
    await this.correct(earlier ?? (await this.create(text)), text);
  }

  private async create(text: CommentText): Promise<Posted> {
    const body = this.bodyOf(text, (await this.tokenUser()) ?? WORKFLOW_BOT);
    const request = { ...context.repo, issue_number: this.pull.number, body, request: { retries: 0 } };
    try {
      return { ...(await this.client.rest.issues.createComment(request)).data, body };
    } catch (error) {
      throw (statusOf(error) ?? 0) >= 500 ? new UncertainCreation(error) : error;
    }
  }

  /** A new comment is corrected too: its marker must name its author, and an App's token learns its name only by posting. */
  private async correct({ id, body: old, user }: Posted, text: CommentText): Promise<void> {
    const body = this.bodyOf(text, user?.login ?? WORKFLOW_BOT);
    if (body !== old) await this.client.rest.issues.updateComment({ ...context.repo, comment_id: id, body });
  }

  private async find(): Promise<Posted | undefined> {
    const query = { ...context.repo, issue_number: this.pull.number, per_page: 100 };
    for (const comment of await this.client.paginate(this.client.rest.issues.listComments, query)) {
      const author = comment.user?.login ?? "";
      if (!comment.body?.startsWith(this.markerOf(author))) continue;
      if (author.endsWith("[bot]") || author === (await this.tokenUser())) return comment;
    }
    return undefined;
  }

  /** A run is superseded once the pull request has a newer head or another base. If GitHub will not tell, a later run's comment wins. */
  private async isSuperseded(earlier: Posted | undefined): Promise<boolean> {
    const { number, head, base } = this.pull;
    try {
      const { data: now } = await this.client.rest.pulls.get({ ...context.repo, pull_number: number });
      return now.head.sha !== head.sha || now.base.ref !== base.ref;
    } catch {
      const [, commit, run] = /^<!-- commit (\w+) run (\d+) -->/m.exec(earlier?.body ?? "") ?? [];
      return commit !== head.sha && Number(run) > context.runId;
    }
  }

  /** The login behind the token. GitHub tells it only for a person's token. */
  private readonly tokenUser = once(() =>
    this.client.rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      (error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)),
    ),
  );

  /** The marker names the comment's author, so that a copy in another bot's comment does not match. */
  private markerOf(author: string): string {
    return `<!-- rollcall ${encodeURIComponent(this.key)} by ${author} -->`;
  }

  private bodyOf({ render }: CommentText, author: string): string {
    const header = `${this.markerOf(author)}\n<!-- commit ${this.pull.head.sha} run ${context.runId} -->\n`;
    return header + render(COMMENT_BYTES - Buffer.byteLength(header));
  }
}

class UncertainCreation extends Error {
  constructor(cause: unknown) {
    super(describeFailure(cause));
  }
}
