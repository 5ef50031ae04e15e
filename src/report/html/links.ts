import { cached, groupBy } from "../../manifest/collections.ts";
import type { Finding, ObjectChange, Report, ReportedObject } from "../model.ts";

/** Which findings and changed objects belong together, and the anchors that lead from one to the other. */
export interface Links {
  readonly anchorOf: (item: Finding | ObjectChange) => string;
  /** Absent when the object itself is the same, as a workload is whose ConfigMap changed. */
  readonly changeOf: (finding: Finding) => ObjectChange | undefined;
  readonly findingsOn: (change: ObjectChange) => readonly Finding[];
  /** The changed objects that it names, and the release or Application that makes its target. */
  readonly causesOf: (finding: Finding) => readonly ObjectChange[];
}

/** Messages name an object as in "ConfigMap `app`" or "Secret `shop/db`". */
const MENTION = /\b([A-Z][A-Za-z\d]*) `(?:([^`/]+)\/)?([^`]+)`/g;

/** Takes what is on the page. A rename's new object is there only if it is highlighted, under the old one's finding. */
export function linksOf(
  { changes, targets }: Pick<Report, "changes" | "targets">,
  findings: readonly Finding[],
): Links {
  const anchors = new Map<Finding | ObjectChange, string>([
    ...findings.map((finding, at) => [finding, `finding-${at + 1}`] as const),
    ...changes.map((change, at) => [change, `object-${at + 1}`] as const),
  ]);
  const byName = groupBy(changes, ({ kind, namespace, name }) => JSON.stringify([kind, namespace, name]));
  const find = (near: ReportedObject, kind: string, namespace: string | null, name: string) => {
    const found = byName.get(JSON.stringify([kind, namespace, name])) ?? [];
    const inCluster = found.filter(({ cluster }) => cluster === near.cluster);
    const inTarget = inCluster.filter(({ target }) => target === near.target);
    // Of several namesakes in other targets, none is known to be the one.
    return inTarget.length > 0 ? inTarget : inCluster.length === 1 ? inCluster : [];
  };
  const changeOf = (finding: Finding) => {
    const found = find(finding, finding.kind, finding.namespace, finding.name);
    const isOwn = ({ target, accountedAs }: ObjectChange) => target === finding.target || accountedAs === "finding";
    return (found.length > 1 ? found.filter(({ apiVersion }) => apiVersion === finding.apiVersion) : found).find(isOwn);
  };
  const successorOf = (finding: Finding) => finding.renamedTo && changeOf({ ...finding, ...finding.renamedTo });
  const [byChange, bySuccessor] = [groupBy(findings, changeOf), groupBy(findings, successorOf)];

  const parents = new Map(targets.map(({ id, parent }) => [id, parent]));
  const declaredIn = groupBy(
    changes.filter(({ accountedAs }) => accountedAs === "target"),
    ({ target }): string | undefined => target,
  );
  const owners = new Map<string, ObjectChange[]>();
  const ownersOf = (target: string) =>
    cached(owners, target, () =>
      (declaredIn.get(parents.get(target)) ?? []).filter(({ kind, namespace, name }) =>
        `/${target}`.endsWith(`/${[kind, namespace, name].filter(Boolean).join("/")}`),
      ),
    );
  const mentionedBy = (finding: Finding) =>
    [...finding.reasons, ...finding.warnings]
      .flatMap(({ message }) => [...message.matchAll(MENTION)])
      .flatMap(([, kind = "", namespace = finding.namespace, name = ""]) => {
        const found = find(finding, kind, namespace, name);
        return found.length > 0 ? found : find(finding, kind, null, name);
      });

  return {
    anchorOf: (item) => anchors.get(item) ?? "",
    changeOf,
    findingsOn: (change) => byChange.get(change) ?? bySuccessor.get(change) ?? [],
    causesOf(finding) {
      const own = changeOf(finding);
      const all = [successorOf(finding) ?? [], mentionedBy(finding), ownersOf(finding.target)].flat();
      return [...new Set(all)].filter((change) => change !== own);
    },
  };
}
