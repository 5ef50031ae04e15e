import { CORE_HAZARDS } from "./hazards.ts";
import { PROBLEMS } from "./problems.ts";
import { REASONS } from "./reasons.ts";

/**
 * The codes of the JSON report by their kind, each with its meaning in one sentence. They are public: add to them, but
 * never rename one. `npm run build` writes docs/codes.md from this and from the codes that each hazard declares.
 */
export const CODES = { reason: REASONS, hazard: CORE_HAZARDS, problem: PROBLEMS };

export type CodeKind = keyof typeof CODES;
export type ReasonCode = keyof typeof CODES.reason;
export type CoreHazardCode = keyof typeof CODES.hazard;
export type ProblemCode = keyof typeof CODES.problem;
