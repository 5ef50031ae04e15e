import { releaseOf } from "../../controllers/config/checksums.ts";
import type { Warning } from "../../controllers/verdict.ts";
import type { AnalysedFinding, Analysis } from "../analysis/analyse.ts";
import { latestSide, type ComparedTarget } from "../comparison.ts";
import { adviceFor } from "./advice.ts";
import { editsBehind, namedEdits } from "./edits.ts";
import { provenanceIn } from "./provenance.ts";
import { findRenames } from "./renames.ts";

/** Tells each finding in the author's terms: what was edited and where, what is renamed, and what they can do. */
export function explainFindings(analysis: Analysis, compared: readonly ComparedTarget[]): AnalysedFinding[] {
  const targets = new Map(compared.map((target) => [target.id, target]));
  const renames = findRenames(analysis);
  return analysis.findings.map((finding) => {
    const { verdict, manifest } = finding;
    const target = targets.get(finding.target);
    const provenance = provenanceIn(target, manifest);
    const behind = (reason: Warning) => editsBehind(reason, finding, targets);
    const explain = <R extends Warning>(reason: R): R => {
      const edits = behind(reason);
      // The objects of someone else's chart have no line of their own.
      const [nearest] =
        edits.length > 0 || !provenance?.isForeign || reason.at ? edits : verdict.reasons.flatMap(behind);
      const isOfValues = edits.some(({ chart }) => !chart);
      const fix =
        target && provenance?.isForeign
          ? adviceFor(reason, manifest.object.kind, latestSide(target).type, isOfValues)
          : reason.fix;
      const place = (edits.find(({ chart }) => !chart) ?? nearest)?.place;
      return fix === reason.fix && !place ? reason : { ...reason, fix, place };
    };
    return {
      ...finding,
      plainReasons: finding.plainReasons ?? verdict.reasons,
      verdict: { ...verdict, reasons: verdict.reasons.map(explain), warnings: verdict.warnings?.map(explain) },
      release: provenance?.release ?? releaseOf(manifest.object),
      edits: namedEdits(verdict.reasons.flatMap(behind)),
      rename: renames.of(finding, provenance?.isForeign ?? false),
    };
  });
}
