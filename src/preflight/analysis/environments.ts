import { groupBy } from "../../manifest/collections.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { InferredEnvironment } from "../../render/contract.ts";
import type { DraftProblem } from "../../report/draft.ts";
import { latestSide, type ComparedTarget } from "../comparison.ts";

const MOST_NAMED = 5;

/** Says which of the environments that the change touches were inferred, in one note for charts that are alike. */
export function environmentProblems(changed: readonly ComparedTarget[]): DraftProblem[] {
  const all = changed.flatMap((target) => latestSide(target).environment ?? []);
  const charts = [...groupBy(all, ({ chart }) => chart)].map(([chart, ofChart]) => {
    const environments = [...new Map(ofChart.map((environment) => [environment.name, environment])).values()];
    return { chart, environments, remarks: remarksOn(environments) };
  });
  const alike = groupBy(charts, ({ environments, remarks }) => [environments.map(({ name }) => name), remarks].join());
  const notes = [...alike.values()].map((group): DraftProblem => {
    const { environments = [], remarks = [] } = group[0] ?? {};
    const [noun, verb] = environments.length === 1 ? ["environment", "was"] : ["environments", "were"];
    const owners = group.map(({ chart }) => code(chart));
    if (environments[0]?.isOfHelmfile) {
      const message = `The ${noun} ${namesOf(environments)} of ${listOf(owners, MOST_NAMED)} ${verb} inferred: each is taken to be applied to a cluster of its own, with no further values or selectors.`;
      return { code: "environment-inferred", severity: "note", message };
    }
    const sentences = [
      `The ${noun} ${namesOf(environments)} of ${listOf(owners, MOST_NAMED)} ${verb} inferred from the names of values files.`,
      ...remarks,
      `If that is wrong, or a chart is given more values, list it in ${code("targets")}.`,
    ];
    return { code: "environment-inferred", severity: "note", message: sentences.join(" ") };
  });
  const unjudged = charts.filter(({ environments }) => environments.some((one) => one.unjudgedDefaults === "possible"));
  return [...notes, ...unjudged.map(({ chart }) => defaultsNotJudged(chart))];
}

function remarksOn(environments: readonly InferredEnvironment[]): string[] {
  return [
    ...environments.flatMap(({ name, renamedTo }) =>
      renamedTo === undefined ? [] : `${code(name)} is taken to be renamed to ${code(renamedTo)}.`,
    ),
    ...(["old", "new"] as const).flatMap((side) => {
      const lacking = environments.filter(({ againstDefaults }) => againstDefaults === side);
      return lacking.length === 0 ? [] : `On the ${side} side, the chart's defaults stand in for ${namesOf(lacking)}.`;
    }),
    ...(environments.some(({ unjudgedDefaults }) => unjudgedDefaults === "unused")
      ? ["Each overrides an edited default, and the defaults alone are not judged."]
      : []),
  ];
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

interface Placed {
  readonly target?: string;
  readonly cluster?: string;
}

/** Where an object of an inferred environment would be, were its chart one target. */
export function formerPlaces(target: ComparedTarget, cluster: string | undefined): Placed[] {
  const { environment, type } = latestSide(target);
  if (!environment || environment.isOfHelmfile) return [];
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
