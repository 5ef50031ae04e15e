import { releaseOf } from "../../controllers/config/checksums.ts";
import type { Warning } from "../../controllers/verdict.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { DraftChange, DraftEdit } from "../../report/draft.ts";
import type { AnalysedFinding, Analysis } from "../analysis/analyse.ts";
import { latestSide, type ComparedTarget } from "../comparison.ts";
import { adviceFor } from "./advice.ts";
import { editsBehind, editsBehindUpgrade, namedEdits, type Targets } from "./edits.ts";
import { ownerEditsOf } from "./owner-edits.ts";
import { provenanceIn } from "./provenance.ts";
import { findRenames, type Renames } from "./renames.ts";

/** Tells the analysis in the author's terms: what was edited and where, what is renamed, and what they can do. */
export function explain(
  analysis: Analysis,
  compared: readonly ComparedTarget[],
): Pick<Analysis, "findings" | "changes"> {
  const targets = new Map(compared.map((target) => [target.id, target]));
  const renames = findRenames(analysis);
  const changes = new Map(analysis.changes.map((change) => [change.manifest, change]));
  return {
    findings: analysis.findings.map((finding) => explainFinding(finding, { targets, changes, renames })),
    changes: analysis.changes.map((change) => ({ ...change, rename: renames.ofChange(change) })),
  };
}

interface Context {
  readonly targets: Targets;
  readonly changes: ReadonlyMap<Manifest | undefined, DraftChange>;
  readonly renames: Renames;
}

function explainFinding(finding: AnalysedFinding, { targets, changes, renames }: Context): AnalysedFinding {
  const { verdict, manifest } = finding;
  const target = targets.get(finding.target);
  const { release = releaseOf(manifest.object), isForeign = false } = provenanceIn(target, manifest) ?? {};
  const behind = (reason: Warning) => {
    const installer = reason.code === "operator-upgraded" ? changes.get(reason.at) : undefined;
    return installer ? editsBehindUpgrade(reason, installer, targets) : editsBehind(reason, finding, targets);
  };
  const allEdits = verdict.reasons.flatMap(behind);
  const ownerEdits = ownerEditsOf(target);
  const placeOf = (reason: Warning, edits: readonly DraftEdit[]) => {
    if (edits.length > 0 || reason.at) return (edits.find(({ chart }) => !chart) ?? edits[0])?.place;
    const seen = ownerEdits.find((edit) => edit.isSeenIn(reason));
    // The objects of someone else's chart have no line of their own, so any edited line is better.
    return (seen ?? (isForeign ? (allEdits[0] ?? ownerEdits[0]) : undefined))?.place;
  };
  const explainReason = <R extends Warning>(reason: R): R => {
    const edits = behind(reason);
    const isOfValues = edits.some(({ chart }) => !chart);
    const fix =
      target && isForeign ? adviceFor(reason, manifest.object.kind, latestSide(target).type, isOfValues) : reason.fix;
    const place = placeOf(reason, edits);
    return fix === reason.fix && !place ? reason : { ...reason, fix, place };
  };
  return {
    ...finding,
    plainReasons: finding.plainReasons ?? verdict.reasons,
    verdict: {
      ...verdict,
      reasons: verdict.reasons.map(explainReason),
      warnings: verdict.warnings?.map(explainReason),
    },
    release,
    edits: namedEdits(allEdits),
    rename: renames.ofFinding(finding, isForeign),
  };
}
