import { groupBy } from "../../manifest/collections.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { InferredEnvironment } from "../../render/contract.ts";
import type { DraftProblem } from "../../report/draft.ts";
import { latestSide, type ComparedTarget } from "../comparison.ts";

const MOST_NAMED = 5;

/** Says once for each chart which of the environments that the change touches were inferred. */
export function environmentProblems(changed: readonly ComparedTarget[]): DraftProblem[] {
  const all = changed.flatMap((target) => latestSide(target).environment ?? []);
  return [...groupBy(all, ({ chart }) => chart)].flatMap(([chart, ofChart]) => {
    const environments = [...new Map(ofChart.map((environment) => [environment.name, environment])).values()];
    const subject =
      environments.length === 1
        ? `The environment ${namesOf(environments)} of ${code(chart)} was`
        : `The environments ${namesOf(environments)} of ${code(chart)} were`;
    const sentences = [
      `${subject} inferred from the names of values files.`,
      ...environments.flatMap(({ name, renamedTo }) =>
        renamedTo === undefined ? [] : `${code(name)} is taken to be renamed to ${code(renamedTo)}.`,
      ),
      ...(["old", "new"] as const).flatMap((side) => {
        const lacking = environments.filter(({ againstDefaults }) => againstDefaults === side);
        return lacking.length === 0
          ? []
          : `On the ${side} side, the chart's defaults stand in for ${namesOf(lacking)}.`;
      }),
      `If that is wrong, or the chart is given more values, list it in ${code("targets")}.`,
    ];
    const note: DraftProblem = { code: "environment-inferred", severity: "note", message: sentences.join(" ") };
    return environments.some(({ mayHideEdit }) => mayHideEdit) ? [note, defaultsNotJudged(chart)] : [note];
  });
}

/** The new values file could undo an edit of the chart here, and be left out where the chart is installed. */
function defaultsNotJudged(chart: string): DraftProblem {
  return {
    code: "defaults-replaced",
    severity: "unanalysed",
    message: `This change both edits ${code(chart)} and adds an environment that takes the place of its defaults. If it is still installed without that environment's values, what the edit does there is not known.`,
  };
}

function namesOf(environments: readonly InferredEnvironment[]): string {
  return listOf(
    environments.map(({ name }) => code(name)),
    MOST_NAMED,
  );
}
