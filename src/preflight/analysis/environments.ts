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
    const unjudged = environments.find(({ unjudgedDefaults }) => unjudgedDefaults)?.unjudgedDefaults;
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
      ...(unjudged === "unused" ? ["Each overrides an edited default, and the defaults alone are not judged."] : []),
      `If that is wrong, or the chart is given more values, list it in ${code("targets")}.`,
    ];
    const note: DraftProblem = { code: "environment-inferred", severity: "note", message: sentences.join(" ") };
    return unjudged === "possible" ? [note, defaultsNotJudged(chart)] : [note];
  });
}

function defaultsNotJudged(chart: string): DraftProblem {
  return {
    code: "defaults-not-judged",
    severity: "unanalysed",
    message: `The values of its environments may hide an edit of ${code(chart)}. If the chart is also installed with its defaults alone, what the edit does there is not known.`,
  };
}

function namesOf(environments: readonly InferredEnvironment[]): string {
  return listOf(
    environments.map(({ name }) => code(name)),
    MOST_NAMED,
  );
}

export interface Placed {
  readonly target?: string;
  readonly cluster?: string;
}

/** Where an object of an inferred environment would be, were its chart one target. */
export function formerPlaces(target: ComparedTarget, cluster: string | undefined): Placed[] {
  const { environment, type } = latestSide(target);
  if (!environment) return [];
  const { name, chart } = environment;
  const root = `${chart} (${name})`;
  if (!type.startsWith("argocd-"))
    return [{ target: target.id.replace(root, () => chart), cluster: cluster === name ? undefined : cluster }];
  const now = [name, root].find((control) => target.id.startsWith(`${control}/`));
  if (now === undefined) return [];
  // Argo CD's cluster was named after the chart where two charts declared Applications of one name.
  return ["in-cluster", chart].map((control) => ({
    target: control + target.id.slice(now.length),
    cluster: cluster === now ? control : cluster,
  }));
}
