import { code } from "../../manifest/messages.ts";
import { parentOf, type FileTree } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { CHART_FILE, isChart } from "../helm/file.ts";
import { KUSTOMIZATION_FILES } from "../kustomize/file.ts";
import type { Side } from "../side.ts";
import { asCandidate, typeAt, type Candidate } from "./bare-target.ts";
import { ancestorsOf, baseNameOf, findBelow, type Survey } from "./find.ts";

/** The listed targets, and below the roots the top-most kustomizations, the charts, and each directory of other manifests. */
export async function survey(side: Side): Promise<Survey> {
  const { tree, settings } = side;
  const listed = await Promise.all(
    settings.listed.filter(({ path }) => tree.kind(path)).map((target) => asCandidate(side, target)),
  );
  const roots = [...new Set(settings.roots.filter((root) => tree.kind(root)).map((root) => unitAround(tree, root)))];
  const found = await findBelow(side, roots, listed);
  const withRootValues = (candidate: Candidate) =>
    roots.includes(candidate.path) ? withCommandLineValues(side, candidate) : candidate;
  const candidates = [...listed, ...found.candidates].map(withRootValues);
  const absent = settings.listed.filter(({ path }) => !tree.kind(path));
  const notices = absent.map(({ id }): Notice => ({
    code: "target-missing",
    message: `The listed target ${code(id)} does not exist`,
  }));
  const { values = [], set = [] } = settings.rootChart;
  if (values.length + set.length > 0 && !candidates.some(({ type, path }) => type === "helm" && roots.includes(path)))
    notices.push({
      code: "values-unused",
      message: "`--values` and `--set` were not used: they are for a chart that is given as a path",
    });
  return { ...found, candidates, notices: [...notices, ...found.notices] };
}

export function withCommandLineValues({ settings: { rootChart } }: Side, candidate: Candidate): Candidate {
  return {
    ...candidate,
    values: [...(candidate.values ?? []), ...(rootChart.values ?? [])],
    set: [...(candidate.set ?? []), ...(rootChart.set ?? [])],
  };
}

/** A kustomization file stands for its directory, and a part of a chart for the chart. */
function unitAround(tree: FileTree, root: string): string {
  if (tree.kind(root) === "file" && [...KUSTOMIZATION_FILES, CHART_FILE].includes(baseNameOf(root)))
    return parentOf(root);
  if (typeAt(tree, root) !== "manifests") return root;
  return ancestorsOf(root).find((directory) => isChart(tree, directory)) ?? root;
}
