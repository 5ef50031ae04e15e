import type { Gated } from "./model.ts";

export type Ids = Pick<Gated, "id" | "acceptId">;

/** An author chooses both changes of a collision, so finding one costs only the square root: 2^64 digests. */
const ACCEPT_ID_LENGTH = 32;

/** Both ids of a finding or problem, from a digest in hex. The short one is the start of the long one. */
export function idsFrom(digest: string): Ids {
  return { id: digest.slice(0, 8), acceptId: digest.slice(0, ACCEPT_ID_LENGTH) };
}
