import * as z from "zod";

const user = z.object({ login: z.string() }).nullable();
const text = z.string().nullish();
const comment = z.object({ id: z.number(), user, body: text });
const pull = z.object({
  user,
  body: text,
  // Without its repository, a fork would pass for a branch.
  head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullable() }),
  base: z.object({ ref: z.string() }),
});

/** Every route that the Action calls, with the fields that it reads. */
const REPLIES: readonly (readonly [RegExp, z.ZodType])[] = [
  [/^GET .*\/collaborators\/[^/]+\/permission$/, z.object({ permission: z.string().min(1) })],
  [/^GET .*\/pulls\/\d+$/, pull],
  [/^GET .*\/pulls\/\d+\/reviews$/, z.array(z.object({ user, body: text, state: z.string() }))],
  [/^GET .*\/commits\/\w+\/pulls$/, z.array(z.object({ number: z.number() }))],
  [/^GET .*\/issues\/\d+\/comments$/, z.array(comment)],
  [/^POST .*\/issues\/\d+\/comments$/, comment],
  [/^PATCH .*\/issues\/comments\/\d+$/, z.object({ id: z.number() })],
  [/^GET .*\/user$/, z.object({ login: z.string() })],
];

/** Octokit hands on a reply that is cut off or is no JSON as text, and reads an empty one as an empty list. */
export function isWholeReply(method: string, url: string, data: unknown): boolean {
  const route = `${method} ${new URL(url).pathname}`;
  return REPLIES.find(([pattern]) => pattern.test(route))?.[1].safeParse(data).success ?? false;
}

/** Whether the body of a refusal is GitHub's own, and not a proxy's page. */
export function isWholeRefusal(data: unknown): boolean {
  return z.object({ message: z.string() }).safeParse(data).success;
}
