import type { Failure, Rendered } from "./contract.ts";

/** A failure that may rest on a guess must not block, since the same input may work in the cluster. */
export function asUncertain(failure: Failure): Failure {
  return failure.kind === "broken" ? { ...failure, kind: "uncertain" } : failure;
}

/** For output whose objects rest on a guess as well, so that no finding on them is certain. */
export function asGuess(rendered: Rendered): Rendered {
  return { ...rendered, failures: rendered.failures.map(asUncertain), guessed: true };
}
