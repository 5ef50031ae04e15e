import { groupBy } from "../../manifest/collections.ts";
import { idsFrom } from "../../report/ids.ts";
import type { Gated, Report } from "../../report/model.ts";

/** Why an eight-digit id does not count when it is ambiguous. Whoever gave it saw one of them, at most. */
export const SHARED_ID = "several findings or problems share this short id, so give the long one of each";

/** Gives a function that finds what an `id`, `acceptId` or `causeId` stands for. */
export function idResolver({ findings, problems }: Report): (id: string) => readonly Gated[] {
  const byAcceptId = new Map<string, Gated>([...findings, ...problems].map((item) => [item.acceptId, item]));
  const byId = groupBy([...byAcceptId.values()], ({ id }) => id);
  const byCauseId = groupBy(findings, ({ causeId }) => causeId);
  const former = [...byAcceptId.values()].flatMap((item) => (item.formerIds ?? []).map((long) => ({ long, item })));
  const formerly = (id: string) =>
    former.filter(({ long }) => id === long || id === idsFrom(long).id).map(({ item }) => item);
  return (id) => {
    const current = byId.get(id) ?? byCauseId.get(id) ?? [byAcceptId.get(id) ?? []].flat();
    return [...new Set([...current, ...formerly(id)])];
  };
}

/** Whether `id`, which stands for `items`, is a short one that they share by chance. */
export function isAmbiguous(id: string, items: readonly Gated[]): boolean {
  const meant = items.flatMap(({ acceptId, formerIds = [] }) => [acceptId, ...formerIds]);
  return new Set(meant.filter((long) => idsFrom(long).id === id)).size > 1;
}

/** The report with these findings and problems let through, each for the reason given under any of its ids. */
export function applyAcceptances(report: Report, reasons: ReadonlyMap<string, string>): Report {
  const resolve = idResolver(report);
  const reasonFor = ({ id, acceptId, causeId = acceptId, formerIds = [] }: Gated & { causeId?: string }) =>
    [acceptId, id, causeId, ...formerIds.flatMap((long) => [long, idsFrom(long).id])]
      .filter((given) => reasons.has(given) && !isAmbiguous(given, resolve(given)))
      .map((given) => reasons.get(given))[0];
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
