import type { Warning } from "../../controllers/verdict.ts";
import { diffFields } from "../../manifest/diff.ts";
import { canonicalJson, stringAt } from "../../manifest/json.ts";
import { placeOf } from "../../manifest/manifest.ts";
import { formatPath, overlaps, valueAtPath, type Segment } from "../../manifest/path.ts";
import type { DraftChange, DraftEdit, DraftFinding } from "../../report/draft.ts";
import type { ComparedTarget } from "../comparison.ts";
import { provenanceIn } from "./provenance.ts";

export type Targets = ReadonlyMap<string, ComparedTarget>;
type Subject = Pick<DraftFinding, "target" | "manifest">;

/** The edits that a reason's field comes from, those of charts first. */
export function editsBehind(reason: Warning, finding: Subject, targets: Targets): DraftEdit[] {
  const target = targets.get(finding.target);
  if (reason.code === "inputs-changed") return declaredVersion(reason, finding, target);
  const path = reason.path?.length ? formatPath(reason.path) : undefined;
  const isBehind = (field: string) => (path === undefined ? field === "" : overlaps(field, path));
  const edits = provenanceIn(target, reason.at ?? finding.manifest)?.edits ?? [];
  return edits
    .filter(({ fields }) => fields.some(isBehind))
    .map(({ chart, place }) => ({
      chart,
      place: place?.line === undefined ? (placeAbove(target, targets) ?? place) : place,
    }));
}

/** The fields that say which release of an operator is installed. */
const VERSION_FIELDS = new Set<Segment | undefined>(["image", "version", "targetRevision", "tag", "semver"]);

/** An operator's upgrade names only the object that installs it. This is the edit behind the version in that object. */
export function editsBehindUpgrade(
  reason: Warning,
  { target, before, manifest }: DraftChange,
  targets: Targets,
): DraftEdit[] {
  const changes = diffFields(before?.object.spec, manifest.object.spec, ["spec"]);
  const path = changes.find((change) => VERSION_FIELDS.has(change.path.at(-1)))?.path;
  if (!path) return [];
  const edits = editsBehind({ ...reason, path }, { target, manifest }, targets);
  return edits.length > 0 ? edits : [{ place: placeOf(manifest, path) }];
}

/** An Application that a chart makes has no lines. What was edited is then a value of that chart. */
function placeAbove(target: ComparedTarget | undefined, targets: Targets): DraftEdit["place"] {
  const owner = target?.new?.owner;
  const [only, another] = (owner && provenanceIn(targets.get(owner.target ?? ""), owner.manifest)?.edits) ?? [];
  return another ? undefined : only?.place;
}

/** A release that was not rendered still says which version of which chart it asks for. */
function declaredVersion(reason: Warning, { manifest }: Subject, target: ComparedTarget | undefined): DraftEdit[] {
  const { path = [], old, new: next } = reason;
  if (!/^spec\.(?:chart\.spec\.version|source(?:s\[.*\])?\.targetRevision)$/.test(formatPath(path))) return [];
  const nameOn = (side: "old" | "new") => {
    const { resolved, manifest: declared = manifest } = target?.[side]?.owner ?? {};
    return stringAt(valueAtPath(resolved ?? declared.object, path.slice(0, -1)), "chart");
  };
  const name = nameOn("new");
  if (!name || name !== nameOn("old") || typeof old !== "string" || typeof next !== "string") return [];
  return [{ chart: { name, old, new: next }, place: placeOf(manifest, path) }];
}

/** An edit of values alone goes without saying. Beside a chart's it is named, so that the chart is not blamed for it. */
export function namedEdits(edits: readonly DraftEdit[]): DraftEdit[] | undefined {
  if (!edits.some(({ chart }) => chart)) return undefined;
  const keys = edits.map(({ chart }) => canonicalJson(chart ?? null));
  return edits.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}
