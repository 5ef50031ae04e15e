import { code } from "../../manifest/messages.ts";
import { parentOf, type FileTree } from "../../source/tree.ts";
import type { Notice } from "../contract.ts";
import { rendererOf, RENDERERS } from "../registry.ts";
import { trace, type Side } from "../side.ts";
import { asCandidate } from "./bare-target.ts";
import type { TargetCandidate } from "./contract.ts";
import { findBelow, type FoundCandidates, type SearchState } from "./find.ts";
import { ancestorsOf, isMarker, markerIn, typeAt } from "./markers.ts";

/** The listed targets, and those that are found below the paths where discovery starts. */
export async function findCandidates(side: Side, previous: SearchState | undefined): Promise<FoundCandidates> {
  const { tree, settings } = side;
  const present = settings.listed.filter(({ path }) => tree.kind(path));
  const listed = await Promise.all(present.map((target) => asCandidate(side, target, previous?.manifestFiles)));
  for (const { id, type } of listed) trace(side, `${code(id)} is a ${type} target, since the configuration lists it`);
  const roots = [...new Set(settings.roots.filter((root) => tree.kind(root)).map((root) => targetAround(tree, root)))];
  const found = await findBelow(side, roots, listed, previous);
  const withRootValues = (candidate: TargetCandidate) =>
    roots.includes(candidate.path) ? withCommandLineValues(side, candidate) : candidate;
  const unlisted = await Promise.all(found.candidates.map((one) => byEnvironment(side, withRootValues(one))));
  const candidates = [...listed.map(withRootValues), ...unlisted.flat()];
  const absent = settings.listed.filter(({ path }) => !tree.kind(path));
  const notices = absent.map(({ id }): Notice => ({
    code: "target-missing",
    message: `The listed target ${code(id)} does not exist`,
  }));
  const { values = [], set = [] } = settings.rootChart;
  const usesValues = ({ type, path }: TargetCandidate) => rendererOf(type).takesValues && roots.includes(path);
  if (values.length + set.length > 0 && !candidates.some(usesValues))
    notices.push({
      code: "values-unused",
      message: "`--values` and `--set` were not used: they are for a chart that is given as a path",
    });
  return { ...found, candidates, notices: [...notices, ...found.notices] };
}

/** Whoever gives values has said how it is installed. */
async function byEnvironment(side: Side, candidate: TargetCandidate): Promise<TargetCandidate[]> {
  const { type, values = [], set = [] } = candidate;
  const several = values.length + set.length > 0 ? undefined : await rendererOf(type).environments?.(side, candidate);
  return several ?? [candidate];
}

export function withCommandLineValues({ settings: { rootChart } }: Side, candidate: TargetCandidate): TargetCandidate {
  return {
    ...candidate,
    values: [...(candidate.values ?? []), ...(rootChart.values ?? [])],
    set: [...(candidate.set ?? []), ...(rootChart.set ?? [])],
  };
}

/** The path `prod/kustomization.yaml` means `prod`, and `web/templates` means the chart `web`. */
function targetAround(tree: FileTree, root: string): string {
  const marksParent = RENDERERS.some(
    (renderer) => isMarker(renderer.markers, root) && (renderer.confirms?.(tree, parentOf(root)) ?? true),
  );
  if (tree.kind(root) === "file" && marksParent) return parentOf(root);
  if (typeAt(tree, root) !== "manifests") return root;
  const markers = RENDERERS.flatMap((renderer) => (renderer.ownsSubdirectories ? renderer.markers : []));
  return ancestorsOf(root).find((directory) => markerIn(tree, directory, markers)) ?? root;
}
