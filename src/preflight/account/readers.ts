import { cached, once } from "../../manifest/collections.ts";
import type { Recipe, Target } from "../../render/contract.ts";

/** Which files the targets of one side read. */
export class Readers {
  private readonly byInput = once(() => {
    const recipes = new Map<string, Recipe[]>();
    for (const { recipe } of this.targets)
      for (const path of recipe.inputs) cached(recipes, path, (): Recipe[] => []).push(recipe);
    return recipes;
  });
  private readonly sourcePaths = once(() => new Set(this.targets.flatMap(({ recipe }) => recipe.sourcePaths)));

  constructor(readonly targets: readonly Target[]) {}

  async reads(path: string): Promise<boolean> {
    for (const recipe of this.byInput().get(path) ?? []) if ((await recipe.uses?.(path)) ?? true) return true;
    return false;
  }

  /** Whether a target renders the file, but as it is at a tag, a commit or another branch. */
  isPinned(path: string): boolean {
    return this.sourcePaths().has(path) && !this.byInput().has(path);
  }
}
