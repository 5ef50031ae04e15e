import { code, listOf } from "../../../manifest/messages.ts";
import { childOf, isWithin } from "../../../source/tree.ts";
import { localClusterName } from "../../argocd/clusters.ts";
import type { TargetCandidate } from "../../discovery/contract.ts";
import { trace, type Side } from "../../side.ts";
import { peekTexts } from "../../texts.ts";
import { installationsOf } from "./installations.ts";

const NOT_DEPLOYED = /(?:^|\/)(?:tests|test[-_]?data|fixtures|examples?|samples?|starters)\/|^test\//;

/** A chart that was found, as one candidate for each environment that its values files are named after. */
export async function candidatesByEnvironment(side: Side, chart: TargetCandidate): Promise<TargetCandidate[]> {
  const { tree, trees = { old: tree, new: tree }, settings } = side;
  const { id, path } = chart;
  const root = settings.roots.findLast((given) => isWithin(path, given)) ?? path;
  if (tree.kind(path) !== "directory" || NOT_DEPLOYED.test(path.slice(root.length))) return [chart];
  if (await hasConfiguredCluster(side, path)) return [chart];
  return (await installationsOf(side, trees, path)).flatMap(({ environment, [side.name]: own }): TargetCandidate[] => {
    if (!own) return [];
    if (!environment) return [chart];
    const { values, set = [] } = own;
    const name = `${id} (${environment.name})`;
    const given = listOf([...values, ...set].map(code)) || "the chart's defaults";
    trace(side, `${code(name)} is taken for an environment of ${code(id)}, with ${given}`);
    return [{ ...chart, id: name, values, set, environment: { ...environment, chart: id, values } }];
  });
}

/** The configuration names the one cluster that the chart goes to, or in which its Applications are run. */
async function hasConfiguredCluster(side: Side, chart: string): Promise<boolean> {
  const { tree, settings } = side;
  if (settings.clusters.some(({ path }) => path !== undefined && isWithin(chart, path))) return true;
  if (!settings.clusters.some(({ name }) => name === localClusterName(side))) return false;
  const templates = await peekTexts(side, tree, tree.files(childOf(chart, "templates")));
  return templates.some((text = "") => /^kind:\s*["']?Application(?:Set)?\b/m.test(text));
}
