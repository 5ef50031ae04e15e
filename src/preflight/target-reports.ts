import type { TargetReport } from "../report/model.ts";
import { redactNotice } from "../report/redaction/messages.ts";
import type { Redactor } from "../report/redaction/redactor.ts";
import { failuresOf, latestSide, type ComparedTarget } from "./comparison.ts";

export function reportTarget(target: ComparedTarget, isCompared: boolean, redactor: Redactor): TargetReport {
  const { type, path, delivery, owner, knownFailure, environment } = latestSide(target);
  const known = {
    id: target.id,
    type,
    status: "unchanged" as const,
    cluster: delivery.cluster,
    ...(environment && { inferredEnvironment: environment.name }),
    parent: owner?.target,
    path,
  };
  const skipped = target.new?.skipped ?? target.old?.skipped;
  if (skipped !== undefined) return { ...known, status: "skipped", reason: redactor.text(skipped) };
  const [failure = knownFailure] = [...failuresOf(target.new), ...failuresOf(target.old)];
  if (failure) return { ...known, status: "failed", reason: redactNotice(failure, redactor) };
  return isCompared ? { ...known, status: "analysed" } : known;
}
