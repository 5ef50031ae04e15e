import { groupBy } from "../../manifest/collections.ts";
import type { Gated, Report } from "../../report/model.ts";

/** Why an eight-digit id does not count when it is ambiguous. Whoever gave it saw one of them, at most. */
export const SHARED_ID = "several findings or problems share this short id, so give the long one of each";

/** Gives a function that finds what an `id`, `acceptId` or `causeId` stands for. */
export function idResolver({ findings, problems }: Report): (id: string) => readonly Gated[] {
  const byAcceptId = new Map<string, Gated>([...findings, ...problems].map((item) => [item.acceptId, item]));
  const byId = groupBy([...byAcceptId.values()], ({ id }) => id);
  const byCauseId = groupBy(findings, ({ causeId }) => causeId);
  return (id) => byId.get(id) ?? byCauseId.get(id) ?? [byAcceptId.get(id) ?? []].flat();
}

/** Whether `id`, which stands for `items`, is a short one that they share by chance. */
export function isAmbiguous(id: string, items: readonly Gated[]): boolean {
  return items.length > 1 && items[0]?.id === id;
}

/** The report with these findings and problems let through, each for the reason given under any of its ids. */
export function applyAcceptances(report: Report, reasons: ReadonlyMap<string, string>): Report {
  const resolve = idResolver(report);
  const reasonFor = ({ id, acceptId, causeId = acceptId }: Gated & { causeId?: string }) =>
    reasons.get(acceptId) ?? (isAmbiguous(id, resolve(id)) ? undefined : reasons.get(id)) ?? reasons.get(causeId);
  const accept = <T extends Gated>(item: T): T => {
    const reason = item.gate?.acceptable ? reasonFor(item) : undefined;
    return reason === undefined ? item : { ...item, blocking: false, accepted: reason };
  };
  const [findings, problems] = [report.findings.map(accept), report.problems.map(accept)];
  return {
    ...report,
    result: report.result === "error" ? "error" : resultOf([...findings, ...problems]),
    findings,
    problems,
  };
}

export function resultOf(items: readonly Gated[]): "pass" | "fail" {
  return items.some(({ blocking }) => blocking) ? "fail" : "pass";
}

/** Each entry is `ID`, `ID,ID` or either with a reason after it. */
export function parseAcceptances(entries: readonly string[], defaultReason: string): Map<string, string> {
  return new Map(
    entries.flatMap((entry) => {
      const [, ids = "", reason] = /^([\w,]*)[\s=:]*(.*)$/s.exec(entry.trim()) ?? [];
      return ids
        .split(",")
        .filter(Boolean)
        .map((id) => [id.toLowerCase(), reason || defaultReason] as const);
    }),
  );
}
