import { groupBy, once } from "../manifest/collections.ts";
import { parentOf, type FileTree } from "../source/tree.ts";
import type { Reads, Recipe } from "./contract.ts";
import type { Side } from "./side.ts";
import type { TreeFile } from "./texts.ts";

export const NO_READS: Reads = { inputs: [], sourcePaths: [], addresses: [] };

/** What a recipe reads when it renders these files, of whichever trees. `isUsed` tells those that it passes over. */
export function readsOf(side: Side, files: readonly TreeFile[], isUsed?: (file: TreeFile) => Promise<boolean>): Reads {
  const stored = files.flatMap((file) => inRepository(side, file) ?? []);
  const own = stored.filter(({ tree }) => tree === side.tree);
  const byInput = once(() => {
    const pairs = files.flatMap((file) => readsOf(side, [file]).inputs.map((input) => ({ input, file })));
    return groupBy(pairs, ({ input }) => input);
  });
  return {
    uses: isUsed && ((input) => someOf(byInput().get(input) ?? [], ({ file }) => isUsed(file))),
    inputs: [...new Set(own.flatMap(({ tree, path }) => withLinks(tree, path)))],
    sourcePaths: [...new Set(stored.map(({ path }) => path))],
    addresses: [],
  };
}

/** The same for files that steer a render and are no part of what it deploys, such as `.helmignore`. */
export function settingsReadsOf(side: Side, files: readonly TreeFile[]): Reads {
  return { ...readsOf(side, files), sourcePaths: [] };
}

export function joinReads(parts: readonly Partial<Reads>[]): Reads {
  const all = (key: Exclude<keyof Reads, "uses" | "releases">) => [
    ...new Set(parts.flatMap((part) => part[key] ?? [])),
  ];
  const readers = once(() => parts.map(({ inputs, uses }) => ({ inputs: new Set(inputs), uses })));
  const uses = (input: string) =>
    someOf(readers(), async (part) => part.inputs.has(input) && ((await part.uses?.(input)) ?? true));
  const releases = parts.flatMap((part) => part.releases ?? []);
  return { inputs: all("inputs"), uses, sourcePaths: all("sourcePaths"), addresses: all("addresses"), releases };
}

async function someOf<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}

export function alsoReading(recipe: Recipe, reads: Reads = NO_READS): Recipe {
  const isEmpty = reads.inputs.length + reads.sourcePaths.length + reads.addresses.length === 0;
  return isEmpty ? recipe : { ...recipe, ...joinReads([recipe, reads]) };
}

/**
 * The file of a revision that a file of a derived tree, such as a Flux artifact, is a copy of. Undefined for one whose
 * content was generated.
 */
export function inRepository(side: Side, file: TreeFile): TreeFile | undefined {
  if (file.tree === side.tree || !file.tree.copiedFrom) return file;
  const source = file.tree.copiedFrom(file.path);
  return source && inRepository(side, source);
}

/** Git reports an edit under the file's real path, and a link that is pointed elsewhere under the link's. */
function withLinks(tree: FileTree, path: string): string[] {
  const real = tree.realPath?.(path) ?? path;
  if (real === path) return [path];
  const paths = [path, real];
  for (let above = parentOf(path); above !== ""; above = parentOf(above)) if (tree.isLink(above)) paths.push(above);
  return paths;
}
