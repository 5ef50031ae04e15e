import { context } from "@actions/github";
import { cached } from "../../manifest/collections.ts";
import { code } from "../../manifest/messages.ts";
import { isFork, type Event } from "../event.ts";
import { statusOf, type Client } from "../github/client.ts";

/** Finding a commit's pull request costs a request, and a token has 1,000 an hour. */
const MOST_PUSHED_COMMITS = 100;

/** A description or a review, in which someone may accept a finding. */
export interface AcceptanceSource {
  readonly text: string;
  /** "A review by `name`" */
  readonly title: string;
  /** Why it cannot accept anything, if so. Rejects when GitHub will not tell. */
  readonly objection: () => Promise<string | undefined>;
}

interface Authored {
  readonly user: { readonly login: string } | null;
  readonly author_association: string;
}

/** Reads from the API, because a re-run is handed the event as it first was. */
export class AcceptanceSources {
  private readonly permissions = new Map<string, Promise<string | undefined>>();

  constructor(private readonly client: Client) {}

  /** The descriptions and reviews of the pull requests behind an event. Each is fetched only when the caller reads on. */
  async *of(event: Event): AsyncGenerator<AcceptanceSource> {
    const seen = new Set<number>();
    for await (const number of this.pullRequestsOf(event)) {
      if (seen.has(number)) continue;
      seen.add(number);
      yield await this.description(number);
      yield* await this.reviews(number);
    }
  }

  private async *pullRequestsOf(event: Event): AsyncGenerator<number> {
    if (event.kind === "pull-request") yield event.pull.number;
    if (event.kind === "merge-group") yield* event.number ? [event.number] : await this.containing(event.head);
    if (event.kind !== "push") return;
    for (const commit of event.commits.slice(0, MOST_PUSHED_COMMITS)) yield* await this.containing(commit);
  }

  private async containing(commit: string): Promise<number[]> {
    const route = this.client.rest.repos.listPullRequestsAssociatedWithCommit;
    const pulls = await this.client.paginate(route, { ...context.repo, commit_sha: commit, per_page: 100 });
    return pulls.map(({ number }) => number);
  }

  private async description(number: number): Promise<AcceptanceSource> {
    const { data: pull } = await this.client.rest.pulls.get({ ...context.repo, pull_number: number });
    const objection = async () => {
      if (isFork(pull)) return "the pull request is from a fork";
      // Pushing the branch to this repository took write access, so a weaker association will do for its author.
      return this.lackOfAccess(pull, ["OWNER", "MEMBER", "COLLABORATOR"]);
    };
    return { text: pull.body ?? "", title: "the description", objection };
  }

  private async reviews(number: number): Promise<AcceptanceSource[]> {
    const query = { ...context.repo, pull_number: number, per_page: 100 };
    const reviews = await unlessAbsent(this.client.paginate(this.client.rest.pulls.listReviews, query));
    return (reviews ?? [])
      .filter(({ state }) => !["DISMISSED", "PENDING"].includes(state))
      .map((review) => ({
        text: review.body ?? "",
        title: `a review by ${code(review.user?.login ?? "ghost")}`,
        objection: () => this.lackOfAccess(review, ["OWNER"]),
      }));
  }

  /** A member or collaborator may be a mere reader, so an association counts only where no permission is on record. */
  private async lackOfAccess(author: Authored, trusted: readonly string[]): Promise<string | undefined> {
    const permission = author.user ? await this.permissionOf(author.user.login) : "none";
    const mayWrite = permission
      ? ["admin", "maintain", "write"].includes(permission)
      : trusted.includes(author.author_association);
    return mayWrite ? undefined : "its author has no write access";
  }

  private permissionOf(username: string): Promise<string | undefined> {
    return cached(this.permissions, username, async () => {
      const answer = await unlessAbsent(
        this.client.rest.repos.getCollaboratorPermissionLevel({ ...context.repo, username }),
      );
      return answer?.data.permission;
    });
  }
}

function unlessAbsent<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => {
    if (statusOf(error) === 404) return undefined;
    throw error;
  });
}
