import { CERTAINTIES, type Certainty, type Reason } from "../verdict.ts";

/** One cause for a new revision of a workload's pods. The workload's own strategy decides what follows. */
export interface RollTrigger {
  readonly reason: Reason;
  readonly certainty: Certainty;
}

/** Any one cause is enough, so the effect is as sure as the surest of them. */
export function surest(causes: readonly { readonly certainty: Certainty }[]): Certainty {
  return CERTAINTIES.find((level) => causes.some(({ certainty }) => certainty === level)) ?? "certain";
}
