import { code } from "../../manifest/messages.ts";
import { parentOf } from "../../source/tree.ts";
import { RENDERERS, type RendererType } from "../registry.ts";
import { trace, type Side } from "../side.ts";
import type { Renderer, TargetCandidate, TargetChoice } from "./contract.ts";
import { ancestorsOf, isMarker } from "./markers.ts";

/** How the renderers divide the directories that have marker files. */
export interface Division {
  readonly choices: ReadonlyMap<RendererType, TargetChoice>;
  /** Why a file cannot belong to a directory of plain manifests. Undefined when it can. */
  whyNotPlain(file: string): string | undefined;
}

/** Asks each renderer in turn which of its directories are targets. `previous` holds each one's state on the old side. */
export async function divideMarkedDirectories(
  side: Side,
  files: readonly string[],
  listedTargets: readonly TargetCandidate[],
  previous: ReadonlyMap<RendererType, unknown> | undefined,
): Promise<Division> {
  const marked = RENDERERS.filter(({ type }) => type !== "manifests").map((renderer) => ({
    renderer,
    directories: [...new Set(files.filter((file) => isMarker(renderer.markers, file)).map(parentOf))],
  }));
  const enclosing = new Map(
    marked.flatMap(({ renderer, directories }) =>
      renderer.ownsSubdirectories ? directories.map((directory) => [directory, renderer] as const) : [],
    ),
  );
  const taken = new Map<string, Renderer<RendererType>>();
  const leftOut = new Map<string, string>();
  const belongsTo = (owners: typeof taken, directory: string | undefined) => {
    const owner = directory === undefined ? undefined : owners.get(directory);
    return owner && `it belongs to the ${owner.noun} in ${code(directory || ".")}`;
  };
  const whyNotFree = (path: string, directory: string) => {
    const around = enclosing.size > 0 ? ancestorsOf(path).find((above) => enclosing.has(above)) : undefined;
    return belongsTo(enclosing, around) ?? leftOut.get(path) ?? belongsTo(taken, directory);
  };

  const choices = new Map<RendererType, TargetChoice>();
  for (const { renderer, directories } of marked) {
    const found = directories.filter((directory) => whyNotFree(directory, directory) === undefined);
    const listed = listedTargets.filter(({ type }) => type === renderer.type).map(({ path }) => path);
    const choice: TargetChoice = renderer.chooseTargets
      ? await renderer.chooseTargets(side, { found, listed }, previous?.get(renderer.type))
      : { targets: found, leftOut: new Map() };
    choices.set(renderer.type, choice);
    for (const [path, reason] of choice.leftOut) leftOut.set(path, reason);
    const targets = new Set(choice.targets);
    for (const directory of directories) {
      const reason = targets.has(directory) ? undefined : whyNotFree(directory, directory);
      if (reason) trace(side, `the ${renderer.noun} in ${code(directory || ".")} is not a target, since ${reason}`);
    }
    for (const directory of [...(renderer.confirms ? targets : found), ...listed]) taken.set(directory, renderer);
  }
  // A file that the kustomization beside it does not list is not applied.
  return { choices, whyNotPlain: (file) => whyNotFree(file, parentOf(file)) };
}
